/* Text and numbers. */
#include "core/common/wrap.h"
#include "core/video/art.h"
#include "core/video/kernels.h"

#include <bitplane/maths.h>

enum { NO_GLYPH = -1, MAX_DIGITS = 40, LONGEST_RUN = 64 };

static const bp_font BUILT_IN = {&bp_art_font, BP_ORDER_ASCII};

static int glyph_of(bp_glyph_order order, int code) {
    if (code < ' ' || code > 127) {
        return NO_GLYPH;
    }
    if (order == BP_ORDER_ATARI) {
        /* The graphics characters lie between the capitals and the small letters. */
        return code < '`' ? code - ' ' : code;
    }
    if (order == BP_ORDER_APOGEE) {
        return code <= 'Z' ? code - 22 : code >= 'a' && code <= 'z' ? code - 28 : NO_GLYPH;
    }
    return code - ' ';
}

/* Looks up characters until the font lacks one, or there are LONGEST_RUN. Returns the rest. */
static const char *find_glyphs(bp_glyph_order order, int glyph_count, const char *text,
                               uint8_t *frames) {
    for (int i = 0; i < LONGEST_RUN; i++, text++) {
        int glyph = glyph_of(order, (unsigned char)*text);
        if (glyph == NO_GLYPH || glyph >= glyph_count) {
            break;
        }
        frames[i] = (uint8_t)glyph;
    }
    return text;
}

static bool fits_letter_kernel(const bp_display *display, const bp_sprite *glyphs, int count,
                               bp_point at) {
    return display->kernels->draw_letters && glyphs->width <= CELL && glyphs->height <= CELL &&
           bp_is_unclipped(display, at.x, at.y, count * glyphs->width, glyphs->height);
}

/* Draws frames that exist, side by side. */
static void draw_run(bp_display *display, const bp_sprite *glyphs, const uint8_t *frames, int count,
                     int x, int y, int colour) {
    bool has_own_colours = glyphs->masked || glyphs->planes > 1;
    bp_point at = bp_on_screen(display, x, y);
    if (!has_own_colours && fits_letter_kernel(display, glyphs, count, at)) {
        display->kernels->draw_letters(display, glyphs, frames, count, at, colour);
        return;
    }
    for (int i = 0; i < count; i++, x += glyphs->width) {
        if (has_own_colours) {
            bp_draw_sprite(display, glyphs, frames[i], x, y);
        } else {
            bp_draw_shape(display, glyphs, frames[i], x, y, colour);
        }
    }
}

/* Draws text up to the end of its line, and returns that end. A character beyond ASCII takes one
   blank, however many bytes it has. */
static const char *draw_line(bp_display *display, const bp_font *font, int x, int y, int colour,
                             const char *text) {
    const bp_sprite *glyphs = font->glyphs;
    while (*text && *text != '\n') {
        uint8_t frames[LONGEST_RUN];
        const char *rest = find_glyphs(font->order, glyphs->frames, text, frames);
        int count = (int)(rest - text);
        if (count > 0) {
            draw_run(display, glyphs, frames, count, x, y, colour);
            x += count * glyphs->width;
            text = rest;
            continue;
        }
        if (BP_STARTS_CHARACTER(*text)) {
            x += glyphs->width;
            if (*text != ' ') {
                display->slips[SLIP_CHARACTER] =
                    (bp_slip){true, (unsigned char)*text, .size = {glyphs->width, glyphs->height}};
            }
        }
        text++;
    }
    return text;
}

void bp_draw_text(bp_display *display, const bp_font *font, int x, int y, int colour,
                  const char *text) {
    font = font ? font : &BUILT_IN;
    while (*(text = draw_line(display, font, x, y, colour, text))) {
        text++;
        y += font->glyphs->height;
    }
}

const char *bp_draw_wrapped(bp_display *display, const bp_font *font, bp_rect box, int colour,
                            const char *text) {
    return bp_draw_lines(display, font, &box, colour, text);
}

bp_point bp_text_size(const bp_font *font, const char *text) {
    const bp_sprite *glyphs = (font ? font : &BUILT_IN)->glyphs;
    bp_point size = {0, glyphs->height};
    for (int width = 0; *text; text++) {
        if (*text == '\n') {
            width = 0;
            size.y += glyphs->height;
        } else if (BP_STARTS_CHARACTER(*text)) {
            width += glyphs->width;
            size.x = bp_max(size.x, width);
        }
    }
    return size;
}

void bp_draw_number(bp_display *display, const bp_font *font, int x, int y, int colour,
                    uint32_t number, int digits) {
    font = font ? font : &BUILT_IN;
    char text[MAX_DIGITS + 1];
    char *first = text + MAX_DIGITS;
    *first = '\0';
    x += font->glyphs->width;
    for (digits = bp_clamp(digits, 1, MAX_DIGITS); number > 0 || digits > 0; digits--) {
        *--first = (char)('0' + number % 10);
        number /= 10;
        x -= font->glyphs->width;
    }
    draw_line(display, font, x, y, colour, first);
}
