#include "small.h"

/* Four calls, so that a box that moves does not take its inside with it. */
void bp8_draw_box(const bp_rect *box, uint8_t colour) {
    static bp_rect side;
    if (box->width <= 0 || box->height <= 0) {
        return;
    }
    side = *box;
    side.height = 1;
    bp8_fill_box(&side, colour);
    side.y += box->height - 1;
    bp8_fill_box(&side, colour);
    side = *box;
    side.width = 1;
    bp8_fill_box(&side, colour);
    side.x += box->width - 1;
    bp8_fill_box(&side, colour);
}
