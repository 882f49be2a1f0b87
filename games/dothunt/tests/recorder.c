/* Lets the stand-in player win the game, and writes what it pressed as an input script. */
#include "player.h"

#include "base/file.h"
#include "support/script.h"

#include <stdlib.h>

enum { SEED = 1, ENDING_SHOWN = 300 };

static bool record(struct rig *rig, FILE *stream) {
    script out = script_begin(stream, SEED);
    fputs("# The target dothunt_replay writes this file.\n", stream);
    start_rig(rig, BP_NO_LEVEL, SEED);
    struct player player = {0};
    while (rig->hunt.screen != SCREEN_WON) {
        if (rig->hunt.screen == SCREEN_FAILED) {
            return bp_fail(&rig->job, "the player did not get past level %d", rig->hunt.level + 1);
        }
        unsigned buttons = choose_buttons(&player, rig);
        script_hold(&out, buttons, 1);
        hold(rig, buttons, 1);
    }
    script_hold(&out, 0, ENDING_SHOWN);
    script_flush(&out);
    return true;
}

int main(int count, char **arguments) {
    static struct rig rig;
    bp_output output = {0};
    if (count != 2) {
        fprintf(stderr, "usage: dothunt_recorder SCRIPT\n");
        return 2;
    }
    bool done = open_rig(&rig) && bp_output_open(&output, &rig.job, arguments[1]) &&
                record(&rig, output.stream) && bp_output_commit(&output, &rig.job);
    if (!done) {
        fprintf(stderr, "%s\n", rig.job.error);
    }
    bp_output_abandon(&output);
    close_rig(&rig);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
