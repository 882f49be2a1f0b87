/* Draws a Tiled map. Colours are rounded where Qt rounds them, so as to equal tmxrasterizer. */
#include "formats/tiled/reader.h"

#include "base/hash.h"

#include <bitplane/maths.h>

#include <math.h>

enum { FULL = UINT8_MAX, WIDE_FULL = UINT16_MAX, WIDEN = WIDE_FULL / FULL };

static uint8_t scale(int value, int factor) {
    int product = value * factor;
    return (uint8_t)((product + (product >> 8) + 0x80) >> 8);
}

static uint32_t scale_wide(uint32_t value, uint32_t factor) {
    uint32_t product = value * factor;
    return (product + (product >> 16) + 0x8000) >> 16;
}

static uint32_t premultiply_wide(uint32_t level, uint32_t alpha) {
    uint32_t product = level * WIDEN * alpha * WIDEN >> 16;
    return product + (product >> 15);
}

static bp_rgba fade(bp_rgba colour, int alpha) {
    return (bp_rgba){scale(colour.r, alpha), scale(colour.g, alpha), scale(colour.b, alpha),
                     scale(colour.a, alpha)};
}

/* Gives the colour with its alpha multiplied in, as it is blended. */
static bp_rgba tinted(bp_rgba colour, bp_rgba tint) {
    int alpha = colour.a;
    colour.a = FULL;
    colour = fade(colour, alpha);
    if ((tint.r & tint.g & tint.b & tint.a) == FULL) {
        return colour;
    }
    /* Tiled paints the tint over the tile, so it shows plain through the clear part. */
    int clear = FULL - alpha;
    colour = (bp_rgba){scale(colour.r + clear, tint.r), scale(colour.g + clear, tint.g),
                       scale(colour.b + clear, tint.b), FULL};
    return fade(fade(colour, alpha), tint.a);
}

/* The picture holds plain colours; the sum is made at 16 bits, with alpha multiplied in. */
static void blend(bp_rgba *under, bp_rgba over, uint32_t opacity) {
    if (over.a == FULL && opacity == FULL) {
        *under = over;
        return;
    }
    uint8_t *below[] = {&under->r, &under->g, &under->b};
    const uint8_t above[] = {over.r, over.g, over.b};
    uint32_t cover = scale_wide(over.a * WIDEN, opacity * WIDEN);
    uint32_t alpha = cover + scale_wide(under->a * WIDEN, WIDE_FULL - cover);
    for (int channel = 0; alpha > 0 && channel < 3; channel++) {
        uint32_t sum = scale_wide(above[channel] * WIDEN, opacity * WIDEN) +
                       scale_wide(premultiply_wide(*below[channel], under->a), WIDE_FULL - cover);
        *below[channel] = (uint8_t)lrintf((float)sum * (1.0F / (float)alpha * FULL));
    }
    under->a = (uint8_t)((alpha + WIDEN / 2) / WIDEN);
}

/* A tile stands on its cell's bottom left corner, which is at (x, y). */
static void place(bp_stamp *tile, const bp_tiled *map, double x, double y) {
    const bp_tileset *tileset = tile->source.tileset;
    bp_rect part = tile->source.part;
    double box_width = tileset->fits_grid ? map->tile_width : part.width;
    double box_height = tileset->fits_grid ? map->tile_height : part.height;
    double zoom_x = box_width / part.width;
    double zoom_y = box_height / part.height;
    if (tileset->keeps_aspect) {
        zoom_x = zoom_y = fmin(zoom_x, zoom_y);
    }
    bool turned = tile->cell & BP_TILED_FLIP_DIAGONAL;
    tile->width = turned ? part.height * zoom_y : part.width * zoom_x;
    tile->height = turned ? part.width * zoom_x : part.height * zoom_y;
    double middle_x = x + (turned ? box_height : box_width) / 2 + tileset->offset.x * zoom_x;
    double middle_y = y - (turned ? box_width : box_height) / 2 + tileset->offset.y * zoom_y;
    tile->x = middle_x - tile->width / 2;
    tile->y = middle_y - tile->height / 2;
}

/* The first pixel whose middle lies past an edge, held within one side of an area. */
static int pixel_from(double edge, int start, int length) {
    return (int)fmin(fmax(floor(edge + 0.5), start), start + length);
}

/* Which of a tile's `count` pixels lies under the middle of one of the picture's. */
static int sample(int pixel, double start, double length, int count, bool flipped) {
    int index = (int)ceil((pixel + 0.5 - start) * count / length) - 1;
    index = bp_clamp(index, 0, count - 1);
    return flipped ? count - 1 - index : index;
}

/* The tile's size once it is turned, before it is scaled. */
static bp_point turned_size(const bp_stamp *tile) {
    bp_rect part = tile->source.part;
    return tile->cell & BP_TILED_FLIP_DIAGONAL ? (bp_point){part.height, part.width}
                                               : (bp_point){part.width, part.height};
}

bp_rect bp_stamp_box(const bp_stamp *tile, bp_rect area) {
    bp_rect box = {.x = pixel_from(tile->x, area.x, area.width),
                   .y = pixel_from(tile->y, area.y, area.height)};
    box.width = pixel_from(tile->x + tile->width, area.x, area.width) - box.x;
    box.height = pixel_from(tile->y + tile->height, area.y, area.height) - box.y;
    return box;
}

static uint64_t stir(uint64_t hash, int value) {
    return (hash ^ (uint32_t)value) * BP_HASH_PRIME;
}

