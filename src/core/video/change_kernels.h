/* Finding the cells that changed. */
#ifndef CORE_CHANGE_KERNELS_H
#define CORE_CHANGE_KERNELS_H

#include "core/video/kernels.h"
#include "core/video/vector.h"

/* A bit for each byte that is not zero. */
KERNEL uint32_t nonzero_bytes(vector bytes) {
#ifdef __AVX2__
    return ~(uint32_t)_mm256_movemask_epi8((__m256i)(bytes == 0));
#else
    /* The product gathers a bit from each byte in its top byte. */
    const uint64_t one_bit_each = 0x8040201008040201;
    const uint64_t sum_of_bytes = 0x0101010101010101;
    uint64_t halves[2];
    store(halves, (vector)(bytes != 0));
    return (uint32_t)((halves[0] & one_bit_each) * sum_of_bytes >> 56 |
                      (halves[1] & one_bit_each) * sum_of_bytes >> 56 << 8);
#endif
}

/* A bit for each cell that is not zero. */
KERNEL uint32_t nonzero_cells(vector cells) {
#ifdef __AVX2__
    __m256i zero = _mm256_cmpeq_epi64((__m256i)cells, _mm256_setzero_si256());
    return 15 ^ (uint32_t)_mm256_movemask_pd(_mm256_castsi256_pd(zero));
#else
    uint64_t halves[2];
    store(halves, cells);
    return (uint32_t)(halves[0] != 0) | (uint32_t)(halves[1] != 0) << 1;
#endif
}

/* Brings a vector of `copy` up to date and returns the bits that differed. */
KERNEL vector catch_up(uint8_t *copy, const uint8_t *now) {
    vector value = load(now);
    vector difference = value ^ load(copy);
    store(copy, value);
    return difference;
}

/* A bit for each cell of a column that differs from the copy, which is brought up to date. */
KERNEL uint32_t column_changes(uint8_t *copy, const uint8_t *now, int stride, int planes) {
    uint32_t rows = 0;
#pragma GCC unroll 8
    for (int at = 0; at < stride; at += VECTOR_BYTES) {
        vector difference = {0};
#pragma GCC unroll 4
        for (int plane = 0; plane < planes; plane++) {
            difference |= catch_up(copy + plane * PLANE_BYTES + at, now + plane * PLANE_BYTES + at);
        }
        rows |= nonzero_cells(difference) << (at / CELL);
    }
    return rows;
}

/* A bit for each column that differs from the copy. Most columns of a Spectrum are as they were,
   and a pass that only reads, with no branch, shows that soonest. */
KERNEL uint64_t changed_zx_columns(const bp_display *display) {
    const uint8_t *now = display->pages[0].planes[0];
    const uint8_t *copy = display->shown.page.planes[0];
    uint64_t columns = 0;
#pragma GCC unroll 4
    for (int column = ZX_COLUMNS - 1; column >= 0; column--) {
        vector difference = {0};
#pragma GCC unroll 2
        for (int at = 0; at < WIDEST_VECTOR; at += VECTOR_BYTES) {
            difference |= load(display->colours.attributes[column] + at) ^
                          load(display->shown.colours.attributes[column] + at);
        }
#pragma GCC unroll 12
        for (int at = 0; at < ZX_STRIDE; at += VECTOR_BYTES) {
            difference |=
                load(copy + column * ZX_STRIDE + at) ^ load(now + column * ZX_STRIDE + at);
        }
        columns = 2 * columns + (nonzero_cells(difference) != 0);
    }
    return columns;
}

KERNEL uint32_t attribute_changes(uint8_t *copy, const uint8_t *now) {
    uint32_t rows = 0;
    for (int at = 0; at < WIDEST_VECTOR; at += VECTOR_BYTES) {
        rows |= nonzero_bytes(catch_up(copy + at, now + at)) << at;
    }
    return rows;
}

KERNEL void find_changes_on(bp_display *display, bp_machine machine, int stride) {
    const int planes = machine == BP_EGA ? EGA_PLANES : 1;
    const uint32_t all_rows = (1U << display->rows) - 1;
    const uint8_t *now = (const uint8_t *)&display->pages[display->shown_page];
    bp_shown *shown = &display->shown;
    uint8_t *copy = (uint8_t *)&shown->page;
    uint64_t whole_columns = 0;

    uint64_t columns = machine == BP_ZX ? changed_zx_columns(display) : bp_all_columns(display);
    for (; columns; columns &= columns - 1) {
        const ptrdiff_t column = __builtin_ctzll(columns);
        uint32_t rows =
            column_changes(copy + column * stride, now + column * stride, stride, planes);
        if (machine == BP_ZX) {
            rows |= attribute_changes(shown->colours.attributes[column],
                                      display->colours.attributes[column]);
        }
        if (rows == all_rows) {
            whole_columns |= UINT64_C(1) << column;
            continue;
        }
        for (; rows; rows &= rows - 1) {
            shown->changed[__builtin_ctz(rows)] |= UINT64_C(1) << column;
        }
    }
    for (int row = 0; whole_columns && row < display->rows; row++) {
        shown->changed[row] |= whole_columns;
    }
}

static void find_changes(bp_display *display) {
    if (display->mode.machine == BP_ZX) {
        find_changes_on(display, BP_ZX, ZX_STRIDE);
    } else if (display->mode.machine == BP_EGA) {
        find_changes_on(display, BP_EGA, EGA_STRIDE);
    } else {
        find_changes_on(display, BP_ATARI, display->stride);
    }
}

#endif
