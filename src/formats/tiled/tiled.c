/* A Tiled map and its layers. */
#include "formats/tiled/reader.h"

#include "base/text.h"
#include "formats/picture/colour.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_GROUP_DEPTH = 32, CHUNK_SIDE = 16 };

/* A layer that is not a group, with what the groups around it add. */
typedef struct leaf {
    const json_t *node;
    int entry;
    bp_tiled_layer look;
    struct patch *patches;
    struct leaf *next;
} leaf;

/* Decoded cells: a whole layer, or a chunk of an infinite one. */
typedef struct patch {
    bp_rect area;
    uint32_t *cells;
    struct patch *next;
} patch;

typedef struct map_reader {
    bp_tiled_reader *reader;
    bp_tiled *map;
    bool infinite;
    bp_rect area; /* the cells that the map covers */
    int64_t decoded_cells;
    leaf *leaves, **end;
} map_reader;

static bool check_cell_count(bp_job *job, double count) {
    return count <= BP_MAX_TILED_CELLS ||
           bp_fail(job, "its layers have %.0f cells, and the limit is %d", count,
                   BP_MAX_TILED_CELLS);
}

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

static bp_tiled_layer read_look(bp_tiled_reader *reader, const json_t *node,
                                const bp_tiled_layer *group) {
    bp_tiled_layer look = {.name = bp_tiled_keep(reader, bp_tiled_text(node, "name"))};
    look.hidden = !bp_tiled_int(reader, node, "visible", 1, 0, 1) || group->hidden;
    look.x = group->x + bp_tiled_real(reader, node, "offsetx", 0);
    look.y = group->y + bp_tiled_real(reader, node, "offsety", 0);
    look.opacity = group->opacity * fmin(fmax(bp_tiled_real(reader, node, "opacity", 1), 0), 1);
    bp_rgba tint = bp_tiled_colour(reader, node, "tintcolor", BP_WHITE);
    look.tint = (bp_rgba){multiply(tint.r, group->tint.r), multiply(tint.g, group->tint.g),
                          multiply(tint.b, group->tint.b), multiply(tint.a, group->tint.a)};
    return look;
}

/* Any layer's offset makes the picture larger, even that of one which is not drawn. */
static void make_room(bp_tiled_art *art, const bp_tiled_layer *look) {
    art->left = (int)fmax(art->left, ceil(-look->x));
    art->top = (int)fmax(art->top, ceil(-look->y));
    art->right = (int)fmax(art->right, ceil(look->x));
    art->bottom = (int)fmax(art->bottom, ceil(look->y));
}

static size_t count_entries(bp_job *job, const json_t *group, int depth) {
    if (depth > MAX_GROUP_DEPTH) {
        bp_fail(job, "its groups lie more than %d deep", MAX_GROUP_DEPTH);
        return 0;
    }
    const json_t *layers = json_object_get(group, "layers");
    size_t count = json_array_size(layers);
    for (size_t index = 0; index < json_array_size(layers); index++) {
        const json_t *node = json_array_get(layers, index);
        count += bp_tiled_is(node, "type", "group") ? count_entries(job, node, depth + 1) : 0;
    }
    return count;
}

static int add_entry(const map_reader *in, const json_t *node, int group) {
    bp_tiled_reader *reader = in->reader;
    reader->art->entries[reader->art->entry_count] = (bp_layer_entry){
        .name = bp_tiled_keep(reader, bp_tiled_text(node, "name")),
        .group = group,
        .tile_layer = bp_tiled_is(node, "type", "tilelayer") ? in->map->layer_count : -1,
        .holds_objects = bp_tiled_is(node, "type", "objectgroup"),
        .settings = bp_read_tiled_settings(reader, node),
        .properties = bp_read_tiled_properties(reader, node)};
    return reader->art->entry_count++;
}

/* Flattens the groups into a list of leaves, and counts the tile layers and objects. */
static bool find_leaves(map_reader *in, const json_t *group, const bp_tiled_layer *inherited,
                        int group_entry) {
    bp_tiled_reader *reader = in->reader;
    const json_t *layers = json_object_get(group, "layers");
    for (size_t index = 0; index < json_array_size(layers) && bp_tiled_ok(reader); index++) {
        const json_t *node = json_array_get(layers, index);
        bp_tiled_layer look = read_look(reader, node, inherited);
        int entry = add_entry(in, node, group_entry);
        if (bp_tiled_is(node, "type", "group")) {
            find_leaves(in, node, &look, entry);
            continue;
        }
        *in->end = bp_alloc(reader->job, 1, sizeof(leaf));
        if (!*in->end) {
            return false;
        }
        **in->end = (leaf){.node = node, .entry = entry, .look = look};
        in->end = &(*in->end)->next;
        in->map->layer_count += bp_tiled_is(node, "type", "tilelayer");
        in->map->object_count += (int)json_array_size(json_object_get(node, "objects"));
        reader->art->has_image_layer |= !look.hidden && !bp_tiled_is(node, "image", "");
        make_room(reader->art, &look);
    }
    return bp_tiled_ok(reader);
}

