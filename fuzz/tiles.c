/* Fonts and EGA tiles. What is drawn must give the same file back. */
#include "fuzz.h"

#include <string.h>

/* Past the headers every tile is read alike, so more of them only slow the search. */
enum { MOST_BYTES = 400 };

static void insist_on_same(bp_bytes got, bp_bytes wanted) {
    insist(got.size == wanted.size && memcmp(got.data, wanted.data, wanted.size) == 0);
}

bool fuzz(bp_job *job, bp_bytes input) {
    bp_sprite tiles;
    bp_image image;
    bp_bytes again;
    if (input.size > MOST_BYTES) {
        return true;
    }
    for (bp_ega_layout layout = BP_SOLID_TILES; layout <= BP_FONT_TILES; layout++) {
        if (bp_read_ega_tiles(job, input, layout, &tiles)) {
            insist(bp_draw_ega_tiles(job, input, layout, 0, &image) &&
                   bp_write_ega_tiles(job, &image, layout, &again));
            insist_on_same(again, input);
        }
        job->error[0] = '\0';
    }
    if (!bp_read_fnt(job, input, &tiles)) {
        return false;
    }
    bp_bytes glyphs = {tiles.bytes, (size_t)tiles.frames * (size_t)tiles.height};
    insist(bp_draw_fnt(job, input, &image) && bp_write_fnt(job, &image, &again));
    insist_on_same(again, glyphs);
    return true;
}
