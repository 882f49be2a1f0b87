#include "runtime.h"

static int glyph_of(bp_glyph_order order, char code) {
    if (code < ' ' || code > '~') {
        return -1;
    }
    if (order == BP_ORDER_ATARI) {
        return code < '`' ? code - ' ' : code;
    }
    return code <= 'Z' ? code - 22 : code >= 'a' && code <= 'z' ? code - 28 : -1;
}

void bp8_draw_text(const bp_font *font, int x, int y, uint8_t colour, const char *text) {
    const bp_sprite *glyphs = font ? font->glyphs : &bp_art_font;
    uint8_t blend = (uint8_t)(glyphs->masked ? BP_MASKED : BP8_SHAPE + (colour & INK));
    if (!font || font->order == BP_ORDER_ASCII) {
        bp_zx_draw_glyphs(x, y, glyphs, blend, text);
        return;
    }
    /* In another order, each glyph is a call. */
    for (int at = x; *text; text++) {
        if (*text == '\n') {
            at = x;
            y += glyphs->height;
        } else {
            bp8_blend_sprite(at, y, glyph_of(font->order, *text), glyphs, blend);
            at += glyphs->width;
        }
    }
}
