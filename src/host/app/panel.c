#include "host/app/panel.h"

#include "core/video/display.h"

#include <bitplane/maths.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef enum role { TITLE, PLAIN, SELECTED, HINT, NOTICE, ROLES } role;

/* For the Atari these are a colour byte and a luma. */
typedef struct style {
    int paper, ink;
} style;

/* After the Spectrum 128's menu, the Atari's blue screen and a DOS dialogue box. The Spectrum's
   selected line does not lie on whole cells, so it is the plain colours inverted. */
static const style STYLES[][ROLES] = {
    [BP_ZX] = {{BP_ZX_BLACK, BP_ZX_WHITE},
               {BP_ZX_WHITE, BP_ZX_BLACK},
               {BP_ZX_WHITE, BP_ZX_BLACK},
               {BP_ZX_CYAN, BP_ZX_BLACK},
               {BP_ZX_CYAN, BP_ZX_BLACK}},
    [BP_ATARI] = {{0x8A, 0}, {0x80, 12}, {0xEC, 0}, {0x86, 14}, {0xEC, 0}},
    [BP_EGA] = {{BP_EGA_LIGHT_GREY, BP_EGA_BLACK},
                {BP_EGA_BLUE, BP_EGA_WHITE},
                {BP_EGA_RED, BP_EGA_YELLOW},
                {BP_EGA_BLACK, BP_EGA_LIGHT_CYAN},
                {BP_EGA_RED, BP_EGA_YELLOW}},
};

/* In pixels. The title and the hint are bars; the lines between them have a margin. */
enum { LINE_HEIGHT = 10, BAR_HEIGHT = 2 * CELL, MARGIN = 2, MAX_TEXT_ROWS = 10 };

void bp_panel_add(bp_panel *panel, const char *label, const char *value) {
    char *line = panel->lines[panel->count];
    snprintf(line, sizeof *panel->lines, "%s", label);
    line[0] = (char)toupper((unsigned char)line[0]);
    snprintf(panel->values[panel->count++], sizeof *panel->values, "%s", value);
}

/* Sets a line's label and its value at the two ends of a row. */
static void write_line(const bp_panel *panel, int line, char *row) {
    int value = bp_min((int)strlen(panel->values[line]), PANEL_COLUMNS * 3 / 4);
    int label = PANEL_COLUMNS - 1 - value;
    snprintf(row, MAX_COLUMNS, "%-*.*s %.*s", label, label, panel->lines[line], value,
             panel->values[line]);
}

/* The colour to draw a role's ink or paper with. */
static int colour_of(const bp_display *display, role kind, bool ink) {
    style colours = STYLES[display->mode.machine][kind];
    if (display->mode.machine == BP_EGA) {
        return ink ? colours.ink : colours.paper;
    }
    return ink != (display->mode.machine == BP_ZX && kind == SELECTED);
}

static void paint(bp_display *display, bp_rect box, role kind) {
    style colours = STYLES[display->mode.machine][kind];
    bp_fill_box(display, box, colour_of(display, kind, false));
    bp_set_attributes(display, bp_cells(box),
                      BP_ATTRIBUTE(colours.ink, colours.paper) | BP_ZX_BRIGHT);
    bp_set_line_colours(display, box.y, box.height, colours.paper, colours.ink);
}

/* Paints a box, with text half way down it and a cell in from its left. */
static void draw_row(bp_display *display, bp_rect box, role kind, const char *text) {
    paint(display, box, kind);
    bp_rect clip = bp_set_clip(display, box);
    bp_draw_text(display, NULL, box.x + CELL, box.y + (box.height - CELL) / 2,
                 colour_of(display, kind, true), text);
    bp_set_clip(display, clip);
}

/* One row of cells, each split along its diagonal. */
static void draw_rainbow(bp_display *display, int left, int top) {
    static const int STRIPES[] = {BP_ZX_BLACK, BP_ZX_RED,  BP_ZX_YELLOW,
                                  BP_ZX_GREEN, BP_ZX_CYAN, BP_ZX_BLACK};
    for (int i = 0; i < 5; i++) {
        bp_rect cell = {left + i * CELL, top, CELL, CELL};
        bp_set_attributes(display, bp_cells(cell),
                          BP_ATTRIBUTE(STRIPES[i + 1], STRIPES[i]) | BP_ZX_BRIGHT);
        for (int y = 0; y < CELL; y++) {
            bp_fill_box(display, (bp_rect){cell.x + CELL - y - 1, top + y, y + 1, 1}, 1);
        }
    }
}

static int whole_cells(int pixels) {
    return (pixels + CELL - 1) / CELL * CELL;
}

typedef struct wrapped {
    int count;
    char rows[MAX_TEXT_ROWS][2 * MAX_COLUMNS]; /* a letter may take more than a byte */
} wrapped;

