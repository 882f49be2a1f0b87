/* The high score, and how far the player has got. */
#include "rules.h"

static void track_high_score(struct state *state, bp_frame *frame) {
    bool rises = state->score > state->high_score;
    if (rises) {
        state->high_score = state->score;
        state->new_record = true;
    }
    if (!BP_8BIT) {
        keep_high_score(state, frame, rises);
    }
}

void track_records(struct state *state, bp_frame *frame) {
    const struct content *content = frame->content;
    if (state->score > MAX_SCORE) {
        state->score = MAX_SCORE;
    }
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
