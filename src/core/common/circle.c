/* Circles. A pixel is inside one if its middle is nearer than the radius and a half. */
#include <bitplane/bitplane.h>

#include <limits.h>

#ifdef __SDCC
#include "picture/groups.h"
#endif

enum { MAX_RADIUS = 8191, FURTHEST = INT_MAX / 2 };

typedef struct circle {
    int x, y, radius, colour;
    bool filled;
} circle;

/* Fills from `left` to `right` on the rows that lie `rise` above and below `y`. */
static void fill_rows(bp_display *display, int left, int right, int y, int rise, int colour) {
    bp_rect row;
    (void)display;
    row.x = left;
    row.y = y - rise;
    row.width = right - left + 1;
    row.height = 1;
    bp_fill_box(display, row, colour);
    if (rise > 0) {
        row.y = y + rise;
        bp_fill_box(display, row, colour);
    }
}

static void paint(bp_display *display, const void *what) {
    const circle *self = what;
    int x = self->x;
    int reach = bp_min(self->radius, MAX_RADIUS); /* from the middle to the end of a row */
    int spare = reach;                            /* radius² + radius - reach² - rise² */
    int rise = 0;
    for (; reach >= 0; rise++) {
        int outer = reach;
        int inner = 0; /* where the outline starts: beyond the next row's end */
        for (spare -= 2 * rise + 1; spare < 0 && reach >= 0; reach--) {
            spare += 2 * reach - 1;
        }
        inner = self->filled ? 0 : bp_min(reach + 1, outer);
        if (inner > 0) {
            fill_rows(display, x - outer, x - inner, self->y, rise, self->colour);
        }
        fill_rows(display, inner > 0 ? x + inner : x - outer, x + outer, self->y, rise,
                  self->colour);
    }
}

static void draw(bp_display *display, int x, int y, int radius, int colour, bool filled) {
    circle self;
    if (x < -FURTHEST || x > FURTHEST || y < -FURTHEST || y > FURTHEST) {
        return;
    }
    self.x = x;
    self.y = y;
    self.radius = radius;
    self.colour = colour;
    self.filled = filled;
#ifdef __SDCC
    /* The Spectrum's list of calls has no room for a box a row. */
    (void)display;
    bp_zx_group(paint, &self, sizeof self);
#else
    paint(display, &self);
#endif
}

void bp_fill_circle(bp_display *display, int x, int y, int radius, int colour) {
    draw(display, x, y, radius, colour, true);
}

void bp_draw_circle(bp_display *display, int x, int y, int radius, int colour) {
    draw(display, x, y, radius, colour, false);
}
