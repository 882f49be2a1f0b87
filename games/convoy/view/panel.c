/* The panel. Its picture shows a full clock and five spares, so only what differs is drawn. */
#include "view.h"

/* The boxes, in cells. Numbers are placed by their last digit. */
enum {
    BOX_ROW = ROAD_HEIGHT / CELL + 2,
    BOX_ROWS = 3,
    ZONE_COLUMN = 1,
    ZONE_COLUMNS = 3,
    VORTONS_COLUMN = 6,
    VORTON_COLUMNS = 2,
    SHOTS_COLUMN = 18,
    SCORE_COLUMN = 30
};

/* The clock has a bar for each minute, and is looked at in moments, of which a minute has a whole
   number. */
enum {
    CLOCK_X = 180,
    CLOCK_Y = 182,
    BAR_HEIGHT = 6,
    BAR_WIDTH = 3,
    MOMENT = 8,
    MOMENTS_IN_MINUTE = 60 * TICKS_PER_SECOND / MOMENT
};

/* The lap is written over the lower edge of the Vortons' box. */
enum { LAP_X = 72, LAP_Y = 184, LAP_LETTERS = sizeof "LAP 00" - 1 };

enum badge { BADGE_SPARE, BADGE_MASTER, BADGE_LOST };

static void draw_vortons(bp_display *display, const struct object *vorton) {
    for (uint8_t x = VORTONS_COLUMN * CELL; x < (VORTONS_COLUMN + VORTONS * VORTON_COLUMNS) * CELL;
         x += VORTON_COLUMNS * CELL, vorton++) {
        if (vorton->kind != KIND_SPARE) {
            bp_draw_sprite(display, &badge_picture,
                           vorton->kind == KIND_MASTER ? BADGE_MASTER : BADGE_LOST, x,
                           BOX_ROW * CELL);
        }
    }
}

static void draw_lap(bp_display *display, uint16_t lap) {
    int width = LAP_LETTERS * text_glyphs.width;
    bp_rect box = {LAP_X - 3, LAP_Y, width + 5, CELL};
    bp_fill_box(display, box, PAPER);
    bp_draw_text(display, &text_font, LAP_X, LAP_Y + 1, INK, "LAP");
    bp_draw_number(display, &text_font, LAP_X + width - text_glyphs.width, LAP_Y + 1, INK, lap, 2);
}

static void draw_score(bp_display *display, uint8_t row, uint8_t attribute, int32_t score) {
    colour_cells(display, attribute, SCORE_COLUMN - SCORE_DIGITS + 1, row, SCORE_DIGITS, 1);
    bp_draw_number(display, &bold_font, SCORE_COLUMN * CELL, row * CELL, INK, (uint32_t)score,
                   SCORE_DIGITS);
}

static void erase_spent_time(bp_display *display, uint16_t moments) {
    uint8_t bars = (uint8_t)((moments + MOMENTS_IN_MINUTE - 1U) / MOMENTS_IN_MINUTE);
    bp_rect spent = {CLOCK_X + bars * BAR_WIDTH, CLOCK_Y, (LAP_MINUTES - bars) * BAR_WIDTH,
                     BAR_HEIGHT};
    bp_fill_box(display, spent, PAPER);
}

static void draw_convoy(bp_display *display, const struct state *state, bool warns) {
    draw_vortons(display, &state->objects[FIRST_VORTON]);
    if (warns) {
        colour_cells(display, WHITE | BP_ATTRIBUTE(0, BP_ZX_RED), VORTONS_COLUMN, BOX_ROW,
                     VORTONS * VORTON_COLUMNS, BOX_ROWS);
    }
    bp_draw_sprite(display, &shots_picture, state->shots_ready, SHOTS_COLUMN * CELL,
                   BOX_ROW * CELL);
}

/* A badge changes only when a Vorton is lost, or another becomes the master. */
static uint8_t key_of_convoy(const struct state *state) {
    return (uint8_t)(state->vortons << 5 | state->master << 2 | state->shots_ready);
}

static uint16_t moments_left(const struct state *state) {
    return (uint16_t)(((uint32_t)state->time + MOMENT - 1) / MOMENT);
}

void draw_panel(bp_display *display, const struct state *state, const struct zone *zone) {
    if (bp_begin_part(display, (uint16_t)((uint8_t)state->lap << 8 | state->zone))) {
        bp_draw_sprite(display, &panel_picture, 0, 0, ROAD_HEIGHT);
        colour_cells(display, GREEN, ZONE_COLUMN, BOX_ROW, ZONE_COLUMNS, BOX_ROWS);
        bp_draw_number(display, &zone_font, ZONE_COLUMN * CELL + zone_glyphs.width, BOX_ROW * CELL,
                       INK, state->zone, 2);
        if (state->lap > 1) {
            draw_lap(display, state->lap);
        }
        bp_end_part(display);
    }
    draw_caption(display, state, zone);
    bool warns = state->alarm > 0 && state->screen == SCREEN_PLAY && BLINKS(state);
    if (bp_begin_part(display, (uint16_t)(warns << 8 | key_of_convoy(state)))) {
        draw_convoy(display, state, warns);
        bp_end_part(display);
    }
    /* The high score rises only with the score, and no tick moves that by 65,536. */
    if (bp_begin_part(display, (uint16_t)state->score)) {
        draw_score(display, BOX_ROW, WHITE, state->score);
        draw_score(display, BOX_ROW + 1, MAGENTA, state->high_score);
        bp_end_part(display);
    }
    uint16_t moments = moments_left(state);
    if (bp_begin_part(display, moments)) {
        erase_spent_time(display, moments);
        bp_end_part(display);
    }
}
