/* Sprites on their way to the blitter. */
#include "core/video/attributes.h"
#include "core/video/flipped.h"
#include "core/video/kernels.h"

/* Apart from bp_draw_sprite, which then needs no registers saved. */
__attribute__((noinline)) void bp_blit(bp_display *display, const bp_sprite *sprite, int frame,
                                       int x, int y, bp_blend blend) {
    bp_point at = bp_on_screen(display, x, y);
    if (bp_has_frame(sprite, frame)) {
        bp_source source = bp_frame_source(sprite, frame);
        display->kernels->blit(display, &source, at.x, at.y, (int)blend);
        if (sprite->attributes) {
            bp_draw_attributes(display, sprite, frame, at);
        }
    } else {
        bp_blit_flipped(display, sprite, frame, at, (int)blend);
    }
}

void bp_draw_sprite(bp_display *display, const bp_sprite *sprite, int frame, int x, int y) {
    if (RARELY(!sprite->masked || sprite->attributes || !bp_has_frame(sprite, frame))) {
        bp_blit(display, sprite, frame, x, y, BP_MASKED);
    } else {
        bp_point at = bp_on_screen(display, x, y);
        display->kernels->draw_masked(display, sprite, frame, at.x, at.y);
    }
}

void bp_draw_shape(bp_display *display, const bp_sprite *sprite, int frame, int x, int y,
                   int colour) {
    bp_point at = bp_on_screen(display, x, y);
    if (bp_has_frame(sprite, frame)) {
        bp_source source = bp_frame_source(sprite, frame);
        display->kernels->blit(display, &source, at.x, at.y, BLEND_SHAPE + (colour & 15));
    } else {
        bp_blit_flipped(display, sprite, frame, at, BLEND_SHAPE + (colour & 15));
    }
}
