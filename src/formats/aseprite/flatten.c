/* Draws an Aseprite document. All the work is added up first, so that too much is refused at once:
   a small file can link one large cel into every frame. */
#include "formats/aseprite/blend.h"
#include "formats/aseprite/document.h"

#include <bitplane/maths.h>

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MAX_ROW = 65536, MAX_AREA = 8192 * 8192, MAX_WORK = 1 << 30 };
enum { BEST_DEFLATION = 1032 }; /* zlib can shrink nothing by more */

/* One frame's worth of pixels. */
typedef struct canvas {
    bp_rgba *pixels;
    int stride;
} canvas;

typedef struct painter {
    bp_job *job;
    const bp_ase_document *document;
    int frame;
    int64_t work, tileset_area;
    size_t largest_cel;
    int deepest; /* how many groups are composed at once */
    uint8_t *unpacked;
    bp_rgba *group_pixels;  /* a canvas for each of those groups */
    uint8_t *indices;       /* of this frame, with the stride of the whole picture, or NULL */
    const bp_ase_cel *next; /* the cels that this frame has left */
    const bp_ase_cel *end;
} painter;

/* Past MAX_AREA this may be too low, which keeps it from overflowing, but is still past that. */
static int64_t area_of(const bp_ase_grid *grid) {
    return grid->height > MAX_AREA ? grid->height : grid->width * grid->height;
}

static size_t size_of(const bp_ase_grid *grid) {
    return (size_t)area_of(grid) * (size_t)grid->item_size;
}

/* The part of a frame that a cel lies on. */
static bp_rect covered_by(const painter *p, const bp_ase_cel *cel) {
    const bp_animation *frame = &p->document->animation;
    const bp_ase_tileset *set = cel->layer->tileset;
    int64_t right = cel->x + cel->grid.width * (set ? set->width : 1);
    int64_t bottom = cel->y + cel->grid.height * (set ? set->height : 1);
    bp_rect part = {bp_max(cel->x, 0), bp_max(cel->y, 0), 0, 0};
    part.width = bp_max((right < frame->width ? (int)right : frame->width) - part.x, 0);
    part.height = bp_max((bottom < frame->height ? (int)bottom : frame->height) - part.y, 0);
    return part;
}

/* The order of drawing */

/* The layer itself, or the group that it is in at an outer level. */
static const bp_ase_layer *at_level(const bp_ase_layer *layer, int level) {
    while (layer->level > level) {
        layer = layer->parent;
    }
    return layer;
}

/* A cel's z moves it past so many layers. The background stays at the back. */
static int compare_places(const bp_ase_layer *a, int a_z, const bp_ase_layer *b, int b_z) {
    int ahead = a->position + a_z - (b->position + b_z);
    return a->background != b->background ? b->background - a->background
                                          : (ahead ? ahead : a_z - b_z);
}

static int by_place(const void *first, const void *second) {
    const bp_ase_cel *a = first;
    const bp_ase_cel *b = second;
    return compare_places(a->layer, a->z, b->layer, b->z);
}

/* Where groups are composed, a cel cannot leave its own. */
static int by_place_in_group(const void *first, const void *second) {
    const bp_ase_cel *a = first;
    const bp_ase_cel *b = second;
    const bp_ase_layer *a_side = at_level(a->layer, b->layer->level);
    const bp_ase_layer *b_side = at_level(b->layer, a->layer->level);
    while (a_side->parent != b_side->parent) {
        a_side = a_side->parent;
        b_side = b_side->parent;
    }
    return compare_places(a_side, a_side == a->layer ? a->z : 0, b_side,
                          b_side == b->layer ? b->z : 0);
}

/* Keeps the cels that are drawn, from back to front. */
static void arrange(const painter *p, bp_ase_frame *frame) {
    int count = 0;
    for (int i = 0; i < frame->cel_count; i++) {
        if (frame->cels[i].layer->drawn && area_of(&frame->cels[i].grid)) {
            frame->cels[count++] = frame->cels[i];
        }
    }
    frame->cel_count = count;
    qsort(frame->cels, (size_t)count, sizeof *frame->cels,
          p->document->composes_groups ? by_place_in_group : by_place);
}

/* Checking */

static bool fail_on_pixels(const painter *p, const bp_ase_layer *layer, const char *cause) {
    return bp_fail(p->job, "it is damaged in frame %d: the pixels of the layer '%.60s' are %s",
                   p->frame + 1, layer->name, cause);
}

static bool check_grid(painter *p, const bp_ase_layer *layer, const bp_ase_grid *grid) {
    if (area_of(grid) > MAX_AREA) {
        return bp_fail(p->job,
                       "a cel or tileset of the layer '%.60s' passes the limit of %d pixels",
                       layer->name, MAX_AREA);
    }
    p->work += area_of(grid) + (int64_t)(grid->stored.size / (size_t)grid->item_size);
    return size_of(grid) / (grid->deflated ? BEST_DEFLATION : 1) <= grid->stored.size ||
           fail_on_pixels(p, layer, "cut short");
}

