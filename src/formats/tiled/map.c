/* A Tiled map as a game uses it. Each different stack of Tiled's tiles on a cell is drawn once, and
   becomes one of the game's tiles. */
#include "formats/picture/colour.h"
#include "formats/picture/grid.h"
#include "formats/picture/loss.h"
#include "formats/tiled/export.h"
#include "formats/tiled/reader.h"
#include "formats/zx/attributes.h"

#include <bitplane/formats/sprite.h>

#include <math.h>
#include <string.h>

enum { MAX_SIDE = 65536, MAX_TILES = UINT16_MAX, MAX_TILE_PIXELS = 1 << 26, ATTRIBUTE_CELL = 8 };

/* What makes two cells the same tile. */
typedef struct likeness {
    const char *type;              /* NULL for none; the reader keeps one copy of each */
    const bp_property *properties; /* NULL for none */
    bp_rgba pixels[];
} likeness;

typedef struct cutter {
    bp_job *job;
    const bp_tiled *source;
    bp_grid canvas; /* of one cell */
    int tile_pixels;
    likeness *cell;      /* the one in hand */
    bp_dictionary tiles; /* of likenesses */
    bp_stacks stacks;
    bool audits; /* colours that are lost get warnings */
} cutter;

static int opaque_pixels(const cutter *cut, const likeness *tile) {
    int count = 0;
    for (int index = 0; index < cut->tile_pixels; index++) {
        count += bp_is_opaque(tile->pixels[index]);
    }
    return count;
}

static const likeness *tile_at(const cutter *cut, int index) {
    return (const void *)cut->tiles.words[index].key.data;
}

/* The tile that a layer's offset brings nearest to a cell of the map. */
static uint32_t cell_over(const bp_tiled *source, const bp_tiled_layer *layer, int index) {
    long column = index % source->width - lround(layer->x / source->tile_width);
    long row = index / source->width - lround(layer->y / source->tile_height);
    bool inside = column >= 0 && column < source->width && row >= 0 && row < source->height;
    return inside ? layer->cells[row * source->width + column] & BP_TILE_NUMBER : 0;
}

/* Draws a cell, and finds its tile's place among `tiles`, from 1. */
static bool cut_cell(cutter *cut, int index, uint32_t cell, uint16_t *number) {
    const bp_tiled_art *art = cut->source->art;
    memset(cut->canvas.image.pixels, 0, (size_t)cut->tile_pixels * sizeof(bp_rgba));
    if (!bp_count_drawn(cut->job, cut->source, cut->tile_pixels) ||
        !bp_draw_stack(&cut->stacks, index, &cut->canvas.image)) {
        return false;
    }
    bp_lift_tile(&cut->canvas, 0, cut->cell->pixels);
    if (cell == 0 && opaque_pixels(cut, cut->cell) == 0) {
        return true;
    }
    const bp_tile_note *note = bp_find_note(bp_find_tileset(art->uses, art->use_count, cell), cell);
    cut->cell->type = note && note->type[0] ? note->type : NULL;
    cut->cell->properties = note && note->traits->name ? note->traits : NULL;
    size_t size = sizeof(likeness) + (size_t)cut->tile_pixels * sizeof(bp_rgba);
    const bp_word *tile = bp_look_up(cut->job, &cut->tiles, cut->cell, size);
    if (!tile || cut->tiles.count > MAX_TILES ||
        cut->tiles.count > MAX_TILE_PIXELS / cut->tile_pixels) {
        return bp_fail(cut->job, "its different tiles pass the limit: %d of them, and %d pixels",
                       MAX_TILES, MAX_TILE_PIXELS);
    }
    *number = (uint16_t)(tile - cut->tiles.words + 1);
    return true;
}

