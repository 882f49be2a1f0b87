/* The records, as the host keeps them between runs. A Spectrum keeps nothing but its state. */
#include "rules/rules.h"

static const char HIGH_SCORE[] = "high-score";
static const char ZONES_PASSED[] = "zones-passed"; /* zones count down, and a record rises */

enum { KEEP_TICKS = 2 * TICKS_PER_SECOND }; /* how often rules 1 store a rising high score */

/* 0 if there is none. */
static int32_t recall(const bp_frame *frame, const char *name, int32_t most) {
    int32_t kept = 0;
    bp_recall(frame, name, &kept, 1);
    return kept < 0 ? 0 : kept > most ? most : kept;
}

void recall_records(struct state *state, const bp_frame *frame) {
    const struct content *content = frame->content;
    int32_t high_score = recall(frame, HIGH_SCORE, MAX_SCORE);
    int zone = FIRST_ZONE - (int)recall(frame, ZONES_PASSED, FIRST_ZONE);
    if (high_score > state->high_score) {
        state->high_score = high_score;
        state->new_record = false;
    }
    if (zone < state->best_zone && !content->custom) {
        state->best_zone = (uint8_t)zone;
    }
}

/* Practice counts, unless --level gave it a start that the player has not earned. */
void keep_best_zone(const struct state *state, bp_frame *frame) {
    const struct content *content = frame->content;
    int32_t passed = FIRST_ZONE - state->best_zone;
    if (state->first_zone == FIRST_ZONE && !content->custom) {
        bp_keep_record(frame, ZONES_PASSED, &passed, 1);
    }
}

void keep_high_score(const struct state *state, bp_frame *frame, bool has_risen) {
    if (!FIRST_RULES(state) && has_risen) {
        bp_keep_record(frame, HIGH_SCORE, &state->high_score, 1);
    } else if (FIRST_RULES(state) && state->new_record && state->screen_ticks % KEEP_TICKS == 0) {
        bp_keep(frame, HIGH_SCORE, &state->high_score, 1);
    }
}
