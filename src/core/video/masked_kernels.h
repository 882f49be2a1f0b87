/* Short cuts past the blitter for the commonest call, which draws a masked sprite. */
#ifndef CORE_MASKED_KERNELS_H
#define CORE_MASKED_KERNELS_H

#include "core/video/blit_kernels.h"
#include "core/video/cell_kernels.h"

/* A masked sprite that is wholly inside the clip has no edge to mask but its own right one. It
   always touches one column more than it has, which costs less than a branch that cannot be
   predicted. `strips` is how many it has, and `is_low` says that the widest vector covers its
   height. */
KERNEL void draw_unclipped(bp_display *display, const bp_sprite *sprite, int frame, int x, int y,
                           int planes, ptrdiff_t strips, bool is_low) {
    const bool one_band = is_low && (int)VECTOR_BYTES == WIDEST_VECTOR;
    const ptrdiff_t height = sprite->height;
    const ptrdiff_t step = height * (planes + 1);
    const ptrdiff_t stride = display->stride;
    const uint8_t *bytes = sprite->bytes + step * strips * frame;
    const bp_source from = {.mask = bytes, .image = bytes + height, .plane_step = height};
    const shifter by = make_shifter(x);
    /* Where the sprite ends, in pixels from the left of the last strip's own screen column. */
    const ptrdiff_t end = (x & 7) + sprite->width - (strips - 1) * CELL;
    const vector none = {0};
    uint8_t *corner = bp_column(display, 0, x >> 3) + y;

    ptrdiff_t top = 0;
    do {
        const vector rows =
            first_bytes(one_band ? (int)height : bp_min((int)(height - top), VECTOR_BYTES));
        uint8_t *to = corner + top;
        vector high = none;
        strip before = {0};
#pragma GCC unroll 4
        for (ptrdiff_t i = 0; i < strips - 1; i++, to += stride) {
            strip now = load_strip(&from, top + i * step, BP_MASKED, planes);
            draw_column(to, &before, &now, &by, high, rows & by.low, BP_MASKED, planes, 0);
            before = now;
            high = rows & ~by.low;
        }
        strip now = load_strip(&from, top + (strips - 1) * step, BP_MASKED, planes);
        draw_column(to, &before, &now, &by, high, rows & by.low & ~pixels_from(end), BP_MASKED,
                    planes, 0);
        draw_column(to + stride, &now, &now, &by, rows & ~pixels_from(end - CELL), none, BP_MASKED,
                    planes, 0);
        top += VECTOR_BYTES;
    } while (!one_band && top < height);
}

#define SPRITE_CASE(name)                                                                          \
    KERNEL_CASE void name(bp_display *display, const bp_sprite *sprite, int frame, int x, int y)

KERNEL void draw_in_cell(bp_display *display, const bp_sprite *sprite, int frame, bp_rect place) {
    const uint8_t *bytes = sprite->bytes + (ptrdiff_t)2 * place.height * frame;
    draw_cell(display, load_word(bytes), load_word(bytes + place.height), place);
}

SPRITE_CASE(draw_part_of_cell) {
    draw_in_cell(display, sprite, frame, (bp_rect){x, y, sprite->width, sprite->height});
}

SPRITE_CASE(draw_whole_cell) {
    draw_in_cell(display, sprite, frame, (bp_rect){x, y, CELL, CELL});
}

SPRITE_CASE(draw_clipped) {
    bp_source source = bp_frame_source(sprite, frame);
    blit_masked(display, &source, x, y);
}

/* The commonest widths have their loops unrolled, up to a height of WIDEST_VECTOR. */
SPRITE_CASE(draw_two_strips) {
    draw_unclipped(display, sprite, frame, x, y, 1, 2, true);
}

SPRITE_CASE(draw_three_strips) {
    draw_unclipped(display, sprite, frame, x, y, 1, 3, true);
}

SPRITE_CASE(draw_any_strips) {
    draw_unclipped(display, sprite, frame, x, y, 1, bp_sprite_columns(sprite), false);
}

SPRITE_CASE(draw_four_planes) {
    const int strips = bp_sprite_columns(sprite);
    const bool is_low = sprite->height <= WIDEST_VECTOR;
    if (is_low && strips == 3) {
        draw_unclipped(display, sprite, frame, x, y, EGA_PLANES, 3, true);
    } else if (is_low && strips == 2) {
        draw_unclipped(display, sprite, frame, x, y, EGA_PLANES, 2, true);
    } else {
        draw_unclipped(display, sprite, frame, x, y, EGA_PLANES, strips, false);
    }
}

static void draw_masked(bp_display *display, const bp_sprite *sprite, int frame, int x, int y) {
    const int width = sprite->width;
    const int height = sprite->height;
    const bool is_low = !RARELY(height > WIDEST_VECTOR);
    if (!bp_is_unclipped(display, x, y, width, height) ||
        RARELY(sprite->planes != display->planes)) {
        draw_clipped(display, sprite, frame, x, y);
    } else if (RARELY(sprite->planes != 1)) {
        draw_four_planes(display, sprite, frame, x, y);
    } else if (RARELY(width == CELL && height == CELL)) {
        draw_whole_cell(display, sprite, frame, x, y);
    } else if (is_low && bp_sprite_columns(sprite) == 3) {
        draw_three_strips(display, sprite, frame, x, y);
    } else if (is_low && bp_sprite_columns(sprite) == 2) {
        draw_two_strips(display, sprite, frame, x, y);
    } else if (width <= CELL && height <= CELL) {
        draw_part_of_cell(display, sprite, frame, x, y);
    } else {
        draw_any_strips(display, sprite, frame, x, y);
    }
}

#endif
