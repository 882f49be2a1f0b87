#include "formats/aseprite/blend.h"

#include "formats/picture/colour.h"

#include <bitplane/maths.h>

#include <math.h>
#include <stdlib.h>

/* These modes work on red, green and blue one at a time. */

static int screen(int under, int over) {
    return under + over - bp_scale(under, over);
}

static int hard_light(int under, int over) {
    return over < BP_HALF ? bp_scale(under, 2 * over) : screen(under, 2 * over - BP_FULL);
}

static int overlay(int under, int over) {
    const int light = under;
    const int lit = over;
    return hard_light(lit, light);
}

static int darken(int under, int over) {
    return bp_min(under, over);
}

static int lighten(int under, int over) {
    return bp_max(under, over);
}

static int divide(int under, int over) {
    if (under >= over) {
        return under ? BP_FULL : 0;
    }
    return (under * BP_FULL + over / 2) / over;
}

static int dodge(int under, int over) {
    return divide(under, BP_FULL - over);
}

static int burn(int under, int over) {
    return BP_FULL - divide(BP_FULL - under, over);
}

static int soft_light(int under, int over) {
    double base = under / (double)BP_FULL;
    double strength = 2 * (over / (double)BP_FULL) - 1;
    double lightest = base > 0.25 ? sqrt(base) : ((16 * base - 12) * base + 4) * base;
    double reach = strength > 0 ? lightest - base : base * (1 - base);
    return (int)lround((base + strength * reach) * BP_FULL);
}

static int difference(int under, int over) {
    return abs(under - over);
}

static int exclusion(int under, int over) {
    return under + over - 2 * bp_scale(under, over);
}

static int add(int under, int over) {
    return bp_min(under + over, BP_FULL);
}

static int subtract(int under, int over) {
    return bp_max(under - over, 0);
}

/* These modes take hue, saturation and luminosity, each from one of the two colours. The sums are
   those of the W3C's "Compositing and Blending". */

typedef struct levels {
    double of[3]; /* red, green and blue, from 0 to 1 */
} levels;

static levels levels_of(bp_rgba colour) {
    const double full = BP_FULL;
    return (levels){{colour.r / full, colour.g / full, colour.b / full}};
}

static double lowest(levels colour) {
    return fmin(colour.of[0], fmin(colour.of[1], colour.of[2]));
}

static double highest(levels colour) {
    return fmax(colour.of[0], fmax(colour.of[1], colour.of[2]));
}

static double luminosity_of(levels colour) {
    return 0.3 * colour.of[0] + 0.59 * colour.of[1] + 0.11 * colour.of[2];
}

static levels as_saturated_as(levels colour, levels model) {
    double low = lowest(colour);
    double range = highest(colour) - low;
    for (int i = 0; i < 3; i++) {
        colour.of[i] =
            range > 0 ? (colour.of[i] - low) * (highest(model) - lowest(model)) / range : 0;
    }
    return colour;
}

/* If that takes a level out of range, the colour fades towards grey until it fits. */
static levels as_luminous_as(levels colour, levels model) {
    double lift = luminosity_of(model) - luminosity_of(colour);
    for (int i = 0; i < 3; i++) {
        colour.of[i] += lift;
    }
    double grey = luminosity_of(colour);
    double low = lowest(colour);
    double high = highest(colour);
    for (int i = 0; i < 3; i++) {
        if (low < 0 && low < grey) {
            colour.of[i] = grey + (colour.of[i] - grey) * grey / (grey - low);
        } else if (high > 1 && high > grey) {
            colour.of[i] = grey + (colour.of[i] - grey) * (1 - grey) / (high - grey);
        }
    }
    return colour;
}

static levels take_hue(levels under, levels over) {
    return as_luminous_as(as_saturated_as(over, under), under);
}

static levels take_saturation(levels under, levels over) {
    return as_luminous_as(as_saturated_as(under, over), under);
}

static levels take_colour(levels under, levels over) {
    return as_luminous_as(over, under);
}

