/* Lets the stand-in player win the game, and writes what it pressed as an input script. */
#include "player.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED = 1, ENDING_SHOWN = 300, SCRIPT_ROOM = 1 << 20, LINE_ROOM = 64 };

struct script {
    char text[SCRIPT_ROOM];
    size_t length;
};

static void add_line(struct script *script, int ticks, unsigned buttons) {
    const char *across = buttons & BP_LEFT ? "left" : buttons & BP_RIGHT ? "right" : "";
    const char *down = buttons & BP_UP ? "up" : buttons & BP_DOWN ? "down" : "";
    const char *other = buttons & BP_FIRE ? "fire" : buttons ? "" : "-";
    script->length += (size_t)snprintf(script->text + script->length, LINE_ROOM, "%d %s%s%s%s\n",
                                       ticks, across, *across && *down ? "+" : "", down, other);
}

static bool record(struct rig *rig, struct script *script) {
    script->length = (size_t)snprintf(
        script->text, SCRIPT_ROOM,
        "bitplane-input 1\ngame dothunt\nseed %d\n# The target dothunt_replay writes this file.\n",
        SEED);
    start_rig(rig, BP_NO_LEVEL, SEED);
    struct player player = {0};
    int ticks = 0;
    while (rig->hunt.screen != SCREEN_WON) {
        if (rig->hunt.screen == SCREEN_FAILED || script->length > SCRIPT_ROOM - 2 * LINE_ROOM) {
            return bp_fail(&rig->job, "the player did not get past level %d", rig->hunt.level + 1);
        }
        unsigned buttons = choose_buttons(&player, rig);
        if (buttons != rig->frame.held) {
            add_line(script, ticks, rig->frame.held);
            ticks = 0;
        }
        hold(rig, buttons, 1);
        ticks++;
    }
    add_line(script, ticks + ENDING_SHOWN, 0);
    return true;
}

int main(int count, char **arguments) {
    static struct rig rig;
    static struct script script;
    if (count != 2) {
        fprintf(stderr, "usage: dothunt_recorder SCRIPT\n");
        return 2;
    }
    bool done = open_rig(&rig) && record(&rig, &script) &&
                bp_write_file(&rig.job, arguments[1],
                              (bp_bytes){(const uint8_t *)script.text, script.length});
    if (!done) {
        fprintf(stderr, "%s\n", rig.job.error);
    }
    close_rig(&rig);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
