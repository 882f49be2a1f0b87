/* What each form of a map leaves out. There is one warning for each kind of thing, which names the
   first of its kind. */
#include "formats/picture/colour.h"
#include "formats/tiled/export.h"
#include "formats/tiled/reader.h"

#include <stdio.h>
#include <string.h>

#define TABLES_KEEP "--objects FILE keeps"

typedef struct audit {
    bp_job *job;
    const bp_tiled *map;
    const bp_export *to;
    const bp_layer_entry *only; /* the layer that was asked for, or NULL */
} audit;

static bool is_for_engine(const audit *check) {
    return check->to->form == BP_MAP_FOR_ENGINE;
}

/* Only `convert` writes tables. */
static const char *table_advice(const audit *check) {
    return is_for_engine(check) ? "'bitplane convert' with " TABLES_KEEP : TABLES_KEEP;
}

/* Objects */

static const char *lost_detail(const bp_object *object, const bp_object_detail *detail) {
    bool boxed = detail->shape == BP_SHAPE_RECTANGLE || detail->shape == BP_SHAPE_POINT;
    return detail->caption[0]                                     ? "text"
           : !boxed                                               ? "shape"
           : detail->degrees                                      ? "rotation"
           : detail->cell > BP_TILE_NUMBER                        ? "flip"
           : detail->hidden                                       ? "being hidden"
           : detail->cell && !object->type[0] && !object->name[0] ? "tile, and has no type or name"
                                                                  : NULL;
}

static void audit_objects(const audit *check) {
    const bp_tiled *map = check->map;
    const bp_object *object = map->objects;
    if (map->object_count > 0 && !is_for_engine(check)) {
        bp_warn(check->job,
                "its objects are left out (%d in all), the first being '%.60s' (id %d) "
                "at %d,%d; " TABLES_KEEP " them, and tile properties too",
                map->object_count, object->name[0] ? object->name : object->type, object->id,
                object->box.x, object->box.y);
        return;
    }
    for (int index = 0; index < map->object_count; index++, object++) {
        const char *lost = lost_detail(object, &map->art->details[index]);
        if (lost) {
            bp_warn(check->job,
                    "a game gets only an object's box, so the object with id %d at %d,%d loses its "
                    "%s; %s that",
                    object->id, object->box.x, object->box.y, lost, table_advice(check));
            return;
        }
    }
}

/* The map and its tilesets. A tileset in a file of its own keeps its properties in that file. */

static void audit_properties(const audit *check) {
    const bp_tiled_art *art = check->map->art;
    const bp_property *first = is_for_engine(check) || !check->map->properties->name
                                   ? art->settings
                                   : check->map->properties;
    if (first->name) {
        bp_warn(check->job, "properties of the map are left out, the first being '%.60s'; %s them",
                first->name, table_advice(check));
    }
    for (int index = 0; index < art->use_count; index++) {
        const bp_tileset *tileset = art->uses[index].tileset;
        if (art->uses[index].embedded && tileset->properties->name) {
            bp_warn(
                check->job,
                "properties of tilesets are left out, the first being '%.60s' of '%.60s'; %s them",
                tileset->properties->name, tileset->name, table_advice(check));
            return;
        }
    }
}

/* Layers */

enum {
    PICTURE = 1 << BP_MAP_AS_PICTURE,
    CELLS = 1 << BP_MAP_AS_CELLS,
    ENGINE = 1 << BP_MAP_FOR_ENGINE
};

static const struct layer_loss {
    const char *keys[2]; /* of its settings; with none, this is about its properties */
    const char *what;
    unsigned lost_in, even_with_tables;
} layer_losses[] = {
    {{"image"},
     "its picture, as only tile layers are drawn",
     PICTURE | CELLS | ENGINE,
     PICTURE | CELLS},
    {{"mode"}, "its blend mode, as only 'normal' is drawn", PICTURE | CELLS | ENGINE, PICTURE},
    {{"offsetx", "offsety"}, "its offset", CELLS, 0},
    {{"tintcolor"}, "its tint", CELLS, 0},
    {{"opacity"}, "its opacity", CELLS | ENGINE, 0},
    {{"parallaxx", "parallaxy"}, "its parallax", PICTURE | CELLS | ENGINE, 0},
    {{"class"}, "its class", PICTURE | CELLS | ENGINE, 0},
    {{NULL}, "its properties", PICTURE | CELLS | ENGINE, 0},
};

static bool suffers(const bp_layer_entry *entry, const struct layer_loss *loss) {
    if (!loss->keys[0]) {
        return entry->properties->name != NULL;
    }
    /* How an object layer looks matters only in the editor, and its offset is in its objects. */
    bool about_looks = !(loss->lost_in & PICTURE);
    return !(about_looks && entry->holds_objects) &&
           (bp_find_property(entry->settings, loss->keys[0]) ||
            (loss->keys[1] && bp_find_property(entry->settings, loss->keys[1])));
}

