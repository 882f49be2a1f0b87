/* The chunks of an Aseprite file. Bytes that are skipped without a comment are reserved. */
#include "formats/aseprite/reader.h"

#include "base/text.h"
#include "formats/aseprite/blend.h"
#include "formats/picture/colour.h"

#include <bitplane/maths.h>

#include <stdlib.h>

enum { MAX_LEVEL = 32 };

static bool take_name(bp_ase_reader *r, bp_cursor *in, const char **name) {
    bp_bytes text = bp_take(in, (size_t)bp_take_word(in));
    *name = bp_format(r->job, "%.*s", (int)text.size, (const char *)text.data);
    return *name != NULL;
}

bool bp_ase_damaged(const bp_ase_reader *r, const char *cause) {
    return bp_fail(r->job, "it is damaged in frame %d: %s", r->frame + 1, cause);
}

static bool too_new(const bp_ase_reader *r, const char *what, int kind) {
    return bp_fail(r->job, "frame %d has %s of kind %d: it is damaged, or from a later Aseprite",
                   r->frame + 1, what, kind);
}

/* Layers */

/* A layer's level tells its group: the nearest layer before it that is one level further out. */
static bool find_parent(bp_ase_reader *r, bp_ase_layer *layer) {
    bp_ase_layer *layers = r->document->layers;
    if (layer->level > MAX_LEVEL) {
        return bp_fail(r->job, "its groups are nested past the limit of %d", MAX_LEVEL);
    }
    const bp_ase_layer *parent = layer > layers ? layer - 1 : NULL;
    while (parent && parent->level >= layer->level) {
        parent = parent->parent;
    }
    if (layer->level != (parent ? parent->level + 1 : 0) ||
        (parent && parent->kind != BP_ASE_GROUP)) {
        return bp_ase_damaged(r, "a layer is in a group that is not there");
    }
    int siblings = parent ? layers[parent - layers].children++ : r->top_layers++;
    layer->parent = parent;
    layer->position = r->document->composes_groups ? siblings : (int)(layer - layers);
    return true;
}

static bool read_layer(bp_ase_reader *r, bp_cursor *in) {
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
    bp_ase_layer *layer = &r->document->layers[r->document->layer_count++];
    int flags = bp_take_word(in);
    int kind = bp_take_word(in);
    if (kind > BP_ASE_TILEMAP) {
        return too_new(r, "a layer", kind);
    }
    *layer = (bp_ase_layer){.kind = (bp_ase_layer_kind)kind,
                            .visible = flags & VISIBLE,
                            .background = flags & BACKGROUND,
                            .reference = flags & REFERENCE,
                            .level = bp_take_word(in)};
    bp_skip(in, 4); /* a size that Aseprite ignores too */
    int blend = bp_take_word(in);
    int opacity = bp_take_byte(in);
    bool blends = !layer->background && (kind != BP_ASE_GROUP || r->document->composes_groups);
    bool lacks_hues = r->document->depth == BP_ASE_GREY && bp_blends_whole_colours(blend);
    layer->blend = blends && !lacks_hues ? blend : BP_BLEND_NORMAL;
    layer->opacity = blends && r->has_opacity ? opacity : BP_FULL;
    bp_skip(in, 3);
    if (!take_name(r, in, &layer->name)) {
        return false;
    }
    layer->tileset_id = kind == BP_ASE_TILEMAP ? bp_take_dword(in) : 0;
    return find_parent(r, layer);
}

static bool read_tileset(bp_ase_reader *r, bp_cursor *in) {
    enum { LINKED = 1, EMBEDDED = 2, FIRST_IS_EMPTY = 4 };
    bp_ase_tileset *set = &r->document->tilesets[r->document->tileset_count++];
    set->id = bp_take_dword(in);
    uint32_t flags = bp_take_dword(in);
    set->embedded = flags & EMBEDDED;
    set->first_is_empty = flags & FIRST_IS_EMPTY;
    set->count = bp_take_dword(in);
    set->width = bp_take_word(in);
    set->height = bp_take_word(in);
    bp_skip(in, 16); /* the number that the editor shows for the first tile, and reserved bytes */
    if (!take_name(r, in, &set->name)) {
        return false;
    }
    bp_skip(in, flags & LINKED ? 8 : 0); /* which file, and which of its tilesets */
    bp_bytes stored = bp_take(in, set->embedded ? bp_take_dword(in) : 0);
    set->grid = (bp_ase_grid){set->width, (int64_t)set->height * set->count,
                              (int)r->document->depth, stored, .deflated = true};
    return (set->width && set->height) || bp_ase_damaged(r, "a tileset's tiles have no size");
}

/* Cels */

static int by_layer(const void *first, const void *second) {
    const bp_ase_cel *a = first;
    const bp_ase_cel *b = second;
    return (a->layer > b->layer) - (a->layer < b->layer);
}

bool bp_sort_ase_cels(const bp_ase_reader *r, bp_ase_frame *frame) {
    qsort(frame->cels, (size_t)frame->cel_count, sizeof *frame->cels, by_layer);
    for (int i = 1; i < frame->cel_count; i++) {
        if (frame->cels[i].layer == frame->cels[i - 1].layer) {
            return bp_ase_damaged(r, "a layer has two cels");
        }
    }
    return true;
}

