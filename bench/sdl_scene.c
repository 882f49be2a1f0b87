#include "sdl_scene.h"

#include "core/video/kernels.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_SIZE = 1 << 16 };

/* A call of a kernel. A fill has no source. */
typedef struct call {
    bp_source source;
    bp_point at;
    bp_edges part;
    int blend;
} call;

static struct {
    const bp_kernels *real;
    call calls[MAX_STROKES];
    int count;
} spy;

/* Surfaces by a hash of their pixels, so that a picture is made and encoded once. */
static struct {
    uint64_t hash;
    SDL_Surface *surface;
} cache[CACHE_SIZE];
static int cached;

static void note(const bp_display *display, bp_source source, int x, int y, int blend) {
    call noted = {source, {x, y}, .blend = blend};
    if (bp_intersect((bp_rect){x, y, source.width, source.height}, display->clip, &noted.part)) {
        require(spy.count < MAX_STROKES && blend != BP_OR && blend != BP_XOR,
                "SDL can draw the scene");
        spy.calls[spy.count++] = noted;
    }
}

static void spy_on_blit(bp_display *display, const bp_source *source, int x, int y, int blend) {
    note(display, *source, x, y, blend);
    spy.real->blit(display, source, x, y, blend);
}

static void spy_on_masked(bp_display *display, const bp_sprite *sprite, int frame, int x, int y) {
    note(display, bp_frame_source(sprite, frame), x, y, BP_MASKED);
    spy.real->draw_masked(display, sprite, frame, x, y);
}

static void spy_on_fill(bp_display *display, bp_edges box, int colour) {
    note(display, (bp_source){.width = box.right - box.left, .height = box.bottom - box.top},
         box.left, box.top, BLEND_SHAPE + colour);
    spy.real->fill(display, box, colour);
}

/* What a call leaves at a pixel of the screen, in the colours that its cell ends the frame with. */
static int colour_at(const bp_display *display, const call *drawn, int x, int y) {
    const bp_source *source = &drawn->source;
    ptrdiff_t at = (x - drawn->at.x) / CELL * source->column_step + (y - drawn->at.y);
    int bit = 0x80 >> (x - drawn->at.x) % CELL;
    bool ink = !source->image || (source->image[at] & bit);
    bool covers = drawn->blend == BP_COPY || !source->mask || !(source->mask[at] & bit);
    if (drawn->blend >= BLEND_SHAPE) {
        covers = source->mask ? covers : ink;
        ink = drawn->blend & 1;
    }
    int attribute = display->colours.attributes[x / CELL][y / CELL];
    ink ^= display->shown.flashed && (attribute & BP_ZX_FLASH);
    return covers ? (attribute & BP_ZX_BRIGHT) >> 3 | (attribute >> (ink ? 0 : 3) & 7)
                  : TRANSPARENT;
}

static SDL_Surface *surface_for(const bp_display *display, const call *drawn) {
    static uint8_t colours[MAX_HEIGHT][MAX_WIDTH];
    bp_edges part = drawn->part;
    int width = part.right - part.left;
    int height = part.bottom - part.top;
    uint64_t hash = (uint64_t)width;
    bool solid = true;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            colours[y][x] = (uint8_t)colour_at(display, drawn, part.left + x, part.top + y);
            hash = (hash ^ hash >> 32 ^ colours[y][x]) * 0x9E3779B97F4A7C15 + 1;
            solid &= colours[y][x] != TRANSPARENT;
        }
    }
    size_t slot = hash >> 48;
    while (cache[slot].surface && cache[slot].hash != hash) {
        slot = (slot + 1) % CACHE_SIZE;
    }
    if (!cache[slot].surface) {
        require(++cached < CACHE_SIZE, "the cache holds every picture");
        cache[slot].hash = hash;
        cache[slot].surface = new_indexed(display, width, height);
        for (int y = 0; y < height; y++) {
            SDL_memcpy(indexed_pixel(cache[slot].surface, 0, y), colours[y], (size_t)width);
        }
        if (!solid) {
            encode_runs(cache[slot].surface);
        }
    }
    return cache[slot].surface;
}

