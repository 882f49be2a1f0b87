/* The EGA status bar: score, health, bombs and stars under a game window. It is drawn on both of
   EGA's pages, so it does not flicker with bp_flip. */
#ifndef BITPLANE_STATUSBAR_H
#define BITPLANE_STATUSBAR_H

#include <bitplane/draw.h>

/* The game window above the bar, in pixels. It is 38×18 cells. */
#define BP_GAME_WINDOW ((bp_rect){8, 8, 304, 144})

/* Where the bar's fields are, as a column and a row of 8×8 cells. For a number, that is its last
   digit. For health, it is the upper half of the first health cell. */
typedef struct bp_status_layout {
    bp_point score, health, bombs, stars;
} bp_status_layout;

/* A bar's art and layout. A NULL member means the engine's own, and so does NULL in place of the
   whole struct. */
typedef struct bp_status_bar {
    const bp_sprite *background; /* 38×6 solid 8×8 tiles by rows, as in STATUS.MNI */
    const bp_sprite *font;       /* 100 masked 8×8 tiles, as in FONTS.MNI */
    const bp_status_layout *layout;
} bp_status_bar;

/* The numbers on the bar. `cells` is how many health cells there are, of which at most 8 are drawn.
   `health` is how many are full, plus 1. */
typedef struct bp_status {
    uint32_t score;
    uint16_t health, cells, bombs, stars;
} bp_status;

/* Most games need only this call, at the start of `draw`. It draws the whole bar if the display
   lacks it, and otherwise only the fields that changed. */
void bp_show_status(bp_display *display, const bp_status_bar *bar, bp_status status);

/* Blackens both pages and draws the whole bar on both. */
void bp_draw_static_screen(bp_display *display, const bp_status_bar *bar, bp_status status);

/* Blackens the game window of the page being drawn, and clips drawing to it. */
void bp_clear_game_screen(bp_display *display);

/* Redraws only the score, on both pages. The whole bar must have been drawn first. The result is
   the same as after a full redraw. */
void bp_show_score(bp_display *display, uint32_t score);

/* Like bp_show_score, for the stars. */
void bp_show_stars(bp_display *display, uint16_t stars);

/* Like bp_show_score, for the bombs. */
void bp_show_bombs(bp_display *display, uint16_t bombs);

/* Like bp_show_score, for the health cells. */
void bp_show_health(bp_display *display, uint16_t health, uint16_t cells);

/* The bar's font, for a game's own text and numbers. */
bp_font bp_status_font(const bp_status_bar *bar);

#endif
