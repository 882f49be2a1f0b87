/* The Atari's text modes. */
#include "formats/atari/antic.h"

#include "formats/picture/colour.h"

enum { GLYPH_SIZE = 8, INVERSE = 0x80, HUE = 0xf0, LUMA = 0x0f };

bp_text_style bp_new_text_style(bp_text_mode mode, const uint8_t registers[BP_TEXT_COLOURS]) {
    bp_text_style style = {.mode = mode};
    for (int index = 0; index < BP_TEXT_COLOURS; index++) {
        int colour = registers[index];
        if (index == BP_TEXT_INK) {
            /* Hi-res ink has no hue of its own. */
            colour = (registers[BP_TEXT_BAK] & HUE) | (colour & LUMA);
        }
        style.colours[index] = bp_atari_colour(colour);
    }
    return style;
}

int bp_text_cell_height(bp_text_mode mode) {
    return mode == BP_ANTIC_5 ? 2 * GLYPH_SIZE : GLYPH_SIZE;
}

/* The register that colours pixel x of a glyph's row. */
static int register_at(bp_text_mode mode, int bits, bool inverse, int x) {
    /* GTIA has nine colours for sixteen values. */
    static const uint8_t gtia[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 4, 5, 6, 7};
    int shown = inverse ? ~bits & UINT8_MAX : bits;
    if (mode == BP_ANTIC_2) {
        return shown >> (7 - x) & 1 ? BP_TEXT_INK : BP_TEXT_BAK;
    }
    if (mode == BP_GTIA_10) {
        return BP_TEXT_BAK + gtia[shown >> (4 - x / 4 * 4) & 15];
    }
    int index = BP_TEXT_BAK + (bits >> (6 - x / 2 * 2) & 3);
    return inverse && index == BP_TEXT_PF2 ? BP_TEXT_PF3 : index;
}

void bp_draw_text_cell(bp_image *image, int column, int row, const bp_text_style *style,
                       const uint8_t *font, int code) {
    const uint8_t *glyph = font + (code & ~INVERSE) * GLYPH_SIZE;
    int height = bp_text_cell_height(style->mode);
    for (int y = 0; y < height; y++) {
        bp_rgba *pixels = image->pixels + (row * height + y) * image->width + column * GLYPH_SIZE;
        int bits = glyph[y * GLYPH_SIZE / height];
        for (int x = 0; x < GLYPH_SIZE; x++) {
            pixels[x] = style->colours[register_at(style->mode, bits, code & INVERSE, x)];
        }
    }
}