static bool cut_layer(cutter *cut, bp_tiled_layer layer, uint16_t *cells) {
    /* A machine has no partial transparency. Artists fade a layer only to see past it in Tiled. */
    layer.opacity = 1;
    layer.tint.a = BP_FULL;
    bp_dictionary seen = {0}; /* each word's value is the first cell of its sort */
    bool done = bp_stack_layer(&cut->stacks, &layer);
    for (int index = 0; done && index < cut->source->width * cut->source->height; index++) {
        const uint32_t sort[] = {cut->stacks.cells[index], cell_over(cut->source, &layer, index)};
        if (sort[0] == 0 && sort[1] == 0) {
            continue;
        }
        bp_word *word = bp_look_up(&cut->stacks.memory, &seen, sort, sizeof sort);
        if (!word) {
            return bp_fail(cut->job, "out of memory");
        }
        if (!word->value) {
            word->value = &cells[index];
            done = cut_cell(cut, index, sort[1], &cells[index]);
        }
        cells[index] = *(const uint16_t *)word->value;
    }
    return done;
}

/* Names the first cell that has a tile of the sheet, whose tiles are numbered from `first`. */
static void warn_of_colour(const cutter *cut, const bp_map *map, const bp_grid *sheet, int first,
                           const bp_loss *loss) {
    int across = sheet->image.width / sheet->tile_width;
    int tile = first + loss->at.y / sheet->tile_height * across + loss->at.x / sheet->tile_width;
    for (const bp_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int cell = 0; cell < map->width * map->height; cell++) {
            if (layer->cells[cell] == tile) {
                bp_warn(cut->job, "%s, as in cell %d,%d of layer '%.60s'", loss->what,
                        cell % map->width, cell / map->width, layer->name);
                return;
            }
        }
    }
}

static bool find_clash(const cutter *cut, const bp_grid *sheet, bp_loss *loss) {
    int across = sheet->image.width / sheet->tile_width;
    for (int tile = 0; tile < sheet->count; tile++) {
        bp_lift_tile(sheet, tile, cut->canvas.image.pixels);
        if (bp_count_clashes(&cut->canvas.image) > 0) {
            *loss =
                (bp_loss){{tile % across * sheet->tile_width, tile / across * sheet->tile_height},
                          "colours clash"};
            return true;
        }
    }
    return false;
}

static void audit_colours(const cutter *cut, const bp_map *map, const bp_grid *sheet, int first,
                          bp_machine machine, bool coloured) {
    const bp_palette ega = bp_machine_palette(BP_EGA);
    bp_loss loss;
    if (bp_find_translucency(&sheet->image, &loss)) {
        warn_of_colour(cut, map, sheet, first, &loss);
    }
    if (machine == BP_EGA ? bp_find_palette_loss(&sheet->image, &ega, "EGA", &loss)
        : coloured        ? find_clash(cut, sheet, &loss) || bp_find_zx_loss(&sheet->image, &loss)
                          : bp_find_one_bit_loss(&sheet->image, &loss)) {
        warn_of_colour(cut, map, sheet, first, &loss);
    }
}

/* Makes the map's masked or solid tiles of `count` tiles, given by their places among `tiles`. */
static bool make_frames(const cutter *cut, bp_recipe recipe, const int *places, int count,
                        bp_map *map) {
    bool masked = recipe.mask != BP_MASK_NONE;
    bp_sprite *sprite = masked ? &map->masked : &map->solid;
    bp_grid sheet = cut->canvas;
    sheet.count = count > 0 ? count : 1;
    if (!bp_new_grid(cut->job, 0, &sheet)) {
        return false;
    }
    for (int frame = 0; frame < count; frame++) {
        bp_lay_tile(&sheet, frame, (const uint8_t *)tile_at(cut, places[frame])->pixels);
    }
    recipe.frame_width = sheet.tile_width;
    recipe.frame_height = sheet.tile_height;
    bool coloured = recipe.machine == BP_ZX && !masked && sheet.tile_width % ATTRIBUTE_CELL == 0 &&
                    sheet.tile_height % ATTRIBUTE_CELL == 0;
    void (*warn)(void *, const char *) = cut->job->warn;
    if (cut->audits) {
        audit_colours(cut, map, &sheet, masked ? map->solid.frames + 1 : 1, recipe.machine,
                      coloured);
        cut->job->warn = NULL; /* or the same would be told again, by its place in the sheet */
    }
    bool done =
        (coloured ? bp_make_picture : bp_make_sprite)(cut->job, &sheet.image, &recipe, sprite);
    cut->job->warn = warn;
    sprite->frames = count;
    return done;
}

