/* What the pause menu does. */
#include "host/app/pause_lines.h"

#include <bitplane/maths.h>

typedef enum gesture { NOTHING, PREVIOUS, NEXT, LESS, MORE, CHOOSE, BACK } gesture;

/* These never change with remapping, so the menu cannot be made unusable. */
static const uint8_t GESTURES[CONTROLS] = {
    [KEY_UP] = PREVIOUS,
    [LETTER_KEY('W')] = PREVIOUS,
    [PAD_UP] = PREVIOUS,
    [KEY_DOWN] = NEXT,
    [LETTER_KEY('S')] = NEXT,
    [PAD_DOWN] = NEXT,
    [KEY_LEFT] = LESS,
    [LETTER_KEY('A')] = LESS,
    [PAD_LEFT] = LESS,
    [KEY_RIGHT] = MORE,
    [LETTER_KEY('D')] = MORE,
    [PAD_RIGHT] = MORE,
    [KEY_ENTER] = CHOOSE,
    [KEY_KEYPAD_ENTER] = CHOOSE,
    [KEY_SPACE] = CHOOSE,
    [LETTER_KEY('X')] = CHOOSE,
    [PAD_A] = CHOOSE,
    [KEY_ESCAPE] = BACK,
    [LETTER_KEY('P')] = BACK,
    [PAD_B] = BACK,
    [PAD_BACK] = BACK,
    [PAD_START] = BACK,
    [STICK_UP] = PREVIOUS,
    NEXT,
    LESS,
    MORE,
    [POINTER_BUTTON] = CHOOSE,
    [TOUCH_PAUSE] = BACK,
    [TOUCH_BUTTONS] = PREVIOUS,
    NEXT,
    LESS,
    MORE,
    CHOOSE,
    CHOOSE,
    CHOOSE,
    [POINTER_OTHER_BUTTON] = BACK,
};

int bp_list_pause_items(const bp_pause *menu, int *items) {
    int count = 0;
    for (int i = 0; i < ITEMS; i++) {
        bool absent = (i >= OPTION + bp_option_count(menu->game) && i < CONTROLS_PAGE) ||
                      ((i == SOUND || i == TELEVISION) && menu->game->machine != BP_ATARI) ||
                      (i == SCALING && !menu->can_scale) ||
                      (i == FULLSCREEN && !menu->can_fill_screen) ||
                      (i == RESTART && menu->is_recording) ||
                      (i == QUIT && !menu->can_quit && !menu->is_recording);
        if (!absent) {
            items[count++] = i;
        }
    }
    return count;
}

void bp_pause_open(bp_pause *menu, bp_pause_page page) {
    menu->page = page;
    /* A second press must not throw the game away. */
    menu->selected = page == PAGE_RESTART ? NO : 0;
    menu->asked = false;
}

void bp_pause_select(bp_pause *menu, int line) {
    if (menu->page != PAGE_WAITING && line != menu->selected) {
        menu->selected = line;
        menu->asked = false;
    }
}

static bp_pause_result change_setting(bp_pause *menu, int chosen, gesture how) {
    bp_settings *settings = menu->settings;
    int step = how == LESS ? -1 : 1;
    if (chosen == VOLUME) {
        settings->volume = how == CHOOSE ? (settings->volume + 1) % (MAX_VOLUME + 1)
                                         : bp_clamp(settings->volume + step, 0, MAX_VOLUME);
    } else if (chosen == SOUND) {
        settings->mono = !settings->mono;
    } else if (chosen == TELEVISION) {
        settings->tv = settings->tv == BP_PAL ? BP_NTSC : BP_PAL;
    } else if (chosen == SCALING) {
        settings->scaling = settings->scaling == SCALING_WHOLE ? SCALING_ASPECT : SCALING_WHOLE;
    } else if (chosen == FULLSCREEN) {
        settings->fullscreen = !settings->fullscreen;
    } else {
        int count = bp_choice_count(&menu->game->options[chosen - OPTION]);
        uint8_t *choice = &settings->options[chosen - OPTION];
        *choice = (uint8_t)((*choice + count + step) % count);
    }
    return PAUSE_CHANGED;
}