static levels take_luminosity(levels under, levels over) {
    return as_luminous_as(under, over);
}

static const struct mode {
    const char *name;
    int (*mix)(int under, int over);
    levels (*mix_whole)(levels under, levels over);
} modes[] = {
    {"Normal", .mix = NULL},
    {"Multiply", .mix = bp_scale},
    {"Screen", .mix = screen},
    {"Overlay", .mix = overlay},
    {"Darken", .mix = darken},
    {"Lighten", .mix = lighten},
    {"Color Dodge", .mix = dodge},
    {"Color Burn", .mix = burn},
    {"Hard Light", .mix = hard_light},
    {"Soft Light", .mix = soft_light},
    {"Difference", .mix = difference},
    {"Exclusion", .mix = exclusion},
    {"Hue", .mix_whole = take_hue},
    {"Saturation", .mix_whole = take_saturation},
    {"Color", .mix_whole = take_colour},
    {"Luminosity", .mix_whole = take_luminosity},
    {"Addition", .mix = add},
    {"Subtract", .mix = subtract},
    {"Divide", .mix = divide},
};

const char *bp_blend_name(int mode) {
    return mode < BP_COUNT(modes) ? modes[mode].name : "unknown";
}

bool bp_can_blend(int mode) {
    return mode < BP_COUNT(modes);
}

bool bp_blends_whole_colours(int mode) {
    return bp_can_blend(mode) && modes[mode].mix_whole;
}

bool bp_blend_is_disputed(bp_rgba under, bp_rgba over, int mode) {
    bool is_hue = modes[mode].mix_whole == take_hue;
    bp_rgba stretched = is_hue ? over : under;
    return (is_hue || modes[mode].mix_whole == take_saturation) && under.a > 0 && over.a > 0 &&
           stretched.g > 0 && stretched.g == bp_min(stretched.r, stretched.b);
}

/* What a mode other than Normal makes of two colours. It has the alpha of the one on top. */
static bp_rgba mix(const struct mode *how, bp_rgba under, bp_rgba over) {
    if (how->mix) {
        return (bp_rgba){(uint8_t)how->mix(under.r, over.r), (uint8_t)how->mix(under.g, over.g),
                         (uint8_t)how->mix(under.b, over.b), over.a};
    }
    levels mixed = how->mix_whole(levels_of(under), levels_of(over));
    return (bp_rgba){(uint8_t)(BP_FULL * mixed.of[0]), (uint8_t)(BP_FULL * mixed.of[1]),
                     (uint8_t)(BP_FULL * mixed.of[2]), over.a};
}

static bp_rgba cover(bp_rgba under, bp_rgba over) {
    int alpha = screen(under.a, over.a);
    return (bp_rgba){(uint8_t)(under.r + (over.r - under.r) * over.a / alpha),
                     (uint8_t)(under.g + (over.g - under.g) * over.a / alpha),
                     (uint8_t)(under.b + (over.b - under.b) * over.a / alpha), (uint8_t)alpha};
}

static bp_rgba towards(bp_rgba from, bp_rgba to, int fraction) {
    return (bp_rgba){(uint8_t)(from.r + bp_scale(to.r - from.r, fraction)),
                     (uint8_t)(from.g + bp_scale(to.g - from.g, fraction)),
                     (uint8_t)(from.b + bp_scale(to.b - from.b, fraction)), from.a};
}

bp_rgba bp_lay_on(bp_rgba under, bp_rgba over, int mode, int opacity) {
    over.a = (uint8_t)bp_scale(over.a, opacity);
    if (over.a == 0) {
        return under;
    }
    if (under.a == 0 || (over.a == BP_FULL && mode == BP_BLEND_NORMAL)) {
        return over;
    }
    bp_rgba plain = cover(under, over);
    if (mode == BP_BLEND_NORMAL) {
        return plain;
    }
    /* A mode has less effect where there is less beneath it. */
    bp_rgba mixed = cover(under, mix(&modes[mode], under, over));
    return towards(towards(plain, mixed, under.a), mixed, bp_scale(under.a, over.a));
}
