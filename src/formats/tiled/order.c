/* Sets of tiles that remember which of Tiled's they came from. */
#include "formats/picture/colour.h"
#include "formats/picture/grid.h"
#include "formats/tiled/export.h"
#include "formats/tiled/reader.h"

#include <string.h>

enum { MAX_TILES = UINT16_MAX, EMPTY = UINT16_MAX, MAX_TILE_PIXELS = 1 << 26 };

typedef struct traced_tile {
    uint32_t origin;
    bp_rgba pixels[];
} traced_tile;

typedef struct collector {
    bp_job *job;
    const bp_tiled *map;
    bp_grid sheet;        /* only the tiles' size is set until the end */
    size_t size;          /* of a tile's pixels, in bytes */
    traced_tile *in_hand; /* with room for those */
    bp_dictionary tiles;  /* in the order of their numbers */
    int blank;            /* the first that shows and says nothing, or EMPTY */
} collector;

static bool start(bp_job *job, const bp_tiled *map, bp_point size, collector *all) {
    *all = (collector){job,
                       map,
                       {.tile_width = size.x, .tile_height = size.y},
                       (size_t)size.x * (size_t)size.y * sizeof(bp_rgba),
                       .blank = EMPTY};
    all->in_hand = bp_alloc(job, 1, sizeof(traced_tile) + all->size);
    return all->in_hand != NULL;
}

/* The number of the tile in hand, which is added if it is new. */
static bool collect(collector *all, uint16_t *number) {
    const bp_word *word =
        bp_look_up(all->job, &all->tiles, all->in_hand, sizeof(traced_tile) + all->size);
    if (!word || all->tiles.count > MAX_TILES ||
        (size_t)all->tiles.count * all->size > MAX_TILE_PIXELS * sizeof(bp_rgba)) {
        return bp_fail(all->job, "its tiles pass the limit: %d of them, and %d pixels", MAX_TILES,
                       MAX_TILE_PIXELS);
    }
    *number = (uint16_t)(word - all->tiles.words);
    return true;
}

static bool finish(collector *all, const uint16_t *cells, bp_traced_tiles *tiles) {
    all->sheet.count = all->tiles.count;
    uint32_t *origins = bp_alloc(all->job, (size_t)all->tiles.count, sizeof *origins);
    if (!origins || !bp_new_grid(all->job, 0, &all->sheet)) {
        return false;
    }
    for (int number = 0; number < all->tiles.count; number++) {
        const traced_tile *tile = (const void *)all->tiles.words[number].key.data;
        origins[number] = tile->origin;
        bp_lay_tile(&all->sheet, number, (const uint8_t *)tile->pixels);
    }
    tiles->set.count = all->tiles.count;
    tiles->set.tiles = all->sheet.image;
    tiles->set.cells = cells;
    tiles->origins = origins;
    return true;
}

/* The topmost tile of a cell among the layers that show, or among those tiles with traits. */
static uint32_t top_tile(const bp_tiled *map, int cell, bool with_traits) {
    for (int index = map->layer_count - 1; index >= 0; index--) {
        uint32_t tile = map->layers[index].cells[cell] & BP_TILE_NUMBER;
        if (tile && !map->layers[index].hidden &&
            (!with_traits || bp_has_traits(bp_note_of(map, tile)))) {
            return tile;
        }
    }
    return 0;
}

/* In the tilesets' order */

static bool is_blank(const collector *all) {
    for (size_t index = 0; index < all->size / sizeof(bp_rgba); index++) {
        if (all->in_hand->pixels[index].a) {
            return false;
        }
    }
    return true;
}

/* Finds a tile if it is the size of a cell. A sheet of other tiles is not even loaded. */
static bool find_fitting(const collector *all, uint32_t tile, bp_tile_source *source) {
    const bp_tiled *map = all->map;
    const bp_tileset_use *use = bp_find_tileset(map->art->uses, map->art->use_count, tile);
    const bp_tileset *tileset = use ? use->tileset : NULL;
    *source = (bp_tile_source){0};
    if (!tileset ||
        (tileset->picture && !tileset->fits_grid &&
         (tileset->tile_width != map->tile_width || tileset->tile_height != map->tile_height))) {
        return true;
    }
    if (!bp_locate_tile(all->job, map->art, tile, source)) {
        return false;
    }
    if (!tileset->fits_grid &&
        (source->part.width != map->tile_width || source->part.height != map->tile_height)) {
        source->image = NULL;
    }
    return true;
}

/* The highest number of such a tile, or 0. A tileset's tiles end at its first gap after the last
   that it has a note on. */
static bool find_last_fitting(const collector *all, uint32_t *last) {
    const bp_tiled_art *art = all->map->art;
    for (const bp_tileset_use *use = art->uses; use < art->uses + art->use_count; use++) {
        const bp_tileset *tileset = use->tileset;
        int noted = tileset->note_count ? tileset->notes[tileset->note_count - 1].id : 0;
        int end = bp_end_of_use(art, use);
        for (int tile = use->first; tile < end && tile <= MAX_TILES + 1; tile++) {
            bp_tile_source source;
            if (!find_fitting(all, (uint32_t)tile, &source)) {
                return false;
            }
            if (source.image) {
                *last = (uint32_t)tile;
            } else if (tile - use->first >= noted) {
                break;
            }
        }
    }
    return true;
}

