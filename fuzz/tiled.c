/* A Tiled map. The folder holds Stardust's tilesets, for the map to name. */
#include "fuzz.h"

#include "formats/tiled/export.h"

/* Larger maps are legal, and only slow the search. */
enum { MOST_PIXELS = 1 << 18 };

/* The rest are only read. Drawing loads the tilesets' pictures, which is slow. */
enum { DRAWN_ONE_IN = 8 };

static bool export(bp_job *job, bp_tiled map, size_t choice) {
    bp_export to = {.in_order = true, .base = (int)(choice % 2), .tables = true};
    bp_traced_tiles tiles;
    bp_bytes tables;
    return bp_prepare_export(job, &map, &to) && bp_tiles_in_order(job, &map, &to, &tiles) &&
           bp_tiled_tables(job, &map, &to, choice / 2 % 2 ? &tiles : NULL, &tables,
                           &(bp_symbols){0});
}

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
    if (!is_one_in(input, DRAWN_ONE_IN)) {
        return bp_tiled_cells(job, &tiled, NULL, 0, &cells);
    }
    return bp_draw_tiled(job, &tiled, &image) &&
           bp_load_map(job, FILE_NAME, (bp_machine)(input.size % 3), &map) &&
           export(job, tiled, input.size);
}