/* Puts the solid tiles first, and renumbers the cells to match. */
static bool sort_tiles(const cutter *cut, bp_machine machine, uint16_t *cells, bp_map *map) {
    size_t count = (size_t)cut->tiles.count;
    int *places = bp_alloc(cut->job, count, sizeof *places);
    uint16_t *numbers = bp_alloc(cut->job, count + 1, sizeof *numbers);
    const char **types = bp_alloc(cut->job, count + 1, sizeof *types);
    const bp_property **properties = bp_alloc(cut->job, count + 1, sizeof(bp_property *));
    if (!places || !numbers || !types || !properties) {
        return false;
    }
    types[0] = "";
    int sorted = 0;
    int solid_count = 0;
    for (int masked = 0; masked <= 1; masked++) {
        solid_count = sorted;
        for (int place = 0; place < cut->tiles.count; place++) {
            const likeness *tile = tile_at(cut, place);
            if ((opaque_pixels(cut, tile) < cut->tile_pixels) == masked) {
                places[sorted++] = place;
                numbers[place + 1] = (uint16_t)sorted;
                types[sorted] = tile->type ? tile->type : "";
                properties[sorted] = tile->properties;
                map->tile_properties = tile->properties ? properties : map->tile_properties;
            }
        }
    }
    for (int index = 0; index < map->layer_count * map->width * map->height; index++) {
        cells[index] = numbers[cells[index]];
    }
    map->tile_types = types;
    return make_frames(cut, (bp_recipe){.machine = machine}, places, solid_count, map) &&
           make_frames(cut, (bp_recipe){.machine = machine, .mask = BP_MASK_ALPHA},
                       places + solid_count, sorted - solid_count, map);
}

static bool cut_map(bp_job *job, const bp_tiled *source, bp_machine machine, bool audits,
                    bp_map *map) {
    job->file = source->art->path;
    if (source->width > MAX_SIDE / source->tile_width ||
        source->height > MAX_SIDE / source->tile_height) {
        return bp_fail(job, "a map of %dx%d tiles is past the limit of %d pixels a side",
                       source->width, source->height, MAX_SIDE);
    }
    int area = source->width * source->height;
    cutter cut = {.job = job,
                  .source = source,
                  .canvas = {.tile_width = source->tile_width, .tile_height = source->tile_height},
                  .tile_pixels = source->tile_width * source->tile_height,
                  .stacks = {.job = job, .map = source},
                  .audits = audits};
    if (!bp_new_image(job, source->tile_width, source->tile_height, &cut.canvas.image)) {
        return false;
    }
    cut.cell = bp_alloc(job, sizeof(likeness) + (size_t)cut.tile_pixels * sizeof(bp_rgba), 1);
    bp_layer *layers = bp_alloc(job, (size_t)source->layer_count, sizeof *layers);
    uint16_t *cells = bp_alloc(job, (size_t)source->layer_count * (size_t)area, sizeof *cells);
    *map = (bp_map){.width = source->width,
                    .height = source->height,
                    .layer_count = source->layer_count,
                    .object_count = source->object_count,
                    .layers = layers,
                    .objects = source->objects,
                    .properties = source->properties};
    bool done = cut.cell && layers && cells;
    for (int index = 0; done && index < source->layer_count; index++) {
        const bp_tiled_layer *layer = &source->layers[index];
        layers[index] = (bp_layer){layer->name, cells + index * area, layer->hidden};
        done = cut_layer(&cut, *layer, cells + index * area);
    }
    bp_job_free(&cut.stacks.memory);
    return done && sort_tiles(&cut, machine, cells, map);
}

bool bp_cut_map(bp_job *job, const bp_tiled *source, bp_machine machine, bp_map *map) {
    return cut_map(job, source, machine, true, map);
}

bool bp_load_map(bp_job *job, const char *path, bp_machine machine, bp_map *map) {
    bp_tiled source;
    return bp_read_tiled(job, path, &source) && cut_map(job, &source, machine, false, map);
}
