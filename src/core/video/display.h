/* The inside of a display.

   Each plane is stored by byte columns: the bytes of one column, 8 pixels wide, lie one after the
   other from top to bottom. A cell is then one 64-bit word, and a column of a sprite one vector. */
#ifndef CORE_DISPLAY_H
#define CORE_DISPLAY_H

#include "core/slips.h"

#include <bitplane/maths.h>
#include <bitplane/statusbar.h>

enum {
    CELL = 8,
    MAX_WIDTH = 320,
    MAX_HEIGHT = 240,
    MAX_COLUMNS = MAX_WIDTH / CELL,
    MAX_ROWS = MAX_HEIGHT / CELL,
    EGA_PLANES = 4,
    EGA_COLOURS = 16,
    EGA_MAP_TILES = 0x4000, /* addresses in video memory */
    EGA_STATUS_TILES = 0x8000,
    EGA_ADDRESSES = 0x10000,
    PLAYERS = 4,
    /* Columns are padded to the widest vector, and the blitter may touch (without changing them)
       a column after the last and a vector after that. */
    WIDEST_VECTOR = BP_SPRITE_SLACK,
    PLANE_BYTES = (MAX_COLUMNS + 1) * 256 + 2 * WIDEST_VECTOR,
    TILE_PLANE_BYTES = EGA_ADDRESSES - EGA_MAP_TILES + WIDEST_VECTOR
};

typedef struct bp_page {
    _Alignas(64) uint8_t planes[EGA_PLANES][PLANE_BYTES];
} bp_page;

typedef struct bp_player {
    uint8_t bits[MAX_HEIGHT]; /* one byte a line, as in the Atari's player memory */
    int16_t x;
    uint16_t colour;
} bp_player;

/* All that colours the picture. */
typedef struct bp_colours {
    _Alignas(64) uint8_t attributes[MAX_COLUMNS][WIDEST_VECTOR]; /* Spectrum */
    uint8_t paper[MAX_HEIGHT], ink[MAX_HEIGHT];                  /* Atari */
    bp_player players[PLAYERS];
    uint8_t palette[EGA_COLOURS]; /* EGA */
} bp_colours;

/* What bp_present last turned into pixels. */
typedef struct bp_shown {
    bp_page page;
    bp_colours colours; /* with the fade worked into the palette */
    bool valid, flashed;
    uint64_t changed[MAX_ROWS]; /* the cells that it had to write: a bit for each column */
} bp_shown;

/* What the status bar shows now. */
typedef struct bp_bar_memory {
    bool drawn;
    const bp_sprite *background, *font;
    bp_status_layout layout;
    bp_status status;
} bp_bar_memory;

/* The edges of a rectangle; right and bottom lie just outside it. */
typedef struct bp_edges {
    int left, top, right, bottom;
} bp_edges;

struct bp_display {
    const struct bp_kernels *kernels;
    bp_mode mode;
    int columns, rows, planes;
    int stride; /* from one column to the next */
    bp_edges clip;
    bp_point camera;
    bp_page *drawn; /* one of `pages` */
    int shown_page;
    int border, fade;
    bp_bar_memory bar;
    const uint8_t *map_tiles; /* the sprite bytes that are loaded at EGA_MAP_TILES */
    uint32_t rgb[256];        /* by the machine's colour number */

    /* The controls in the player's hands; NULL for the default keys. */
    const struct bp_control_names *names;
    bp_slip slips[SLIP_KINDS];

    bp_page pages[2];
    bp_colours colours;
    bp_shown shown;
    uint8_t tiles[EGA_PLANES][TILE_PLANE_BYTES]; /* EGA's memory from 4000h on */
};

/* Sets up a display in the caller's memory, which must not move. False if the machine has no such
 * mode. */
bool bp_display_init(bp_display *display, bp_mode mode);

/* Blanks a display as at power-on. What was last presented is still known. */
void bp_display_reset(bp_display *display);

void bp_display_set_tv(bp_display *display, bp_tv tv);

uint32_t bp_border_rgb(const bp_display *display);

/* The palette as it shows after the fade. */
int bp_faded_colour(const bp_display *display, int index);

/* A column of the page being drawn. */
static inline uint8_t *bp_column(bp_display *display, int plane, int column) {
    return display->drawn->planes[plane] + column * display->stride;
}

/* The page that is not being drawn. */
static inline bp_page *bp_other_page(bp_display *display) {
    return display->pages + (display->drawn == display->pages);
}

/* Where the camera puts a point. The sums wrap, so that any point is safe. */
static inline bp_point bp_on_screen(const bp_display *display, int x, int y) {
    return (bp_point){(int)((unsigned)x - (unsigned)display->camera.x),
                      (int)((unsigned)y - (unsigned)display->camera.y)};
}

/* A row of bp_shown's `changed` in which every cell did. */
static inline uint64_t bp_all_columns(const bp_display *display) {
    return (UINT64_C(1) << display->columns) - 1;
}

/* The part of a box that lies within `limit`; false if there is none. Any box is safe. */
static inline bool bp_intersect(bp_rect box, bp_edges limit, bp_edges *part) {
    int64_t right = (int64_t)box.x + box.width;
    int64_t bottom = (int64_t)box.y + box.height;
    int left = bp_max(box.x, limit.left);
    int top = bp_max(box.y, limit.top);
    right = right < limit.right ? right : limit.right;
    bottom = bottom < limit.bottom ? bottom : limit.bottom;
    if (left >= right || top >= bottom) {
        return false;
    }
    *part = (bp_edges){left, top, (int)right, (int)bottom};
    return true;
}

static inline bp_edges bp_screen_edges(const bp_display *display) {
    return (bp_edges){0, 0, display->mode.width, display->mode.height};
}

#endif
