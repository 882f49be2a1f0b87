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

static void count_down_signals(struct state *state) {
    bp_count_down(&state->alarm);
    bp_count_down(&state->pointer);
    if (++state->hint_clock == HINT_PERIOD) {
        state->hint_clock = 0;
    }
}

static void enter_zone(struct state *state) {
    state->events |= EVENT_NEW_ZONE;
    follow_master(state);
}

static enum outcome run_out_of_time(struct state *state) {
    int left = (int)state->time;
    if (left % TICKS_PER_SECOND == 0) {
        state->events |= EVENT_LOW_TIME;
    }
    return left > 0 ? PLAYING : LOST;
}

static bool spend_tick(int32_t *time) {
    return --*time > LOW_TIME;
}

enum outcome play(struct state *state, const struct buttons *buttons) {
    if (state->looking) {
        if (!buttons->pressed) {
            return PLAYING;
        }
        state->looking = false;
    }
    count_down_signals(state);
    if (state->death_pause > 0) {
        return mourn(state);
    }
    control_master(state, buttons);
    update_road(state);
    if (zone_at(state->objects[state->master].y) != state->zone) {
        enter_zone(state);
    }
    if (state->objects[LASERTRON].y >= SQUARE_Y && state->vortons > 0) {
        return ARRIVED;
    }
    return spend_tick(&state->time) ? PLAYING : run_out_of_time(state);
}
