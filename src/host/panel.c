#include "host/panel.h"

#include "core/display.h"

#include <bitplane/maths.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef enum role { TITLE, PLAIN, SELECTED, HINT, ROLES } role;

/* For the Atari these are a colour byte and a luma. */
typedef struct style {
    int paper, ink;
} style;

/* After the Spectrum 128's menu, the Atari's blue screen and a DOS dialogue box. */
static const style STYLES[][ROLES] = {
    [BP_ZX] = {{BP_ZX_BLACK, BP_ZX_WHITE},
               {BP_ZX_WHITE, BP_ZX_BLACK},
               {BP_ZX_CYAN, BP_ZX_BLACK},
               {BP_ZX_WHITE, BP_ZX_BLUE}},
    [BP_ATARI] = {{0x8A, 0}, {0x82, 12}, {0xEC, 0}, {0x80, 8}},
    [BP_EGA] = {{BP_EGA_LIGHT_GREY, BP_EGA_BLACK},
                {BP_EGA_BLUE, BP_EGA_WHITE},
                {BP_EGA_RED, BP_EGA_YELLOW},
                {BP_EGA_BLUE, BP_EGA_LIGHT_CYAN}},
};

/* The rows of a panel besides its lines: the title, two blanks and the hint. */
enum { ROWS_ABOVE = 2, OTHER_ROWS = 4, MAX_NOTICE_ROWS = 10 };

void bp_panel_add(bp_panel *panel, const char *label, const char *value) {
    char *line = panel->lines[panel->count++];
    int room = PANEL_COLUMNS - bp_min((int)strlen(value), PANEL_COLUMNS * 3 / 4);
    snprintf(line, PANEL_COLUMNS + 1, "%-*.*s %s", room - 1, room - 1, label, value);
    line[0] = (char)toupper((unsigned char)line[0]);
}

/* Paints one row of cells, with text a cell in from its left. */
static void draw_row(bp_display *display, bp_rect cells, int row, role kind, const char *text) {
    style colours = STYLES[display->mode.machine][kind];
    bool ega = display->mode.machine == BP_EGA;
    bp_rect box = {cells.x * CELL, (cells.y + row) * CELL, cells.width * CELL, CELL};
    bp_fill_box(display, box, ega ? colours.paper : 0);
    bp_set_attributes(display, (bp_rect){cells.x, cells.y + row, cells.width, 1},
                      BP_ATTRIBUTE(colours.ink, colours.paper) | BP_ZX_BRIGHT);
    bp_set_line_colours(display, box.y, CELL, colours.paper, colours.ink);
    bp_rect clip = bp_set_clip(display, box);
    bp_draw_text(display, NULL, box.x + CELL, box.y, ega ? colours.ink : 1, text);
    bp_set_clip(display, clip);
}

static void draw_rainbow(bp_display *display, int column, int row) {
    static const int STRIPES[] = {BP_ZX_BLACK, BP_ZX_RED,  BP_ZX_YELLOW,
                                  BP_ZX_GREEN, BP_ZX_CYAN, BP_ZX_BLACK};
    for (int i = 0; i < 5; i++) {
        bp_set_attributes(display, (bp_rect){column + i, row, 1, 1},
                          BP_ATTRIBUTE(STRIPES[i + 1], STRIPES[i]) | BP_ZX_BRIGHT);
        bp_fill_box(display, (bp_rect){(column + i) * CELL, row * CELL, CELL, CELL}, 0);
        for (int y = 0; y < CELL; y++) {
            bp_fill_box(display,
                        (bp_rect){(column + i + 1) * CELL - y - 1, row * CELL + y, y + 1, 1}, 1);
        }
    }
}

/* The cells of a panel. On a short display it shows fewer lines, and scrolls. */
static bp_rect cells_of(const bp_display *display, const bp_panel *panel) {
    int width = PANEL_COLUMNS + 2;
    int height = bp_min(panel->count + OTHER_ROWS, bp_max(display->rows, OTHER_ROWS + 1));
    return (bp_rect){(display->columns - width) / 2, (display->rows - height) / 2, width, height};
}

static int first_shown(bp_rect cells, const bp_panel *panel) {
    return bp_max(panel->selected + 1 - (cells.height - OTHER_ROWS), 0);
}

int bp_panel_line_at(const bp_display *display, const bp_panel *panel, bp_point pixel) {
    bp_rect cells = cells_of(display, panel);
    int row = pixel.y / CELL - cells.y - ROWS_ABOVE;
    int column = pixel.x / CELL - cells.x;
    bool inside =
        row >= 0 && row < cells.height - OTHER_ROWS && column >= 0 && column < cells.width;
    return inside ? first_shown(cells, panel) + row : -1;
}

bp_rect bp_draw_panel(bp_display *display, const bp_panel *panel) {
    bp_rect cells = cells_of(display, panel);
    bp_rect box = {cells.x * CELL, cells.y * CELL, cells.width * CELL, cells.height * CELL};
    bp_fill_box(display, (bp_rect){0, box.y, display->mode.width, box.height}, 0);
    draw_row(display, cells, 0, TITLE, panel->title);
    draw_row(display, cells, 1, PLAIN, "");
    for (int row = 0; row < cells.height - OTHER_ROWS; row++) {
        int line = first_shown(cells, panel) + row;
        draw_row(display, cells, ROWS_ABOVE + row, line == panel->selected ? SELECTED : PLAIN,
                 panel->lines[line]);
    }
    draw_row(display, cells, cells.height - 2, PLAIN, "");
    draw_row(display, cells, cells.height - 1, HINT, panel->hint);

    if (display->mode.machine == BP_ATARI) {
        /* A line has one colour from edge to edge. */
        return (bp_rect){0, box.y, display->mode.width, box.height};
    }
    if (display->mode.machine == BP_ZX) {
        bp_draw_box(display, (bp_rect){box.x, box.y + CELL, box.width, box.height - CELL}, 1);
        draw_rainbow(display, cells.x + cells.width - 6, cells.y);
        return box;
    }
    static const int FRAME[] = {BP_EGA_LIGHT_GREY, BP_EGA_LIGHT_GREY, BP_EGA_WHITE, BP_EGA_BLACK};
    for (int i = 0; i < 4; i++) {
        box = (bp_rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
        bp_draw_box(display, box, FRAME[i]);
    }
    return box;
}

/* How much of the text goes on a row: whole words, unless one is longer than the row. */
static int row_length(const char *text, int columns) {
    int length = (int)strnlen(text, (size_t)columns + 1);
    int end = bp_min(length, columns);
    while (length > columns && end > 0 && text[end] != ' ') {
        end--;
    }
    return end > 0 ? end : bp_min(length, columns);
}

bp_rect bp_draw_notice(bp_display *display, const char *text, bool at_top) {
    char rows[MAX_NOTICE_ROWS][MAX_COLUMNS];
    int count = 0;
    for (; *text && count < MAX_NOTICE_ROWS; count++) {
        int length = row_length(text, display->columns - 2);
        snprintf(rows[count], sizeof rows[count], "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
    bp_rect cells = {0, at_top ? 0 : display->rows - count, display->columns, count};
    for (int row = 0; row < count; row++) {
        draw_row(display, cells, row, SELECTED, rows[row]);
    }
    return (bp_rect){0, cells.y * CELL, display->mode.width, count * CELL};
}
