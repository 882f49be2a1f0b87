/* Drawing what is no larger than a cell, which needs a 64-bit word and no vector: letters and the
   smallest sprites. */
#ifndef CORE_CELL_KERNELS_H
#define CORE_CELL_KERNELS_H

#include "core/video/kernels.h"
#include "core/video/vector.h"

/* The top left pixels of a cell, from 1 by 1 to 8 by 8 of them. */
KERNEL uint64_t cell_corner(int width, int height) {
    return ~cell_pixels_from(width) >> (CELL - height) * 8;
}

KERNEL void draw_word(uint8_t *to, uint64_t mask, uint64_t image, uint64_t window) {
    uint64_t screen = (load_word(to) & (mask | ~window)) | (image & window);
    memcpy(to, &screen, sizeof screen);
}

/* A masked sprite on one plane, wholly inside the clip. */
KERNEL void draw_cell(bp_display *display, uint64_t mask, uint64_t image, bp_rect place) {
    const uint64_t shape = cell_corner(place.width, place.height);
    const int shift = place.x & 7;
    const uint64_t low = cell_pixels_from(shift);
    uint8_t *to = bp_column(display, 0, place.x >> 3) + place.y;
    uint8_t *next = to + display->stride;
    draw_word(to, mask >> shift, image >> shift, shape >> shift & low);
    draw_word(next, mask << (CELL - shift), image << (CELL - shift),
              shape << (CELL - shift) & ~low);
}

/* Letters gather in a word, which is drawn when it has a screen column's worth. */
KERNEL void draw_letters_on(uint8_t *to, ptrdiff_t stride, const bp_sprite *glyphs,
                            const uint8_t *frames, int count, int shift, bool sets) {
    const uint64_t ink = sets ? UINT64_MAX : 0;
    const uint8_t *bytes = glyphs->bytes;
    const int width = glyphs->width;
    const ptrdiff_t height = glyphs->height;
    const uint64_t shape = cell_corner(width, (int)height);
    if (width == CELL && shift == 0) {
        for (int i = 0; i < count; i++, to += stride) {
            draw_word(to, 0, ink, load_word(bytes + height * frames[i]) & shape);
        }
        return;
    }
    uint64_t gathered = 0;
    for (int i = 0; i < count; i++) {
        const uint64_t letter = load_word(bytes + height * frames[i]) & shape;
        const uint64_t low = cell_pixels_from(shift);
        gathered |= letter >> shift & low;
        if (shift + width >= CELL) {
            draw_word(to, 0, ink, gathered);
            gathered = letter << (CELL - shift) & ~low;
            to += stride;
        }
        shift = (shift + width) & 7;
    }
    draw_word(to, 0, ink, gathered);
}

static void draw_letters(bp_display *display, const bp_sprite *glyphs, const uint8_t *frames,
                         int count, bp_point at, int colour) {
    uint8_t *to = bp_column(display, 0, at.x >> 3) + at.y;
    if (display->planes == 1) {
        draw_letters_on(to, display->stride, glyphs, frames, count, at.x & 7, colour & 1);
        return;
    }
    for (int plane = 0; plane < EGA_PLANES; plane++, to += PLANE_BYTES) {
        draw_letters_on(to, EGA_STRIDE, glyphs, frames, count, at.x & 7, colour >> plane & 1);
    }
}

#endif
