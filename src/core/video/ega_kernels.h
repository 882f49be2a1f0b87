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
/* One byte shuffle can make whole pixels, if one table of 16 serves all four of their bytes. So
   each colour has a code, and the table has each code's green. Keeping only some bits of a code
   leads to a colour whose green is the first one's blue, or its red. Keeping none leads to white,
   whose green makes the pixel opaque. */
enum { BLUE_BITS = 9, GREEN_BITS = 15, RED_BITS = 12 };

/* A colour's bits, inverted, after red and blue have each flipped green. */
KERNEL uint8_t code_of(unsigned colour) {
    return (uint8_t)(colour ^ ((colour >> 1 ^ colour << 1) & 2) ^ 15);
}

typedef struct ega_palette {
    __m256i lower_codes, upper_codes; /* by colour number, for either half of a byte */
    __m256i greens;                   /* by code */
} ega_palette;

KERNEL void make_ega_palette(ega_palette *palette, const bp_display *display) {
    uint8_t codes[2][EGA_COLOURS];
    uint8_t greens[2][EGA_COLOURS];
    for (unsigned i = 0; i < EGA_COLOURS; i++) {
        codes[0][i] = codes[1][i] = code_of(display->shown.colours.palette[i]);
        greens[0][code_of(i)] = greens[1][code_of(i)] = (uint8_t)(display->rgb[i] >> 8);
    }
    *palette = (ega_palette){(__m256i)load(codes), (__m256i)((vector32)load(codes) << 4),
                             (__m256i)load(greens)};
}

/* Four rows of colour numbers, one to a byte. The lower 16 bytes hold the rows' left halves. */
KERNEL __m256i colour_numbers(const ega_band *band, int cell, int half) {
    const __m128i rows = *(const __m128i *)merged_rows(band, cell, half);
    return _mm256_set_m128i(rows, _mm_srli_epi16(rows, 4)) & _mm256_set1_epi8(15);
}

/* Each word has its pixel's code in the lower half of all four bytes. */
KERNEL void expand_ega_row(uint32_t *to, __m256i codes, const ega_palette *palette) {
    const __m256i kept = _mm256_set1_epi32(BLUE_BITS | GREEN_BITS << 8 | RED_BITS << 16);
    store(to, (vector)_mm256_shuffle_epi8(palette->greens, codes & kept));
}

/* Rows y and y + 4 share their bytes. A product shifts the second into place, since the shuffles
   and the stores leave some processors no unit to shift with. */
KERNEL void expand_ega_cell(uint32_t *to, const ega_band *band, int cell,
                            const ega_palette *palette) {
    const __m256i codes = _mm256_shuffle_epi8(palette->lower_codes, colour_numbers(band, cell, 0)) |
                          _mm256_shuffle_epi8(palette->upper_codes, colour_numbers(band, cell, 1));
#pragma GCC unroll 4
    for (unsigned y = 0; y < 4; y++, to += MAX_WIDTH) {
        const vector32 places = ((vector32){0, 1, 2, 3, 0, 1, 2, 3} + 4 * y) * 0x01010101;
        const __m256i rows = _mm256_shuffle_epi8(codes, (__m256i)places);
        expand_ega_row(to, rows, palette);
        expand_ega_row(to + 4 * MAX_WIDTH, _mm256_mulhi_epu16(rows, _mm256_set1_epi16(1 << 12)),
                       palette);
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
