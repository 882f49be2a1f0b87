/* Tiled's tilesets, and the pictures behind them. */
#include "formats/tiled/reader.h"

#include "base/system.h"
#include "formats/aseprite/aseprite.h"

#include <bitplane/maths.h>
#include <bitplane/reader.h>

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LOADED_PIXELS = 1 << 26 };

/* Tiles that are cut from one file share its picture. */
static bp_tiled_picture *read_picture(bp_tiled_reader *reader, const json_t *node) {
    const char *name = bp_tiled_text(node, "image");
    if (name[0] == '\0') {
        if (json_object_get(node, "imagewidth")) {
            bp_fail(reader->job, "a picture that is embedded in its tileset is not supported");
        }
        return NULL;
    }
    const char *path = bp_tiled_path(reader, name);
    bp_word *word = bp_look_up(reader->job, &reader->pictures, path, strlen(path));
    if (!word) {
        return NULL;
    }
    if (!word->value) {
        word->value = bp_alloc(reader->job, 1, sizeof(bp_tiled_picture));
    }
    bp_tiled_picture *picture = word->value;
    if (picture) {
        picture->path = path;
    }
    return picture;
}

static int read_length(bp_tiled_reader *reader, const json_t *node, const char *key, int usual) {
    return bp_tiled_int(reader, node, key, usual, 0, BP_MAX_TILED_SIDE);
}

static void read_frames(bp_tiled_reader *reader, const json_t *nodes, bp_tile_note *note) {
    size_t count = json_array_size(nodes);
    note->frames = count > 0 ? bp_alloc(reader->job, count, sizeof *note->frames) : NULL;
    for (size_t index = 0; note->frames && index < count; index++) {
        const json_t *node = json_array_get(nodes, index);
        note->frames[note->frame_count++] = (bp_tile_frame){
            bp_tiled_int(reader, node, "tileid", bp_max(note->id, 0), 0, BP_TILE_NUMBER),
            bp_tiled_int(reader, node, "duration", 0, 0, INT_MAX)};
    }
}

static bp_tile_note read_note(bp_tiled_reader *reader, const json_t *node, int id,
                              json_t *properties) {
    bp_tile_note note = {.id = bp_tiled_int(reader, node, "id", id, 0, BP_TILE_NUMBER)};
    read_frames(reader, json_object_get(node, "animation"), &note);
    note.has_shapes =
        json_array_size(json_object_get(json_object_get(node, "objectgroup"), "objects")) > 0;
    note.type = bp_tiled_keep(reader, bp_tiled_type(node));
    note.properties = properties;
    note.traits = bp_merge_properties(reader, &properties, 1);
    note.picture = read_picture(reader, node);
    note.part.x = read_length(reader, node, "x", 0);
    note.part.y = read_length(reader, node, "y", 0);
    note.part.width = read_length(reader, node, "width", 0);
    note.part.height = read_length(reader, node, "height", 0);
    note.size.x =
        note.part.width ? note.part.width : bp_tiled_int(reader, node, "imagewidth", 0, 0, INT_MAX);
    note.size.y = note.part.height ? note.part.height
                                   : bp_tiled_int(reader, node, "imageheight", 0, 0, INT_MAX);
    return note;
}

static int compare_notes(const void *a, const void *b) {
    return ((const bp_tile_note *)a)->id - ((const bp_tile_note *)b)->id;
}

/* Before Tiled 1.2, JSON kept tiles under their ids, and their properties apart in the same way. */
static void read_early_notes(bp_tiled_reader *reader, const json_t *node, bp_tileset *tileset) {
    json_t *tiles = json_object_get(node, "tiles");
    json_t *properties = json_object_get(node, "tileproperties");
    json_t *ids = json_object();
    json_object_update(ids, tiles);
    json_object_update(ids, properties);
    const char *key = NULL;
    const json_t *unused = NULL;
    json_object_foreach(ids, key, unused) {
        int id = 0;
        bp_parse_number(reader->job, key, "a tile's id", 0, BP_TILE_NUMBER, &id);
        tileset->notes[tileset->note_count++] =
            read_note(reader, json_object_get(tiles, key), id, json_object_get(properties, key));
    }
    json_decref(ids);
}

