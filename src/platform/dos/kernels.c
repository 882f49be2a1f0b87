/* The blitter for a 386, in place of the core's, whose vectors it would have to work out byte by
   byte. This clips, and does what is seldom asked for. blit.asm has the rest. */
#include "core/video/change_kernels.h"
#include "core/video/pixel_kernels.h"

_Static_assert(PLANE_BYTES == 41 * 256 + 64, "blit.asm has this too");

enum { WORD_ROWS = sizeof(uint32_t), WHOLE_BYTE = 0xFF };

typedef void loop(void);

/* Columns for bp_draw_strips: perhaps part of one, then whole ones, and perhaps part of one more.
 */
extern struct {
    loop *draw_half, *draw_middle;
    ptrdiff_t column_step,
        plane_step;                /* in the source, where a mask lies one step before plane 0 */
    uint32_t rows;                 /* the bytes of each word that a half draws */
    int middle_columns;            /* counted down as they are drawn */
    uint8_t shift, words;          /* to the right, and in a column */
    uint8_t left_bits, right_bits; /* or 0 */
} bp_strips;

loop bp_mask_half, bp_copy_half;
loop bp_mask_joined, bp_copy_joined, bp_copy_straight, bp_draw_by_halves;

__attribute__((regparm(2))) void bp_draw_strips(uint8_t *to, const uint8_t *from);

KERNEL uint32_t load_rows(const uint8_t *from) {
    uint32_t value;
    memcpy(&value, from, sizeof value);
    return value;
}

KERNEL void store_rows(uint8_t *to, uint32_t value) {
    memcpy(to, &value, sizeof value);
}

KERNEL uint32_t in_each_row(unsigned bits) {
    return (bits & WHOLE_BYTE) * 0x01010101;
}

/* The first `count` rows of a word, from 1 on. */
KERNEL uint32_t first_rows(int count) {
    return count < WORD_ROWS ? ~(UINT32_MAX << count * CELL) : UINT32_MAX;
}

/* The bits of a screen column that lie between two edges. */
KERNEL unsigned bits_within(int column, const bp_edges *part) {
    unsigned left = column == part->left >> 3 ? 0xFFU >> (part->left & 7) : WHOLE_BYTE;
    return column == (part->right - 1) >> 3 ? left & 0xFF80U >> ((part->right - 1) & 7) : left;
}

/* Any blend, for the bits of a screen column that one source column gives when it is rotated. */
static void blend_half(uint8_t *to, const bp_source *source, ptrdiff_t at, int height,
                       unsigned bits, unsigned turn, int blend) {
    const uint8_t *shape = source->mask ? source->mask : source->image;
    for (int top = 0; bits && top < height; top += WORD_ROWS) {
        const uint32_t window = in_each_row(bits) & first_rows(height - top);
        uint32_t cover = blend == BP_COPY ? window : 0;
        if (blend == BP_MASKED || blend >= BLEND_SHAPE) {
            uint32_t word = load_rows(shape + at + top) ^ (source->mask ? UINT32_MAX : 0);
            cover = (word >> turn | word << (-turn & 31)) & window;
        }
        for (int plane = 0; plane < EGA_PLANES; plane++) {
            uint32_t word = load_rows(source->image + at + top + plane * source->plane_step);
            uint32_t image = blend < BLEND_SHAPE ? (word >> turn | word << (-turn & 31)) & window
                             : (blend - BLEND_SHAPE) >> plane & 1 ? cover
                                                                  : 0;
            uint8_t *place = to + plane * PLANE_BYTES + top;
            uint32_t screen = load_rows(place);
            store_rows(place, blend == BP_XOR ? screen ^ image : (screen & ~cover) | image);
        }
    }
}

static void blend_part(bp_display *display, const bp_source *source, int x, int y,
                       const bp_edges *part, int blend) {
    const unsigned shift = (unsigned)x % CELL;
    const int height = part->bottom - part->top;
    for (int column = part->left >> 3; column <= (part->right - 1) >> 3; column++) {
        uint8_t *to = bp_column(display, 0, column) + part->top;
        ptrdiff_t at = (column - (x >> 3)) * source->column_step + (part->top - y);
        unsigned bits = bits_within(column, part);
        blend_half(to, source, at, height, bits & 0xFFU >> shift, shift, blend);
        blend_half(to, source, at - source->column_step, height, bits & 0xFF00U >> shift,
                   shift + 32 - CELL, blend);
    }
}