/* Each run of changed cells is a rectangle, or joins the same run in the row above. */
static void list_changes(sdl_scene *scene, const bp_display *display) {
    scene->changed_count = 0;
    for (int row = 0; row < display->rows; row++) {
        for (uint64_t columns = display->shown.changed[row]; columns;) {
            int first = __builtin_ctzll(columns);
            int count = __builtin_ctzll(~(columns >> first));
            columns &= UINT64_MAX << (first + count);
            SDL_Rect run = {first * CELL, row * CELL, count * CELL, 0};
            SDL_Rect *rect = scene->changed;
            SDL_Rect *end = rect + scene->changed_count;
            while (rect < end &&
                   (rect->x != run.x || rect->w != run.w || rect->y + rect->h != run.y)) {
                rect++;
            }
            if (rect == end) {
                scene->changed[scene->changed_count++] = run;
            }
            rect->h += CELL;
        }
    }
}

void trace_scene(sdl_scene *scene, const bp_game *game, const void *state, const void *content,
                 uint32_t tick, bp_display *display, uint32_t *pixels) {
    bp_kernels spying = *display->kernels;
    spying.blit = spy_on_blit;
    spying.draw_masked = spy_on_masked;
    spying.draw_letters = NULL;
    spying.fill = spy_on_fill;
    spy.real = display->kernels;
    spy.count = 0;
    display->kernels = &spying;
    game->draw(state, content, display);
    display->kernels = spy.real;
    bp_present(display, tick, pixels);

    scene->stroke_count = spy.count;
    for (int i = 0; i < spy.count; i++) {
        SDL_Surface *picture = surface_for(display, &spy.calls[i]);
        bp_edges part = spy.calls[i].part;
        scene->strokes[i] = (stroke){
            picture, {part.left, part.top, picture->w, picture->h}, !SDL_HasColorKey(picture)};
    }
    list_changes(scene, display);
}

static bool overlap(const SDL_Rect *a, const SDL_Rect *b) {
    return a->x < b->x + b->w && b->x < a->x + a->w && a->y < b->y + b->h && b->y < a->y + a->h;
}

/* SDL's own copy takes longer to set up, and may use stores that bypass the caches. */
static void copy_opaque(const SDL_Surface *picture, SDL_Rect place, SDL_Surface *screen) {
    const SDL_Rect *clip = &screen->clip_rect;
    const int left = SDL_max(place.x, clip->x);
    const int top = SDL_max(place.y, clip->y);
    const size_t width = (size_t)(SDL_min(place.x + place.w, clip->x + clip->w) - left);
    const int height = SDL_min(place.y + place.h, clip->y + clip->h) - top;
    const uint8_t *from = indexed_pixel(picture, left - place.x, top - place.y);
    uint8_t *to = indexed_pixel(screen, left, top);
    for (int y = 0; y < height; y++, from += picture->pitch, to += screen->pitch) {
        memcpy(to, from, width);
    }
}

static void draw_within(const sdl_scene *scene, SDL_Rect rect, SDL_Surface *screen,
                        SDL_Surface *pixels) {
    screen->clip_rect = rect;
    for (const stroke *next = scene->strokes; next < scene->strokes + scene->stroke_count; next++) {
        if (!overlap(&next->place, &rect)) {
            continue;
        }
        if (next->is_opaque) {
            copy_opaque(next->picture, next->place, screen);
        } else {
            blit_quickly(next->picture, screen, next->place.x, next->place.y);
        }
    }
    SDL_LowerBlit(screen, &rect, pixels, &rect);
}

void draw_scene(const sdl_scene *scene, SDL_Surface *screen, SDL_Surface *pixels) {
    draw_within(scene, (SDL_Rect){0, 0, screen->w, screen->h}, screen, pixels);
}

void draw_scene_changes(const sdl_scene *scene, SDL_Surface *screen, SDL_Surface *pixels) {
    for (int n = 0; n < scene->changed_count; n++) {
        draw_within(scene, scene->changed[n], screen, pixels);
    }
}

void forget_scenes(void) {
    for (int slot = 0; slot < CACHE_SIZE; slot++) {
        SDL_FreeSurface(cache[slot].surface);
    }
    SDL_zeroa(cache);
    cached = 0;
}
