/* A layer with changes. It is one call, which paints the tiles as they are at the time. That call
   never differs, so each row that has changes adds another, which does, and paints nothing. */
#include "painter.h"

#include "../../../core/common/tiles.h"
#include "../../small/small.h"

static struct layer {
    void (*paint)(const struct layer *payload);
    const bp_map *map;
    const bp_changes *changes;
    int number;
} layer;

static struct row {
    void (*paint)(const struct row *payload);
    unsigned digest; /* of its changes */
} row;

static void paint_tiles(size_t cell, int x, int y) {
    const bp_map *map = layer.map;
    int right = bp_min(bp8_clip.right, map->width * map->solid.width);
    for (; x < right; x += map->solid.width) {
        int frame = bp_tile_in(map, layer.changes, layer.number, cell++) - 1;
        if (frame >= map->solid.frames) {
            bp8_paint(&map->masked, frame - map->solid.frames, x, y);
        } else if (frame >= 0) {
            bp8_paint(&map->solid, frame, x, y);
        }
    }
}

static void paint_layer(const struct layer *payload) {
    const bp_map *map = payload->map;
    int column = bp8_clip.left / map->solid.width;
    int line = bp8_clip.top / map->solid.height;
    int y = line * map->solid.height;
    layer = *payload;
    for (; line < map->height && y < bp8_clip.bottom; y += map->solid.height) {
        paint_tiles((size_t)line++ * (size_t)map->width + (size_t)column, column * map->solid.width,
                    y);
    }
}

static void paint_nothing(const struct row *payload) {
    (void)payload;
}

/* A painter's call covers the clip, so the clip is narrowed to each row in turn. */
static void mark_rows(const bp_map *map, const bp_changes *changes, int number) {
    uint8_t top = bp8_clip.top;
    uint8_t bottom = bp8_clip.bottom;
    unsigned end = (unsigned)(number * map->width * map->height);
    uint8_t at = 0;
    int left = map->height;
    int y = 0;
    bp8_digest_changes(changes, &at, end); /* of the layers before */
    row.paint = paint_nothing;
    for (; left > 0 && y < bottom && at < changes->count; y += map->solid.height) {
        uint8_t first = at;
        --left;
        end += (unsigned)map->width;
        row.digest = bp8_digest_changes(changes, &at, end);
        if (at > first && y + map->solid.height > top) {
            bp8_clip.top = (uint8_t)bp_max(y, top);
            bp8_clip.bottom = (uint8_t)bp_min(y + map->solid.height, bottom);
            bp8_record_painter(&row, sizeof row, false);
        }
    }
    bp8_clip.top = top;
    bp8_clip.bottom = bottom;
}

void bp8_draw_map(const bp_map *map, const bp_changes *changes, int number) {
    if (number < 0 || number >= map->layer_count) {
        return;
    }
    layer.paint = paint_layer;
    layer.map = map;
    layer.changes = changes;
    layer.number = number;
    bp8_record_painter(&layer, sizeof layer, false);
    if (changes) {
        mark_rows(map, changes, number);
    }
}
