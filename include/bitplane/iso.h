/* The 2:1 isometric view. `along` runs up and to the right, `across` up and to the left. */
#ifndef BITPLANE_ISO_H
#define BITPLANE_ISO_H

#include <bitplane/geometry.h>

/* Where a place lies on screen, given where (0, 0) does: x gains along - across, and y loses half
   their sum (rounded down) and the height. */
static inline bp_point bp_iso_project(bp_point origin, int along, int across, int height) {
    return (bp_point){origin.x + along - across, origin.y - ((along + across) >> 1) - height};
}

/* A thing to draw: its place on the ground, and the caller's number for it. */
typedef struct bp_iso_item {
    int along, across;
    int id;
} bp_iso_item;

/* Puts items in drawing order, far to near: by falling along + across, then by rising id. */
void bp_iso_sort(bp_iso_item *items, int count);

#endif
