/* The ship and its end, and the plaques that close a lap or a game. */
#include "view.h"

/* The ship's sheet has it whole, and then coming apart. */
enum { SHIP_WHOLE_FRAMES = 4, SHIP_PACE = 12, SHIP_FOOT_X = 40, SHIP_FOOT_Y = 46 };

enum { LANDING_X = 88, LANDING_Y = 8 };

/* The Lasertron's beam is a stream of shots. It stops when the ship has cracked right through. */
enum { BEAM_SPACING = 8, BEAM_SPEED = 2, BEAM_HEIGHT = 5, BEAM_ENDS = VICTORY_SHIP_HIT + 50 };

enum { BLAST_INTERVAL = 9 };

/* The ship's end lights up the land, twice a second. */
enum { FLASH_PERIOD = 25, FLASH_TICKS = 8 };

/* A plaque has three lines, two rows apart. */
enum { PLAQUE_COLUMN = 5, VICTORY_ROW = 0, OVER_ROW = 5, PLAQUE_WAIT = 25 };

static int ship_frame(const struct state *state) {
    if (state->screen != SCREEN_VICTORY || state->screen_ticks < VICTORY_SHIP_HIT) {
        return bp_cycle(state->screen_ticks, SHIP_PACE, SHIP_WHOLE_FRAMES);
    }
    int since_hit = (int)state->screen_ticks - VICTORY_SHIP_HIT;
    return SHIP_WHOLE_FRAMES + since_hit * (ship_sprite.frames - SHIP_WHOLE_FRAMES) /
                                   (VICTORY_SHIP_GONE - VICTORY_SHIP_HIT);
}

void draw_landing(bp_display *display, const struct state *state) {
    bp_draw_sprite(display, &landing_sprite, 0, LANDING_X, LANDING_Y);
    if (state->screen != SCREEN_VICTORY || state->screen_ticks < VICTORY_SHIP_GONE) {
        bp_point foot;
        project(0, CENTRE_LINE, SHIP_Y, &foot);
        bp_draw_sprite(display, &ship_sprite, ship_frame(state), foot.x - SHIP_FOOT_X,
                       foot.y - SHIP_FOOT_Y);
    }
}

static void draw_beam(bp_display *display, int ticks) {
    static const struct object SHOT = {.kind = KIND_SHOT};
    int newest = SQUARE_Y + FOOTPRINT;
    for (int y = newest + (ticks - VICTORY_FIRE) * BEAM_SPEED; y >= newest; y -= BEAM_SPACING) {
        if (y < SHIP_Y - 2 * FOOTPRINT) {
            bp_point foot;
            project(0, CENTRE_LINE, y, &foot);
            foot.y -= BEAM_HEIGHT;
            draw_object(display, &SHOT, (unsigned)ticks, &foot);
        }
    }
}

/* Blasts break out one after another, each at a place on the hull that its number decides. */
static void draw_blasts(bp_display *display, int ticks) {
    enum { HULL_X = 164, HULL_Y = 24, HULL_WIDTH = 56, HULL_HEIGHT = 28 };
    struct object blast = {.kind = KIND_BLAST};
    uint32_t seed = 0;
    for (int start = VICTORY_SHIP_HIT - BLAST_TICKS;
         start <= ticks && start < VICTORY_SHIP_GONE - 2 * BLAST_TICKS; start += BLAST_INTERVAL) {
        /* One that is over needs no place, but it still takes its turn of the random numbers. */
        bool burns = ticks < start + BLAST_TICKS;
        bp_point foot;
        foot.x = HULL_X + bp_random(&seed, burns ? HULL_WIDTH : 0);
        foot.y = HULL_Y + bp_random(&seed, burns ? HULL_HEIGHT : 0);
        if (burns) {
            blast.stage = (uint8_t)(ticks - start);
            draw_object(display, &blast, 0, &foot);
        }
    }
}

static void draw_flash(bp_display *display, uint8_t since_hit) {
    if (since_hit % FLASH_PERIOD < FLASH_TICKS) {
        colour_cells(display, since_hit / FLASH_PERIOD % 2 ? AS_PAPER(MAGENTA) : AS_PAPER(YELLOW),
                     0, 0, COLUMNS, ROAD_HEIGHT / CELL);
    }
}

static void draw_plaque(bp_display *display, uint8_t row, uint8_t attribute, const char *heading) {
    bp_draw_sprite(display, &plaque_picture, 0, PLAQUE_COLUMN * CELL, row * CELL);
    write_centred(display, &bold_font, (uint8_t)(row + 1), attribute, heading);
}

void draw_victory(bp_display *display, const struct state *state) {
    int ticks = (int)state->screen_ticks;
    if (ticks < BEAM_ENDS) {
        draw_beam(display, ticks);
    }
    if (ticks < VICTORY_SHIP_GONE) {
        draw_blasts(display, ticks);
        if (ticks >= VICTORY_SHIP_HIT) {
            draw_flash(display, (uint8_t)(ticks - VICTORY_SHIP_HIT));
        }
    } else if (bp_begin_part(display, 0)) {
        draw_plaque(display, VICTORY_ROW, GREEN, "SHIP DESTROYED");
        write_figure(display, VICTORY_ROW + 3, WHITE, "VORTONS HOME ", state->vortons, 1);
        write_figure(display, VICTORY_ROW + 5, CYAN, "GET SET FOR LAP ", state->lap + 1, 1);
        bp_end_part(display);
    }
}

void draw_last_menu(bp_display *display, const struct state *state) {
    enum { PANEL_ROW = ROAD_HEIGHT / CELL, SUMMARY_ROW = PANEL_ROW + 1 };
    if (bp_begin_part(display, 0)) {
        struct line line;
        start_line(&line, "You reached zone ");
        add_number(&line, state->furthest_zone, 1);
        add_text(&line, ". High score ");
        add_number(&line, (uint32_t)state->high_score, SCORE_DIGITS);
        clear_cells(display, WHITE, 0, PANEL_ROW, COLUMNS, ROWS - PANEL_ROW);
        write_around(display, &text_font, MIDDLE, SUMMARY_ROW * CELL, INK, line.text);
        bp_end_part(display);
    }
    draw_bar(display, state);
}

void draw_game_over(bp_display *display, const struct state *state) {
    if (state->screen_ticks >= PLAQUE_WAIT && bp_begin_part(display, 0)) {
        draw_plaque(display, OVER_ROW, RED, "GAME OVER");
        write_centred(display, &text_font, OVER_ROW + 3, CYAN,
                      state->vortons == 0 ? "The last Vorton is lost"
                                          : "The convoy is out of time");
        write_figure(display, OVER_ROW + 5, state->new_record ? YELLOW | BP_ZX_FLASH : WHITE,
                     state->new_record ? "NEW RECORD " : "SCORE ", state->score, SCORE_DIGITS);
        bp_end_part(display);
    }
}
