/* Points and rectangles. */
#ifndef BITPLANE_GEOMETRY_H
#define BITPLANE_GEOMETRY_H

#include <stdbool.h>

/* A position in pixels, from the top left. */
typedef struct bp_point {
    int x, y;
} bp_point;

/* A rectangle, in pixels unless a function says cells. A cell is 8×8 pixels. */
typedef struct bp_rect {
    int x, y, width, height;
} bp_rect;

/* Whether two rectangles share a pixel. */
static inline bool bp_overlap(bp_rect a, bp_rect b) {
    return a.width > 0 && a.height > 0 && b.width > 0 && b.height > 0 && a.x < b.x + b.width &&
           b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* Turns a rectangle of pixels into the rectangle of 8×8 cells that it touches. */
static inline bp_rect bp_cells(bp_rect box) {
    int column = box.x >> 3;
    int row = box.y >> 3;
    return (bp_rect){column, row, box.width > 0 ? ((box.x + box.width + 7) >> 3) - column : 0,
                     box.height > 0 ? ((box.y + box.height + 7) >> 3) - row : 0};
}

#endif
