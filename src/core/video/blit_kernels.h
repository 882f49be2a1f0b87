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
    return (shifter){every_word(shift), every_word(CELL - shift), every_byte(0xFFU >> shift)};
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
    const vector left_edge = every_byte(0xFFU >> (part.left & 7));
    const vector right_edge = every_byte(0xFF80U >> ((part.right - 1) & 7));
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
    /* The last band overlaps the one before it instead of being masked. */
    const int last = count - VECTOR_BYTES;
    for (; columns > 0; columns--, to += to_step, from += from_step) {
#pragma GCC unroll 16
        for (int top = 0; top < MAX_HEIGHT - VECTOR_BYTES; top += VECTOR_BYTES) {
            if (top >= last) {
                break;
            }
            store(to + top, load(from + top));
        }
        store(to + last, load(from + last));
    }
}

/* Source and edges lie on byte boundaries: nothing is shifted. */
static void blit_straight(bp_display *display, const bp_source *source, int x, int y,
                          bp_edges part) {
    const uint8_t *from = source->image + (part.left - x) / CELL * source->column_step;
    for (int plane = 0; plane < display->planes; plane++) {
        copy_columns(bp_column(display, plane, part.left / CELL) + part.top, display->stride,
                     from + plane * source->plane_step + (part.top - y), source->column_step,
                     (part.right - part.left) / CELL, part.bottom - part.top);
    }
}

KERNEL void blit_planes(bp_display *display, const bp_source *source, int x, int y, bp_edges part,
                        int blend, int colour) {
    if (display->planes == 1) {
        blit_shifted(display, source, x, y, part, blend, 1, colour);
    } else {
        blit_shifted(display, source, x, y, part, blend, EGA_PLANES, colour);
    }
}

/* The pixels of a sprite's last strip, shifted as they are drawn: the upper byte is their place in
   the strip's own screen column, and the lower their place in the next. */
KERNEL unsigned last_strip_bits(int width, int x) {
    return (0xFF00U << (-width & 7) & 0xFF00) >> (x & 7);
}

/* A 1 in each of a word's first bytes, from 1 to 8 of them. */
KERNEL uint64_t cell_rows(int count) {
    return UINT64_C(0x0101010101010101) >> (CELL - count) * 8;
}

KERNEL void draw_word(uint8_t *to, uint64_t mask, uint64_t image, uint64_t window) {
    uint64_t screen = (load_word(to) & (mask | ~window)) | (image & window);
    memcpy(to, &screen, sizeof screen);
}

/* What fits in a cell, on one plane and wholly inside the clip, needs a word and no vector. */
KERNEL void draw_cell(bp_display *display, uint64_t mask, uint64_t image, bp_rect place) {
    const uint64_t rows = cell_rows(place.height);
    const unsigned last = last_strip_bits(place.width, place.x);
    const int shift = place.x & 7;
    uint8_t *to = bp_column(display, 0, place.x >> 3) + place.y;
    uint8_t *next = to + display->stride;
    draw_word(to, mask >> shift, image >> shift, rows * (last >> 8));
    draw_word(next, mask << (CELL - shift), image << (CELL - shift), rows * (last & 0xFF));
}

static void blit(bp_display *display, const bp_source *source, int x, int y, int blend) {
    bp_edges part;
    if (!bp_intersect((bp_rect){x, y, source->width, source->height}, display->clip, &part)) {
        return;
    }
    if (blend >= BLEND_SHAPE) {
        blit_planes(display, source, x, y, part, BLEND_SHAPE, blend - BLEND_SHAPE);
    } else if (blend == BP_MASKED && source->mask) {
        blit_planes(display, source, x, y, part, BP_MASKED, 0);
    } else if (blend == BP_OR) {
        blit_planes(display, source, x, y, part, BP_OR, 0);
    } else if (blend == BP_XOR) {
        blit_planes(display, source, x, y, part, BP_XOR, 0);
    } else if ((x | part.left | part.right) % CELL == 0) {
        blit_straight(display, source, x, y, part);
    } else {
        blit_planes(display, source, x, y, part, BP_COPY, 0);
    }
}

/* Letters gather in a word, which is drawn when it has a screen column's worth. */
KERNEL void draw_letters_on(uint8_t *to, ptrdiff_t stride, const bp_sprite *glyphs,
                            const uint8_t *frames, int count, int shift, uint64_t ink) {
    const uint8_t *bytes = glyphs->bytes;
    const int width = glyphs->width;
    const ptrdiff_t height = glyphs->height;
    const uint64_t shape = cell_rows((int)height) * (last_strip_bits(width, 0) >> 8);
    uint64_t gathered = 0;
    for (int i = 0; i < count; i++) {
        const uint64_t letter = load_word(bytes + height * frames[i]) & shape;
        const uint64_t low = cell_rows(CELL) * (0xFFU >> shift);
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
    for (int plane = 0; plane < display->planes; plane++) {
        draw_letters_on(bp_column(display, plane, at.x >> 3) + at.y, display->stride, glyphs,
                        frames, count, at.x & 7, colour >> plane & 1 ? UINT64_MAX : 0);
    }
}

static void fill(bp_display *display, bp_edges box, int colour) {
    const ptrdiff_t stride = display->stride;
    const int columns = ((box.right - 1) >> 3) - (box.left >> 3) + 1;
    const vector left_edge = every_byte(0xFFU >> (box.left & 7));
    const vector right_edge = every_byte(0xFF80U >> ((box.right - 1) & 7));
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
    const unsigned last = last_strip_bits(sprite->width, x);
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
        draw_column(to, &before, &now, &by, high, rows & every_byte(last >> 8), BP_MASKED, planes,
                    0);
        draw_column(to + stride, &now, &now, &by, rows & every_byte(last), none, BP_MASKED, planes,
                    0);
        top += VECTOR_BYTES;
    } while (!one_band && top < height);
}

/* Each case is a function of its own, so that none saves registers for the others. `used` keeps
   its arguments as they are, so that a jump reaches it. */
#define SPRITE_CASE(name)                                                                          \
    __attribute__((noinline, used)) static void name(bp_display *display, const bp_sprite *sprite, \
                                                     int frame, int x, int y)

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
    blit(display, &source, x, y, BP_MASKED);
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
    const bp_edges *clip = &display->clip;
    const int width = sprite->width;
    const int height = sprite->height;
    const bool is_low = height <= WIDEST_VECTOR;
    const bool is_inside = width > 0 && height > 0 && x >= clip->left && y >= clip->top &&
                           x <= clip->right - width && y <= clip->bottom - height;
    if (__builtin_expect(!is_inside || sprite->planes != display->planes, false)) {
        draw_clipped(display, sprite, frame, x, y);
    } else if (sprite->planes != 1) {
        draw_four_planes(display, sprite, frame, x, y);
    } else if (width == CELL && height == CELL) {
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
