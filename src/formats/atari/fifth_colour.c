#include "formats/atari/fifth_colour.h"

#include "formats/atari/four_colours.h"
#include "formats/picture/palette.h"

enum { GLYPH_WIDTH = 4, GLYPH_HEIGHT = 8 };

/* A set of colours has a bit for each. */
enum { SETS = 1 << BP_FIVE_COLOURS };

bp_palette bp_with_pf3(bp_palette four, int byte) {
    four.colours[BP_PF3_PIXEL] = bp_atari_colour(byte);
    four.count = BP_FIVE_COLOURS;
    return four;
}

static int colours_in(const bp_image *image, bp_rect glyph, const bp_palette *colours) {
    int set = 0;
    for (int y = glyph.y; y < bp_min(glyph.y + glyph.height, image->height); y++) {
        for (int x = glyph.x; x < bp_min(glyph.x + glyph.width, image->width); x++) {
            bp_rgba pixel = image->pixels[y * image->width + x];
            set |= bp_is_opaque(pixel) << bp_nearest_colour(colours, pixel);
        }
    }
    return set;
}

static int glyphs_with_both(const int glyphs_of_set[SETS], int first, int second) {
    int both = 1 << first | 1 << second;
    int count = 0;
    for (int set = 0; set < SETS; set++) {
        count += (set & both) == both ? glyphs_of_set[set] : 0;
    }
    return count;
}

/* Makes two of the colours PF2 and PF3, and gives the other three the registers that suit them.
   Returns how far all five are from the colours that `places` had. */
static int seat_around(const bp_palette *colours, int pf2, int pf3, bp_palette *places) {
    const bp_palette wanted = *places;
    bp_palette rest = {0};
    for (int i = 0; i < BP_FIVE_COLOURS; i++) {
        if (i != pf2 && i != pf3) {
            rest.colours[rest.count++] = colours->colours[i];
        }
    }
    places->count = rest.count;
    bp_seat_colours(&rest, places);
    places->colours[BP_PF2_PIXEL] = colours->colours[pf2];
    places->colours[BP_PF3_PIXEL] = colours->colours[pf3];
    places->count = BP_FIVE_COLOURS;
    int error = 0;
    for (int i = 0; i < BP_FIVE_COLOURS; i++) {
        error += bp_distance(places->colours[i], wanted.colours[i]);
    }
    return error;
}

void bp_seat_five(const bp_image *image, bp_point glyph, const bp_palette *colours,
                  bp_palette *places) {
    const int64_t worse_than_any_error = INT32_MAX;
    int glyphs_of_set[SETS] = {0};
    for (int y = 0; y < image->height; y += glyph.y) {
        for (int x = 0; x < image->width; x += glyph.x) {
            glyphs_of_set[colours_in(image, (bp_rect){x, y, glyph.x, glyph.y}, colours)]++;
        }
    }
    const bp_palette wanted = *places;
    int ground = bp_has_transparency(image) ? bp_nearest_colour(colours, wanted.colours[0]) : -1;
    int64_t least = INT64_MAX;
    for (int pair = 0; pair < BP_FIVE_COLOURS * BP_FIVE_COLOURS; pair++) {
        int pf2 = pair / BP_FIVE_COLOURS;
        int pf3 = pair % BP_FIVE_COLOURS;
        if (pf2 == pf3 || pf2 == ground || pf3 == ground) {
            continue;
        }
        bp_palette seated = wanted;
        int64_t cost = seat_around(colours, pf2, pf3, &seated) +
                       worse_than_any_error * glyphs_with_both(glyphs_of_set, pf2, pf3);
        if (cost < least) {
            least = cost;
            *places = seated;
        }
    }
}

static uint8_t *number_in(uint8_t *glyph, int stride, int pixel) {
    return &glyph[pixel / GLYPH_WIDTH * stride + pixel % GLYPH_WIDTH];
}

/* Returns whether the glyph had both. */
static bool keep_commoner(uint8_t *glyph, int stride) {
    int pf2 = 0;
    int pf3 = 0;
    for (int i = 0; i < GLYPH_WIDTH * GLYPH_HEIGHT; i++) {
        pf2 += *number_in(glyph, stride, i) == BP_PF2_PIXEL;
        pf3 += *number_in(glyph, stride, i) == BP_PF3_PIXEL;
    }
    for (int i = 0; i < GLYPH_WIDTH * GLYPH_HEIGHT; i++) {
        uint8_t *number = number_in(glyph, stride, i);
        if (*number == BP_PF2_PIXEL || *number == BP_PF3_PIXEL) {
            *number = pf3 > pf2 ? BP_PF3_PIXEL : BP_PF2_PIXEL;
        }
    }
    return pf2 > 0 && pf3 > 0;
}

bool bp_part_pf2_and_pf3(uint8_t *numbers, bp_point size, bp_loss *loss) {
    bool found = false;
    for (int y = 0; y + GLYPH_HEIGHT <= size.y; y += GLYPH_HEIGHT) {
        for (int x = 0; x + GLYPH_WIDTH <= size.x; x += GLYPH_WIDTH) {
            if (keep_commoner(&numbers[y * size.x + x], size.x) && !found) {
                *loss = (bp_loss){{x, y}, "a glyph has both PF2 and PF3, and loses the rarer"};
                found = true;
            }
        }
    }
    return found;
}
