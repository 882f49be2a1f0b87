#include "formats/dither.h"

uint8_t *bp_reduce(bp_job *job, const bp_image *image, const bp_recipe *recipe) {
    uint8_t *values = bp_alloc(job, (size_t)image->width, (size_t)image->height);
    bp_palette palette = bp_machine_palette(BP_EGA);
    for (int i = 0; values && i < image->width * image->height; i++) {
        bp_rgba colour = image->pixels[i];
        values[i] =
            (uint8_t)(recipe->machine == BP_EGA ? bp_nearest_colour(&palette, colour)
                                                : (bp_luma(colour) >= BP_HALF) != recipe->dark_ink);
    }
    return values;
}
