#include "host/app/stored/settings.h"

#include "host/session/lines.h"

#include <string.h>

static const char *const SWITCH[] = {"off", "on"};

bp_settings bp_default_settings(const bp_game *game) {
    return (bp_settings){.volume = 8,
                         .scaling = game->machine == BP_EGA ? SCALING_ASPECT : SCALING_WHOLE,
                         .bindings = bp_default_bindings(game)};
}

/* bind BUTTON CONTROL... */
static bool read_binding(bp_reader *reader, bp_bindings *bindings, bool *has_second) {
    int button = 0;
    if (!bp_next_choice(reader, "the button", bp_button_names, BUTTON_NAMES, &button)) {
        return false;
    }
    if (button == BACK_BUTTON) {
        return bp_fail(reader->job, "'back' cannot be bound");
    }
    *has_second |= button >= SECOND_BUTTONS;
    for (int control = 0; control < BINDABLE_CONTROLS; control++) {
        bindings->buttons[control] &= ~bp_button_bit(button);
    }
    for (const char *word = bp_next_word(reader); word; word = bp_next_word(reader)) {
        int control = 0;
        if (!bp_parse_number(reader->job, word, "a control", 0, BINDABLE_CONTROLS - 1, &control)) {
            return false;
        }
        bindings->buttons[control] = bp_button_bit(button);
    }
    return true;
}

/* An option that the game no longer has is dropped; that is no damage. */
static void read_option(bp_reader *reader, const bp_game *game, uint8_t *options) {
    bp_job *job = reader->job;
    bp_job unheard = {0};
    reader->job = &unheard;
    bp_read_option(reader, game, options);
    bp_rest_of_line(reader);
    reader->job = job;
}

enum { VOLUME, SCALING, FULLSCREEN, TV, MONO, BIND, OPTION, KEPT, END, KEYWORDS };

static const char *const KEYWORD_NAMES[KEYWORDS] = {"volume", "scaling", "fullscreen", "tv", "mono",
                                                    "bind",   "option",  "kept",       "end"};

/* Returns the keyword; a mistake is left in the job. */
static int read_line(bp_reader *reader, const bp_game *game, bp_settings *settings, bp_store *store,
                     bool *has_second) {
    int keyword = KEYWORDS;
    int choice = 0;
    bp_next_choice(reader, "the first word", KEYWORD_NAMES, KEYWORDS, &keyword);
    switch (keyword) {
    case VOLUME:
        bp_next_number(reader, "the volume", 0, MAX_VOLUME, &settings->volume);
        break;
    case SCALING:
        bp_next_choice(reader, "scaling", bp_scaling_names, SCALINGS, &choice);
        settings->scaling = (bp_scaling)choice;
        break;
    case FULLSCREEN:
        bp_next_choice(reader, "fullscreen", SWITCH, 2, &choice);
        settings->fullscreen = choice;
        break;
    case TV:
        bp_next_choice(reader, "tv", bp_tv_names, 2, &choice);
        settings->tv = (bp_tv)choice;
        break;
    case MONO:
        bp_next_choice(reader, "mono", SWITCH, 2, &choice);
        settings->mono = choice;
        break;
    case BIND:
        read_binding(reader, &settings->bindings, has_second);
        break;
    case OPTION:
        read_option(reader, game, settings->options);
        break;
    case KEPT:
        bp_read_kept(reader, store);
        break;
    default:
        break;
    }
    bp_end_of_line(reader);
    return keyword;
}

bp_verdict bp_read_stored(bp_job *job, bp_bytes text, const bp_game *game, bp_settings *settings,
                          bp_store *store) {
    bp_reader reader = {.job = job, .rest = text};
    int version = 0;
    if (!bp_next_line(&reader) || strcmp(bp_next_word(&reader), "bitplane-store") != 0 ||
        !bp_next_number(&reader, "the version", 1, INT32_MAX, &version)) {
        bp_fail(job, "it does not begin with 'bitplane-store'");
        return STORED_DAMAGED;
    }
    if (version > STORE_VERSION) {
        bp_fail(job, "it was written by a newer release, in version %d of the format", version);
        return STORED_NEWER;
    }
    bp_settings new_settings = *settings;
    bp_store new_store = *store;
    int keyword = KEYWORDS;
    bool has_second = false;
    while (!job->error[0] && bp_next_line(&reader)) {
        keyword = read_line(&reader, game, &new_settings, &new_store, &has_second);
    }
    if (job->error[0] || keyword != END) {
        bp_fail(job, "it is cut short: its last line is not 'end'");
        return STORED_DAMAGED;
    }
    /* Keys that were chosen for another number of players would leave someone without. */
    if (has_second != game->two_players) {
        new_settings.bindings = settings->bindings;
    }
    *settings = new_settings;
    *store = new_store;
    return STORED_READ;
}

void bp_write_settings(bp_text *text, const bp_game *game, const bp_settings *settings) {
    bp_append(text, "bitplane-store %d\nvolume %d\nscaling %s\nfullscreen %s\n", STORE_VERSION,
              settings->volume, bp_scaling_names[settings->scaling], SWITCH[settings->fullscreen]);
    if (game->machine == BP_ATARI) {
        bp_append(text, "tv %s\nmono %s\n", bp_tv_names[settings->tv], SWITCH[settings->mono]);
    }
    for (int i = 0; i < bp_option_count(game); i++) {
        bp_write_option(text, &game->options[i], settings->options[i]);
    }
    for (int button = 0; button < (game->two_players ? BUTTON_NAMES : BUTTONS); button++) {
        if (button == BACK_BUTTON) {
            continue;
        }
        bp_append(text, "bind %s", bp_button_names[button]);
        for (int control = 0; control < BINDABLE_CONTROLS; control++) {
            if (settings->bindings.buttons[control] == bp_button_bit(button)) {
                bp_append(text, " %d", control);
            }
        }
        bp_append(text, "\n");
    }
    bp_append(text, "end\n");
}

void bp_write_saves(bp_text *text, const bp_store *store) {
    bp_append(text, "bitplane-store %d\n", STORE_VERSION);
    bp_write_kept(text, store);
    bp_append(text, "end\n");
}
