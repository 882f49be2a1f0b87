/* A scrolling map from Tiled, with parallax. The arrows fly; tiles of type "solid" are walls. */
#include "assets.h"

#include <string.h>

enum { GROUND, PLANTS }; /* the layers of islands.tmx */
enum { SPEED = 2 };

static void init(void *state, bp_frame *frame) {
    *(bp_point *)state = (bp_point){128, 112};
}

/* Points no more than a tile apart stand for the whole saucer. */
static bool has_room(int x, int y) {
    for (int i = 0; i < 6; i++) {
        const char *type =
            bp_tile_type_at(&islands, GROUND, x + 1 + i / 2 * 15, y + 1 + i % 2 * 13);
        if (strcmp(type, "solid") == 0) {
            return false;
        }
    }
    return true;
}

static bp_point map_size(void) {
    return (bp_point){islands.width * islands.solid.width, islands.height * islands.solid.height};
}

static void tick(void *state, bp_frame *frame) {
    bp_point *at = state;
    int x = bp_clamp(at->x + SPEED * bp_axis_x(frame), 0, map_size().x - saucer.width);
    int y = bp_clamp(at->y + SPEED * bp_axis_y(frame), 0, map_size().y - saucer.height);
    at->x = has_room(x, at->y) ? x : at->x;
    at->y = has_room(at->x, y) ? y : at->y;
}

static void draw(const void *state, const void *content, bp_display *display) {
    const bp_point *at = state;
    bp_rect screen = bp_bounds(display);
    bp_point scroll = {
        bp_clamp(at->x + (saucer.width - screen.width) / 2, 0, map_size().x - screen.width),
        bp_clamp(at->y + (saucer.height - screen.height) / 2, 0, map_size().y - screen.height)};
    bp_draw_backdrop(display, &sky, 0, (bp_point){scroll.x / 4, 0});
    bp_draw_layer(display, &islands, GROUND, scroll);
    bp_draw_sprite(display, &saucer, 0, at->x - scroll.x, at->y - scroll.y);
    bp_draw_layer(display, &islands, PLANTS, scroll);
}

BP_GAME(.title = "A scrolling map", .machine = BP_EGA, .state_size = sizeof(bp_point), .init = init,
        .tick = tick, .draw = draw)