/* A number that no such tile has keeps its place, as a blank. */
static bool collect_tilesets(collector *all) {
    const bp_tiled *map = all->map;
    const bp_tiled_layer plain = {.opacity = 1, .tint = BP_WHITE};
    bp_image canvas = {
        .width = map->tile_width, .height = map->tile_height, .pixels = all->in_hand->pixels};
    bp_stamp stamp = {.width = map->tile_width, .height = map->tile_height};
    uint32_t last = 0;
    bool done = find_last_fitting(all, &last);
    for (uint32_t tile = 1; done && tile <= last; tile++) {
        uint16_t number = 0;
        memset(canvas.pixels, 0, all->size);
        all->in_hand->origin = tile;
        if (find_fitting(all, tile, &stamp.source) && stamp.source.image) {
            bp_draw_stamp(&stamp, &plain, (bp_point){0, 0}, &canvas);
        }
        done = collect(all, &number);
        if (all->blank == EMPTY && is_blank(all) && !bp_note_of(map, tile)) {
            all->blank = number;
        }
    }
    return done;
}

static bool collect_cell(collector *all, const bp_export *to, int cell, uint16_t *number) {
    uint32_t origin = to->tables ? top_tile(all->map, cell, true) : 0;
    all->in_hand->origin = origin ? origin : top_tile(all->map, cell, false);
    if (all->in_hand->origin == 0 && is_blank(all) && (to->base > 0 || all->blank != EMPTY)) {
        *number = (uint16_t)(to->base > 0 ? EMPTY : all->blank);
        return true;
    }
    return collect(all, number);
}

static bool warn_of_odd_size(const collector *all) {
    for (int number = 0; number < all->tiles.count; number++) {
        const traced_tile *tile = (const void *)all->tiles.words[number].key.data;
        bp_tile_source source;
        if (tile->origin == 0 || tile->origin == (uint32_t)number + 1) {
            continue;
        }
        if (!find_fitting(all, tile->origin, &source)) {
            return false;
        }
        if (!source.image) {
            bp_warn(all->job,
                    "tile %u is not the size of a cell, so it loses its place in the "
                    "order: it is cut up, and its parts follow the tilesets",
                    tile->origin);
            break;
        }
    }
    return true;
}

bool bp_tiles_in_order(bp_job *job, const bp_tiled *map, const bp_export *to,
                       bp_traced_tiles *tiles) {
    collector all;
    bp_grid picture = {.tile_width = map->tile_width, .tile_height = map->tile_height};
    int area = map->width * map->height;
    if (!bp_draw_tiled(job, map, &picture.image) ||
        !start(job, map, (bp_point){map->tile_width, map->tile_height}, &all)) {
        return false;
    }
    uint16_t *cells = bp_alloc(job, (size_t)area, sizeof *cells);
    bool done = cells && collect_tilesets(&all);
    for (int cell = 0; done && cell < area; cell++) {
        bp_lift_tile(&picture, cell, all.in_hand->pixels);
        done = collect_cell(&all, to, cell, &cells[cell]);
    }
    if (done && all.tiles.count == 0) {
        return bp_fail(job, "it has no tiles");
    }
    tiles->set = (bp_tile_set){.columns = map->width, .rows = map->height};
    return done && warn_of_odd_size(&all) && finish(&all, cells, tiles);
}

/* Merged */

static bool has_any_traits(const bp_tiled *map) {
    for (int cell = 0; cell < map->width * map->height; cell++) {
        if (top_tile(map, cell, true)) {
            return true;
        }
    }
    return false;
}

bool bp_tell_tiles_apart(bp_job *job, const bp_tiled *map, bp_point size, bp_traced_tiles *tiles) {
    const bp_tile_set *set = &tiles->set;
    if ((map->tile_width % size.x || map->tile_height % size.y) && has_any_traits(map)) {
        bp_warn(job,
                "a tile of %dx%d spans several of its cells of %dx%d, and keeps the properties "
                "of only the top left one",
                size.x, size.y, map->tile_width, map->tile_height);
    }
    collector all;
    bp_grid merged = {set->tiles, size.x, size.y, set->count};
    int area = set->columns * set->rows;
    uint16_t *cells = bp_alloc(job, (size_t)area, sizeof *cells);
    bool done = start(job, map, size, &all) && cells;
    for (int cell = 0; done && cell < area; cell++) {
        int column = cell % set->columns * size.x / map->tile_width;
        int row = cell / set->columns * size.y / map->tile_height;
        all.in_hand->origin = top_tile(map, row * map->width + column, true);
        bp_lift_tile(&merged, set->cells[cell], all.in_hand->pixels);
        done = collect(&all, &cells[cell]);
    }
    return done && finish(&all, cells, tiles);
}
