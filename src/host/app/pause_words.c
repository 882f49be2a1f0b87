/* What the pause menu says. */
#include "host/app/pause_lines.h"

#include <stdio.h>
#include <string.h>

static void set_hint(bp_panel *panel, const char *hint) {
    snprintf(panel->hint, sizeof panel->hint, "%s", hint);
}

static void describe_item(const bp_pause *menu, int shown, bp_panel *panel) {
    static const char *const LABELS[ITEMS] = {[RESUME] = "Resume",
                                              [CONTROLS_PAGE] = "Controls",
                                              "Volume",
                                              "Sound",
                                              "Television",
                                              "Scaling",
                                              "Full screen",
                                              "Restart",
                                              "Quit"};
    const bp_settings *settings = menu->settings;
    if (!LABELS[shown]) {
        const bp_option *option = &menu->game->options[shown - OPTION];
        bp_panel_add(panel, option->name, option->choices[settings->options[shown - OPTION]]);
        return;
    }
    char volume[16];
    snprintf(volume, sizeof volume, "%d%%", settings->volume * 100 / MAX_VOLUME);
    const char *values[ITEMS] = {[VOLUME] = volume,
                                 [SOUND] = settings->mono ? "mono" : "stereo",
                                 [TELEVISION] = settings->tv == BP_PAL ? "PAL" : "NTSC",
                                 [SCALING] = settings->scaling == SCALING_WHOLE ? "whole pixels"
                                                                                : "true aspect",
                                 [FULLSCREEN] = settings->fullscreen ? "on" : "off"};
    bool asking = menu->asked && panel->count == menu->selected;
    const char *label = shown == QUIT && menu->is_recording ? "Stop watching" : LABELS[shown];
    panel->stepped = shown == VOLUME ? panel->count : panel->stepped;
    bp_panel_add(panel, label, asking ? "sure?" : values[shown] ? values[shown] : "");
}

/* Names as many as fit of the controls from `first` to `end` that press a button. */
static void list_controls(const bp_pause *menu, int button, int first, int end, char *list,
                          size_t size) {
    list[0] = '\0';
    for (int control = first; control < end; control++) {
        char name[12];
        size_t length = strlen(list);
        if (menu->settings->bindings.buttons[control] == binding_for(menu, control, button)) {
            menu->name_control(control, name);
            if (name[0] && (length == 0 || length + 2 + strlen(name) < size)) {
                snprintf(list + length, size - length, "%s%s", length ? ", " : "", name);
            }
        }
    }
}

static void describe_controls(const bp_pause *menu, bp_panel *panel) {
    for (int button = 0; button < BUTTONS; button++) {
        char keys[13];
        char pad[6];
        char both[PANEL_COLUMNS];
        list_controls(menu, button, 0, PAD_A, keys, sizeof keys);
        list_controls(menu, button, PAD_A, BINDABLE_CONTROLS, pad, sizeof pad);
        snprintf(both, sizeof both, "%-13s %-5s", keys, pad);
        bool waiting = menu->page == PAGE_WAITING && button == menu->selected;
        const char *label = 1 << button == BP_FIRE   ? menu->game->fire_label
                            : 1 << button == BP_JUMP ? menu->game->jump_label
                                                     : NULL;
        bp_panel_add(panel, label ? label : bp_button_names[button], waiting ? "?" : both);
    }
    bp_panel_add(panel, "Use the defaults", "");
    if (menu->game->two_players) {
        bp_panel_add(panel, "Player", menu->is_second ? "2" : "1");
    }
    bp_panel_add(panel, "Back", "");
    panel->title = !menu->game->two_players ? "Keys and pad"
                   : menu->is_second        ? "Player 2's keys and pad"
                                            : "Player 1's keys and pad";
    set_hint(panel, menu->page == PAGE_WAITING ? "Press a key or pad button"
                                               : "Choose a line to change it");
}

static void describe_question(const bp_pause *menu, bp_panel *panel) {
    static const char *const HOW_TO_CHOOSE[] = {[DEVICE_KEYS] = "Press Enter to choose",
                                                [DEVICE_PAD] = "Press A to choose",
                                                [DEVICE_MOUSE] = "Click to choose",
                                                [DEVICE_TOUCH] = ""};
    set_hint(panel, HOW_TO_CHOOSE[*menu->device]);
    if (menu->page == PAGE_RESTART) {
        panel->title = "Restart?";
        panel->text = "The game in progress will be thrown away. Your saves and records are kept.";
        bp_panel_add(panel, "Yes, restart", "");
        bp_panel_add(panel, "No, go back", "");
    } else {
        panel->title = "Welcome back";
        panel->text = "Your game is waiting where you left it.";
        /* A finger chooses without selecting first. */
        if (*menu->device == DEVICE_TOUCH || menu->selected == NO) {
            set_hint(panel, "Going to the title ends it");
        }
        bp_panel_add(panel, "Go on playing", "");
        bp_panel_add(panel, "Go to the title", "");
    }
}

static void describe_rewind(const bp_pause *menu, bp_panel *panel) {
    enum { LONGEST_IN_FULL = PANEL_COLUMNS - (sizeof "Hold  in play to rewind" - 1) };
    bool is_mouse = *menu->device == DEVICE_MOUSE;
    const char *name = menu->names->buttons[__builtin_ctz(BP_REWIND)];
    if (is_mouse && (menu->has_rewind_button || menu->has_wheel) && !menu->game->no_rewind) {
        name = menu->has_rewind_button ? "<<" : "the wheel";
    }
    if (menu->is_recording) {
        set_hint(panel, "This is a recording");
    } else if (strlen(name) > LONGEST_IN_FULL) {
        snprintf(panel->hint, sizeof panel->hint, "Hold %.*s to rewind", CONTROL_NAME_SIZE - 1,
                 name);
    } else if (name[0]) {
        snprintf(panel->hint, sizeof panel->hint, "Hold %.*s in play to rewind", LONGEST_IN_FULL,
                 name);
    }
}

void bp_pause_describe(const bp_pause *menu, bp_panel *panel) {
    *panel = (bp_panel){.title = "Paused", .selected = menu->selected, .stepped = -1};
    if (menu->page == PAGE_RESTART || menu->page == PAGE_WELCOME) {
        describe_question(menu, panel);
        return;
    }
    if (menu->page != PAGE_MAIN) {
        describe_controls(menu, panel);
        return;
    }
    describe_rewind(menu, panel);
    int items[ITEMS];
    int count = bp_list_pause_items(menu, items);
    for (int i = 0; i < count; i++) {
        describe_item(menu, items[i], panel);
    }
}
