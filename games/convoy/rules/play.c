/* One tick on the road. */
#include "rules.h"

void follow_master(struct state *state) {
    state->zone = zone_at(state->objects[state->master].y);
    if (state->zone < state->furthest_zone) {
        state->furthest_zone = state->zone;
        state->hint_clock = 0;
    }
}

static void take_over(struct state *state) {
    while (state->objects[state->master].kind != KIND_SPARE) {
        state->master++;
    }
    state->objects[state->master].kind = KIND_MASTER;
    come_to_rest(state, &state->objects[state->master]);
    state->pointer = POINTER_TICKS;
    state->events |= EVENT_TAKE_OVER;
    follow_master(state);
}

/* The world and the clock wait while the player sees what killed him. */
static enum outcome mourn(struct state *state) {
    fade_remains(state);
    if (--state->death_pause > 0) {
        return PLAYING;
    }
    if (state->vortons == 0) {
        return LOST;
    }
    take_over(state);
    return PLAYING;
}

enum outcome play(struct state *state, const struct buttons *buttons) {
    if (state->looking && !buttons->pressed) {
        return PLAYING;
    }
    state->looking = false;
    bp_count_down(&state->alarm);
    bp_count_down(&state->pointer);
    if (++state->hint_clock == HINT_PERIOD) {
        state->hint_clock = 0;
    }
    if (state->death_pause > 0) {
        return mourn(state);
    }
    control_master(state, buttons);
    update_road(state);
    if (zone_at(state->objects[state->master].y) != state->zone) {
        state->events |= EVENT_NEW_ZONE;
        follow_master(state);
    }
    if (state->objects[LASERTRON].y >= SQUARE_Y && state->vortons > 0) {
        return ARRIVED;
    }
    if (--state->time <= LOW_TIME && (int)state->time % TICKS_PER_SECOND == 0) {
        state->events |= EVENT_LOW_TIME;
    }
    return state->time > 0 ? PLAYING : LOST;
}