static bool check_blend(const painter *p, const bp_ase_layer *layer) {
    return bp_can_blend(layer->blend) ||
           bp_fail(
               p->job,
               "the layer '%.60s' has blend mode %d, which Bitplane does not know; merge it down "
               "in Aseprite, or export a PNG",
               layer->name, layer->blend);
}

static bool check_cel(painter *p, const bp_ase_cel *cel, const bp_ase_cel *before) {
    const bp_animation *frame = &p->document->animation;
    if (!check_blend(p, cel->layer) || !check_grid(p, cel->layer, &cel->grid)) {
        return false;
    }
    p->largest_cel = size_of(&cel->grid) > p->largest_cel ? size_of(&cel->grid) : p->largest_cel;
    if (cel->layer->tileset) {
        bp_rect part = covered_by(p, cel);
        p->work += (int64_t)part.width * part.height;
    }
    /* The groups that this cel is the first of. */
    const bp_ase_layer *group = p->document->composes_groups ? cel->layer->parent : NULL;
    for (; group && !(before && at_level(before->layer, group->level) == group);
         group = group->parent) {
        if (!check_blend(p, group)) {
            return false;
        }
        p->work += (int64_t)frame->width * frame->height;
        p->deepest = bp_max(p->deepest, group->level + 1);
    }
    return true;
}

static bool plan(painter *p) {
    const bp_animation *animation = &p->document->animation;
    if (animation->frames > MAX_ROW / animation->width) {
        return bp_fail(p->job, "%d frames of %d pixels in a row pass the limit of %d pixels",
                       animation->frames, animation->width, MAX_ROW);
    }
    for (p->frame = 0; p->frame < animation->frames; p->frame++) {
        bp_ase_frame *frame = &p->document->frames[p->frame];
        arrange(p, frame);
        for (int i = 0; i < frame->cel_count; i++) {
            if (!check_cel(p, &frame->cels[i], i ? &frame->cels[i - 1] : NULL)) {
                return false;
            }
        }
    }
    if ((int64_t)p->deepest * animation->width * animation->height > MAX_AREA) {
        return bp_fail(p->job, "its nested groups together pass the limit of %d pixels", MAX_AREA);
    }
    return p->work <= MAX_WORK ||
           bp_fail(p->job, "its cels together pass the limit of %d pixels", MAX_WORK);
}

/* Drawing */

static const uint8_t *unpack(const painter *p, const bp_ase_layer *layer, const bp_ase_grid *grid,
                             uint8_t *room) {
    if (!grid->deflated) {
        return grid->stored.data;
    }
    uLongf size = (uLongf)size_of(grid);
    int status = uncompress(room, &size, grid->stored.data, (uLong)grid->stored.size);
    if (status != Z_OK || size != size_of(grid)) {
        fail_on_pixels(p, layer, status == Z_OK ? "cut short" : "garbled");
        return NULL;
    }
    return room;
}

static bool unpack_tileset(painter *p, const bp_ase_layer *layer) {
    bp_ase_tileset *set = layer->tileset;
    if (set->pixels) {
        return true;
    }
    if (!set->embedded) {
        return bp_fail(p->job, "the tiles of the layer '%.60s' are in another file; export a PNG",
                       layer->name);
    }
    if (!check_grid(p, layer, &set->grid)) {
        return false;
    }
    p->tileset_area += area_of(&set->grid);
    if (p->tileset_area > MAX_AREA) {
        return bp_fail(p->job, "its tilesets together pass the limit of %d pixels", MAX_AREA);
    }
    uint8_t *room = bp_alloc(p->job, size_of(&set->grid), 1);
    set->pixels = room ? unpack(p, layer, &set->grid, room) : NULL;
    return set->pixels != NULL;
}

/* The pixel at a place in a tilemap's cel, or NULL where there is no tile. */
static const uint8_t *tile_pixel(const bp_ase_cel *cel, const uint8_t *numbers, int x, int y) {
    const bp_ase_tileset *set = cel->layer->tileset;
    const uint8_t *bytes =
        numbers + (y / set->height * cel->grid.width + x / set->width) * cel->grid.item_size;
    uint32_t number = 0;
    for (int i = 0; i < cel->grid.item_size; i++) {
        number |= (uint32_t)bytes[i] << 8 * i;
    }
    uint32_t id = (number & cel->masks.id) >> __builtin_ctz(cel->masks.id);
    bp_point at = {x % set->width, y % set->height};
    at.x = number & cel->masks.flip_x ? set->width - 1 - at.x : at.x;
    at.y = number & cel->masks.flip_y ? set->height - 1 - at.y : at.y;
    at = number & cel->masks.flip_diagonal ? (bp_point){at.y, at.x} : at;
    if (id >= set->count || (id == 0 && set->first_is_empty) || at.x >= set->width ||
        at.y >= set->height) {
        return NULL;
    }
    return set->pixels +
           (((int64_t)id * set->height + at.y) * set->width + at.x) * set->grid.item_size;
}

