/* Turning cells into 32-bit pixels. */
#ifndef CORE_PIXEL_KERNELS_H
#define CORE_PIXEL_KERNELS_H

#include "core/video/ega_kernels.h"

/* A row of a cell of one plane becomes eight pixels. Four rows share a word, since a word is
   quicker to spread over a vector than a byte. */
KERNEL void expand_row(uint32_t *to, uint64_t cell, int y, vector32 ink, vector32 paper) {
    static const uint32_t BITS[CELL] = {128, 64, 32, 16, 8, 4, 2, 1};
    const vector32 rows = every_word((uint32_t)(cell >> y / 4 * 32));
    for (int x = 0; x < CELL; x += LANES32) {
        vector32 bits = (vector32)load(BITS + x) << y % 4 * 8;
        vector32 clear = (vector32)((rows & bits) == 0);
        store(to + x, (vector)(ink ^ ((ink ^ paper) & clear)));
    }
}

KERNEL void expand_zx_cell(uint32_t *to, uint64_t cell, const bp_display *display,
                           unsigned attribute) {
    if (gains_by_prefetching()) {
#pragma GCC unroll 8
        for (int y = 0; y < CELL; y++) {
            __builtin_prefetch(to + y * ZX_COLUMNS * CELL, 1);
        }
    }
    unsigned bright = (attribute & BP_ZX_BRIGHT) >> 3;
    bool swap = display->shown.flashed && (attribute & BP_ZX_FLASH);
    vector32 ink = every_word(display->rgb[bright | (attribute >> (swap ? 3 : 0) & 7)]);
    vector32 paper = every_word(display->rgb[bright | (attribute >> (swap ? 0 : 3) & 7)]);
#pragma GCC unroll 8
    for (int y = 0; y < CELL; y++) {
        expand_row(to + y * ZX_COLUMNS * CELL, cell, y, ink, paper);
    }
}

KERNEL void expand_atari_cell(uint32_t *to, uint64_t cell, const bp_display *display, int top) {
#pragma GCC unroll 8
    for (int y = 0; y < CELL; y++) {
        expand_row(to + y * display->mode.width, cell, y,
                   every_word(display->rgb[display->colours.ink[top + y]]),
                   every_word(display->rgb[display->colours.paper[top + y]]));
    }
}

KERNEL int expand_one_plane(const bp_display *display, uint32_t *restrict pixels,
                            bp_machine machine) {
    const uint8_t *page = (const uint8_t *)&display->pages[display->shown_page];
    const ptrdiff_t stride = display->stride;
    int count = 0;
    for (int row = 0; row < display->rows; row++, pixels += CELL * display->mode.width) {
        for (uint64_t columns = display->shown.changed[row]; columns; columns &= columns - 1) {
            int column = __builtin_ctzll(columns);
            uint64_t cell = load_word(page + column * stride + row * CELL);
            uint32_t *to = pixels + column * CELL;
            if (machine == BP_ZX) {
                expand_zx_cell(to, cell, display, display->colours.attributes[column][row]);
            } else {
                expand_atari_cell(to, cell, display, row * CELL);
            }
            count++;
        }
    }
    return count;
}

static int expand(const bp_display *display, uint32_t *pixels) {
    if (display->mode.machine == BP_EGA) {
        return expand_ega(display, pixels);
    }
    return display->mode.machine == BP_ZX ? expand_one_plane(display, pixels, BP_ZX)
                                          : expand_one_plane(display, pixels, BP_ATARI);
}

#endif