/* A link shares the pixels of an earlier cel, but has a place and an opacity of its own. */
static bool follow_link(bp_ase_reader *r, int frame, bp_ase_cel *cel) {
    const bp_ase_cel *original = NULL;
    if (frame < r->frame) {
        const bp_ase_frame *earlier = &r->document->frames[frame];
        original = bsearch(cel, earlier->cels, (size_t)earlier->cel_count, sizeof *cel, by_layer);
    }
    if (!original) {
        return bp_ase_damaged(r, "a cel is linked to one that is not there");
    }
    cel->grid = original->grid;
    cel->masks = original->masks;
    return true;
}

static bool read_tile_format(bp_ase_reader *r, bp_cursor *in, bp_ase_cel *cel) {
    int bits = bp_take_word(in);
    cel->grid.item_size = bits / 8;
    cel->masks.id = bp_take_dword(in);
    cel->masks.flip_x = bp_take_dword(in);
    cel->masks.flip_y = bp_take_dword(in);
    cel->masks.flip_diagonal = bp_take_dword(in);
    bp_skip(in, 10);
    return ((bits == 8 || bits == 16 || bits == 32) && cel->masks.id) ||
           bp_ase_damaged(r, "a tilemap's numbers have no known form");
}

static bool read_cel(bp_ase_reader *r, bp_cursor *in) {
    enum { RAW, LINKED, DEFLATED, TILES };
    bp_ase_document *document = r->document;
    int index = bp_take_word(in);
    if (index >= document->layer_count) {
        return bp_ase_damaged(r, "a cel is in a layer that is not there");
    }
    bp_ase_cel *cel = r->next_cel++;
    document->frames[r->frame].cel_count++;
    document->layers[index].cels++;
    cel->layer = &document->layers[index];
    cel->x = (int16_t)bp_take_word(in);
    cel->y = (int16_t)bp_take_word(in);
    cel->opacity = bp_take_byte(in);
    int kind = bp_take_word(in);
    cel->z = (int16_t)bp_take_word(in);
    bp_skip(in, 5);
    if (kind > TILES) {
        return too_new(r, "a cel", kind);
    }
    if (kind == LINKED) {
        return follow_link(r, bp_take_word(in), cel);
    }
    if (cel->layer->kind != (kind == TILES ? BP_ASE_TILEMAP : BP_ASE_PAINT)) {
        return bp_ase_damaged(r, "a cel is not of its layer's kind");
    }
    cel->grid.width = bp_take_word(in);
    cel->grid.height = bp_take_word(in);
    cel->grid.item_size = (int)document->depth;
    cel->grid.deflated = kind != RAW;
    bool done = kind != TILES || read_tile_format(r, in, cel);
    cel->grid.stored = in->rest;
    return done;
}

/* What is not pixels */

static bool read_tags(bp_ase_reader *r, bp_cursor *in) {
    bp_animation *animation = &r->document->animation;
    if (animation->tags) {
        return bp_ase_damaged(r, "there is a second list of tags");
    }
    int count = bp_take_word(in);
    bp_tag *tags = bp_alloc(r->job, (size_t)count, sizeof *tags);
    animation->tags = tags;
    bp_skip(in, 8);
    for (int i = 0; tags && i < count && !in->overrun; i++) {
        bp_tag tag = {.first = bp_take_word(in)};
        tag.count = bp_min(bp_take_word(in) + 1, animation->frames) - tag.first;
        int playing = bp_take_byte(in);
        tag.playing = playing <= BP_PING_PONG_REVERSE ? (bp_playing)playing : BP_FORWARD;
        tag.repeat = bp_take_word(in);
        bp_skip(in, 10); /* reserved bytes, and its colour in the editor */
        if (!take_name(r, in, &tag.name)) {
            return false;
        }
        if (tag.count > 0) {
            tags[animation->tag_count++] = tag;
        } else if (!r->document->empty_tag) {
            r->document->empty_tag = tag.name;
        }
    }
    return tags != NULL;
}

bool bp_read_ase_chunk(bp_ase_reader *r, int type, bp_cursor *in) {
    enum { HAS_TEXT = 1, HAS_PROPERTIES = 4 };
    bp_ase_document *document = r->document;
    switch (type) {
    case BP_ASE_LAYER:
        return read_layer(r, in);
    case BP_ASE_TILESET:
        return read_tileset(r, in);
    case BP_ASE_CEL:
        return read_cel(r, in);
    case BP_ASE_TAGS:
        return read_tags(r, in);
    case BP_ASE_PALETTE:
    case BP_ASE_OLD_PALETTE:
    case BP_ASE_OLDEST_PALETTE:
        return bp_change_ase_palette(r, type, in);
    case BP_ASE_SLICE:
        bp_skip(in, 12); /* what comes before its name */
        return document->first_slice || take_name(r, in, &document->first_slice);
    case BP_ASE_USER_DATA:
        document->has_user_data |= (bp_take_dword(in) & (HAS_TEXT | HAS_PROPERTIES)) != 0;
        return true;
    default:
        return true;
    }
}
