/* The title and the ending. levels/scenes.txt has what their arrows do. */
#include "view.h"

#include "assets.h"

#include <stdio.h>

enum { FIRST_ROW_Y = 166, SECOND_ROW_Y = 179, RULE = 5 };

static void colour_backdrop(const struct view *view) {
    bp_set_border(view->display, colour_of(HUE_INDIGO, 0));
    bp_set_line_colours(view->display, 0, FIELD_HEIGHT, colour_of(HUE_INDIGO, 0), BRIGHTEST);
}

/* Lettering gets brighter towards its top, and now and then a gleam runs down it. */
static void colour_lettering(const struct view *view, int top, int lines, int hue) {
    enum { GLEAM_TICKS = 200, GLEAM_LINES = 4 };
    int gleam = view->hunt->screen_age % GLEAM_TICKS - GLEAM_LINES;
    for (int line = 0; line < lines; line++) {
        int luma = BRIGHTEST - line * 5 / lines * 2;
        if (line >= gleam && line < gleam + GLEAM_LINES) {
            luma = BRIGHTEST;
        }
        bp_set_line_colours(view->display, top + line, 1, colour_of(hue, 0), luma);
    }
}

/* A rounded bar of colour, to part one band of the screen from the next. */
static void colour_rule(const struct view *view, int top, int hue) {
    static const int LUMAS[RULE] = {4, 8, 12, 8, 4};
    for (int line = 0; line < RULE; line++) {
        bp_set_line_colours(view->display, top + line, 1, colour_of(hue, LUMAS[line]), BRIGHTEST);
    }
}

static void draw_logo(const struct view *view) {
    enum { LEFT = 9, TOP = 6, DOT_LEFT = LEFT + 43, DOT_TOP = TOP + 10 };
    colour_backdrop(view);
    colour_lettering(view, TOP, logo_sprite.height, HUE_INDIGO);
    bp_draw_sprite(view->display, &logo_sprite, 0, LEFT, TOP);
    bp_set_player(view->display, PLAYER_LOGO, &dot_tint, 0, DOT_LEFT, DOT_TOP,
                  colour_of(HUE_GOLD, 4));
}

static void draw_instructions(const struct view *view, int top) {
    enum { PAGE_TICKS = 300, LINE = 11 };
    static const char *const PAGES[][2] = {
        {"THE ARROWS ALL POINT AT A DOT", "THAT YOU CANNOT SEE. FIND IT!"},
        {"STEER TO WHERE THE LINES CROSS", "AND FIRE (SPACE), CLICK OR TAP"},
        {"A MISS COSTS A TRY. FIND EVERY", "DOT BEFORE THE TIME RUNS OUT"},
    };
    int age = view->hunt->screen_age % PAGE_TICKS;
    int page = bp_cycle(view->hunt->screen_age, PAGE_TICKS, BP_COUNT(PAGES));
    /* Pages fade out and in, but the title opens with the first one there. */
    bool fading_in = view->hunt->screen_age >= PAGE_TICKS && age < BRIGHTEST;
    int luma = bp_clamp(fading_in ? age : PAGE_TICKS - age, 0, BRIGHTEST) & ~1;
    bp_set_line_colours(view->display, top, LINE + CELL, colour_of(HUE_INDIGO, 0), luma);
    print_centred(view, top, "%s", PAGES[page][0]);
    print_centred(view, top + LINE, "%s", PAGES[page][1]);
}

static void draw_choice(const struct view *view, int centre, const char *text, bool chosen) {
    bp_rect button = {centre - 7 * CELL, FIRST_ROW_Y - 2, 14 * CELL, CELL + 4};
    if (chosen) {
        bp_fill_box(view->display, button, INK);
    } else {
        bp_draw_box(view->display, button, INK);
    }
    bp_print_centred(view->display, view->font, centre, FIRST_ROW_Y, chosen ? PAPER : INK, "%s",
                     text);
}

static void draw_menu(const struct view *view) {
    const struct hunt *hunt = view->hunt;
    colour_panel(view, HUE_GOLD);
    if (hunt->progress.level > 0) {
        char text[GRID_COLUMNS];
        snprintf(text, sizeof text, "CONTINUE %d", (int)hunt->progress.level + 1);
        draw_choice(view, FIELD_WIDTH / 4 + 2, "NEW GAME", !hunt->continuing);
        draw_choice(view, FIELD_WIDTH * 3 / 4 - 2, text, hunt->continuing);
    } else {
        print_centred(view, FIRST_ROW_Y, "FIRE OR TAP TO START");
    }
    int count = view->content->set.count;
    if (hunt->progress.best > 0) {
        print_centred(view, SECOND_ROW_Y, "BEST SCORE %d", (int)hunt->progress.best);
    } else {
        print_centred(view, SECOND_ROW_Y, "- %d LEVEL%s -", count, count == 1 ? "" : "S");
    }
}

void draw_title(const struct view *view) {
    enum { DEMO_TOP = 54, DEMO_BOTTOM = 129, INSTRUCTIONS_TOP = 138 };
    draw_logo(view);
    colour_rule(view, DEMO_TOP - RULE, HUE_SEA);
    bp_set_line_colours(view->display, DEMO_TOP, DEMO_BOTTOM - DEMO_TOP, colour_of(HUE_BLUE, 2),
                        BRIGHTEST);
    colour_rule(view, DEMO_BOTTOM, HUE_SEA);
    draw_instructions(view, INSTRUCTIONS_TOP);
    draw_menu(view);
    draw_arrows(view);
    draw_find(view, HUE_GOLD);
    draw_cursor(view, HUE_GOLD);
}

void draw_ending(const struct view *view) {
    enum { WORDS_TOP = 6, STAGE_TOP = 42, CUP_TOP = 80 };
    static const int FIREWORK_HUES[] = {HUE_SEA, HUE_GREEN, HUE_PLUM, HUE_TEAL, HUE_VIOLET};
    const struct hunt *hunt = view->hunt;
    int count = view->content->set.count;
    colour_backdrop(view);
    colour_lettering(view, WORDS_TOP, well_done_sprite.height, HUE_INDIGO);
    colour_rule(view, STAGE_TOP - RULE, HUE_GOLD);
    bp_set_line_colours(view->display, STAGE_TOP, FIELD_HEIGHT - STAGE_TOP, colour_of(HUE_GOLD, 0),
                        12);
    bp_draw_sprite(view->display, &well_done_sprite, 0, (FIELD_WIDTH - well_done_sprite.width) / 2,
                   WORDS_TOP);
    bp_draw_sprite(view->display, &cup_sprite, 0, (FIELD_WIDTH - cup_sprite.width) / 2, CUP_TOP);
    draw_arrows(view);
    draw_burst(view, FIREWORK_HUES[hunt->field.live % BP_COUNT(FIREWORK_HUES)]);

    colour_panel(view, HUE_GOLD);
    print_centred(view, FIRST_ROW_Y, "%s",
                  hunt->practice && count > 1 ? "THE LAST DOT IS FOUND" : "EVERY DOT IS FOUND");
    if (hunt->new_best) {
        print_centred(view, SECOND_ROW_Y, "SCORE %d - YOUR BEST!", (int)hunt->score);
    } else {
        print_centred(view, SECOND_ROW_Y, "SCORE %d   BEST %d", (int)hunt->score,
                      (int)hunt->progress.best);
    }
}
