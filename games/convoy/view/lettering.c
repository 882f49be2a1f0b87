/* The game's fonts, and lines of text that bring their own colour. */
#include "view.h"

#include <string.h>

const bp_font bold_font = {&bold_glyphs, BP_ORDER_ASCII};
const bp_font text_font = {&text_glyphs, BP_ORDER_ASCII};

int text_width(const bp_font *font, const char *text) {
    return (int)strlen(text) * font->glyphs->width;
}

void blank_screen(bp_display *display) {
    bp_clear(display, PAPER);
    bp_set_attributes(display, (bp_rect){0, 0, COLUMNS, ROWS}, WHITE);
}

static void colour_middle(bp_display *display, int row, int width, int attribute) {
    int half = (width / 2 + CELL - 1) / CELL;
    bp_set_attributes(display, (bp_rect){COLUMNS / 2 - half, row, 2 * half, 1}, attribute);
}

void write_centred(bp_display *display, const bp_font *font, int row, int attribute,
                   const char *text) {
    int width = text_width(font, text);
    colour_middle(display, row, width, attribute);
    bp_draw_text(display, font, MIDDLE - width / 2, row * CELL, INK, text);
}

void write_figure(bp_display *display, int row, int attribute, const char *label, int number,
                  int digits) {
    int length = 1;
    for (int rest = number / 10; rest > 0 || length < digits; rest /= 10) {
        length++;
    }
    int width = ((int)strlen(label) + 1 + length) * CELL;
    colour_middle(display, row, width, attribute);
    bp_draw_text(display, &bold_font, MIDDLE - width / 2, row * CELL, INK, label);
    bp_draw_number(display, &bold_font, MIDDLE + width / 2 - CELL, row * CELL, INK,
                   (uint32_t)number, digits);
}