/* Tile layers */

/* Grows an infinite map by the chunk that holds a cell. */
static void cover_cell(bp_rect *area, int x, int y) {
    bp_rect chunk = {x & -CHUNK_SIDE, y & -CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE};
    bp_rect old = area->width > 0 ? *area : chunk;
    area->x = (int)fmin(old.x, chunk.x);
    area->y = (int)fmin(old.y, chunk.y);
    area->width = (int)fmax(old.x + old.width, chunk.x + chunk.width) - area->x;
    area->height = (int)fmax(old.y + old.height, chunk.y + chunk.height) - area->y;
}

static bool read_patch(map_reader *in, leaf *layer, const json_t *node) {
    bp_tiled_reader *reader = in->reader;
    bp_rect area = {0};
    if (node != layer->node) {
        area.x = (int)bp_tiled_real(reader, node, "x", 0);
        area.y = (int)bp_tiled_real(reader, node, "y", 0);
    }
    area.width = bp_tiled_int(reader, node, "width", in->area.width, 0, BP_MAX_TILED_CELLS);
    area.height = bp_tiled_int(reader, node, "height", in->area.height, 0, BP_MAX_TILED_CELLS);
    int64_t count = (int64_t)area.width * area.height;
    in->decoded_cells += count;
    if (!bp_tiled_ok(reader) || !check_cell_count(reader->job, (double)in->decoded_cells)) {
        return false;
    }
    uint32_t *cells =
        bp_tiled_decode(reader->job, layer->node, json_object_get(node, "data"), (size_t)count);
    patch *added = cells ? bp_alloc(reader->job, 1, sizeof *added) : NULL;
    if (!added) {
        return false;
    }
    *added = (patch){area, cells, layer->patches};
    layer->patches = added;
    for (int index = 0; in->infinite && index < count; index++) {
        if (cells[index] & BP_TILE_NUMBER) {
            cover_cell(&in->area, area.x + index % area.width, area.y + index / area.width);
        }
    }
    return true;
}

static bool read_patches(map_reader *in, leaf *layer) {
    const json_t *chunks = json_object_get(layer->node, "chunks");
    const json_t *data = json_object_get(layer->node, "data");
    const char *text = bp_tiled_text(layer->node, "data");
    bool blank = json_array_size(data) == 0 && text[strspn(text, BP_SPACES)] == '\0';
    if (!chunks && !(in->infinite && blank)) {
        return read_patch(in, layer, layer->node);
    }
    bool done = true;
    for (size_t index = 0; done && index < json_array_size(chunks); index++) {
        done = read_patch(in, layer, json_array_get(chunks, index));
    }
    return done;
}

/* Lays a layer's patches into one grid the size of the map. */
static const uint32_t *join_patches(bp_job *job, const patch *patches, bp_rect area) {
    if (patches && !patches->next && memcmp(&patches->area, &area, sizeof area) == 0) {
        return patches->cells;
    }
    uint32_t *cells = bp_alloc(job, (size_t)area.width * (size_t)area.height, sizeof *cells);
    for (const patch *part = patches; cells && part; part = part->next) {
        for (int index = 0; index < part->area.width * part->area.height; index++) {
            int x = part->area.x + index % part->area.width - area.x;
            int y = part->area.y + index / part->area.width - area.y;
            if (part->cells[index] && x >= 0 && x < area.width && y >= 0 && y < area.height) {
                cells[y * area.width + x] = part->cells[index];
            }
        }
    }
    return cells;
}

static bool check_area(const map_reader *in) {
    in->reader->job->line = 0;
    return check_cell_count(in->reader->job, (double)in->area.width * in->area.height *
                                                 fmax(in->map->layer_count, 1));
}

static bool read_tile_layers(map_reader *in) {
    bp_job *job = in->reader->job;
    bool done = check_area(in);
    for (leaf *layer = in->leaves; done && layer; layer = layer->next) {
        done = !bp_tiled_is(layer->node, "type", "tilelayer") || read_patches(in, layer);
    }
    if (in->area.width == 0) {
        in->area = (bp_rect){0, 0, 1, 1};
    }
    bp_tiled_layer *next = bp_alloc(job, (size_t)in->map->layer_count, sizeof *next);
    in->map->layers = next;
    in->map->width = in->area.width;
    in->map->height = in->area.height;
    done = done && next && check_area(in);
    for (leaf *layer = in->leaves; done && layer; layer = layer->next) {
        if (bp_tiled_is(layer->node, "type", "tilelayer")) {
            layer->look.cells = join_patches(job, layer->patches, in->area);
            *next++ = layer->look;
            done = layer->look.cells != NULL;
        }
    }
    return done;
}

