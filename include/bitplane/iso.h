/* The 2:1 isometric view. The ground has two axes: `along` runs up and to the right on screen, and
   `across` runs up and to the left. */
#ifndef BITPLANE_ISO_H
#define BITPLANE_ISO_H

#include <bitplane/geometry.h>

/* Returns the pixel at which a place in the world appears. `origin` is the pixel of the ground's
   (0, 0). From there, it goes right by along - across, and up by `height` plus half of along +
   across, rounded down. */
static inline bp_point bp_iso_project(bp_point origin, int along, int across, int height) {
    return (bp_point){origin.x + along - across, origin.y - ((along + across) >> 1) - height};
}

/* A thing to draw: its place on the ground, and the caller's number for it. */
typedef struct bp_iso_item {
    int along, across;
    int id;
} bp_iso_item;

/* Sorts items into drawing order, from far to near. The largest along + across comes first. Among
   equals, the lowest id does. */
void bp_iso_sort(bp_iso_item *items, int count);

#endif
