/* The lesson: the whole game in one zone, played from a script under the real rules. */
#include "rules.h"

enum { LESSON_ZONE = 27, START = (FIRST_ZONE - LESSON_ZONE) * ZONE_LENGTH };

static const struct placing OBJECTS[] = {{START + 60, CENTRE_LINE, KIND_BARREL, AHEAD, 0},
                                         {START + 116, 24, KIND_BARREL, AHEAD, 0},
                                         {START + 116, 40, KIND_MINE, LEFT, SLOW},
                                         {START + 390, 12, KIND_CYCLOPS, BACK, SLOW}};

/* Each step's moves begin with the step, and what time is left over is spent standing. */
static const struct move {
    uint8_t ticks, buttons;
} SCRIPT[LESSON_STEPS][8] = {
    [LESSON_PARK] = {{60, 0}, {19, BP_RIGHT}},
    [LESSON_SHOOT] = {{1, BP_UP | BP_JUMP}, {60, 0}, {1, BP_FIRE}},
    [LESSON_PEN] = {{45, BP_UP},
                    {20, 0},
                    {1, BP_LEFT | BP_JUMP},
                    {30, 0},
                    {1, BP_FIRE},
                    {30, 0},
                    {1, BP_FIRE}},
    [LESSON_RELEASE] = {{36, BP_DOWN}, {20, 0}, {1, BP_LEFT | BP_JUMP}, {30, 0}, {1, BP_FIRE}},
};

static uint8_t scripted_buttons(unsigned ticks) {
    const struct move *moves = SCRIPT[ticks / LESSON_STEP_TICKS];
    int left = (int)(ticks % LESSON_STEP_TICKS);
    for (; moves->ticks > 0 && left >= moves->ticks; moves++) {
        left -= moves->ticks;
    }
    return moves->buttons;
}

void play_lesson(struct state *state) {
    /* It repeats for as long as it is watched. */
    unsigned ticks = (unsigned)state->screen_ticks % LESSON_TICKS;
    state->screen_ticks = ticks;
    if (ticks == 0) {
        state->lap = 1;
        lay_out(state, OBJECTS, BP_COUNT(OBJECTS), LESSON_ZONE, false);
    }
    struct buttons buttons = {scripted_buttons(ticks), 0};
    play(state, &buttons);
}
