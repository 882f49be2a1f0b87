/* A display worked out one pixel at a time, for tests to hold the real one against. */
#ifndef SUPPORT_MODEL_H
#define SUPPORT_MODEL_H

#include "core/video/kernels.h"
#include "support/test.h"

#include <bitplane/bitplane.h>

#include <stdlib.h>

typedef struct model {
    bp_display *display;
    int width, height, planes;
    bp_rect clip;
    uint8_t pixels[MAX_HEIGHT][MAX_WIDTH];
    uint32_t seed;
} model;

/* Every machine and size of line, on each path that this processor runs. */
enum { MODEL_PATHS = WITH_AVX512 + 1, MODEL_VARIANTS = 4 * MODEL_PATHS };

/* The first variant of each machine. */
enum { ZX_VARIANT, ATARI_VARIANT = MODEL_PATHS, EGA_VARIANT = 3 * MODEL_PATHS };

static inline model *model_new(int variant) {
    static const bp_mode MODES[] = {{.machine = BP_ZX},
                                    {.machine = BP_ATARI, .width = 320, .height = 240},
                                    {.machine = BP_ATARI, .width = 256, .height = 168},
                                    {.machine = BP_EGA}};
    model *self = calloc(1, sizeof *self);
    self->display = bp_display_new(MODES[variant / MODEL_PATHS]);
    self->display->kernels = bp_kernels_up_to((bp_instructions)(variant % MODEL_PATHS));
    self->clip = bp_bounds(self->display);
    self->width = self->clip.width;
    self->height = self->clip.height;
    self->planes = MODES[variant / MODEL_PATHS].machine == BP_EGA ? 4 : 1;
    self->seed = (uint32_t)variant;
    return self;
}

static inline void model_free(model *self) {
    bp_display_free(self->display);
    free(self);
}

static inline int between(uint32_t *seed, int low, int high) {
    return low + bp_random(seed, high - low + 1);
}

static inline bool contains(bp_rect box, int x, int y) {
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

static inline bool model_shows(const model *self, int x, int y) {
    return contains(self->clip, x, y) && contains(bp_bounds(self->display), x, y);
}

static inline void model_put(model *self, int x, int y, int colour) {
    if (model_shows(self, x, y)) {
        self->pixels[y][x] = (uint8_t)(colour & ((1 << self->planes) - 1));
    }
}

static inline void model_clip(model *self, bp_rect clip) {
    self->clip = clip;
    bp_set_clip(self->display, clip);
}

static inline void model_clip_at_random(model *self) {
    uint32_t *seed = &self->seed;
    bp_rect window = {between(seed, -9, 90), between(seed, -9, 90), between(seed, 0, 330),
                      between(seed, 0, 250)};
    model_clip(self, bp_random(seed, 2) ? window : bp_bounds(self->display));
}

/* A sprite of noise, allocated to the byte so that a sanitizer sees any read too far. */
static inline bp_sprite noise_sprite(uint32_t *seed, int width, int height, int frames, int planes,
                                     bool masked) {
    int size = frames * ((width + 7) / 8) * height * (planes + masked) + BP_SPRITE_SLACK;
    uint8_t *bytes = malloc((size_t)size);
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)bp_random(seed, 256);
    }
    return (bp_sprite){width, height, frames, planes, masked, bytes, NULL};
}

static inline void free_sprite(bp_sprite sprite) {
    free((void *)sprite.bytes);
}

/* By the layout in draw.h. Layer 0 of a masked sprite is its mask. */
static inline int sprite_bit(const bp_sprite *sprite, int frame, int layer, int x, int y) {
    x = frame & BP_FLIP_X ? sprite->width - 1 - x : x;
    y = frame & BP_FLIP_Y ? sprite->height - 1 - y : y;
    int column = (frame & ~(BP_FLIP_X | BP_FLIP_Y)) * ((sprite->width + 7) / 8) + x / 8;
    int layers = sprite->planes + sprite->masked;
    return sprite->bytes[(column * layers + layer) * sprite->height + y] >> (7 - x % 8) & 1;
}

static inline int sprite_colour(const bp_sprite *sprite, int frame, int x, int y) {
    int colour = 0;
    for (int plane = 0; plane < 4; plane++) {
        colour |= sprite_bit(sprite, frame, sprite->masked + plane % sprite->planes, x, y) << plane;
    }
    return colour;
}

static inline void model_blit(model *self, const bp_sprite *sprite, int frame, int left, int top,
                              bp_blend blend) {
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            int old = model_shows(self, left + x, top + y) ? self->pixels[top + y][left + x] : 0;
            int image = sprite_colour(sprite, frame, x, y);
            bool keeps = blend == BP_OR || (blend == BP_MASKED && sprite->masked &&
                                            sprite_bit(sprite, frame, 0, x, y));
            model_put(self, left + x, top + y,
                      blend == BP_XOR ? old ^ image : (keeps ? old : 0) | image);
        }
    }
}

/* A pixel of dumped video memory, by each machine's documented layout. */
static inline int vram_pixel(const uint8_t *vram, bp_mode mode, int page, int x, int y) {
    int at = mode.machine == BP_ZX ? 2048 * (y / 64) + 256 * (y % 8) + 32 * (y / 8 % 8) + x / 8
                                   : page * 0x2000 + y * mode.width / 8 + x / 8;
    int colour = 0;
    for (int plane = 0; plane < (mode.machine == BP_EGA ? 4 : 1); plane++) {
        colour |= (vram[plane * 0x10000 + at] >> (7 - x % 8) & 1) << plane;
    }
    return colour;
}

static inline void assert_model(const model *self) {
    uint8_t *vram = malloc(bp_dump_vram(self->display, NULL));
    bp_dump_vram(self->display, vram);
    for (int y = 0; y < self->height; y++) {
        for (int x = 0; x < self->width; x++) {
            int real = vram_pixel(vram, self->display->mode, 0, x, y);
            if (real != self->pixels[y][x]) {
                fail_msg("machine %d, %s: (%d, %d) is %d, not %d", self->display->mode.machine,
                         self->display->kernels->name, x, y, real, self->pixels[y][x]);
            }
        }
    }
    free(vram);
}

#endif
