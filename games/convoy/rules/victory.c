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
static void march(struct state *state, uint8_t number) {
    uint8_t pair = number / 2;
    bool on_the_left = number % 2 != 0;
    struct object *guard = &state->objects[FIRST_GUARD + number];
    if ((int)state->screen_ticks == MARCH_BEGINS + pair * MARCH_INTERVAL) {
        int x = CENTRE_LINE + (on_the_left ? GUARD_OFFSET : -GUARD_OFFSET);
        struct placing recruit = {ROAD_END, (uint8_t)x, KIND_CYCLOPS, BACK, SLOW};
        place_object(state, FIRST_GUARD + number, &recruit);
        if (obstacle_at(state, guard, guard->x, guard->y)) {
            guard->kind = KIND_NONE;
        }
    }
    if (guard->kind == KIND_NONE || guard->speed == 0) {
        return;
    }
    if (guard->y > NEAREST_POST + pair * GUARD_SPACING &&
        !obstacle_at(state, guard, guard->x, guard->y - 1)) {
        try_step(state, guard, BACK);
    } else {
        guard->heading = on_the_left ? RIGHT : LEFT;
        come_to_rest(state, guard);
    }
}

void celebrate(struct state *state) {
    fade_remains(state);
    for (uint8_t number = 0; number < GUARDS; number++) {
        march(state, number);
    }
    int counting = (int)state->screen_ticks - VICTORY_SHIP_GONE;
    if (counting >= 0 && counting % BONUS_INTERVAL == 0 &&
        counting / BONUS_INTERVAL < state->vortons) {
        state->score += ARRIVAL_POINTS;
        state->events |= EVENT_BONUS;
    }
}
