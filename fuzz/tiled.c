/* A Tiled map. The folder holds Stardust's tilesets, for the map to name. */
#include "fuzz.h"

/* Larger maps are legal, and only slow the search. */
enum { MOST_PIXELS = 1 << 18 };

bool fuzz(bp_job *job, bp_bytes input) {
    bp_tiled tiled;
    bp_bytes cells;
    bp_image image;
    bp_map map;
    save_input(FILE_NAME, input);
    if (!bp_read_tiled(job, FILE_NAME, &tiled)) {
        return false;
    }
    if ((double)tiled.width * tiled.tile_width * tiled.height * tiled.tile_height > MOST_PIXELS) {
        return true;
    }
    return bp_tiled_cells(job, &tiled, NULL, 0, &cells) && bp_draw_tiled(job, &tiled, &image) &&
           bp_load_map(job, FILE_NAME, (bp_machine)(input.size % 3), &map);
}
