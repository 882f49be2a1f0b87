/* What a Spectrum never shows: the words for a mouse, and the screens of rules 1. */
#include "view.h"

#include <string.h>

/* The title's last line takes turns to show the high score and the way to the guide. */
enum { PROMPT_ROW = 21, RECORD_ROW = 23, RECORD_TICKS = 150 };

const struct control mouse_controls[3] = {{"HOLD", 0, "Go to the pointer"},
                                          {"CLICK", 0, "Turn there, and shoot"}};

const struct control mouse_host_controls[3] = {{"HOLD WHEEL", 0, "Rewind a mistake"},
                                               {NULL, BP_PAUSE, "Pause, keys, steering"}};

/* Rules 1 name the keys of a desktop, whatever the player holds. */
static const struct control FIRST_STEERING_CONTROLS[][3] = {
    {{"ARROWS", 0, "Go: up is up the road"}, {"HOLD Z", 0, "Turn on the spot"}},
    {{"LEFT RIGHT", 0, "Turn"}, {"UP DOWN", 0, "Faster, slower"}},
};

static const struct control FIRST_OTHER_CONTROLS[4] = {{"SPACE", 0, "Fire"},
                                                       {"BACKSPACE", 0, "Rewind a mistake"},
                                                       {"ESC", 0, "Pause, keys, steering"}};

bool plays_by_mouse(const bp_display *display) {
    return strcmp(bp_prompt(display), "Click") == 0;
}

void list_first_controls(bp_display *display, const struct state *state, uint8_t y) {
    y = list_controls(display, y, 2 * CELL, FIRST_STEERING_CONTROLS[state->steering]);
    list_controls(display, y, 2 * CELL, FIRST_OTHER_CONTROLS);
}

void head_first_kinds(bp_display *display) {
    draw_heading(display, "ON THE ROAD");
    write_centred(display, &text_font, BAR_ROW, CYAN, "Those on the left kill at a touch");
}

void draw_prompts_without_menu(bp_display *display, const struct state *state) {
    bool is_title = state->screen == SCREEN_TITLE;
    write_centred(display, &bold_font, is_title ? PROMPT_ROW : ROWS - 1, YELLOW,
                  "PRESS FIRE TO START");
    if (!is_title) {
        return;
    }
    if (state->high_score > 0 && bp_cycle(state->screen_ticks, RECORD_TICKS, 2) == 0) {
        write_figure(display, RECORD_ROW, MAGENTA, "HIGH SCORE ", state->high_score, SCORE_DIGITS);
    } else {
        write_centred(display, &text_font, RECORD_ROW, CYAN, "or an arrow key to see how to play");
    }
}
