/* A Spectrum frame as a program written for SDL would draw it: the same pictures, in the same order
   and places, from 8-bit surfaces that are already coloured and run-length encoded. */
#ifndef BENCH_SDL_SCENE_H
#define BENCH_SDL_SCENE_H

#include "bench.h"

enum { MAX_STROKES = 512, MAX_CHANGED_RECTS = 24 * 16 };

typedef struct stroke {
    SDL_Surface *picture;
    SDL_Rect place;
    bool is_opaque;
} stroke;

typedef struct sdl_scene {
    int stroke_count, changed_count;
    stroke strokes[MAX_STROKES];
    SDL_Rect changed[MAX_CHANGED_RECTS];
} sdl_scene;

/* Draws a state on a display and presents it, and notes how SDL would do the same. */
void trace_scene(sdl_scene *scene, const bp_game *game, const void *state, const void *content,
                 uint32_t tick, bp_display *display, uint32_t *pixels);

/* Draws and converts all of the screen. */
void draw_scene(const sdl_scene *scene, SDL_Surface *screen, SDL_Surface *pixels);

/* Draws and converts only the rectangles that Bitplane found changed. */
void draw_scene_changes(const sdl_scene *scene, SDL_Surface *screen, SDL_Surface *pixels);

/* Frees the surfaces of every scene. */
void forget_scenes(void);

#endif