static bp_pause_result use_item(bp_pause *menu, int chosen, gesture how) {
    if (chosen != RESUME && chosen != CONTROLS_PAGE && chosen < RESTART) {
        return change_setting(menu, chosen, how);
    }
    if (how != CHOOSE) {
        return PAUSE_STAYS;
    }
    if (chosen == CONTROLS_PAGE || chosen == RESTART) {
        bp_pause_open(menu, chosen == RESTART ? PAGE_RESTART : PAGE_CONTROLS);
        return PAUSE_STAYS;
    }
    if (chosen == QUIT && !menu->asked && !menu->is_recording) {
        menu->asked = true;
        return PAUSE_STAYS;
    }
    return chosen == RESUME ? PAUSE_RESUME : PAUSE_QUIT;
}

static void go_back_to(bp_pause *menu, item wanted) {
    int items[ITEMS];
    int count = bp_list_pause_items(menu, items);
    bp_pause_open(menu, PAGE_MAIN);
    for (int line = 0; line < count; line++) {
        menu->selected = items[line] == (int)wanted ? line : menu->selected;
    }
}

static bp_pause_result answer(bp_pause *menu, gesture how) {
    bool is_restart = menu->page == PAGE_RESTART;
    if (how == CHOOSE && menu->selected == YES) {
        return is_restart ? PAUSE_RESTART : PAUSE_RESUME;
    }
    if (how == CHOOSE && !is_restart) {
        return PAUSE_TITLE;
    }
    if (how == CHOOSE || how == BACK) {
        go_back_to(menu, is_restart ? RESTART : RESUME);
    }
    return PAUSE_STAYS;
}

static bp_pause_result use_controls_line(bp_pause *menu, gesture how) {
    if (how == BACK || (how == CHOOSE && menu->selected == BACK_LINE + menu->game->two_players)) {
        go_back_to(menu, CONTROLS_PAGE);
    } else if (how == CHOOSE && menu->selected == DEFAULTS_LINE) {
        menu->settings->bindings = bp_default_bindings(menu->game);
        return PAUSE_CHANGED;
    } else if (how != NOTHING && menu->selected == PLAYER_LINE) {
        menu->is_second = menu->game->two_players && !menu->is_second;
    } else if (how == CHOOSE) {
        menu->page = PAGE_WAITING;
    }
    return PAUSE_STAYS;
}

static bp_pause_result bind(bp_pause *menu, int control) {
    menu->page = PAGE_CONTROLS;
    /* The ways into this menu cannot be given away. */
    if (control >= BINDABLE_CONTROLS || control == KEY_ESCAPE || control == PAD_START ||
        control == PAD_BACK) {
        return PAUSE_STAYS;
    }
    bp_bind(&menu->settings->bindings, control, binding_for(menu, control, menu->selected));
    return PAUSE_CHANGED;
}

bp_pause_result bp_pause_press(bp_pause *menu, int control) {
    if (menu->page == PAGE_WAITING) {
        return bind(menu, control);
    }
    int items[ITEMS];
    int count = menu->page == PAGE_MAIN       ? bp_list_pause_items(menu, items)
                : menu->page == PAGE_CONTROLS ? CONTROL_LINES + menu->game->two_players
                                              : ANSWERS;
    gesture how = GESTURES[control];
    if (how == PREVIOUS || how == NEXT) {
        bp_pause_select(menu, (menu->selected + (how == NEXT ? 1 : count - 1)) % count);
        return PAUSE_STAYS;
    }
    if (menu->page != PAGE_MAIN) {
        return menu->page == PAGE_CONTROLS ? use_controls_line(menu, how) : answer(menu, how);
    }
    return how == NOTHING ? PAUSE_STAYS
           : how == BACK  ? PAUSE_RESUME
                          : use_item(menu, items[menu->selected], how);
}
