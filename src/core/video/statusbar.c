/* The status bar. An update repaints all that lies under one field, clipped to that field, so it
   cannot differ from a full redraw however the fields shrink or overlap. */
#include "core/video/art.h"
#include "core/video/tile_memory.h"

#include <string.h>

static const bp_rect BAR = {1, 19, 38, 6};

static const bp_status_layout USUAL_LAYOUT = {
    .score = {9, 22}, .health = {17, 22}, .bombs = {24, 23}, .stars = {35, 22}};

/* Tiles of the font. */
enum { EMPTY_LOWER = 8, EMPTY_UPPER = 9, FULL_UPPER = 95, FULL_LOWER = 96, GREY = 97 };

enum { MAX_HEALTH_CELLS = 8 };

static bp_bar_memory resolve(const bp_status_bar *bar) {
    return (bp_bar_memory){.background = bar && bar->background ? bar->background : &bp_art_status,
                           .font = bar && bar->font ? bar->font : &bp_art_status_font,
                           .layout = bar && bar->layout ? *bar->layout : USUAL_LAYOUT};
}

bp_font bp_status_font(const bp_status_bar *bar) {
    return (bp_font){resolve(bar).font, BP_ORDER_APOGEE};
}

static void paint_tile(bp_display *display, int tile, int column, int row) {
    bp_draw_sprite(display, display->bar.font, tile, column * CELL, row * CELL);
}

static void paint_number(bp_display *display, bp_point anchor, uint32_t number) {
    bp_font font = {display->bar.font, BP_ORDER_APOGEE};
    bp_draw_number(display, &font, anchor.x * CELL, anchor.y * CELL, BP_EGA_WHITE, number, 1);
}

static void paint_fields(bp_display *display) {
    bp_status_layout layout = display->bar.layout;
    bp_status status = display->bar.status;
    paint_number(display, layout.score, status.score);
    paint_number(display, layout.stars, status.stars);
    paint_tile(display, GREY, layout.bombs.x, layout.bombs.y);
    paint_number(display, layout.bombs, status.bombs);
    for (int i = 0; i < bp_min(status.cells, MAX_HEALTH_CELLS); i++) {
        /* In 16 bits, as in the original, so that health 0 shows every cell full. */
        bool full = (uint16_t)(status.health - 1) > i;
        paint_tile(display, full ? FULL_UPPER : EMPTY_UPPER, layout.health.x - i, layout.health.y);
        paint_tile(display, full ? FULL_LOWER : EMPTY_LOWER, layout.health.x - i,
                   layout.health.y + 1);
    }
}

static void paint_background(bp_display *display, bp_rect cells) {
    bp_edges part;
    if (bp_intersect(cells, (bp_edges){BAR.x, BAR.y, BAR.x + BAR.width, BAR.y + BAR.height},
                     &part)) {
        for (int row = part.top; row < part.bottom; row++) {
            for (int column = part.left; column < part.right; column++) {
                int tile = (row - BAR.y) * BAR.width + column - BAR.x;
                bp_copy_tile(display, EGA_STATUS_TILES + tile * CELL,
                             (bp_rect){column * CELL, row * CELL, CELL, CELL});
            }
        }
    }
}

/* Paints some cells of the static screen, on both pages. */
static void repaint(bp_display *display, bp_rect cells) {
    if (!display->bar.drawn) {
        return;
    }
    bp_rect box = {cells.x * CELL, cells.y * CELL, cells.width * CELL, cells.height * CELL};
    bp_rect clip = bp_set_clip(display, box);
    bp_point camera = bp_set_camera(display, (bp_point){0});
    for (int page = 0; page < 2; page++) {
        bp_fill_box(display, box, BP_EGA_BLACK);
        paint_background(display, cells);
        paint_fields(display);
        display->drawn = bp_other_page(display);
    }
    bp_set_camera(display, camera);
    bp_set_clip(display, clip);
}

/* Repaints the cells that either of two numbers covers. */
static void repaint_number(bp_display *display, bp_point anchor, uint32_t before, uint32_t now) {
    int digits = 1;
    for (uint32_t rest = before > now ? before : now; rest >= 10; rest /= 10) {
        digits++;
    }
    repaint(display, (bp_rect){anchor.x + 1 - digits, anchor.y, digits, 1});
}

void bp_show_score(bp_display *display, uint32_t score) {
    uint32_t before = display->bar.status.score;
    display->bar.status.score = score;
    repaint_number(display, display->bar.layout.score, before, score);
}

void bp_show_stars(bp_display *display, uint16_t stars) {
    uint16_t before = display->bar.status.stars;
    display->bar.status.stars = stars;
    repaint_number(display, display->bar.layout.stars, before, stars);
}

void bp_show_bombs(bp_display *display, uint16_t bombs) {
    uint16_t before = display->bar.status.bombs;
    display->bar.status.bombs = bombs;
    repaint_number(display, display->bar.layout.bombs, before, bombs);
}

void bp_show_health(bp_display *display, uint16_t health, uint16_t cells) {
    int width = bp_min(bp_max(cells, display->bar.status.cells), MAX_HEALTH_CELLS);
    bp_point anchor = display->bar.layout.health;
    display->bar.status.health = health;
    display->bar.status.cells = cells;
    repaint(display, (bp_rect){anchor.x + 1 - width, anchor.y, width, 2});
}

void bp_draw_static_screen(bp_display *display, const bp_status_bar *bar, bp_status status) {
    display->bar = resolve(bar);
    display->bar.status = status;
    display->bar.drawn = bp_load_tiles(display, EGA_STATUS_TILES, display->bar.background);
    repaint(display, (bp_rect){0, 0, display->columns, display->rows});
}

void bp_show_status(bp_display *display, const bp_status_bar *bar, bp_status status) {
    bp_bar_memory wanted = resolve(bar);
    bp_bar_memory shown = display->bar;
    if (!shown.drawn || wanted.background != shown.background || wanted.font != shown.font ||
        memcmp(&wanted.layout, &shown.layout, sizeof shown.layout) != 0) {
        bp_draw_static_screen(display, bar, status);
        return;
    }
    if (status.score != shown.status.score) {
        bp_show_score(display, status.score);
    }
    if (status.stars != shown.status.stars) {
        bp_show_stars(display, status.stars);
    }
    if (status.bombs != shown.status.bombs) {
        bp_show_bombs(display, status.bombs);
    }
    if (status.health != shown.status.health || status.cells != shown.status.cells) {
        bp_show_health(display, status.health, status.cells);
    }
}

void bp_clear_game_screen(bp_display *display) {
    bp_set_clip(display, BP_GAME_WINDOW);
    bp_point camera = bp_set_camera(display, (bp_point){0});
    bp_fill_box(display, BP_GAME_WINDOW, BP_EGA_BLACK);
    bp_set_camera(display, camera);
}
