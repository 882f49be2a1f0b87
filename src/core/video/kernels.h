/* The inner loops. They are written once, in the headers that all_kernels.h gathers, and compiled
   three times: for any processor, for AVX2 and for AVX-512. */
#ifndef CORE_KERNELS_H
#define CORE_KERNELS_H

#include "core/video/display.h"

/* A display's measures, where the machine has one size only. */
enum { ZX_COLUMNS = 32, ZX_ROWS = 24, ZX_WIDTH = ZX_COLUMNS * CELL };
enum { ZX_STRIDE = 192, EGA_STRIDE = 224 };

/* Lays the code out so that the other case takes no jump. */
#define RARELY(condition) __builtin_expect(!!(condition), false)

/* One frame as the blitter reads it, from a sprite or from video memory. */
typedef struct bp_source {
    const uint8_t *mask; /* the first column's, or NULL */
    const uint8_t *image;
    ptrdiff_t column_step, plane_step;
    int width, height;
} bp_source;

/* The blitter takes a bp_blend, or this plus a colour to draw a shape. */
enum { BLEND_SHAPE = 16 };

typedef struct bp_kernels {
    const char *name;
    void (*blit)(bp_display *display, const bp_source *source, int x, int y, int blend);
    /* The commonest call, with a path of its own. The frame exists and has a mask. */
    void (*draw_masked)(bp_display *display, const bp_sprite *sprite, int frame, int x, int y);
    /* Draws frames side by side as shapes, faster than `blit`; or is NULL. They exist, fit in a
       cell, have one plane and no mask, and lie wholly inside the clip. */
    void (*draw_letters)(bp_display *display, const bp_sprite *glyphs, const uint8_t *frames,
                         int count, bp_point at, int colour);
    /* Fills a rectangle that lies on the screen. */
    void (*fill)(bp_display *display, bp_edges box, int colour);
    /* Adds the cells whose bits or attributes changed to shown.changed, and updates the copy. */
    void (*find_changes)(bp_display *display);
    /* Turns the cells in shown.changed into pixels, and counts them. */
    int (*expand)(const bp_display *display, uint32_t *pixels);
} bp_kernels;

extern const bp_kernels bp_portable_kernels;

typedef enum bp_instructions { PORTABLE, WITH_AVX2, WITH_AVX512 } bp_instructions;

/* The fastest that this processor runs, of those that use no newer instructions. */
const bp_kernels *bp_kernels_up_to(bp_instructions newest);

/* Whether a box has pixels, and the clip leaves all of them. */
static inline bool bp_is_unclipped(const bp_display *display, int x, int y, int width, int height) {
    const bp_edges *clip = &display->clip;
    return !(RARELY(width <= 0) || RARELY(height <= 0) || RARELY(x < clip->left) ||
             RARELY(y < clip->top) || RARELY(x > clip->right - width) ||
             RARELY(y > clip->bottom - height));
}

static inline int bp_sprite_columns(const bp_sprite *sprite) {
    return (sprite->width + CELL - 1) >> 3;
}

static inline bool bp_has_frame(const bp_sprite *sprite, int frame) {
    return frame >= 0 && frame < sprite->frames;
}

/* The same, but a frame that is missing is noted as a slip. */
static inline bool bp_finds_frame(bp_display *display, const bp_sprite *sprite, int frame) {
    if (!bp_has_frame(sprite, frame)) {
        display->slips[SLIP_FRAME] =
            (bp_slip){true, frame, sprite->frames, {sprite->width, sprite->height}};
    }
    return bp_has_frame(sprite, frame);
}

static inline bp_source bp_frame_source(const bp_sprite *sprite, int frame) {
    ptrdiff_t height = sprite->height;
    ptrdiff_t column_step = height * (sprite->planes + sprite->masked);
    const uint8_t *bytes = sprite->bytes + column_step * bp_sprite_columns(sprite) * frame;
    return (bp_source){.mask = sprite->masked ? bytes : NULL,
                       .image = sprite->masked ? bytes + height : bytes,
                       .column_step = column_step,
                       .plane_step = sprite->planes == 1 ? 0 : height,
                       .width = sprite->width,
                       .height = sprite->height};
}

#endif