uint64_t bp_stamp_rounding(const bp_stamp *tile, bp_rect box, bp_point corner) {
    bp_point size = turned_size(tile);
    if (tile->width == size.x && tile->height == size.y) {
        return 0;
    }
    uint64_t hash = stir(stir(stir(1, box.x - corner.x), box.y - corner.y), box.width);
    for (int x = box.x; x < box.x + box.width; x++) {
        hash = stir(hash, sample(x, tile->x, tile->width, size.x, false));
    }
    for (int y = box.y; y < box.y + box.height; y++) {
        hash = stir(hash, sample(y, tile->y, tile->height, size.y, false));
    }
    return hash;
}

void bp_draw_stamp(const bp_stamp *tile, const bp_tiled_layer *layer, bp_point origin,
                   bp_image *image) {
    const bp_image *sheet = tile->source.image;
    bp_rect part = tile->source.part;
    bp_rgba key = tile->source.key;
    bool turned = tile->cell & BP_TILED_FLIP_DIAGONAL;
    uint32_t opacity = (uint32_t)(layer->opacity * 256) * FULL / 256;
    bp_point size = turned_size(tile);
    bp_rect box = bp_stamp_box(tile, (bp_rect){origin.x, origin.y, image->width, image->height});
    for (int y = box.y; y < box.y + box.height; y++) {
        int down = sample(y, tile->y, tile->height, size.y, tile->cell & BP_TILED_FLIP_Y);
        for (int x = box.x; x < box.x + box.width; x++) {
            int across = sample(x, tile->x, tile->width, size.x, tile->cell & BP_TILED_FLIP_X);
            bp_rgba colour = sheet->pixels[(part.y + (turned ? across : down)) * sheet->width +
                                           part.x + (turned ? down : across)];
            bool keyed =
                colour.a == key.a && colour.r == key.r && colour.g == key.g && colour.b == key.b;
            if (colour.a > 0 && !keyed) {
                blend(&image->pixels[(y - origin.y) * image->width + x - origin.x],
                      tinted(colour, layer->tint), opacity);
            }
        }
    }
}

bool bp_make_stamp(bp_job *job, const bp_tiled *map, const bp_tiled_layer *layer, uint32_t cell,
                   bp_point corner, bp_point at, bp_stamp *tile) {
    *tile = (bp_stamp){.cell = cell};
    bool found = bp_locate_tile(job, map->art, cell, &tile->source);
    if (tile->source.image) {
        place(tile, map, corner.x + layer->x + at.x * map->tile_width,
              corner.y + layer->y + (at.y + 1) * map->tile_height);
    }
    return found;
}

bool bp_visit_stamps(bp_job *job, const bp_tiled *map, const bp_tiled_layer *layer, bp_point corner,
                     bool (*visit)(void *user, const bp_stamp *tile, bp_point cell), void *user) {
    const bp_tiled_art *art = map->art;
    for (int index = 0; index < map->width * map->height; index++) {
        int column = art->from_right ? map->width - 1 - index % map->width : index % map->width;
        int row = art->from_below ? map->height - 1 - index / map->width : index / map->width;
        uint32_t cell = layer->cells[row * map->width + column];
        if ((cell & BP_TILE_NUMBER) == 0) {
            continue;
        }
        bp_point at = {column, row};
        bp_stamp tile;
        if (!bp_make_stamp(job, map, layer, cell, corner, at, &tile)) {
            return false;
        }
        if (!tile.source.image) {
            return bp_fail(job, "cell %d,%d of layer '%.60s' has tile %u, which is in no tileset",
                           column, row, layer->name, cell & BP_TILE_NUMBER);
        }
        if (!visit(user, &tile, at)) {
            return false;
        }
    }
    return true;
}

bool bp_count_drawn(bp_job *job, const bp_tiled *map, int64_t pixels) {
    map->art->drawn_pixels += pixels;
    return map->art->drawn_pixels <= BP_MAX_DRAWN_PIXELS ||
           bp_fail(job, "its tiles together cover more than the limit of %d pixels",
                   BP_MAX_DRAWN_PIXELS);
}

typedef struct easel {
    const bp_tiled_layer *layer;
    bp_image *image;
    int64_t pixels; /* that the layer's tiles cover */
} easel;

static bool measure(void *user, const bp_stamp *tile, bp_point cell) {
    (void)cell;
    easel *work = user;
    bp_rect box = bp_stamp_box(tile, (bp_rect){0, 0, work->image->width, work->image->height});
    work->pixels += (int64_t)box.width * box.height;
    return true;
}

static bool paint(void *user, const bp_stamp *tile, bp_point cell) {
    (void)cell;
    const easel *work = user;
    bp_draw_stamp(tile, work->layer, (bp_point){0, 0}, work->image);
    return true;
}

static bool draw_layer(bp_job *job, const bp_tiled *map, easel work) {
    bp_point corner = {map->art->left, map->art->top};
    return bp_visit_stamps(job, map, work.layer, corner, measure, &work) &&
           bp_count_drawn(job, map, work.pixels) &&
           bp_visit_stamps(job, map, work.layer, corner, paint, &work);
}

bool bp_draw_tiled(bp_job *job, const bp_tiled *map, bp_image *image) {
    bp_tiled_art *art = map->art;
    double width = (double)map->width * map->tile_width + art->left + art->right;
    double height = (double)map->height * map->tile_height + art->top + art->bottom;
    job->file = art->path;
    art->drawn_pixels = 0;
    bool done = bp_new_image(job, (int)fmin(width, INT32_MAX), (int)fmin(height, INT32_MAX), image);
    for (int index = 0; done && index < map->layer_count; index++) {
        const bp_tiled_layer *layer = &map->layers[index];
        done = layer->hidden || draw_layer(job, map, (easel){layer, image, 0});
    }
    if (done && art->has_image_layer) {
        bp_warn(job, "its image layers are left out: only tile layers are drawn");
    }
    return done;
}