/* Among all the layers, or the one that was asked for and the groups around it. */
static const bp_layer_entry *first_sufferer(const audit *check, const struct layer_loss *loss) {
    const bp_tiled_art *art = check->map->art;
    const bp_layer_entry *entry = check->only;
    while (entry && !suffers(entry, loss)) {
        entry = entry->group < 0 ? NULL : &art->entries[entry->group];
    }
    for (int index = 0; !check->only && !entry && index < art->entry_count; index++) {
        entry = suffers(&art->entries[index], loss) ? &art->entries[index] : NULL;
    }
    return entry;
}

static void audit_layers(const audit *check) {
    unsigned form = 1U << check->to->form;
    for (int index = 0; index < BP_COUNT(layer_losses); index++) {
        const struct layer_loss *loss = &layer_losses[index];
        unsigned lost_in = check->to->tables ? loss->even_with_tables : loss->lost_in;
        const bp_layer_entry *entry = lost_in & form ? first_sufferer(check, loss) : NULL;
        if (entry && loss->even_with_tables & (is_for_engine(check) ? PICTURE : form)) {
            bp_warn(check->job, "layer '%.60s' loses %s", entry->name, loss->what);
        } else if (entry) {
            bp_warn(check->job, "layer '%.60s' loses %s; %s that", entry->name, loss->what,
                    table_advice(check));
        }
    }
}

static void audit_hidden_layers(const audit *check) {
    const bp_tiled *map = check->map;
    for (const bp_tiled_layer *layer = map->layers; layer < map->layers + map->layer_count;
         layer++) {
        for (int cell = 0; layer->hidden && cell < map->width * map->height; cell++) {
            if (layer->cells[cell] & BP_TILE_NUMBER) {
                bp_warn(check->job,
                        "layer '%.60s' is hidden, so its tiles are left out; --layer NAME takes "
                        "any one layer",
                        layer->name);
                return;
            }
        }
    }
}

/* Tiles */

typedef enum tile_loss { TRAITS, COVERED, ANIMATION, COLLISIONS, TILE_LOSSES } tile_loss;

static bool loses(const audit *check, tile_loss loss, const bp_tile_note *note, bool covers) {
    const bp_export *to = check->to;
    switch (loss) {
    case TRAITS:
        return !is_for_engine(check) && !to->tables && bp_has_traits(note);
    case COVERED:
        return to->tables && to->form == BP_MAP_AS_PICTURE && covers && bp_has_traits(note);
    case ANIMATION:
        return note->frame_count > 0 && !(to->tables && to->in_order);
    default:
        return note->has_shapes;
    }
}

/* Warns of what a tile loses, unless another has lost the same. `layer` is NULL for one that is in
   no cell. */
static void audit_tile(const audit *check, bool *warned, uint32_t tile, bool covers,
                       const bp_tiled_layer *layer, int cell) {
    static const char *const whats[] = {
        [TRAITS] = "loses its type or properties; ",
        [COVERED] =
            "hides the properties of a tile below it; --layer NAME takes one layer at a time",
        [ANIMATION] = "loses its animation; with --keep-order, ",
        [COLLISIONS] = "loses its collision shapes, which no output holds"};
    const bp_tile_note *note = bp_note_of(check->map, tile);
    for (tile_loss loss = 0; note && loss < TILE_LOSSES; loss++) {
        if (warned[loss] || !loses(check, loss, note, covers)) {
            continue;
        }
        char place[128] = "which is in no cell";
        if (layer) {
            snprintf(place, sizeof place, "first in cell %d,%d of layer '%.60s'",
                     cell % check->map->width, cell / check->map->width, layer->name);
        }
        bool advised = loss == TRAITS || loss == ANIMATION;
        bp_warn(check->job, "tile %u, %s, %s%s%s", tile & BP_TILE_NUMBER, place, whats[loss],
                advised ? table_advice(check) : "", advised ? " that" : "");
        warned[loss] = true;
    }
}

/* A set in order holds those too. Only a tile with a note has anything to lose. */
static void audit_unused_tiles(const audit *check, bool *warned) {
    const bp_tiled_art *art = check->map->art;
    for (const bp_tileset_use *use = art->uses; use < art->uses + art->use_count; use++) {
        int end = bp_end_of_use(art, use);
        for (int index = 0; index < use->tileset->note_count; index++) {
            int tile = use->first + use->tileset->notes[index].id;
            if (tile >= end || tile > UINT16_MAX) {
                break;
            }
            audit_tile(check, warned, (uint32_t)tile, false, NULL, 0);
        }
    }
}

