/* A picture as a set of tiles and a map of them. */
#include <bitplane/formats/tiles.h>

#include "formats/dictionary.h"
#include "formats/grid.h"

enum { MAX_TILES = UINT16_MAX + 1 };

static bool number_cells(bp_job *job, const bp_grid *picture, bp_dictionary *tiles,
                         bp_tile_set *set) {
    size_t size = (size_t)picture->tile_width * (size_t)picture->tile_height * sizeof(bp_rgba);
    bp_rgba *pixels = bp_alloc(job, size, 1);
    uint16_t *cells = bp_alloc(job, (size_t)set->columns * (size_t)set->rows, sizeof *cells);
    if (!pixels || !cells) {
        return false;
    }
    for (int cell = 0; cell < set->columns * set->rows; cell++) {
        bp_lift_tile(picture, cell, pixels);
        const bp_word *tile = bp_look_up(job, tiles, pixels, size);
        if (!tile || tiles->count > MAX_TILES) {
            return bp_fail(job, "it has more than the limit of %d different tiles", MAX_TILES);
        }
        cells[cell] = (uint16_t)(tile - tiles->words);
    }
    set->cells = cells;
    set->count = tiles->count;
    return true;
}

bool bp_cut_tiles(bp_job *job, const bp_image *image, int tile_width, int tile_height,
                  bp_tile_set *set) {
    bp_grid picture;
    if (!bp_as_grid(job, image, tile_width, tile_height, &picture)) {
        return false;
    }
    *set = (bp_tile_set){.columns = image->width / tile_width, .rows = image->height / tile_height};
    bp_dictionary tiles = {0};
    if (!number_cells(job, &picture, &tiles, set)) {
        return false;
    }
    bp_grid sheet = {.tile_width = tile_width, .tile_height = tile_height, .count = tiles.count};
    if (!bp_new_grid(job, 0, &sheet)) {
        return false;
    }
    for (int tile = 0; tile < tiles.count; tile++) {
        bp_lay_tile(&sheet, tile, tiles.words[tile].key.data);
    }
    set->tiles = sheet.image;
    return true;
}
