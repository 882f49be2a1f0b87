/* Turning EGA's cells into 32-bit pixels. Each kind of processor looks up the palette its own way.
 */
#ifndef CORE_EGA_KERNELS_H
#define CORE_EGA_KERNELS_H

#include "core/video/kernels.h"
#include "core/video/vector.h"

/* EGA's planes are merged for a band of four cells, one above the other. */
enum { BAND_CELLS = WIDEST_VECTOR / CELL };

typedef struct ega_band {
    _Alignas(WIDEST_VECTOR) uint8_t bytes[EGA_PLANES][WIDEST_VECTOR];
} ega_band;

/* Exchanges the bits `lower` of each byte of `a` with those `distance` above them in `b`. */
KERNEL void exchange(vector32 *a, vector32 *b, unsigned lower, int distance) {
    vector32 difference = (*a ^ *b >> distance) & (vector32)every_byte(lower);
    *a ^= difference;
    *b ^= difference << distance;
}

/* Loads four planes, and transposes their bits in groups of 1 or 2 pixels. Vector n then has the
   nth of every four groups, with plane 3's bits of it first and plane 0's last. */
KERNEL void transpose_planes(vector32 *merged, const uint8_t *from, int group) {
    const unsigned halves = group == 1 ? 0x33 : 0x0F;
    const unsigned quarters = group == 1 ? 0x55 : 0x33;
#pragma GCC unroll 4
    for (int i = 0; i < EGA_PLANES; i++) {
        merged[i] = (vector32)load(from + (EGA_PLANES - 1 - i) * PLANE_BYTES);
    }
    exchange(&merged[0], &merged[2], halves, 2 * group);
    exchange(&merged[1], &merged[3], halves, 2 * group);
    exchange(&merged[0], &merged[1], quarters, group);
    exchange(&merged[2], &merged[3], quarters, group);
}

#ifdef __AVX2__
/* Each row becomes a word of colour numbers, with pixels 0 to 3 in the upper halves of its bytes
   and 4 to 7 in the lower. `bytes[n]` gets rows 4n to 4n + 3, and then those 16 further down. */
KERNEL void merge_planes(ega_band *band, const uint8_t *from) {
    vector32 pixels[EGA_PLANES];
    transpose_planes(pixels, from, 1);
    __m256i left[] = {_mm256_unpacklo_epi8((__m256i)pixels[0], (__m256i)pixels[1]),
                      _mm256_unpackhi_epi8((__m256i)pixels[0], (__m256i)pixels[1])};
    __m256i right[] = {_mm256_unpacklo_epi8((__m256i)pixels[2], (__m256i)pixels[3]),
                       _mm256_unpackhi_epi8((__m256i)pixels[2], (__m256i)pixels[3])};
    for (int i = 0; i < 2; i++) {
        store(band->bytes[2 * i], (vector)_mm256_unpacklo_epi16(left[i], right[i]));
        store(band->bytes[2 * i + 1], (vector)_mm256_unpackhi_epi16(left[i], right[i]));
    }
}

/* Four rows of a cell, as words. */
KERNEL const void *merged_rows(const ega_band *band, int cell, int half) {
    return (const __m128i *)band->bytes[(cell & 1) * 2 + half] + (cell >> 1);
}
#endif

#if defined(__AVX512VL__)
/* The palette as two vectors, which one instruction can look up. */
typedef struct ega_palette {
    vector32 halves[2];
} ega_palette;

KERNEL void make_ega_palette(ega_palette *palette, const bp_display *display) {
    for (int i = 0; i < EGA_COLOURS; i++) {
        palette->halves[i / LANES32][i % LANES32] = display->rgb[display->shown.colours.palette[i]];
    }
}

KERNEL void expand_ega_cell(uint32_t *to, const ega_band *band, int cell,
                            const ega_palette *palette) {
    const vector32 places = {4, 12, 20, 28, 0, 8, 16, 24};
#pragma GCC unroll 8
    for (int y = 0; y < CELL; y++) {
        uint32_t row;
        memcpy(&row, (const uint32_t *)merged_rows(band, cell, y / 4) + y % 4, sizeof row);
        store(to + y * MAX_WIDTH,
              (vector)_mm256_permutex2var_epi32((__m256i)palette->halves[0],
                                                (__m256i)(every_word(row) >> places),
                                                (__m256i)palette->halves[1]));
    }
}
#elif defined(__AVX2__)
/* The palette as three tables that one byte shuffle each can look up. */
typedef struct ega_palette {
    __m256i blue, green, red;
} ega_palette;

KERNEL void make_ega_palette(ega_palette *palette, const bp_display *display) {
    uint8_t tables[3][VECTOR_BYTES];
    for (int i = 0; i < VECTOR_BYTES; i++) {
        uint32_t rgb = display->rgb[display->shown.colours.palette[i % EGA_COLOURS]];
        for (int channel = 0; channel < 3; channel++) {
            tables[channel][i] = (uint8_t)(rgb >> 8 * channel);
        }
    }
    *palette =
        (ega_palette){(__m256i)load(tables[0]), (__m256i)load(tables[1]), (__m256i)load(tables[2])};
}

