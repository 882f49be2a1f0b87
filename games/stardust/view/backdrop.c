/* The parallax backdrop. Each look's sheet has four layers, from the sky forwards. They are taller
   than the window, and their feet line up with it when the camera is at the bottom of the map. */
#include "assets.h"
#include "view.h"

enum { LAYERS = 4, SIXTEENTHS = 16 };

/* The layers move as if the camera could rise at least this far, so that they stay slower than a
   low map. */
enum { LEAST_CLIMB = 128 };

/* How fast each layer follows the camera, in sixteenths. */
static const int SPEEDS[LAYERS] = {0, 2, 4, 8};

static const struct {
    const bp_sprite *layers;
    int wind; /* how fast the second layer drifts, in sixteenths of a pixel a tick */
} BACKDROPS[LOOK_COUNT] = {
    [LOOK_GARDEN] = {&garden_backdrop, 1},   [LOOK_NIGHT] = {&night_backdrop, 1},
    [LOOK_CAVERN] = {&cavern_backdrop, 0},   [LOOK_MAGMA] = {&magma_backdrop, 0},
    [LOOK_STATION] = {&station_backdrop, 2},
};

void draw_backdrop(const struct view *view) {
    const bp_sprite *layers = BACKDROPS[view->level->look].layers;
    int spare = layers->height - VIEW_HEIGHT;
    int climb = view->level->height - VIEW_HEIGHT;
    int risen = climb > 0 ? climb - view->scroll.y : 0;
    int top_rise = spare * risen / bp_max(climb, LEAST_CLIMB);
    int time = (int)(view->state->clock % (uint32_t)(layers->width * SIXTEENTHS));
    for (int layer = 0; layer < LAYERS; layer++) {
        int drift = layer == 1 ? time * BACKDROPS[view->level->look].wind : 0;
        bp_point scroll = {(view->scroll.x * SPEEDS[layer] + drift) / SIXTEENTHS,
                           spare - top_rise * SPEEDS[layer] / SPEEDS[LAYERS - 1]};
        bp_draw_backdrop(view->display, layers, layer, scroll);
    }
}
