/* A map's objects and properties as tables. docs/maps.md lists the columns. */
#include "formats/source/columns.h"
#include "formats/tiled/export.h"
#include "formats/tiled/reader.h"

#include <bitplane/maths.h>

#include <string.h>

enum { FLIP_SHIFT = 29, MAX_TYPES = UINT8_MAX };

typedef struct tabler {
    bp_columns out;
    const bp_tiled *map;
    const bp_export *to;
    const bp_traced_tiles *tiles;
    bp_dictionary types; /* "" is the first */
} tabler;

static int number_type(tabler *work, const char *type, size_t length) {
    const bp_word *word = bp_look_up(work->out.job, &work->types, type, length);
    if (work->types.count > MAX_TYPES + 1) {
        bp_fail(work->out.job, "it has more than the limit of %d types", MAX_TYPES);
    }
    return word ? (int)(word - work->types.words) : 0;
}

static void set_type(tabler *work, int row, const char *type) {
    bp_set_number(&work->out, "type", BP_BYTE_COLUMN, row, number_type(work, type, strlen(type)));
}

/* The types that were asked for come first, so that they have the same numbers in every map. */
static void number_listed_types(tabler *work) {
    number_type(work, "", 0);
    for (const char *at = work->to->types ? work->to->types : ""; *at; at += *at == ',') {
        at += strspn(at, " ");
        size_t length = strcspn(at, ",");
        const char *end = at + length;
        while (length > 0 && at[length - 1] == ' ') {
            length--;
        }
        number_type(work, at, length);
        at = end;
    }
}

static void set_properties(bp_columns *out, int row, const bp_property *properties) {
    for (const bp_property *each = properties; each->name; each++) {
        bp_set_custom(out, each->name, row, each->value);
    }
}

static void set_settings(bp_columns *out, int row, const bp_property *settings) {
    for (const bp_property *each = settings; each->name; each++) {
        bp_set_text(out, each->name, BP_ANY_COLUMN, row, each->value);
    }
}

/* Objects */

static void set_object(tabler *work, int row) {
    bp_columns *out = &work->out;
    const bp_object *object = &work->map->objects[row];
    const bp_object_detail *detail = &work->map->art->details[row];
    set_type(work, row, object->type);
    bp_set_number(out, "x", BP_SIGNED_COLUMN, row, object->box.x);
    bp_set_number(out, "y", BP_SIGNED_COLUMN, row, object->box.y);
    bp_set_number(out, "width", BP_SIGNED_COLUMN, row, object->box.width);
    bp_set_number(out, "height", BP_SIGNED_COLUMN, row, object->box.height);
    bp_set_number(out, "id", BP_SIGNED_COLUMN, row, object->id);
    bp_set_number(out, "layer", BP_SIGNED_COLUMN, row, detail->layer);
    bp_set_text(out, "name", BP_TEXT_COLUMN, row, object->name);
    bp_set_number(out, "tile", BP_SIGNED_COLUMN, row, (int)(detail->cell & BP_TILE_NUMBER));
    bp_set_number(out, "flips", BP_BYTE_COLUMN, row, (int)(detail->cell >> FLIP_SHIFT));
    bp_set_number(out, "shape", BP_BYTE_COLUMN, row, (int)detail->shape);
    bp_set_number(out, "rotation", BP_SIGNED_COLUMN, row, detail->degrees);
    bp_set_number(out, "hidden", BP_BYTE_COLUMN, row, detail->hidden);
    bp_set_text(out, "caption", BP_TEXT_COLUMN, row, detail->caption);
}

/* Returns how many points they have. */
static int put_objects(tabler *work) {
    static const char *const words[] = {"x", "y", "width", "height", "id", "layer"};
    bp_columns *out = &work->out;
    const bp_tiled *map = work->map;
    bp_begin_table(out, "object", map->object_count);
    bp_add_column(out, "type", BP_BYTE_COLUMN);
    for (int index = 0; index < BP_COUNT(words); index++) {
        bp_add_column(out, words[index], BP_SIGNED_COLUMN);
    }
    bp_add_column(out, "name", BP_TEXT_COLUMN);
    int points = 0;
    for (int row = 0; row < map->object_count; row++) {
        int count = map->art->details[row].point_count;
        set_object(work, row);
        if (count > 0) {
            bp_add_column(out, "first_point", BP_SIGNED_COLUMN);
            bp_set_number(out, "first_point", BP_SIGNED_COLUMN, row, points);
            bp_set_number(out, "points", BP_SIGNED_COLUMN, row, count);
            points += count;
        }
    }
    /* These come last, so that none takes the label of a column above. */
    bp_dictionary names = {0};
    for (int row = 0; row < map->object_count; row++) {
        const bp_object *object = &map->objects[row];
        set_properties(out, row, object->properties);
        if (object->name[0]) {
            bp_add_symbol(out->job, out->symbols, BP_CONSTANT, (size_t)row, "_named_%s",
                          bp_new_word(out->job, &names, object->name));
        }
    }
    return points;
}

static void put_points(bp_columns *out, const bp_tiled *map, int count) {
    bp_begin_table(out, "point", count);
    bp_add_column(out, "x", BP_SIGNED_COLUMN);
    bp_add_column(out, "y", BP_SIGNED_COLUMN);
    for (int object = 0, row = 0; object < map->object_count; object++) {
        const bp_object_detail *detail = &map->art->details[object];
        for (int index = 0; index < detail->point_count; index++, row++) {
            bp_set_number(out, "x", BP_SIGNED_COLUMN, row, detail->points[index].x);
            bp_set_number(out, "y", BP_SIGNED_COLUMN, row, detail->points[index].y);
        }
    }
}

