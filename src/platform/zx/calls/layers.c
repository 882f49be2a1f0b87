/* Tile layers and backdrops. Each is one call, which paints only the tiles that touch the window.
 */
#include "runtime.h"

static struct tiling {
    bp_point origin; /* where its top left corner lies on screen */
    const void *source;
    int number; /* of the layer or the frame */
} tiling;

/* The tiles that touch the window, in one direction. */
static struct span {
    int first, position; /* the first one's number, and where it lies */
    int end;             /* the window's */
} across, down;

static void find_span(struct span *span, int origin, int size, uint8_t first_cell,
                      uint8_t end_cell) {
    int offset = first_cell * CELL - origin;
    span->first = offset > 0 ? (int)((unsigned)offset / (unsigned)size) : 0;
    span->position = origin + span->first * size;
    span->end = end_cell * CELL;
}

static void find_spans(const bp_sprite *tiles) {
    find_span(&across, tiling.origin.x, tiles->width, bp_zx_window.left, bp_zx_window.right);
    find_span(&down, tiling.origin.y, tiles->height, bp_zx_window.top, bp_zx_window.bottom);
}

static void paint_layer(bp_display *display, const void *what) {
    static const bp_map *map;
    static const uint8_t *row;
    static int column, x;
    (void)display;
    tiling = *(const struct tiling *)what;
    map = tiling.source;
    find_spans(&map->solid);
    row = map->layers[tiling.number].cells + down.first * map->width;
    for (; down.first < map->height && down.position < down.end; down.first++) {
        x = across.position;
        for (column = across.first; column < map->width && x < across.end; column++) {
            int frame = row[column] - 1;
            if (frame >= map->solid.frames) {
                bp8_place_sprite(x, down.position, frame - map->solid.frames, &map->masked);
            } else if (frame >= 0) {
                bp8_place_sprite(x, down.position, frame, &map->solid);
            }
            x += map->solid.width;
        }
        row += map->width;
        down.position += map->solid.height;
    }
}

void bp8_draw_layer(const bp_map *map, int number, const bp_point *scroll) {
    if (number >= 0 && number < map->layer_count) {
        tiling.origin.x = bp_zx_clip.x - scroll->x;
        tiling.origin.y = bp_zx_clip.y - scroll->y;
        tiling.source = map;
        tiling.number = number;
        bp_zx_wide_group(paint_layer, &tiling, sizeof tiling);
    }
}

static void paint_backdrop(bp_display *display, const void *what) {
    const bp_sprite *sprite;
    (void)display;
    tiling = *(const struct tiling *)what;
    sprite = tiling.source;
    find_spans(sprite);
    for (; down.position < down.end; down.position += sprite->height) {
        for (int x = across.position; x < across.end; x += sprite->width) {
            bp8_place_sprite(x, down.position, tiling.number, sprite);
        }
    }
}

/* The remainder that is never negative. */
static int wrap(int value, int size) {
    int rest = value % size;
    return rest < 0 ? rest + size : rest;
}

void bp8_draw_backdrop(const bp_sprite *sprite, int frame, const bp_point *scroll) {
    tiling.origin.x = bp_zx_clip.x - wrap(scroll->x, sprite->width);
    tiling.origin.y = bp_zx_clip.y - wrap(scroll->y, sprite->height);
    tiling.source = sprite;
    tiling.number = frame;
    bp_zx_wide_group(paint_backdrop, &tiling, sizeof tiling);
}
