/* The high score, and how far the player has got. */
#include "rules.h"

/* No score is negative, and SDCC compares unsigned numbers sooner. */
static bool beats_high_score(const struct state *state) {
    return (uint32_t)state->score > (uint32_t)state->high_score;
}

static void raise_high_score(struct state *state) {
    state->high_score = state->score;
    state->new_record = true;
}

static void track_high_score(struct state *state, bp_frame *frame) {
    bool rises = beats_high_score(state);
    if (rises) {
        raise_high_score(state);
    }
    if (!BP_8BIT) {
        keep_high_score(state, frame, rises);
    }
}

static void limit_score(int32_t *score) {
    if (*score > MAX_SCORE) {
        *score = MAX_SCORE;
    }
}

void track_records(struct state *state, bp_frame *frame) {
    const struct content *content = frame->content;
    limit_score(&state->score);
    /* A rewind takes the state back but not the store, and another copy may set a record too. */
    if (!BP_8BIT && !FIRST_RULES(state)) {
        recall_records(state, frame);
    }
    if (state->screen < SCREEN_PLAY) {
        return;
    }
    if (!FIRST_RULES(state) && state->furthest_zone < state->best_zone) {
        state->best_zone = state->furthest_zone;
        if (!BP_8BIT) {
            keep_best_zone(state, frame);
        }
    }
    if (!state->practice && !content->custom) {
        track_high_score(state, frame);
    }
}