static bp_rgba colour_of(const painter *p, const bp_ase_layer *layer, const uint8_t *pixel) {
    const bp_ase_document *document = p->document;
    if (document->depth == BP_ASE_RGBA) {
        return (bp_rgba){pixel[0], pixel[1], pixel[2], pixel[3]};
    }
    if (document->depth == BP_ASE_GREY) {
        return (bp_rgba){pixel[0], pixel[0], pixel[0], pixel[1]};
    }
    bool clear = *pixel == document->clear_index && !layer->background;
    return clear ? (bp_rgba){0} : document->frames[p->frame].palette[*pixel];
}

static bool lay_on(const painter *p, const bp_ase_layer *layer, int opacity, bp_rgba colour,
                   bp_rgba *under) {
    if (layer->blend != BP_BLEND_NORMAL && bp_blend_is_disputed(*under, colour, layer->blend)) {
        return bp_fail(
            p->job,
            "the layer '%.60s' has the blend mode %s on colours that Aseprite's versions "
            "draw differently; merge it down in Aseprite, or export a PNG",
            layer->name, bp_blend_name(layer->blend));
    }
    *under = bp_lay_on(*under, colour, layer->blend, opacity);
    return true;
}

static bool draw_cel(painter *p, const bp_ase_cel *cel, canvas onto) {
    const bp_ase_layer *layer = cel->layer;
    const uint8_t *items = unpack(p, layer, &cel->grid, p->unpacked);
    if (!items || (layer->tileset && !unpack_tileset(p, layer))) {
        return false;
    }
    int opacity = bp_scale(cel->opacity, layer->opacity);
    int row = p->document->animation.width * p->document->animation.frames;
    bp_rect part = covered_by(p, cel);
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            const uint8_t *pixel =
                layer->tileset
                    ? tile_pixel(cel, items, x - cel->x, y - cel->y)
                    : items + ((y - cel->y) * cel->grid.width + x - cel->x) * cel->grid.item_size;
            bp_rgba colour = pixel ? colour_of(p, layer, pixel) : (bp_rgba){0};
            if (!colour.a || !opacity) {
                continue;
            }
            if (!lay_on(p, layer, opacity, colour, &onto.pixels[y * onto.stride + x])) {
                return false;
            }
            if (p->indices) {
                p->indices[y * row + x] = *pixel;
            }
        }
    }
    return true;
}

static bool draw_cels(painter *p, const bp_ase_layer *group, canvas onto);

static bool compose_group(painter *p, const bp_ase_layer *group, canvas onto) {
    int width = p->document->animation.width;
    int height = p->document->animation.height;
    canvas own = {p->group_pixels + group->level * width * height, width};
    memset(own.pixels, 0, (size_t)width * (size_t)height * sizeof *own.pixels);
    if (!draw_cels(p, group, own)) {
        return false;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (!lay_on(p, group, group->opacity, own.pixels[y * width + x],
                        &onto.pixels[y * onto.stride + x])) {
                return false;
            }
        }
    }
    return true;
}

/* Draws the next cels for as long as they are in a group, or all of them if that is NULL. */
static bool draw_cels(painter *p, const bp_ase_layer *group, canvas onto) {
    bool done = true;
    while (done && p->next < p->end) {
        const bp_ase_layer *layer = p->next->layer;
        if (group && at_level(layer, group->level) != group) {
            break;
        }
        done = p->document->composes_groups && layer->parent != group
                   ? compose_group(p, at_level(layer, group ? group->level + 1 : 0), onto)
                   : draw_cel(p, p->next++, onto);
    }
    return done;
}

bool bp_flatten_aseprite(bp_job *job, bp_ase_document *document, bp_image *image,
                         const uint8_t **indices) {
    const bp_animation *animation = &document->animation;
    painter p = {.job = job, .document = document};
    if (!plan(&p) ||
        !bp_new_image(job, animation->width * animation->frames, animation->height, image)) {
        return false;
    }
    size_t count = indices ? (size_t)image->width * (size_t)image->height : 0;
    uint8_t *plane = bp_alloc(job, count, 1);
    p.unpacked = bp_alloc(job, p.largest_cel, 1);
    p.group_pixels =
        bp_alloc(job, (size_t)p.deepest * (size_t)animation->width * (size_t)animation->height,
                 sizeof *p.group_pixels);
    if (!plane || !p.unpacked || !p.group_pixels) {
        return false;
    }
    if (indices) {
        *indices = memset(plane, document->clear_index, count);
    }
    for (p.frame = 0; p.frame < animation->frames; p.frame++) {
        const bp_ase_frame *frame = &document->frames[p.frame];
        int left = p.frame * animation->width;
        p.indices = indices ? plane + left : NULL;
        p.next = frame->cels;
        p.end = frame->cels + frame->cel_count;
        if (!draw_cels(&p, NULL, (canvas){image->pixels + left, image->width})) {
            return false;
        }
    }
    return true;
}