/* The rest of the map */

static bool read_objects(const map_reader *in) {
    bp_job *job = in->reader->job;
    double left = (double)in->area.x * in->map->tile_width;
    double top = (double)in->area.y * in->map->tile_height;
    if (fmax(fabs(left), fabs(top)) > BP_MAX_TILED_POSITION) {
        return bp_fail(job, "its tiles lie over %d pixels from the origin", BP_MAX_TILED_POSITION);
    }
    bp_object *next = bp_alloc(job, (size_t)in->map->object_count, sizeof *next);
    bp_object_detail *detail = bp_alloc(job, (size_t)in->map->object_count, sizeof *detail);
    in->map->objects = next;
    in->reader->art->details = detail;
    bool done = next && detail;
    for (const leaf *layer = in->leaves; done && layer; layer = layer->next) {
        const json_t *nodes = json_object_get(layer->node, "objects");
        for (size_t index = 0; done && index < json_array_size(nodes); index++) {
            detail->layer = layer->entry;
            done =
                bp_read_tiled_object(in->reader, json_array_get(nodes, index), layer->look.x - left,
                                     layer->look.y - top, next++, detail++);
        }
    }
    return done;
}

static int compare_uses(const void *a, const void *b) {
    return ((const bp_tileset_use *)a)->first - ((const bp_tileset_use *)b)->first;
}

static bool read_tilesets(bp_tiled_reader *reader, const json_t *nodes) {
    bp_tiled_art *art = reader->art;
    art->use_count = (int)json_array_size(nodes);
    art->uses = bp_alloc(reader->job, json_array_size(nodes), sizeof *art->uses);
    bool done = art->uses != NULL;
    for (size_t index = 0; done && index < json_array_size(nodes); index++) {
        done = bp_read_tileset_use(reader, json_array_get(nodes, index), &art->uses[index]);
    }
    if (done) {
        qsort(art->uses, json_array_size(nodes), sizeof *art->uses, compare_uses);
    }
    return done;
}

static bool read_map(bp_tiled_reader *reader, const json_t *root, bp_tiled *map) {
    const char *orientation = bp_tiled_text(root, "orientation");
    if (orientation[0] == '\0') {
        return bp_fail(reader->job, "it has no orientation, so it is not a Tiled map");
    }
    if (strcmp(orientation, "orthogonal") != 0) {
        return bp_fail(reader->job, "%.20s maps are not supported, only orthogonal ones",
                       orientation);
    }
    map_reader in = {.reader = reader, .map = map, .end = &in.leaves};
    in.infinite = bp_tiled_int(reader, root, "infinite", 0, 0, 1);
    if (!in.infinite) {
        in.area.width = bp_tiled_int(reader, root, "width", 0, 1, BP_MAX_TILED_CELLS);
        in.area.height = bp_tiled_int(reader, root, "height", 0, 1, BP_MAX_TILED_CELLS);
    }
    map->tile_width = bp_tiled_int(reader, root, "tilewidth", 0, 1, BP_MAX_TILED_SIDE);
    map->tile_height = bp_tiled_int(reader, root, "tileheight", 0, 1, BP_MAX_TILED_SIDE);
    map->properties = bp_read_tiled_properties(reader, root);
    reader->art->settings = bp_read_tiled_settings(reader, root);
    reader->art->entries =
        bp_alloc(reader->job, count_entries(reader->job, root, 0), sizeof(bp_layer_entry));
    const char *order = bp_tiled_text(root, "renderorder");
    reader->art->from_right = strstr(order, "left") != NULL;
    reader->art->from_below = strstr(order, "up") != NULL;
    const json_t *tilesets = json_object_get(root, "tilesets");
    map->tileset_count = (int)json_array_size(tilesets);
    bp_tiled_layer plain = {.opacity = 1, .tint = BP_WHITE};
    return bp_tiled_ok(reader) && read_tilesets(reader, tilesets) &&
           find_leaves(&in, root, &plain, -1) && read_tile_layers(&in) && read_objects(&in);
}

bool bp_read_tiled(bp_job *job, const char *path, bp_tiled *map) {
    *map = (bp_tiled){.art = bp_alloc(job, 1, sizeof *map->art)};
    path = bp_format(job, "%s", path);
    if (!map->art || !path) {
        return false;
    }
    map->art->path = path;
    bp_tiled_reader reader = {.job = job, .art = map->art, .documents = json_object()};
    const json_t *root = bp_tiled_open(&reader, path, "map");
    bool done = root && read_map(&reader, root, map);
    json_decref(reader.documents);
    job->file = path;
    job->line = 0;
    return done;
}