/* `from` is the source's top left: in its mask, if it is `masked`. The steps have been set. */
KERNEL void draw_part(bp_display *display, const uint8_t *from, int x, int y, bp_edges part,
                      bool masked) {
    const int first = part.left >> 3;
    const unsigned height = (unsigned)(part.bottom - part.top);
    const unsigned left = part.left & 7 ? 0xFFU >> (part.left & 7) : 0;
    const unsigned right = (uint8_t)(0xFF00U >> (part.right & 7));
    const int middle = (part.right >> 3) - ((part.left + 7) >> 3);
    uint8_t *to = bp_column(display, 0, first) + part.top;
    from += (first - (x >> 3)) * bp_strips.column_step + (part.top - y);
    bp_strips.shift = x & 7;
    bp_strips.left_bits = (uint8_t)(middle < 0 ? left & right : left);
    bp_strips.right_bits = (uint8_t)(middle < 0 ? 0 : right);
    bp_strips.draw_half = masked ? bp_mask_half : bp_copy_half;
    if (height >= WORD_ROWS) {
        bp_strips.draw_middle = x & 7    ? (masked ? bp_mask_joined : bp_copy_joined)
                                : masked ? bp_draw_by_halves
                                         : bp_copy_straight;
        bp_strips.middle_columns = bp_max(middle, 0);
        bp_strips.words = (uint8_t)(height / WORD_ROWS);
        bp_strips.rows = UINT32_MAX;
        bp_draw_strips(to, from);
    }
    if (height % WORD_ROWS) {
        bp_strips.draw_middle = bp_draw_by_halves;
        bp_strips.middle_columns = bp_max(middle, 0);
        bp_strips.words = 1;
        bp_strips.rows = first_rows((int)(height % WORD_ROWS));
        const unsigned done = height - height % WORD_ROWS;
        bp_draw_strips(to + done, from + done);
    }
}

/* bp_intersect without its 64-bit sums. A frame's size is never negative. */
KERNEL bool clip_frame(const bp_edges *clip, int x, int y, int width, int height, bp_edges *part) {
    if (x >= clip->right || y >= clip->bottom || x + width <= clip->left ||
        y + height <= clip->top) {
        return false;
    }
    *part = (bp_edges){bp_max(x, clip->left), bp_max(y, clip->top), bp_min(x + width, clip->right),
                       bp_min(y + height, clip->bottom)};
    return part->left < part->right && part->top < part->bottom;
}

static void blit(bp_display *display, const bp_source *source, int x, int y, int blend) {
    bp_edges part;
    if (!clip_frame(&display->clip, x, y, source->width, source->height, &part)) {
        return;
    }
    bp_strips.column_step = source->column_step;
    bp_strips.plane_step = source->plane_step;
    if (blend == BP_COPY || (blend == BP_MASKED && !source->mask)) {
        draw_part(display, source->image, x, y, part, false);
    } else if (blend == BP_MASKED && source->plane_step != 0) {
        draw_part(display, source->mask, x, y, part, true);
    } else {
        bp_edges copy = part;
        blend_part(display, source, x, y, &copy, blend);
    }
}

static void draw_masked(bp_display *display, const bp_sprite *sprite, int frame, int x, int y) {
    bp_edges part;
    if (sprite->planes != EGA_PLANES) {
        bp_source source = bp_frame_source(sprite, frame);
        blit(display, &source, x, y, BP_MASKED);
    } else if (clip_frame(&display->clip, x, y, sprite->width, sprite->height, &part)) {
        bp_strips.plane_step = sprite->height;
        bp_strips.column_step = sprite->height * (EGA_PLANES + 1);
        draw_part(display,
                  sprite->bytes + bp_strips.column_step * bp_sprite_columns(sprite) * frame, x, y,
                  part, true);
    }
}

static void fill(bp_display *display, bp_edges box, int colour) {
    const int height = box.bottom - box.top;
    for (int column = box.left >> 3; column <= (box.right - 1) >> 3; column++) {
        const uint32_t window = in_each_row(bits_within(column, &box));
        uint8_t *to = bp_column(display, 0, column) + box.top;
        for (int plane = 0; plane < EGA_PLANES; plane++, to += PLANE_BYTES) {
            const uint32_t ink = colour >> plane & 1 ? UINT32_MAX : 0;
            int top = 0;
            if (window == UINT32_MAX) {
                top = height & -WORD_ROWS;
                memset(to, (uint8_t)ink, (size_t)top);
            }
            for (; top < height; top += WORD_ROWS) {
                uint32_t part = window & first_rows(height - top);
                store_rows(to + top, (load_rows(to + top) & ~part) | (ink & part));
            }
        }
    }
}

const bp_kernels bp_portable_kernels = {"386", blit, draw_masked, NULL, fill, find_changes, expand};

const bp_kernels *bp_kernels_up_to(bp_instructions newest) {
    (void)newest;
    return &bp_portable_kernels;
}