static void read_notes(bp_tiled_reader *reader, const json_t *node, bp_tileset *tileset) {
    const json_t *tiles = json_object_get(node, "tiles");
    size_t most = json_array_size(tiles) + json_object_size(tiles) +
                  json_object_size(json_object_get(node, "tileproperties"));
    tileset->notes = bp_alloc(reader->job, most, sizeof *tileset->notes);
    if (!tileset->notes) {
        return;
    }
    for (size_t index = 0; index < json_array_size(tiles); index++) {
        const json_t *tile = json_array_get(tiles, index);
        tileset->notes[tileset->note_count++] =
            read_note(reader, tile, -1, json_object_get(tile, "properties"));
    }
    read_early_notes(reader, node, tileset);
    qsort(tileset->notes, (size_t)tileset->note_count, sizeof *tileset->notes, compare_notes);
}

static void read_anchor(const json_t *node, bp_tileset *tileset) {
    static const char *const names[3][3] = {{"topleft", "top", "topright"},
                                            {"left", "center", "right"},
                                            {"bottomleft", "bottom", "bottomright"}};
    tileset->anchor_y = 1;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (bp_tiled_is(node, "objectalignment", names[row][column])) {
                tileset->anchor_x = column / 2.0;
                tileset->anchor_y = row / 2.0;
            }
        }
    }
}

static bp_tileset *read_tileset(bp_tiled_reader *reader, const json_t *node) {
    bp_tileset *tileset = bp_alloc(reader->job, 1, sizeof *tileset);
    if (!tileset) {
        return NULL;
    }
    bp_tiled_point_at(reader, node);
    tileset->name = bp_tiled_keep(reader, bp_tiled_text(node, "name"));
    tileset->picture = read_picture(reader, node);
    int least = tileset->picture ? 1 : 0;
    tileset->tile_width = bp_tiled_int(reader, node, "tilewidth", 0, least, BP_MAX_TILED_SIDE);
    tileset->tile_height = bp_tiled_int(reader, node, "tileheight", 0, least, BP_MAX_TILED_SIDE);
    tileset->margin = read_length(reader, node, "margin", 0);
    tileset->spacing = read_length(reader, node, "spacing", 0);
    tileset->key = bp_tiled_colour(reader, node, "transparentcolor", (bp_rgba){0});
    tileset->fits_grid = bp_tiled_is(node, "tilerendersize", "grid");
    tileset->keeps_aspect = bp_tiled_is(node, "fillmode", "preserve-aspect-fit");
    const json_t *offset = json_object_get(node, "tileoffset");
    tileset->offset.x = (int)bp_tiled_real(reader, offset, "x", 0);
    tileset->offset.y = (int)bp_tiled_real(reader, offset, "y", 0);
    tileset->properties = bp_read_tiled_properties(reader, node);
    read_anchor(node, tileset);
    read_notes(reader, node, tileset);
    return bp_tiled_ok(reader) ? tileset : NULL;
}

/* Every object from a template leads here, so each file is read once. */
static const bp_tileset *read_tileset_file(bp_tiled_reader *reader, const char *name) {
    const char *from = reader->job->file;
    const char *path = bp_tiled_path(reader, name);
    bp_word *word = bp_look_up(reader->job, &reader->tilesets, path, strlen(path));
    if (word && !word->value) {
        const json_t *root = bp_tiled_open(reader, path, "tileset");
        word->value = root ? read_tileset(reader, root) : NULL;
        reader->job->file = from;
        reader->job->line = 0;
    }
    return word ? word->value : NULL;
}

bool bp_read_tileset_use(bp_tiled_reader *reader, const json_t *node, bp_tileset_use *use) {
    use->first = bp_tiled_int(reader, node, "firstgid", 0, 1, BP_TILE_NUMBER);
    const char *source = bp_tiled_text(node, "source");
    use->embedded = source[0] == '\0';
    use->tileset = use->embedded ? read_tileset(reader, node) : read_tileset_file(reader, source);
    return use->tileset && bp_tiled_ok(reader);
}

