/* What the parts of Convoy's view share.

   A Spectrum has no time to work out a whole picture each time. So what seldom changes is drawn
   within bp_begin_part and bp_end_part, under a key that holds all that it depends on. */
#ifndef CONVOY_VIEW_H
#define CONVOY_VIEW_H

#include "assets.h"
#include "convoy.h"

enum {
    CELL = 8,
    COLUMNS = 32,
    ROWS = 24,
    SCREEN_WIDTH = COLUMNS * CELL,
    MIDDLE = SCREEN_WIDTH / 2,
    ROAD_HEIGHT = 144,  /* the panel has the rest */
    BAR_ROW = ROWS - 3, /* a menu's buttons have the rest */
    SPRITE_SIZE = 24,
    BLAST_FRAMES = 6,
    SPARK_FRAMES = 3,
    SCORE_DIGITS = 6
};

/* Where the centre of the footprint lies in every sprite. */
enum { FOOT_X = 12, FOOT_Y = 18 };

enum { PAPER, INK };

/* Attributes for lettering: bright ink on black. */
enum {
    RED = BP_ZX_RED | BP_ZX_BRIGHT,
    MAGENTA = BP_ZX_MAGENTA | BP_ZX_BRIGHT,
    GREEN = BP_ZX_GREEN | BP_ZX_BRIGHT,
    CYAN = BP_ZX_CYAN | BP_ZX_BRIGHT,
    YELLOW = BP_ZX_YELLOW | BP_ZX_BRIGHT,
    WHITE = BP_ZX_WHITE | BP_ZX_BRIGHT
};

/* Black ink on paper of a lettering colour, as on the road. */
#define AS_PAPER(colour) ((uint8_t)(BP_ATTRIBUTE(BP_ZX_BLACK, (colour)&BP_ZX_WHITE) | BP_ZX_BRIGHT))

/* Whether what blinks is lit. */
enum { BLINK_TICKS = 8 };
#define BLINKS(state) (((uint8_t)(state)->screen_ticks & BLINK_TICKS) != 0)

/* group.c */

/* Calls `draw`, which depends on nothing but the bytes at `what`. A Spectrum remembers that as one
   call, however much it draws. */
void draw_group(bp_display *display, void (*draw)(bp_display *, const void *), const void *what,
                uint8_t size);

/* lettering.c */

/* Capitals and digits a cell wide; all of ASCII at 42 characters to a line; tall digits. */
extern const bp_font bold_font, text_font, zone_font;

/* Makes the whole screen black, ready for white lettering. */
void blank_screen(bp_display *display);

/* Gives an attribute to a rectangle of cells. */
void colour_cells(bp_display *display, uint8_t attribute, uint8_t column, uint8_t row,
                  uint8_t columns, uint8_t rows);

/* Makes a rectangle of cells paper, and gives them an attribute. */
void clear_cells(bp_display *display, uint8_t attribute, uint8_t column, uint8_t row,
                 uint8_t columns, uint8_t rows);

/* Writes a page's top row, between two lines of chevrons. */
void draw_heading(bp_display *display, const char *text);

/* Writes a line with its middle at x. */
void write_around(bp_display *display, const bp_font *font, uint8_t x, uint8_t y, uint8_t colour,
                  const char *text);

/* Writes a line in the middle of a row of cells, and colours the cells that it touches. */
void write_centred(bp_display *display, const bp_font *font, uint8_t row, uint8_t attribute,
                   const char *text);

/* Writes a label, which ends in a space, and a number of at least `digits`, in bold. */
void write_figure(bp_display *display, uint8_t row, uint8_t attribute, const char *label,
                  int32_t number, uint8_t digits);

/* A line is put together with these, which take a fraction of printf's memory. */
struct line {
    uint8_t length;
    char text[64];
};

void start_line(struct line *line, const char *text);
void add_text(struct line *line, const char *text);
void add_number(struct line *line, uint32_t number, uint8_t digits);

/* looks.c and objects.c. zx/objects.s is the twin of the second. */