static wrapped wrap(const char *text, int columns) {
    wrapped result = {0};
    char lines[sizeof result.rows];
    bp_wrap_text(NULL, columns * CELL, text ? text : "", lines, sizeof lines);
    for (text = lines; *text && result.count < MAX_TEXT_ROWS; result.count++) {
        int length = (int)strcspn(text, "\n");
        snprintf(result.rows[result.count], sizeof *result.rows, "%.*s", length, text);
        text += length + (text[length] == '\n');
    }
    return result;
}

/* Where a panel lies. On a short display it shows fewer lines, and scrolls. */
typedef struct layout {
    bp_rect box;
    int first, count; /* of the lines shown */
    int top;          /* of the first of them */
    wrapped text;     /* above them, with an empty row after it */
} layout;

static layout lay_out(const bp_display *display, const bp_panel *panel) {
    int room = (display->mode.height - 2 * (BAR_HEIGHT + MARGIN)) / LINE_HEIGHT;
    int count = bp_clamp(room, 1, panel->count);
    wrapped text = wrap(panel->text, PANEL_COLUMNS);
    text.count = bp_clamp(room - count, 0, text.count + (text.count > 0));
    int rows = text.count + count;
    int width = (PANEL_COLUMNS + 2) * CELL;
    int height = whole_cells(rows * LINE_HEIGHT + 2 * (BAR_HEIGHT + MARGIN));
    bp_rect box = {(display->mode.width - width) / 2,
                   (display->mode.height - height) / 2 / CELL * CELL, width, height};
    return (layout){box, bp_max(panel->selected + 1 - count, 0), count,
                    box.y + (height - rows * LINE_HEIGHT) / 2 + text.count * LINE_HEIGHT, text};
}

int bp_panel_line_at(const bp_display *display, const bp_panel *panel, bp_point pixel) {
    layout place = lay_out(display, panel);
    bp_rect lines = {place.box.x, place.top, place.box.width, place.count * LINE_HEIGHT};
    return bp_overlap(lines, (bp_rect){pixel.x, pixel.y, 1, 1})
               ? place.first + (pixel.y - place.top) / LINE_HEIGHT
               : -1;
}

/* Adds the machine's trimmings to a panel's box, and returns what they cover together. */
static bp_rect draw_frame(bp_display *display, bp_rect box) {
    if (display->mode.machine == BP_ATARI) {
        /* A line has one colour from edge to edge. */
        return (bp_rect){0, box.y, display->mode.width, box.height};
    }
    if (display->mode.machine == BP_ZX) {
        bp_draw_box(display,
                    (bp_rect){box.x, box.y + BAR_HEIGHT, box.width, box.height - BAR_HEIGHT}, 1);
        draw_rainbow(display, box.x + box.width - 6 * CELL, box.y);
        draw_rainbow(display, box.x + box.width - 7 * CELL, box.y + CELL);
        return box;
    }
    static const int FRAME[] = {BP_EGA_LIGHT_GREY, BP_EGA_LIGHT_GREY, BP_EGA_WHITE, BP_EGA_BLACK};
    for (int i = 0; i < 4; i++) {
        box = (bp_rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
        bp_draw_box(display, box, FRAME[i]);
    }
    return box;
}

bp_rect bp_draw_panel(bp_display *display, const bp_panel *panel) {
    layout place = lay_out(display, panel);
    bp_rect box = place.box;
    paint(display, (bp_rect){0, box.y, display->mode.width, box.height}, PLAIN);
    draw_row(display, (bp_rect){box.x, box.y, box.width, BAR_HEIGHT}, TITLE, panel->title);
    for (int row = 0; row < place.text.count; row++) {
        int top = place.top - (place.text.count - row) * LINE_HEIGHT;
        draw_row(display, (bp_rect){box.x, top, box.width, LINE_HEIGHT}, PLAIN,
                 place.text.rows[row]);
    }
    for (int row = 0; row < place.count; row++) {
        int line = place.first + row;
        char text[MAX_COLUMNS];
        write_line(panel, line, text);
        draw_row(display, (bp_rect){box.x, place.top + row * LINE_HEIGHT, box.width, LINE_HEIGHT},
                 line == panel->selected ? SELECTED : PLAIN, text);
    }
    draw_row(display, (bp_rect){box.x, box.y + box.height - BAR_HEIGHT, box.width, BAR_HEIGHT},
             HINT, panel->hint);
    return draw_frame(display, box);
}

bp_rect bp_draw_notice(bp_display *display, const char *text, bool at_top) {
    wrapped notice = wrap(text, display->columns - 2);
    int count = notice.count;
    int height = whole_cells(count * LINE_HEIGHT);
    bp_rect band = {0, at_top ? 0 : display->mode.height - height, display->mode.width, height};
    paint(display, band, NOTICE);
    int top = band.y + (height - count * LINE_HEIGHT) / 2;
    for (int row = 0; row < count; row++) {
        draw_row(display, (bp_rect){0, top + row * LINE_HEIGHT, band.width, LINE_HEIGHT}, NOTICE,
                 notice.rows[row]);
    }
    return band;
}
