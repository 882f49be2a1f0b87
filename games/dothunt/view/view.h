/* Drawing. The bitmap has one bit a pixel; colour comes from the lines and from four players. */
#ifndef DOTHUNT_VIEW_H
#define DOTHUNT_VIEW_H

#include "dothunt.h"

/* Hues as PAL shows them. */
enum hue {
    HUE_GREY = 0,
    HUE_GOLD = 1,
    HUE_RUST = 2,
    HUE_RED = 3,
    HUE_PLUM = 4,
    HUE_VIOLET = 6,
    HUE_INDIGO = 7,
    HUE_BLUE = 8,
    HUE_SEA = 9,
    HUE_TEAL = 10,
    HUE_GREEN = 12,
    HUE_YELLOW = 14
};

enum { BRIGHTEST = 14 };

/* Ink shows through a player in the player's hue, so a player in the shape of some ink tints it.
   A burst takes three side by side; a found dot takes the first, which leaves one for the logo. */
enum { PLAYER_CURSOR, PLAYER_TINT, PLAYER_LOGO = 3, PLAYER_WIDTH = 16 };
enum { CURSOR_HEIGHT = 12 };

/* What the picture in hand is drawn from, and on. Passing these from function to function would
   take a 6502 more code than the drawing itself. */
extern struct view {
    bp_display *display;
    const bp_font *font;
    const struct content *content;
    const struct level *level;
} view;

enum { PAPER, INK };

/* The lines of the panel on the title and at the ending. */
enum { FIRST_ROW_Y = 166, SECOND_ROW_Y = 179 };

enum { PAGE_LINE = 11 }; /* from a line of the instructions to the next */

#define COLOUR(hue, luma) ((hue)*16 + (luma))

void dothunt_draw(const void *state, const void *content, bp_display *display);

/* Whether the panel is red: it flashes as the last seconds pass. */
bool is_hurrying(void);

void draw_play(void);
void draw_title(void);
void draw_ending(void);

/* The parts that the screens share. */
void draw_burst(uint8_t hue);
void draw_find(uint8_t hue);
void draw_cursor(uint8_t hue);
void colour_lines(uint8_t top, uint8_t count, uint8_t paper, uint8_t ink_luma);
void colour_panel(uint8_t hue);
void overlay(const bp_sprite *sprite, uint8_t frame, int x, int y);

/* Write a line of text in the middle of the screen's width. */
void write_centred(uint8_t y, const char *text);
#define print_centred(y, ...)                                                                      \
    bp_print_centred(view.display, view.font, FIELD_WIDTH / 2, y, INK, __VA_ARGS__)

/* Writes two texts as one centred line. Names of controls come in mixed case, and the game's
   lettering is all capitals. */
void print_in_capitals(uint8_t y, const char *first, const char *second);

/* arrows.c, whose twins are atari/arrows.s and atari/sight.s. */
void draw_arrows(void);
void draw_sight_lines(void);
extern const bp_sprite *const arrow_faces_by_shape[ARROW_SHAPES];

/* first_rules.c, and what it shares with the screens of today. */
void draw_first_failure(uint8_t hue);
void draw_first_instructions(uint8_t top);
void draw_first_menu(void);
bool open_notice(uint8_t hue, uint8_t height);
void print_cause(uint8_t y);
bool prompt_is_lit(tick_count age);
enum page { PAGE_DOT, PAGE_AIM, PAGE_CONTROLS, PAGE_LIMITS, PAGES };
void fade_page(uint8_t top, unsigned page_ticks);
void print_page(uint8_t top, uint8_t page);
uint8_t draw_button(uint8_t choice, const bp_rect *box);
void print_goal(void);

#endif
