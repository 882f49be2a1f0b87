/* Whole EGA frames to 32-bit pixels. Two pictures of noise take turns, so every cell changes. */
#include "bench.h"

#include "core/video/kernels.h"

#include <stdlib.h>

enum { FRAMES = 16 };

typedef struct scene {
    bp_display *display;
    SDL_Surface *pictures[2], *our_pixels, *peer_pixels;
} scene;

static void ours(void *data) {
    scene *self = data;
    for (int frame = 0; frame < FRAMES; frame++) {
        bp_flip(self->display);
        bp_present(self->display, 0, self->our_pixels->pixels);
    }
}

static void sdl(void *data) {
    scene *self = data;
    for (int frame = 0; frame < FRAMES; frame++) {
        SDL_BlitSurface(self->pictures[frame % 2], NULL, self->peer_pixels, NULL);
    }
}

static void only_write(void *data) {
    SDL_Surface *pixels = ((scene *)data)->peer_pixels;
    for (int frame = 0; frame < FRAMES; frame++) {
        SDL_memset(pixels->pixels, frame, (size_t)pixels->pitch * (size_t)pixels->h);
    }
}

static void race_sdl(const char *name, scene *self) {
    ours(self);
    sdl(self);
    require_same_pixels(self->our_pixels, self->peer_pixels);
    publish(name, "SDL2, 8-bit to ARGB", race(ours, sdl, self, FRAMES));
}

void race_presenting(void) {
    bp_display *display = bp_display_new((bp_mode){.machine = BP_EGA});
    require(display != NULL, "there is memory");
    scene self = {display, .our_pixels = new_pixels(display), .peer_pixels = new_pixels(display)};
    bp_rect size = bp_bounds(display);
    uint32_t seed = 1;
    for (int page = 0; page < 2; page++) {
        SDL_Surface *picture = new_indexed(display, size.width, size.height);
        for (int i = 0; i < size.width * size.height; i++) {
            *indexed_pixel(picture, i % size.width, i / size.width) =
                (uint8_t)bp_random(&seed, EGA_COLOURS);
        }
        bp_sprite sprite = sprite_from(picture, EGA_PLANES, false);
        bp_draw_sprite(display, &sprite, 0, 0, 0);
        bp_flip(display);
        free((void *)sprite.bytes);
        self.pictures[page] = picture;
    }

    race_sdl("present_full", &self);
    publish("present_full_memset", "memset of the pixels: the limit",
            race(ours, only_write, &self, FRAMES));
    display->kernels = bp_kernels_up_to(WITH_AVX2);
    race_sdl("present_full_avx2", &self);
    display->kernels = &bp_portable_kernels;
    race_sdl("present_full_portable", &self);

    SDL_FreeSurface(self.pictures[0]);
    SDL_FreeSurface(self.pictures[1]);
    free_pixels(self.our_pixels);
    free_pixels(self.peer_pixels);
    bp_display_free(display);
}