/* What chooses an object's frame. */
enum animation { BY_CLOCK, BY_STAGE, BY_ROLLING };

extern const struct look {
    const bp_sprite *sprite;
    uint8_t animation;
    uint8_t pace; /* the ticks, stages or units that a frame lasts */
} looks[KINDS];

/* Where a place on the road lies on screen while the camera is in `zone`. Returns whether an object
   there can be seen. */
bool project(uint8_t zone, uint8_t x, int y, bp_point *foot);

/* Draws an object with the centre of its footprint at `foot`. */
void draw_object(bp_display *display, const struct object *object, uint32_t ticks,
                 const bp_point *foot);

/* All that can be seen from the camera's zone, far to near. */
void draw_objects(bp_display *display, const struct state *state);

/* road.c */

/* The camera's zone, with these arrows on it. Near objects spill into the panel's place. */
void draw_road(bp_display *display, const struct state *state, uint8_t scenery,
               const struct arrow *arrows, uint8_t arrow_count);

/* The other parts of the picture. */

void draw_sign(bp_display *display, const struct state *state, const struct content *content);
void draw_panel(bp_display *display, const struct state *state, const struct zone *zone);

/* The panel's first row. */
void draw_caption(bp_display *display, const struct state *state, const struct zone *zone);

/* The square, the road's end and the ship, which lie behind all else in zone 0. */
void draw_landing(bp_display *display, const struct state *state);

/* These two go over the road. */
void draw_victory(bp_display *display, const struct state *state);
void draw_game_over(bp_display *display, const struct state *state);

/* It takes the panel's place. */
void draw_last_menu(bp_display *display, const struct state *state);

/* The buttons of the screen's menu, on rows that are blank. */
void draw_bar(bp_display *display, const struct state *state);

void draw_zones(bp_display *display, const struct state *state, const struct content *content);
void draw_title(bp_display *display, const struct state *state);
void draw_guide(bp_display *display, const struct state *state);
void draw_lesson(bp_display *display, const struct state *state);

/* letters.c: the title's name. */

enum { LETTERS = 6, LETTER_COLUMNS = 8, LETTER_ROWS = 10 };

/* A space ends each letter's part of a row. */
enum { NAME_WIDTH = LETTERS * (LETTER_COLUMNS + 1) };
extern const char name_blocks[LETTER_ROWS][NAME_WIDTH];

/* A letter is five cells wide, so each can have a colour of its own. */
enum { NAME_COLUMN = 1, LETTER_CELLS = 5, NAME_ROWS = 9 };

enum { BLOCK_LENGTH = 4, BLOCK_HEIGHT = 5 };

/* Where the bottom left block of a letter lies in its cells. */
enum { FIRST_BLOCK_X = 1, FIRST_BLOCK_Y = 60 };

/* In ticks: how long a frame lasts, and how much later a block is than its neighbours. */
enum { BLOCK_PACE = 4, COLUMN_DELAY = 2, ROW_DELAY = 4 };

/* Draws a letter as it is after some ticks of building. */
void draw_letter(bp_display *display, uint8_t letter, uint8_t ticks);

/* guide.c: the list of controls. */

/* A control has a fixed name, or else the player's own for its buttons. A list ends with zeros. */
struct control {
    const char *name;
    unsigned buttons;
    const char *action;
};

/* Leaves out what the player's device lacks, and returns the y for the next. */
uint8_t list_controls(bp_display *display, uint8_t y, uint8_t pitch, const struct control *control);

/* desktop.c: what a Spectrum never shows, which is the mouse and rules 1. */

/* Whether the player last used a mouse, which is worked unlike keys or a pad. */
bool plays_by_mouse(const bp_display *display);

extern const struct control mouse_controls[], mouse_host_controls[];

void list_first_controls(bp_display *display, const struct state *state, uint8_t y);
void head_first_kinds(bp_display *display);
void draw_prompts_without_menu(bp_display *display, const struct state *state);

#endif