/* Four rows of colour numbers become pixels. The lower 16 bytes hold the rows' left halves. */
KERNEL void expand_ega_rows(uint32_t *to, __m256i numbers, const ega_palette *palette) {
    __m256i blue = _mm256_shuffle_epi8(palette->blue, numbers);
    __m256i green = _mm256_shuffle_epi8(palette->green, numbers);
    __m256i red = _mm256_shuffle_epi8(palette->red, numbers);
    __m256i alpha = _mm256_set1_epi8(-1);
    __m256i blue_green = _mm256_unpacklo_epi8(blue, green);
    __m256i red_alpha = _mm256_unpacklo_epi8(red, alpha);
    store(to, (vector)_mm256_unpacklo_epi16(blue_green, red_alpha));
    store(to + MAX_WIDTH, (vector)_mm256_unpackhi_epi16(blue_green, red_alpha));
    blue_green = _mm256_unpackhi_epi8(blue, green);
    red_alpha = _mm256_unpackhi_epi8(red, alpha);
    store(to + 2 * MAX_WIDTH, (vector)_mm256_unpacklo_epi16(blue_green, red_alpha));
    store(to + 3 * MAX_WIDTH, (vector)_mm256_unpackhi_epi16(blue_green, red_alpha));
}

KERNEL void expand_ega_cell(uint32_t *to, const ega_band *band, int cell,
                            const ega_palette *palette) {
    const vector32 halves = {4, 4, 4, 4, 0, 0, 0, 0};
    for (int half = 0; half < 2; half++) {
        const __m128i *rows = merged_rows(band, cell, half);
        vector32 numbers = (vector32)_mm256_broadcastsi128_si256(*rows) >> halves & 0x0F0F0F0F;
        expand_ega_rows(to + 4 * half * MAX_WIDTH, (__m256i)numbers, palette);
    }
}
#else
/* The palette for two pixels at a time. An index has two bits of each plane, with plane 3's at the
   top, and in each two the left pixel's bit first. */
typedef struct ega_palette {
    uint64_t pairs[EGA_COLOURS * EGA_COLOURS];
} ega_palette;

typedef uint64_t two_pairs __attribute__((vector_size(16)));

KERNEL void make_ega_palette(ega_palette *palette, const bp_display *display) {
    static const uint8_t SPREAD[EGA_COLOURS] = {0x00, 0x01, 0x04, 0x05, 0x10, 0x11, 0x14, 0x15,
                                                0x40, 0x41, 0x44, 0x45, 0x50, 0x51, 0x54, 0x55};
    const uint8_t *colours = display->shown.colours.palette;
    for (int left = 0; left < EGA_COLOURS; left++) {
        for (int right = 0; right < EGA_COLOURS; right++) {
            palette->pairs[SPREAD[left] << 1 | SPREAD[right]] =
                display->rgb[colours[left]] | (uint64_t)display->rgb[colours[right]] << 32;
        }
    }
}

/* `bytes[n]` gets the index of each row's nth pair. */
KERNEL void merge_planes(ega_band *band, const uint8_t *from) {
    for (int at = 0; at < WIDEST_VECTOR; at += VECTOR_BYTES) {
        vector32 pairs[EGA_PLANES];
        transpose_planes(pairs, from + at, 2);
        for (int i = 0; i < EGA_PLANES; i++) {
            store(band->bytes[i] + at, (vector)pairs[i]);
        }
    }
}

KERNEL void expand_ega_cell(uint32_t *to, const ega_band *band, int cell,
                            const ega_palette *palette) {
    const uint8_t *indices = (const uint8_t *)band + cell * CELL;
#pragma GCC unroll 8
    for (int y = 0; y < CELL; y++) {
#pragma GCC unroll 2
        for (int pair = 0; pair < 4; pair += 2) {
            two_pairs pixels = {palette->pairs[indices[pair * WIDEST_VECTOR + y]],
                                palette->pairs[indices[(pair + 1) * WIDEST_VECTOR + y]]};
            memcpy(to + y * MAX_WIDTH + 2 * pair, &pixels, sizeof pixels);
        }
    }
}
#endif

/* Two cells share their cache lines, and each asks for half. */
KERNEL void prefetch_cell(const uint32_t *pixels, ptrdiff_t column) {
    const int lines = CELL / 2;
    const uint32_t *half = pixels + column * CELL + (column & 1) * lines * MAX_WIDTH;
    for (int y = 0; y < lines; y++) {
        __builtin_prefetch(half + y * MAX_WIDTH, 1);
    }
}

static int expand_ega(const bp_display *display, uint32_t *restrict pixels) {
    const uint8_t *page = (const uint8_t *)&display->pages[display->shown_page];
    const uint64_t *changed = display->shown.changed;
    const bool prefetches = gains_by_prefetching();
    ega_palette palette;
    make_ega_palette(&palette, display);
    ega_band bands[MAX_COLUMNS];
    int count = 0;
    for (int row = 0; row < display->rows; row++, pixels += CELL * MAX_WIDTH) {
        uint64_t columns = 0;
        for (int i = 0; row % BAND_CELLS == 0 && i < BAND_CELLS; i++) {
            columns |= changed[row + i];
        }
        for (; columns; columns &= columns - 1) {
            int column = __builtin_ctzll(columns);
            merge_planes(&bands[column], page + column * EGA_STRIDE + row * CELL);
        }
        bool is_alike_below = row + 1 < display->rows && changed[row + 1] == changed[row];
        const uint32_t *soon = is_alike_below ? pixels + CELL * MAX_WIDTH : pixels;
        for (columns = changed[row]; columns; columns &= columns - 1, count++) {
            ptrdiff_t column = __builtin_ctzll(columns);
            if (prefetches) {
                prefetch_cell(soon, column);
            }
            expand_ega_cell(pixels + column * CELL, &bands[column], row % BAND_CELLS, &palette);
        }
    }
    return count;
}

#endif
