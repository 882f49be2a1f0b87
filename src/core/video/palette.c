#include "core/video/palette.h"

#include <bitplane/maths.h>

enum { ZX_NORMAL = 215, ZX_BRIGHT = 255, EGA_STEP = 0x55, HUES = 16 };

static uint32_t rgb(int red, int green, int blue) {
    return 0xFF000000U | (uint32_t)(red << 16 | green << 8 | blue);
}

uint32_t bp_zx_rgb(int colour) {
    int level = colour & 8 ? ZX_BRIGHT : ZX_NORMAL;
    return rgb(colour & 2 ? level : 0, colour & 4 ? level : 0, colour & 1 ? level : 0);
}

/* The AVX2 kernel counts on how these colours share their levels. */
uint32_t bp_ega_rgb(int colour) {
    int intensity = colour & 8 ? EGA_STEP : 0;
    /* The monitor halves the green of dark yellow, which makes it brown. */
    int green = (colour & 15) == BP_EGA_BROWN ? EGA_STEP : colour & 2 ? 2 * EGA_STEP : 0;
    return rgb(intensity + (colour & 4 ? 2 * EGA_STEP : 0), intensity + green,
               intensity + (colour & 1 ? 2 * EGA_STEP : 0));
}

/* The phase of hue 1-15, in degrees. */
static double phase(bp_tv tv, int hue) {
    if (tv == BP_NTSC) {
        return 180 - 26.8 * (hue - 1);
    }
    /* PAL's delay line skips a step after hue 6 and another after hue 10. */
    return 135 - 22.5 * (hue - 1 + (hue > 6) + (hue > 10));
}

/* By Taylor's series: the core has no libm, and bp_cos is too coarse for 26.8°. */
static double cosine(double degrees) {
    double radians = degrees * (3.14159265358979323846 / 180);
    double term = 1;
    double sum = 1;
    for (int n = 2; n <= 40; n += 2) {
        term *= -radians * radians / (n * (n - 1));
        sum += term;
    }
    return sum;
}

static int channel(double level) {
    return bp_clamp((int)(level * 255 + 0.5), 0, 255);
}

uint32_t bp_atari_rgb(bp_tv tv, int colour) {
    int hue = colour >> 4 & 15;
    double y = (16 + (235 - 16) * (colour & 14) / 14.0) / 255;
    double u = hue ? 0.175 * cosine(phase(tv, hue)) : 0;
    double v = hue ? 0.175 * cosine(phase(tv, hue) - 90) : 0;
    return rgb(channel(y + 1.140 * v), channel(y - 0.395 * u - 0.581 * v), channel(y + 2.032 * u));
}

int bp_ntsc_hue(int pal_hue) {
    if (pal_hue == 0) {
        return 0;
    }
    /* Hues differ in phase alone, so the nearest phase is the nearest colour. */
    int best = 1;
    for (int hue = 2; hue < HUES; hue++) {
        double wanted = phase(BP_PAL, pal_hue);
        if (cosine(phase(BP_NTSC, hue) - wanted) > cosine(phase(BP_NTSC, best) - wanted)) {
            best = hue;
        }
    }
    return best;
}
