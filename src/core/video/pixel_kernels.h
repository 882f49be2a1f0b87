/* Turning cells into 32-bit pixels. */
#ifndef CORE_PIXEL_KERNELS_H
#define CORE_PIXEL_KERNELS_H

#include "core/video/ega_kernels.h"

/* Words from `set` where `choice` is all ones, and from `clear` where it is zero. */
KERNEL vector choose_words(vector32 choice, vector32 set, vector32 clear) {
#ifdef __AVX2__
    return (vector)_mm256_blendv_ps((__m256)clear, (__m256)set, (__m256)choice);
#else
    return choose((vector)choice, (vector)set, (vector)clear);
#endif
}

/* A row of a cell of one plane becomes eight pixels. Four rows share a word, since a word is
   quicker to spread over a vector than a byte. */
KERNEL void expand_row(uint32_t *to, const uint8_t *cell, int y, vector32 ink, vector32 paper) {
    static const uint32_t BITS[CELL] = {128, 64, 32, 16, 8, 4, 2, 1};
    uint32_t rows;
    memcpy(&rows, cell + y / 4 * 4, sizeof rows);
    for (int x = 0; x < CELL; x += LANES32) {
        vector32 bits = (vector32)load(BITS + x) << y % 4 * 8;
        vector32 is_paper = (vector32)((every_word(rows) & bits) == 0);
        store(to + x, choose_words(is_paper, paper, ink));
    }
}

KERNEL void expand_zx_cell(uint32_t *to, const uint8_t *cell, const bp_display *display,
                           unsigned attribute) {
    vector32 ink = every_word(display->rgb[(attribute & BP_ZX_BRIGHT) >> 3 | (attribute & 7)]);
    vector32 paper = every_word(display->rgb[attribute >> 3 & 15]);
    if (RARELY(attribute & BP_ZX_FLASH) && display->shown.flashed) {
        const vector32 other = ink;
        ink = paper;
        paper = other;
    }
#pragma GCC unroll 8
    for (int y = 0; y < CELL; y++) {
        expand_row(to + y * ZX_WIDTH, cell, y, ink, paper);
    }
}

/* Two rows of cells fit in a word, which halves the loops whose end cannot be predicted. */
KERNEL int expand_zx(const bp_display *display, uint32_t *restrict pixels, bool prefetches) {
    const uint64_t *changed = display->shown.changed;
    int count = 0;
    for (size_t upper = 0; upper < ZX_ROWS; upper += 2) {
        uint64_t cells = changed[upper] | changed[upper + 1] << ZX_COLUMNS;
        for (; cells; cells &= cells - 1, count++) {
            const size_t column = (size_t)__builtin_ctzll(cells) % ZX_COLUMNS;
            const size_t row = (size_t)__builtin_ctzll(cells) / ZX_COLUMNS + upper;
            uint32_t *to = pixels + (row * ZX_WIDTH + column) * CELL;
            for (int y = 0; prefetches && y < CELL; y++) {
                __builtin_prefetch(to + y * ZX_WIDTH, 1);
            }
            expand_zx_cell(to, display->pages[0].planes[0] + column * ZX_STRIDE + row * CELL,
                           display, display->colours.attributes[column][row]);
        }
    }
    return count;
}

KERNEL void expand_atari_cell(uint32_t *to, const uint8_t *cell, const bp_display *display,
                              int top) {
#pragma GCC unroll 8
    for (int y = 0; y < CELL; y++) {
        expand_row(to + y * display->mode.width, cell, y,
                   every_word(display->rgb[display->colours.ink[top + y]]),
                   every_word(display->rgb[display->colours.paper[top + y]]));
    }
}

static int expand_atari(const bp_display *display, uint32_t *restrict pixels) {
    const uint8_t *page = display->pages[0].planes[0];
    int count = 0;
    for (int row = 0; row < display->rows; row++, pixels += CELL * display->mode.width) {
        for (uint64_t columns = display->shown.changed[row]; columns; columns &= columns - 1) {
            const ptrdiff_t column = __builtin_ctzll(columns);
            expand_atari_cell(pixels + column * CELL, page + column * display->stride + row * CELL,
                              display, row * CELL);
            count++;
        }
    }
    return count;
}

static int expand(const bp_display *display, uint32_t *pixels) {
    if (display->mode.machine == BP_EGA) {
        return expand_ega(display, pixels);
    }
    if (display->mode.machine == BP_ATARI) {
        return expand_atari(display, pixels);
    }
    return gains_by_prefetching() ? expand_zx(display, pixels, true)
                                  : expand_zx(display, pixels, false);
}

#endif
