#include "formats/picture/colour.h"

#include "core/video/palette.h"

#include <limits.h>

bp_palette bp_machine_palette(bp_machine machine) {
    if (machine == BP_ATARI) {
        return (bp_palette){2, {BP_BLACK, BP_WHITE}};
    }
    bp_palette palette = {.count = BP_COLOURS};
    for (int i = 0; i < BP_COLOURS; i++) {
        palette.colours[i] = bp_unpack(machine == BP_ZX ? bp_zx_rgb(i) : bp_ega_rgb(i));
    }
    return palette;
}

bp_rgba bp_atari_colour(int byte) {
    return bp_unpack(bp_atari_rgb(BP_PAL, byte));
}

int bp_nearest_colour(const bp_palette *palette, bp_rgba colour) {
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < palette->count && least > 0; i++) {
        int distance = bp_distance(colour, palette->colours[i]);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

bp_rgba bp_hide_colour(const bp_palette *palette, int colour) {
    bp_rgba shown = palette->colours[colour];
    return (bp_rgba){shown.r, shown.g, colour ? shown.b ^ 1 : 0, 0};
}

int bp_colour_under_mask(const bp_palette *palette, bp_rgba pixel) {
    int colour = bp_nearest_colour(palette, pixel);
    return bp_same_rgb(pixel, bp_hide_colour(palette, colour)) ? colour : 0;
}

bool bp_has_transparency(const bp_image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        if (!bp_is_opaque(image->pixels[i])) {
            return true;
        }
    }
    return false;
}

static uint8_t dim(int level, int alpha) {
    return (uint8_t)((level * alpha + BP_FULL / 2) / BP_FULL);
}

bool bp_flatten(bp_job *job, const bp_image *image, bp_image *flat) {
    if (!bp_new_image(job, image->width, image->height, flat)) {
        return false;
    }
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rgba from = image->pixels[i];
        flat->pixels[i] =
            (bp_rgba){dim(from.r, from.a), dim(from.g, from.a), dim(from.b, from.a), BP_FULL};
    }
    return true;
}
