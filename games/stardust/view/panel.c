/* Panels and lettering, to match the status bar. */
#include "assets.h"
#include "view.h"

enum { PIECE = 8, PIECES_ACROSS = 3, RIM = 5 };

/* Which of three pieces belongs at `*offset` along a side. The last lies flush with the end. */
static int piece_at(int *offset, int length) {
    if (*offset + PIECE >= length) {
        *offset = length - PIECE;
        return 2;
    }
    return *offset > 0;
}

bp_rect draw_panel(const struct view *view, int top, int width, int height) {
    bp_rect box = {MIDDLE - width / 2, top, width, height};
    for (int y = 0; y < height; y += PIECE) {
        int row = piece_at(&y, height);
        for (int x = 0; x < width; x += PIECE) {
            int frame = row * PIECES_ACROSS + piece_at(&x, width);
            bp_draw_sprite(view->display, &panel_sprite, frame, box.x + x, box.y + y);
        }
    }
    return box;
}

void draw_highlight(const struct view *view, bp_rect panel, int y) {
    bp_rect band = {panel.x + RIM, y - 2, panel.width - 2 * RIM, LETTER + 4};
    bp_fill_box(view->display, band, BP_EGA_LIGHT_RED);
    band.y++;
    band.height -= 2;
    bp_fill_box(view->display, band, BP_EGA_RED);
}

/* Lines are set further apart than bp_draw_text would, to clear the descenders. */
void draw_text(const struct view *view, int x, int y, const char *text) {
    bp_font font = bp_status_font(&view->content->bar);
    for (int column = 0; *text; text++) {
        if (*text == '\n') {
            column = 0;
            y += LINE;
        } else {
            const char letter[] = {*text, '\0'};
            bp_draw_text(view->display, &font, x + column++ * LETTER, y, BP_EGA_WHITE, letter);
        }
    }
}

void draw_caption(const struct view *view, int y, const char *text) {
    bp_font font = bp_status_font(&view->content->bar);
    bp_print_centred(view->display, &font, MIDDLE, y, BP_EGA_WHITE, "%s", text);
}

void draw_heading(const struct view *view, int y, const char *text) {
    static const bp_font FONT = {&heading_sprite, BP_ORDER_ASCII};
    bp_print_centred(view->display, &FONT, MIDDLE, y, BP_EGA_YELLOW, "%s", text);
}

void draw_prompt(const struct view *view, int y) {
    enum { PACE = 16 };
    if (bp_cycle(view->state->ticks, PACE, 4) != 3) {
        draw_caption(view, y, "Press jump");
    }
}