const bp_tileset_use *bp_find_tileset(const bp_tileset_use *uses, int count, uint32_t cell) {
    /* Those before `low` start at or below the number, those from `high` above it. */
    int low = 0;
    int high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (uses[middle].first <= (int)(cell & BP_TILE_NUMBER)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &uses[low - 1] : NULL;
}

int bp_end_of_use(const bp_tiled_art *art, const bp_tileset_use *use) {
    return use + 1 < art->uses + art->use_count ? use[1].first : BP_TILE_NUMBER + 1;
}

static const bp_tile_note *note_for(const bp_tileset *tileset, int id) {
    return bsearch(&(bp_tile_note){.id = id}, tileset->notes, (size_t)tileset->note_count,
                   sizeof *tileset->notes, compare_notes);
}

const bp_tile_note *bp_find_note(const bp_tileset_use *use, uint32_t cell) {
    return use ? note_for(use->tileset, (int)(cell & BP_TILE_NUMBER) - use->first) : NULL;
}

const bp_tile_note *bp_note_of(const bp_tiled *map, uint32_t cell) {
    return bp_find_note(bp_find_tileset(map->art->uses, map->art->use_count, cell), cell);
}

bool bp_has_traits(const bp_tile_note *note) {
    return note && (note->type[0] || note->traits->name);
}

static bool load_picture(bp_job *job, bp_tiled_art *art, const bp_tileset *tileset,
                         bp_tiled_picture *picture) {
    if (picture->image.pixels) {
        return true;
    }
    if (!bp_can_read(picture->path)) {
        return bp_fail(job, "cannot open the picture %s of the tileset '%.60s': %s", picture->path,
                       tileset->name, strerror(errno));
    }
    if (art->loaded_pixels > MAX_LOADED_PIXELS) {
        return bp_fail(job, "its tilesets' pictures pass the limit of %d pixels",
                       MAX_LOADED_PIXELS);
    }
    bp_bytes file;
    bp_image image;
    bp_index_painter painter = art->by_indices;
    if (!bp_read_file(job, picture->path, &file) ||
        !(painter.paint ? painter.paint(job, painter.user, file, tileset->key, &image)
                        : bp_read_picture(job, file, NULL, &image, NULL))) {
        return false;
    }
    picture->image = image;
    art->loaded_pixels += (int64_t)image.width * image.height;
    job->file = art->path;
    return true;
}

/* Like Tiled, this trusts the picture and not the size that the tileset remembers. A tile past the
   last lies outside the picture. */
static bp_rect part_of_sheet(const bp_tileset *tileset, const bp_image *image, int id) {
    int step_x = tileset->tile_width + tileset->spacing;
    int step_y = tileset->tile_height + tileset->spacing;
    int columns = (image->width - tileset->margin + tileset->spacing) / step_x;
    if (columns < 1 || id / columns > image->height / step_y) {
        return (bp_rect){image->width, image->height, 1, 1};
    }
    return (bp_rect){tileset->margin + id % columns * step_x,
                     tileset->margin + id / columns * step_y, tileset->tile_width,
                     tileset->tile_height};
}

bool bp_locate_tile(bp_job *job, bp_tiled_art *art, uint32_t cell, bp_tile_source *source) {
    *source = (bp_tile_source){0};
    const bp_tileset_use *use = bp_find_tileset(art->uses, art->use_count, cell);
    if (!use) {
        return true;
    }
    const bp_tileset *tileset = use->tileset;
    const bp_tile_note *note = bp_find_note(use, cell);
    bool animated = note && note->frame_count > 0 && !art->still;
    int id = animated ? note->frames->id : (int)(cell & BP_TILE_NUMBER) - use->first;
    note = note_for(tileset, id);
    bp_tiled_picture *picture = note && note->picture ? note->picture : tileset->picture;
    if (!picture) {
        return true;
    }
    if (!load_picture(job, art, tileset, picture)) {
        return false;
    }
    const bp_image *image = &picture->image;
    bp_rect part = note && note->picture ? note->part : part_of_sheet(tileset, image, id);
    if (part.width == 0 || part.height == 0) {
        part = (bp_rect){0, 0, image->width, image->height};
    }
    if (part.x + part.width <= image->width && part.y + part.height <= image->height) {
        *source = (bp_tile_source){tileset, image, part,
                                   art->by_indices.paint ? (bp_rgba){0} : tileset->key};
    }
    return true;
}
