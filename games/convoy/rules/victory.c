/* The end of a lap: the guard of honour, and the bonus. The ship's end is the view's to show. */
#include "rules.h"

enum {
    GUARD_OFFSET = 28,  /* from the centre line to each file */
    GUARD_SPACING = 16, /* between two guards of a file */
    NEAREST_POST = SQUARE_Y - 2 * GUARD_SPACING,
    MARCH_BEGINS = BLAST_TICKS,
    MARCH_INTERVAL = 20,
    BONUS_INTERVAL = 30
};

void begin_victory(struct state *state) {
    state->zone = 0;
    state->death_pause = 0;
    state->alarm = 0;
    state->infested_zones = 0;
    struct object *object = state->objects;
    for (int record = 0; record < state->count; record++, object++) {
        come_to_rest(state, object);
        if (object->kind == KIND_SHOT) {
            vanish(state, object);
        } else if (is_vorton(object) && object->y < BASE_Y) {
            object->kind = KIND_NONE;
            state->vortons--;
        } else if (record >= FIRST_ROAD_OBJECT && object->y >= BASE_Y &&
                   role_of(object) != ROLE_NONE) {
            blow_up(state, object);
        }
    }
    state->events = EVENT_ARRIVAL;
}

/* Guards come from the ship in pairs. They are cyclopses, but they give way to the master. */
static void recruit(struct state *state, uint8_t number) {
    int x = CENTRE_LINE + (number % 2 ? GUARD_OFFSET : -GUARD_OFFSET);
    struct placing placing = {ROAD_END, (uint8_t)x, KIND_CYCLOPS, BACK, SLOW};
    struct object *guard = place_object(state, FIRST_GUARD + number, &placing);
    if (obstacle_at(state, guard, guard->x, guard->y)) {
        guard->kind = KIND_NONE;
    }
}

static void march(struct state *state, struct object *guard, uint8_t number) {
    if (guard->y > NEAREST_POST + number / 2 * GUARD_SPACING &&
        !obstacle_at(state, guard, guard->x, guard->y - 1)) {
        try_step(state, guard, BACK);
    } else {
        guard->heading = number % 2 ? RIGHT : LEFT;
        come_to_rest(state, guard);
    }
}

static void parade(struct state *state) {
    struct object *guard = &state->objects[FIRST_GUARD];
    int wait = MARCH_BEGINS - (int)state->screen_ticks;
    for (uint8_t number = 0; number < GUARDS; number++, guard++) {
        if (wait == 0) {
            recruit(state, number);
        }
        if (guard->speed > 0 && guard->kind != KIND_NONE) {
            march(state, guard, number);
        }
        if (number % 2) {
            wait += MARCH_INTERVAL;
        }
    }
}

void celebrate(struct state *state) {
    fade_remains(state);
    parade(state);
    int counting = (int)state->screen_ticks - VICTORY_SHIP_GONE;
    if (counting >= 0 && counting % BONUS_INTERVAL == 0 &&
        counting / BONUS_INTERVAL < state->vortons) {
        state->score += ARRIVAL_POINTS;
        state->events |= EVENT_BONUS;
    }
}
