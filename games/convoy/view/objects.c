/* The objects, from far to near.

   zx/objects.s does the same in Z80 assembler. A change here needs the same change there. */
#include "view.h"

/* The screen's corners show this much of the zones on either side. */
enum { OVERLAP = 60 };

/* How far art reaches from its foot. A disc at its highest is no taller than the rest. */
enum { REACH_SIDEWAYS = FOOT_X, REACH_DOWN = SPRITE_SIZE - FOOT_Y, REACH_UP = FOOT_Y };

/* `along` counts from the start of the camera's zone. */
static bp_point foot_of(uint8_t x, int along) {
    return bp_iso_project((bp_point){ORIGIN_X, ORIGIN_Y}, along, x, 0);
}

static bool is_in_sight(bp_point foot) {
    return foot.x > -REACH_SIDEWAYS && foot.x < SCREEN_WIDTH + REACH_SIDEWAYS &&
           foot.y > -REACH_DOWN && foot.y < ROAD_HEIGHT + REACH_UP;
}

bool project(uint8_t zone, uint8_t x, int y, bp_point *foot) {
    *foot = foot_of(x, y - zone_start(zone));
    return is_in_sight(*foot);
}

static int frame_of(const struct object *object, const struct look *look, uint32_t ticks) {
    if (look->animation == BY_CLOCK) {
        return bp_cycle(ticks + object->phase, look->pace, look->sprite->frames);
    }
    if (look->animation == BY_STAGE) {
        return bp_min(object->stage / look->pace, look->sprite->frames - 1);
    }
    /* x counts double, or a diagonal would leave the sum as it was. */
    int roll = bp_cycle(object->y + 2 * object->x, look->pace, 2);
    return object->kind == KIND_MASTER ? roll * HEADINGS + object->heading : roll;
}

void draw_object(bp_display *display, const struct object *object, uint32_t ticks,
                 const bp_point *foot) {
    const struct look *look = &looks[object->kind];
    bool rubble = object->kind == KIND_BLAST && object->was == KIND_BRICK;
    int x = foot->x - FOOT_X;
    int y = foot->y - FOOT_Y;
    if (object->kind == KIND_DISC) {
        bp_draw_sprite(display, &shadow_sprite, 0, x, y);
        y -= object->height;
    }
    bp_draw_sprite(display, rubble ? &rubble_sprite : look->sprite, frame_of(object, look, ticks),
                   x, y);
}

/* Lists the objects in view from the far end, which leaves the sort little to do. */
static int gather(const struct state *state, int start, bp_iso_item *items) {
    int count = 0;
    for (int rank = first_rank_from(state, start + ZONE_LENGTH + OVERLAP) - 1; rank >= 0; rank--) {
        const struct object *object = AT_RANK(state, rank);
        if (object->y < start - OVERLAP) {
            break;
        }
        if (object->kind != KIND_NONE && is_in_sight(foot_of(object->x, object->y - start))) {
            items[count++] = (bp_iso_item){object->y, object->x, (int)(object - state->objects)};
        }
    }
    return count;
}

void draw_objects(bp_display *display, const struct state *state) {
    bp_iso_item items[MAX_OBJECTS];
    int start = zone_start(state->zone);
    int count = gather(state, start, items);
    bp_iso_sort(items, count);
    for (int i = 0; i < count; i++) {
        const struct object *object = &state->objects[items[i].id];
        bp_point foot = foot_of(object->x, object->y - start);
        draw_object(display, object, state->screen_ticks, &foot);
    }
}