static void audit_tiles(const audit *check) {
    const bp_tiled *map = check->map;
    bool drawn = check->to->form == BP_MAP_AS_PICTURE;
    bool warned[TILE_LOSSES] = {0};
    for (int cell = 0; cell < map->width * map->height; cell++) {
        const bp_tile_note *below = NULL;
        for (int index = 0; index < map->layer_count; index++) {
            const bp_tiled_layer *layer = &map->layers[index];
            const bp_tile_note *note =
                layer->hidden && drawn ? NULL : bp_note_of(map, layer->cells[cell]);
            if (note) {
                audit_tile(check, warned, layer->cells[cell], below && below != note, layer, cell);
            }
            below = bp_has_traits(note) ? note : below;
        }
    }
    if (drawn && check->to->in_order) {
        audit_unused_tiles(check, warned);
    }
}

/* Tiles that reach past the edge */

typedef struct frame {
    bp_job *job;
    const bp_tiled_layer *layer;
    double width, height;
} frame;

static bool stays_inside(void *user, const bp_stamp *tile, bp_point cell) {
    const frame *edges = user;
    const double slack = 0.5;
    if (tile->x >= -slack && tile->y >= -slack && tile->x + tile->width < edges->width + slack &&
        tile->y + tile->height < edges->height + slack) {
        return true;
    }
    bp_warn(
        edges->job,
        "the tile in cell %d,%d of layer '%.60s' reaches past the map's edge, and is cut off there",
        cell.x, cell.y, edges->layer->name);
    return false;
}

static void audit_edges(const audit *check) {
    const bp_tiled *map = check->map;
    const bp_tiled_art *art = map->art;
    frame edges = {check->job, map->layers,
                   (double)map->width * map->tile_width + art->left + art->right,
                   (double)map->height * map->tile_height + art->top + art->bottom};
    for (; edges.layer < map->layers + map->layer_count; edges.layer++) {
        if ((!edges.layer->hidden || is_for_engine(check)) &&
            !bp_visit_stamps(check->job, map, edges.layer, (bp_point){art->left, art->top},
                             stays_inside, &edges)) {
            return;
        }
    }
}

/* Whoever asks for one layer knows that the rest of the map is left out. */
static void audit_map(const audit *check) {
    bp_map_form form = check->to->form;
    if (!check->only && !check->to->tables) {
        audit_objects(check);
        audit_properties(check);
    }
    if (form == BP_MAP_AS_PICTURE) {
        audit_hidden_layers(check);
    }
    audit_layers(check);
    audit_tiles(check);
    if (form != BP_MAP_AS_CELLS) {
        audit_edges(check);
    }
}

/* Narrows the map down to one layer, which shows even if it was hidden. */
static bool choose_layer(bp_job *job, bp_tiled *map, const char *name,
                         const bp_layer_entry **only) {
    const bp_tiled_layer *layers = map->layers;
    bp_tiled_layer *shown = bp_alloc(job, 1, sizeof *shown);
    if (!shown || !bp_choose_layer(job, map, name)) {
        return false;
    }
    *only = map->art->entries;
    while ((*only)->tile_layer != map->layers - layers) {
        ++*only;
    }
    *shown = *map->layers;
    shown->hidden = false;
    map->layers = shown;
    return true;
}

/* An index cannot be a mix of two colours. */
static bool drop_blending(bp_job *job, bp_tiled *map) {
    const bp_rgba untinted = BP_WHITE;
    bp_tiled_layer *layers = bp_alloc(job, (size_t)map->layer_count, sizeof *layers);
    bool warned = false;
    for (int index = 0; layers && index < map->layer_count; index++) {
        bp_tiled_layer layer = map->layers[index];
        bool blended = layer.opacity < 1 || memcmp(&layer.tint, &untinted, sizeof untinted) != 0;
        if (blended && !layer.hidden && !warned) {
            bp_warn(job, "layer '%.60s' loses its tint or opacity; without --indices that is drawn",
                    layer.name);
            warned = true;
        }
        layer.opacity = 1;
        layer.tint = untinted;
        layers[index] = layer;
    }
    map->layers = layers;
    return layers != NULL;
}

bool bp_prepare_export(bp_job *job, bp_tiled *map, const bp_export *to) {
    bp_tiled_art *art = map->art;
    audit check = {job, map, to, NULL};
    if (to->layer && !choose_layer(job, map, to->layer, &check.only)) {
        return false;
    }
    if (to->in_order || to->tables || to->form == BP_MAP_FOR_ENGINE) {
        art->left = art->top = art->right = art->bottom = 0;
    }
    art->still = to->in_order;
    art->has_image_layer = false; /* the audit tells of it */
    art->by_indices = to->by_indices;
    audit_map(&check);
    return !job->error[0] && (!to->by_indices.paint || drop_blending(job, map));
}
