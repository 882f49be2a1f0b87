/* Atari fonts and EGA tiles. What is drawn must give the same file back. */
#include "fuzz.h"

#include <string.h>

bool fuzz(bp_job *job, bp_bytes input) {
    bp_sprite tiles;
    bp_image image;
    bp_bytes again;
    for (bp_ega_layout layout = BP_SOLID_TILES; layout <= BP_FONT_TILES; layout++) {
        if (bp_read_ega_tiles(job, input, layout, &tiles)) {
            insist(bp_draw_ega_tiles(job, input, layout, 0, &image) &&
                   bp_write_ega_tiles(job, &image, layout, &again) && again.size == input.size &&
                   memcmp(again.data, input.data, input.size) == 0);
        }
        job->error[0] = '\0';
    }
    return bp_read_fnt(job, input, &tiles) && bp_draw_fnt(job, input, &image) &&
           bp_write_fnt(job, &image, &again);
}
