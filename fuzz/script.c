/* An input script, played by a game. Its `kept` lines reach the game as edited saves would. */
#include "game.h"

#include "host/session/timeline.h"

#include <string.h>

/* Most scripts are played only briefly. */
enum { FEW_TICKS = 100, MANY_TICKS = 2400, LONG_ONE_IN = 16 };
enum { MOST_LINE_TICKS = 40, DRAWN_EVERY = 160 };

static void play(bp_timeline *timeline, int ticks) {
    for (int tick = 0; tick < ticks && bp_timeline_tick(timeline, NULL); tick++) {
        if (timeline->ticks_left > MOST_LINE_TICKS) {
            timeline->ticks_left = MOST_LINE_TICKS;
        }
        if (tick % DRAWN_EVERY == DRAWN_EVERY - 1) {
            bp_session_draw(&timeline->session);
        }
    }
}

bool fuzz(bp_job *job, bp_bytes input) {
    bp_timeline timeline = {0};
    bp_setup setup = bp_default_setup(&bp_this_game);
    if (bp_timeline_read_script(&timeline, &(bp_script){.text = input}, &bp_this_game, &setup,
                                job)) {
        memset(setup.files, 0, sizeof setup.files);
        if (bp_timeline_open(&timeline, prepared_game(), &setup, job)) {
            play(&timeline, is_one_in(input, LONG_ONE_IN) ? MANY_TICKS : FEW_TICKS);
        }
    }
    bp_timeline_close(&timeline);
    return !job->error[0];
}
