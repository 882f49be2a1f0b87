/* The blitter. A vector holds one byte from each of VECTOR_BYTES rows, so a sprite is drawn in
   bands of that many rows, column by column. */
#ifndef CORE_BLIT_KERNELS_H
#define CORE_BLIT_KERNELS_H

#include "core/video/kernels.h"
#include "core/video/vector.h"

/* A source column on its way to the screen. Shifted right, it falls on two screen columns. */
typedef struct strip {
    vector mask;
    vector image[EGA_PLANES];
} strip;

typedef struct shifter {
    vector32 right, left; /* by how much */
    vector low;           /* the bits of a byte that come from its own column */
} shifter;

KERNEL shifter make_shifter(int x) {
    uint32_t shift = (uint32_t)x % CELL;
    return (shifter){every_word(shift), every_word(CELL - shift), pixels_from(x & 7)};
}

/* There is no shift for bytes, so whole words are shifted and the strays masked off later. */
KERNEL vector shift_right(vector bits, const shifter *by) {
#ifdef __AVX2__
    return (vector)((vector32)bits >> by->right);
#else
    return (vector)((vector32)bits >> by->right[0]);
#endif
}

KERNEL vector shift_left(vector bits, const shifter *by) {
#ifdef __AVX2__
    return (vector)((vector32)bits << by->left);
#else
    return (vector)((vector32)bits << by->left[0]);
#endif
}

KERNEL strip load_strip(const bp_source *source, ptrdiff_t at, int blend, int planes) {
    strip loaded = {0};
    if (blend == BP_MASKED) {
        loaded.mask = load(source->mask + at);
    } else if (blend == BLEND_SHAPE) {
        loaded.mask = source->mask ? load(source->mask + at) : ~load(source->image + at);
        return loaded;
    }
#pragma GCC unroll 4
    for (int plane = 0; plane < planes; plane++) {
        loaded.image[plane] = load(source->image + at + plane * source->plane_step);
    }
    return loaded;
}

/* Draws on one screen column: the bits `high` from the strip before, `low` from this one. */
KERNEL void draw_column(uint8_t *to, const strip *before, const strip *now, const shifter *by,
                        vector high, vector low, int blend, int planes, int colour) {
    vector cover = (~shift_left(before->mask, by) & high) | (~shift_right(now->mask, by) & low);
#pragma GCC unroll 4
    for (int plane = 0; plane < planes; plane++, to += PLANE_BYTES) {
        vector image = (shift_left(before->image[plane], by) & high) |
                       (shift_right(now->image[plane], by) & low);
        if (blend == BLEND_SHAPE) {
            image = cover & every_byte(colour >> plane & 1 ? 0xFF : 0);
        }
        vector screen = load(to);
        store(to, blend == BP_XOR  ? screen ^ image
                  : blend == BP_OR ? screen | image
                                   : (screen & ~cover) | image);
    }
}

/* Any blend at any position. `part` is what the clip leaves of the source's rectangle. Whatever
   lies outside it is masked off, so a strip that does not exist may be any that does. */
KERNEL void blit_shifted(bp_display *display, const bp_source *source, int x, int y, bp_edges part,
                         int blend, int planes, int colour) {
    const bp_source from = *source;
    const shifter by = make_shifter(x);
    const ptrdiff_t stride = display->stride;
    const int first = (part.left >> 3) - (x >> 3);
    const int last = ((part.right - 1) >> 3) - (x >> 3);
    const int final_strip = (from.width - 1) >> 3;
    const vector left_edge = pixels_from(part.left & 7);
    const vector right_edge = ~pixels_from(((part.right - 1) & 7) + 1);
    uint8_t *corner = bp_column(display, 0, part.left >> 3);

    for (int top = part.top; top < part.bottom; top += VECTOR_BYTES) {
        const vector rows = first_bytes(bp_min(part.bottom - top, VECTOR_BYTES));
        uint8_t *to = corner + top;
        vector window = rows & left_edge;
        strip before =
            load_strip(&from, bp_max(first - 1, 0) * from.column_step + top - y, blend, planes);
        for (int column = first; column <= last; column++, to += stride) {
            strip now = load_strip(&from, bp_min(column, final_strip) * from.column_step + top - y,
                                   blend, planes);
            if (column == last) {
                window &= right_edge;
            }
            draw_column(to, &before, &now, &by, window & ~by.low, window & by.low, blend, planes,
                        colour);
            before = now;
            window = rows;
        }
    }
}

/* A column is copied in pieces of this many bytes, two at a time where a vector holds them. */
enum { PIECE = 16, MOST_PIECES = MAX_HEIGHT / PIECE };

/* The last vector or piece overlaps the one before it instead of being masked. */
KERNEL void copy_column(uint8_t *to, const uint8_t *from, ptrdiff_t count, int pieces) {
#pragma GCC unroll 16
    for (int top = 0; top + VECTOR_BYTES < pieces * PIECE; top += VECTOR_BYTES) {
        store(to + top, load(from + top));
    }
    if (pieces * PIECE % VECTOR_BYTES == 0) {
        store(to + count - VECTOR_BYTES, load(from + count - VECTOR_BYTES));
    } else {
        memcpy(to + count - PIECE, from + count - PIECE, PIECE);
    }
}

