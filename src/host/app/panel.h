/* The host's menus and notices, drawn as each machine's own software would have. They are drawn on
   a display of their own, so the game's never holds them. */
#ifndef HOST_PANEL_H
#define HOST_PANEL_H

#include <bitplane/display.h>

enum { PANEL_LINES = 20, PANEL_COLUMNS = 26 };

typedef struct bp_panel {
    const char *title;
    char hint[PANEL_COLUMNS + 1];
    const char *text; /* is wrapped above the lines; may be NULL */
    int count, selected;
    int stepped; /* the line whose value can be lowered and raised, or -1 */
    char lines[PANEL_LINES][PANEL_COLUMNS + 1], values[PANEL_LINES][PANEL_COLUMNS + 1];
} bp_panel;

/* Adds a line with a label on the left and a value on the right. Both may be cut to fit. */
void bp_panel_add(bp_panel *panel, const char *label, const char *value);

/* Draws a menu in the middle of the display, and returns the pixels that it covers. */
bp_rect bp_draw_panel(bp_display *display, const bp_panel *panel);

/* The line at a pixel, or -1. */
int bp_panel_line_at(const bp_display *display, const bp_panel *panel, bp_point pixel);

/* Draws wrapped text in a band at the top or the bottom, and returns the pixels that it covers. */
bp_rect bp_draw_notice(bp_display *display, const char *text, bool at_top);

#endif
