/* The panel. Its picture shows a full clock and five spares, so only what differs is drawn. */
#include "view.h"

/* The first row has a caption on the left and a map of the road on the right. */
enum {
    TOP_ROW = ROAD_HEIGHT / CELL,
    CAPTION_COLUMNS = 15,
    ROUTE_X = 120,
    ROUTE_ZONE_WIDTH = 4,
    BLINK_TICKS = 8,
    DEMO_CAPTION_TICKS = 100
};

/* The boxes, in cells. Numbers are placed by their last digit. */
enum {
    BOX_ROW = TOP_ROW + 2,
    BOX_ROWS = 3,
    ZONE_COLUMN = 1,
    ZONE_COLUMNS = 3,
    VORTONS_COLUMN = 6,
    VORTON_COLUMNS = 2,
    SHOTS_COLUMN = 18,
    SCORE_COLUMN = 30
};

/* The clock has a bar for each minute. */
enum {
    CLOCK_X = 180,
    CLOCK_Y = 182,
    BAR_HEIGHT = 6,
    BAR_WIDTH = 3,
    MINUTE = 60 * TICKS_PER_SECOND
};

enum marker { MARKER_LASERTRON, MARKER_MASTER };
enum badge { BADGE_SPARE, BADGE_MASTER, BADGE_LOST };

static const bp_font ZONE_FONT = {&zone_glyphs, BP_ORDER_ASCII};

static bool blinks(const struct state *state) {
    return state->screen_ticks / BLINK_TICKS % 2 != 0;
}

/* A pixel down, to stand clear of the road. Small letters' tails then reach the boxes' cells, which
   is why a zone's name has their colour. */
static void write_caption(bp_display *display, int attribute, const char *text) {
    bp_set_attributes(display, (bp_rect){0, TOP_ROW, CAPTION_COLUMNS, 1}, attribute);
    bp_draw_text(display, &text_font, 0, ROAD_HEIGHT + 1, INK, text);
}

static void draw_caption(bp_display *display, const struct state *state, const struct zone *zone) {
    if (state->screen == SCREEN_DEMO) {
        bool invites = state->screen_ticks / DEMO_CAPTION_TICKS % 2 != 0;
        write_caption(display, GREEN, invites ? "PRESS FIRE TO PLAY" : "DEMONSTRATION");
    } else if (state->screen == SCREEN_PLAY && state->alarm > 0) {
        write_caption(display, blinks(state) ? RED : WHITE, "A SPARE IS LOST!");
    } else if (state->screen == SCREEN_PLAY && state->time <= LOW_TIME) {
        write_caption(display, blinks(state) ? RED : WHITE, "TIME IS RUNNING OUT!");
    } else {
        write_caption(display, CYAN, zone->name);
    }
}

static void draw_marker(bp_display *display, enum marker marker, const struct object *object) {
    int x = ROUTE_X + object->y * ROUTE_ZONE_WIDTH / ZONE_LENGTH;
    bp_draw_sprite(display, &marker_sprite, (int)marker, x, ROAD_HEIGHT);
}

static void draw_vortons(bp_display *display, const struct state *state) {
    for (int i = 0; i < VORTONS; i++) {
        int kind = state->objects[FIRST_VORTON + i].kind;
        if (kind != KIND_SPARE) {
            bp_draw_sprite(display, &badge_picture, kind == KIND_MASTER ? BADGE_MASTER : BADGE_LOST,
                           (VORTONS_COLUMN + i * VORTON_COLUMNS) * CELL, BOX_ROW * CELL);
        }
    }
    if (state->screen == SCREEN_PLAY && state->alarm > 0 && blinks(state)) {
        bp_set_attributes(display,
                          (bp_rect){VORTONS_COLUMN, BOX_ROW, VORTONS * VORTON_COLUMNS, BOX_ROWS},
                          WHITE | BP_ATTRIBUTE(0, BP_ZX_RED));
    }
}

static void draw_zone_number(bp_display *display, int zone) {
    bp_set_attributes(display, (bp_rect){ZONE_COLUMN, BOX_ROW, ZONE_COLUMNS, BOX_ROWS}, GREEN);
    bp_draw_number(display, &ZONE_FONT, ZONE_COLUMN * CELL + zone_glyphs.width, BOX_ROW * CELL, INK,
                   (uint32_t)zone, 2);
}

static void draw_score(bp_display *display, int row, int attribute, int32_t score) {
    bp_set_attributes(display, (bp_rect){SCORE_COLUMN - SCORE_DIGITS + 1, row, SCORE_DIGITS, 1},
                      attribute);
    bp_draw_number(display, &bold_font, SCORE_COLUMN * CELL, row * CELL, INK, (uint32_t)score,
                   SCORE_DIGITS);
}

static void erase_spent_time(bp_display *display, int32_t time) {
    int bars = (time + MINUTE - 1) / MINUTE;
    int spent = LAP_TICKS / MINUTE - bars;
    bp_fill_box(display,
                (bp_rect){CLOCK_X + bars * BAR_WIDTH, CLOCK_Y, spent * BAR_WIDTH, BAR_HEIGHT},
                PAPER);
}

void draw_panel(bp_display *display, const struct state *state, const struct content *content) {
    bp_draw_sprite(display, &panel_picture, 0, 0, ROAD_HEIGHT);
    draw_caption(display, state, &content->zones[state->zone]);
    draw_marker(display, MARKER_LASERTRON, &state->objects[LASERTRON]);
    draw_marker(display, MARKER_MASTER, &state->objects[state->master]);
    draw_zone_number(display, state->zone);
    draw_vortons(display, state);
    bp_draw_sprite(display, &shots_picture, state->shots_ready, SHOTS_COLUMN * CELL,
                   BOX_ROW * CELL);
    draw_score(display, BOX_ROW, WHITE, state->score);
    draw_score(display, BOX_ROW + 1, MAGENTA, state->high_score);
    erase_spent_time(display, state->time);
}