/* Copies `count` bytes down each of `columns` columns. */
KERNEL void copy_columns(uint8_t *to, ptrdiff_t to_step, const uint8_t *from, ptrdiff_t from_step,
                         int columns, int count) {
    if (count < VECTOR_BYTES) {
        const vector rows = first_bytes(count);
        for (; columns > 0; columns--, to += to_step, from += from_step) {
            store(to, choose(rows, load(from), load(to)));
        }
        return;
    }
    /* Unrolled, this gives each number of pieces a loop of its own, with no branch inside. */
#pragma GCC unroll 16
    for (int pieces = VECTOR_BYTES / PIECE; pieces <= MOST_PIECES; pieces++) {
        if (pieces == (count + PIECE - 1) / PIECE) {
            for (; columns > 0; columns--, to += to_step, from += from_step) {
                copy_column(to, from, count, pieces);
            }
        }
    }
}

/* Source and edges lie on byte boundaries: nothing is shifted. */
KERNEL void blit_straight(bp_display *display, const bp_source *source, int x, int y,
                          bp_edges part) {
    const uint8_t *from =
        source->image + ((part.left - x) >> 3) * source->column_step + (part.top - y);
    uint8_t *to = bp_column(display, 0, part.left >> 3) + part.top;
    for (int plane = 0; plane < display->planes; plane++) {
        copy_columns(to + plane * PLANE_BYTES, display->stride, from + plane * source->plane_step,
                     source->column_step, (part.right - part.left) >> 3, part.bottom - part.top);
    }
}

KERNEL bool find_part(const bp_display *display, const bp_source *source, int x, int y,
                      bp_edges *part) {
    return bp_intersect((bp_rect){x, y, source->width, source->height}, display->clip, part);
}

KERNEL void blit_planes(bp_display *display, const bp_source *source, int x, int y, int blend,
                        int colour) {
    bp_edges part;
    if (!find_part(display, source, x, y, &part)) {
        return;
    }
    if (display->planes == 1) {
        blit_shifted(display, source, x, y, part, blend, 1, colour);
    } else {
        blit_shifted(display, source, x, y, part, blend, EGA_PLANES, colour);
    }
}

KERNEL_CASE void blit_shape(bp_display *display, const bp_source *source, int x, int y,
                            int colour) {
    blit_planes(display, source, x, y, BLEND_SHAPE, colour);
}

KERNEL_CASE void blit_masked(bp_display *display, const bp_source *source, int x, int y) {
    blit_planes(display, source, x, y, BP_MASKED, 0);
}

KERNEL_CASE void blit_or(bp_display *display, const bp_source *source, int x, int y) {
    blit_planes(display, source, x, y, BP_OR, 0);
}

KERNEL_CASE void blit_xor(bp_display *display, const bp_source *source, int x, int y) {
    blit_planes(display, source, x, y, BP_XOR, 0);
}

KERNEL_CASE void blit_shifted_copy(bp_display *display, const bp_source *source, int x, int y) {
    blit_planes(display, source, x, y, BP_COPY, 0);
}

KERNEL_CASE void blit_copy(bp_display *display, const bp_source *source, int x, int y) {
    bp_edges part;
    if (!find_part(display, source, x, y, &part)) {
        return;
    }
    if ((x | part.left | part.right) % CELL == 0) {
        blit_straight(display, source, x, y, part);
    } else {
        blit_shifted_copy(display, source, x, y);
    }
}

static void blit(bp_display *display, const bp_source *source, int x, int y, int blend) {
    if (blend >= BLEND_SHAPE) {
        blit_shape(display, source, x, y, blend - BLEND_SHAPE);
    } else if (blend == BP_MASKED && source->mask) {
        blit_masked(display, source, x, y);
    } else if (blend == BP_OR) {
        blit_or(display, source, x, y);
    } else if (blend == BP_XOR) {
        blit_xor(display, source, x, y);
    } else {
        blit_copy(display, source, x, y);
    }
}

static void fill(bp_display *display, bp_edges box, int colour) {
    const ptrdiff_t stride = display->stride;
    const int columns = ((box.right - 1) >> 3) - (box.left >> 3) + 1;
    const vector left_edge = pixels_from(box.left & 7);
    const vector right_edge = ~pixels_from(((box.right - 1) & 7) + 1);
    for (int plane = 0; plane < display->planes; plane++) {
        const vector bits = every_byte(colour >> plane & 1 ? 0xFF : 0);
        for (int top = box.top; top < box.bottom; top += VECTOR_BYTES) {
            const vector rows = first_bytes(bp_min(box.bottom - top, VECTOR_BYTES));
            uint8_t *to = bp_column(display, plane, box.left >> 3) + top;
            vector window = rows & left_edge;
            for (int column = 1; column < columns; column++, to += stride) {
                store(to, choose(window, bits, load(to)));
                window = rows;
            }
            store(to, choose(window & right_edge, bits, load(to)));
        }
    }
}

#endif
