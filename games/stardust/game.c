/* Stardust, as the host sees it. */
#include "assets.h"
#include "files/import.h"
#include "files/level.h"
#include "rules/rules.h"

static bool prepare(void *self, bp_job *job) {
    static const bp_map *const MAPS[] = {&level_1, &level_2, &level_3, &level_4, &level_5};
    struct content *content = self;
    content->level_count = BP_COUNT(MAPS);
    for (int i = 0; i < content->level_count; i++) {
        if (!read_level(job, MAPS[i], &content->levels[i])) {
            return false;
        }
    }
    for (enum look look = LOOK_GARDEN; look < LOOK_COUNT; look++) {
        survey_backdrop(sheet_of_backdrop(look), &content->backdrops[look]);
    }
    return true;
}

static void tick(void *state, bp_frame *frame) {
    stardust_step(state, frame);
    stardust_sound(state, frame);
}

/* The four parts of the game, and the phases that make them up. */
static const struct {
    const char *screen, *phase;
} NAMES[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {"title", "menu"},      [SCREEN_LOAD] = {"title", "load"},
    [SCREEN_SCORES] = {"title", "scores"},   [SCREEN_STORY] = {"title", "story"},
    [SCREEN_GUIDE] = {"title", "guide"},     [SCREEN_PLAY] = {"play", "playing"},
    [SCREEN_DYING] = {"play", "dying"},      [SCREEN_LEAVING] = {"play", "leaving"},
    [SCREEN_TALLY] = {"tally", "stars"},     [SCREEN_SAVE] = {"tally", "save"},
    [SCREEN_REPLACE] = {"tally", "replace"}, [SCREEN_ENDING] = {"won", "ending"},
    [SCREEN_INITIALS] = {"won", "initials"},
};

static void report_place(bp_report *report, bp_rect box) {
    bp_report_number(report, "x", box.x);
    bp_report_number(report, "y", box.y);
}

static void report_object(bp_report *report, const char *type, const struct body *body) {
    bp_report_object(report, NULL);
    bp_report_text(report, "type", type);
    report_place(report, box_of(body));
    bp_report_end(report);
}

/* What the window shows, for a program that plays through --trace. */
static void report_actors(bp_report *report, const struct actor *actors, int count,
                          bp_rect window) {
    for (const struct actor *actor = actors; actor < actors + count; actor++) {
        if (actor->kind != KIND_NONE && actor->act != ACT_DEFEATED &&
            bp_overlap(window, box_of(&actor->body))) {
            report_object(report, kinds[actor->kind].name, &actor->body);
        }
    }
}

static void report_checkpoints(bp_report *report, const struct level *level, bp_rect window) {
    for (int i = 0; i < level->checkpoint_count; i++) {
        if (bp_overlap(window, box_of(&level->checkpoints[i].start))) {
            report_object(report, "checkpoint", &level->checkpoints[i].start);
        }
    }
}

static void report_menu(bp_report *report, const struct state *state) {
    const struct menu *menu = &menus[state->screen];
    bp_report_number(report, "cursor", state->cursor);
    bp_report_array(report, "buttons");
    for (int i = 0; i < menu->count; i++) {
        bp_report_object(report, NULL);
        report_place(report, menu->buttons[i]);
        bp_report_number(report, "width", menu->buttons[i].width);
        bp_report_number(report, "height", menu->buttons[i].height);
        bp_report_end(report);
    }
    bp_report_end(report);
}

static void report_state(const void *self, const void *levels, bp_report *report) {
    const struct state *state = self;
    const struct content *content = levels;
    bp_report_text(report, "screen", NAMES[state->screen].screen);
    bp_report_text(report, "phase", NAMES[state->screen].phase);
    bp_report_number(report, "level", state->level + 1);
    bp_report_number(report, "levels", content->level_count);
    bp_report_number(report, "score", state->status.score);
    bp_report_number(report, "health", state->status.health);
    bp_report_number(report, "cells", state->status.cells);
    bp_report_number(report, "bombs", state->status.bombs);
    bp_report_number(report, "stars", state->status.stars);
    bp_report_object(report, "player");
    report_place(report, box_of(&state->player.body));
    bp_report_end(report);
    bp_report_array(report, "objects");
    if (state->screen == SCREEN_PLAY) {
        report_actors(report, state->actors, state->actor_count, window_of(&state->camera));
        report_actors(report, state->missiles, MAX_MISSILES, window_of(&state->camera));
    }
    if (state->screen == SCREEN_PLAY && !plays_rules_1(state)) {
        report_checkpoints(report, &content->levels[state->level], window_of(&state->camera));
    }
    bp_report_end(report);
    if (!plays_rules_1(state)) {
        bp_report_number(report, "checkpoint",
                         state->screen < SCREEN_PLAY ? 0 : state->progress.checkpoint);
        report_menu(report, state);
    }
}

static bp_level_range level_range(const void *self) {
    const struct content *content = self;
    return (bp_level_range){1, content->level_count};
}

static int current_level(const void *self) {
    const struct state *state = self;
    return state->screen < SCREEN_PLAY ? BP_NO_LEVEL : state->level + 1;
}

BP_GAME(.title = "Stardust",
        .help = "Reach the exit of each level, with as many stars as you can find.\n"
                "Run with left and right. Hold Jump to go higher. Land on enemies to beat them.\n"
                "Jump at a yellow wall to cling to it, and climb with up and down.\n"
                "Drop a bomb to open a cracked wall.\n"
                "With a mouse, hold its button to lead the way, and click on BOMBS to drop one.",
        .rules_version = 2, .machine = BP_EGA, .state_size = sizeof(struct state),
        .init = stardust_init, .tick = tick, .draw = stardust_draw, .report = report_state,
        .content_size = sizeof(struct content), .prepare = prepare, .levels = level_range,
        .current_level = current_level,
        .file_flags =
            {
                {"levels", "play a map made in Tiled (.tmx or .tmj)", BP_DESKTOP(use_levels),
                 false},
                {"hud", "use the status bar in this Apogee .STN archive", BP_DESKTOP(use_hud),
                 false},
            },
        .touch = BP_TOUCH_IGNORED, .fire_label = "Bomb")