/* Tiles, whose rows go by the numbers in the cells */

/* Bare cells need rows as far as the last tile that is used or has anything to say. */
static int count_bare_tiles(const bp_tiled *map) {
    int highest = (int)bp_highest_tile(map);
    for (int index = 0; index < map->art->use_count; index++) {
        const bp_tileset_use *use = &map->art->uses[index];
        for (int note = 0; note < use->tileset->note_count; note++) {
            const bp_tile_note *each = &use->tileset->notes[note];
            if ((bp_has_traits(each) || each->frame_count) && use->first + each->id > highest) {
                highest = use->first + each->id;
            }
        }
    }
    return highest;
}

static const bp_tileset_use *use_of_row(const tabler *work, int row, const bp_tile_note **note) {
    const bp_tiled_art *art = work->map->art;
    int tile = row - work->to->base;
    uint32_t origin = tile < 0 ? 0 : work->tiles ? work->tiles->origins[tile] : (uint32_t)tile + 1;
    const bp_tileset_use *use = bp_find_tileset(art->uses, art->use_count, origin);
    *note = bp_find_note(use, origin);
    return use;
}

/* Returns how many frames their animations have. */
static int put_tiles(tabler *work, int rows) {
    bp_columns *out = &work->out;
    const bp_tile_note *note = NULL;
    int frames = 0;
    bp_begin_table(out, "tile", rows);
    for (int row = 0; row < rows && !out->job->error[0]; row++) {
        use_of_row(work, row, &note);
        set_type(work, row, note ? note->type : "");
        if (note && note->frame_count > 0 && work->to->in_order && frames <= UINT16_MAX) {
            bp_add_column(out, "first_frame", BP_SIGNED_COLUMN);
            bp_set_number(out, "first_frame", BP_SIGNED_COLUMN, row, frames);
            bp_set_number(out, "frames", BP_SIGNED_COLUMN, row, note->frame_count);
            frames += note->frame_count;
        }
    }
    for (int row = 0; row < rows && !out->job->error[0]; row++) {
        if (use_of_row(work, row, &note) && note) {
            set_properties(out, row, note->traits);
        }
    }
    return frames;
}

static void put_frames(tabler *work, int tile_rows, int count) {
    bp_columns *out = &work->out;
    bp_begin_table(out, "frame", count);
    bp_add_column(out, "tile", BP_SIGNED_COLUMN);
    bp_add_column(out, "ms", BP_SIGNED_COLUMN);
    for (int tile = 0, row = 0; tile < tile_rows && !out->job->error[0]; tile++) {
        const bp_tile_note *note = NULL;
        const bp_tileset_use *use = use_of_row(work, tile, &note);
        for (int index = 0; note && index < note->frame_count; index++, row++) {
            int number = use->first + note->frames[index].id - 1 + work->to->base;
            bp_set_number(out, "tile", BP_SIGNED_COLUMN, row, number);
            bp_set_number(out, "ms", BP_SIGNED_COLUMN, row, note->frames[index].milliseconds);
        }
    }
}

/* The rest */

static void put_layers(bp_columns *out, const bp_tiled_art *art) {
    bp_begin_table(out, "layer", art->entry_count);
    bp_add_column(out, "name", BP_TEXT_COLUMN);
    for (int row = 0; row < art->entry_count; row++) {
        const bp_layer_entry *entry = &art->entries[row];
        bp_set_text(out, "name", BP_TEXT_COLUMN, row, entry->name);
        bp_set_number(out, "group", BP_SIGNED_COLUMN, row, entry->group + 1);
        set_settings(out, row, entry->settings);
    }
    for (int row = 0; row < art->entry_count; row++) {
        set_properties(out, row, art->entries[row].properties);
    }
}

static void put_map_and_tilesets(bp_columns *out, const bp_tiled *map) {
    const bp_tiled_art *art = map->art;
    bp_begin_table(out, "map", 1);
    set_settings(out, 0, art->settings);
    set_properties(out, 0, map->properties);
    bp_begin_table(out, "tileset", art->use_count);
    for (int row = 0; row < art->use_count && !out->job->error[0]; row++) {
        set_properties(out, row, art->uses[row].tileset->properties);
    }
}

static void put_types(tabler *work) {
    bp_columns *out = &work->out;
    bp_dictionary words = {0};
    bp_begin_table(out, "type", work->types.count);
    for (int row = 1; row < work->types.count; row++) {
        const char *name = (const char *)work->types.words[row].key.data;
        bp_set_text(out, "name", BP_TEXT_COLUMN, row, name);
        bp_add_symbol(out->job, out->symbols, BP_CONSTANT, (size_t)row, "_type_%s",
                      bp_new_word(out->job, &words, name));
    }
}

bool bp_tiled_tables(bp_job *job, const bp_tiled *map, const bp_export *to,
                     const bp_traced_tiles *tiles, bp_bytes *bytes, bp_symbols *symbols) {
    tabler work = {{.job = job, .symbols = symbols}, map, to, tiles, {0}};
    number_listed_types(&work);
    int points = put_objects(&work);
    if (points > 0) {
        put_points(&work.out, map, points);
    }
    int tile_rows = to->base + (tiles ? tiles->set.count : count_bare_tiles(map));
    int frames = put_tiles(&work, tile_rows);
    if (frames > 0) {
        put_frames(&work, tile_rows, frames);
    }
    put_layers(&work.out, map->art);
    put_map_and_tilesets(&work.out, map);
    put_types(&work);
    return bp_write_columns(&work.out, bytes);
}
