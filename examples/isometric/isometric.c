/* Isometric order: balls bounce round a ring of solids, and pass both behind and in front. */
#include "assets.h"

enum { BLOCK, COLUMN, CONE, BALL, SHADOW }; /* the frames of solids.png */
enum { RING = 8, BALLS = 6, FIRST_BALL = 1 + RING, THINGS = FIRST_BALL + BALLS };

static void tick(void *state, bp_frame *frame) {
    ++*(int *)state;
}

static bp_iso_item on_circle(int id, int radius, int angle) {
    return (bp_iso_item){radius * bp_cos(angle) / BP_ONE, radius * bp_sin(angle) / BP_ONE, id};
}

/* A frame touches the ground at its pixel (16, 31). */
static void stand(bp_display *display, int frame, bp_iso_item item, int height) {
    bp_point at = bp_iso_project((bp_point){128, 108}, item.along, item.across, height);
    bp_draw_sprite(display, &solids, frame, at.x - 16, at.y - 31);
}

static void draw(const void *state, const void *content, bp_display *display) {
    int ticks = *(const int *)state;
    bp_set_border(display, BP_ZX_RED);
    bp_set_attributes(display, bp_cells(bp_bounds(display)),
                      BP_ATTRIBUTE(BP_ZX_BLACK, BP_ZX_YELLOW));
    bp_draw_backdrop(display, &lattice, 0, (bp_point){0, 0});

    bp_iso_item things[THINGS] = {{0}};
    for (int id = 1; id < FIRST_BALL; id++) {
        things[id] = on_circle(id, 54, 256 * id / RING + 12);
    }
    for (int id = FIRST_BALL; id < THINGS; id++) {
        int angle = 256 * id / BALLS;
        things[id] = id % 2 ? on_circle(id, 27, angle - ticks) : on_circle(id, 80, angle + ticks);
        stand(display, SHADOW, things[id], 0);
    }

    bp_iso_sort(things, THINGS);
    for (int i = 0; i < THINGS; i++) {
        int id = things[i].id;
        if (id >= FIRST_BALL) {
            stand(display, BALL, things[i], 18 * bp_sin((3 * ticks + 40 * id) % 128) / BP_ONE);
        } else {
            stand(display, id == 0 ? CONE : id % 2 ? COLUMN : BLOCK, things[i], 0);
        }
    }
}

BP_GAME(.title = "Isometric order", .machine = BP_ZX, .state_size = sizeof(int), .tick = tick,
        .draw = draw)
