/* Tile maps, backdrops and tiles in EGA's video memory. */
#include "core/kernels.h"

#include <bitplane/map.h>

#include <string.h>

static int lower_case(int code) {
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

static bool same_name(const char *a, const char *b) {
    for (; *a && lower_case(*a) == lower_case(*b); a++) {
        b++;
    }
    return *a == *b;
}

const char *bp_find_property(const bp_property *properties, const char *name) {
    for (; properties && properties->name; properties++) {
        if (same_name(properties->name, name)) {
            return properties->value;
        }
    }
    return NULL;
}

const char *bp_tile_type_at(const bp_map *map, int layer, int x, int y) {
    int width = map->solid.width;
    int height = map->solid.height;
    if (layer < 0 || layer >= map->layer_count || x < 0 || y < 0 || x >= map->width * width ||
        y >= map->height * height) {
        return "";
    }
    return map->tile_types[map->layers[layer].cells[y / height * map->width + x / width]];
}

static int64_t addresses_of(const bp_sprite *tiles, int frames) {
    return (int64_t)frames * bp_sprite_columns(tiles) * tiles->height;
}

bool bp_load_tiles(bp_display *display, int address, const bp_sprite *tiles) {
    if (display->mode.machine != BP_EGA || address < BP_EGA_TILES ||
        address + addresses_of(tiles, tiles->frames) > EGA_ADDRESSES) {
        return false;
    }
    if (address < BP_EGA_STATUS_TILES) {
        display->map_tiles = NULL;
    }
    for (int frame = 0; frame < tiles->frames; frame++) {
        bp_source from = bp_frame_source(tiles, frame);
        for (int column = 0; column < bp_sprite_columns(tiles); column++) {
            for (int plane = 0; plane < EGA_PLANES; plane++) {
                memcpy(display->tiles[plane] + (address - BP_EGA_TILES),
                       from.image + column * from.column_step + plane * from.plane_step,
                       (size_t)from.height);
            }
            address += from.height;
        }
    }
    return true;
}

/* The latched copy: video memory to video memory, all four planes together. */
static void copy_from_memory(bp_display *display, int address, bp_rect to) {
    bp_source source = {.image = display->tiles[0] + (address - BP_EGA_TILES),
                        .column_step = to.height,
                        .plane_step = TILE_PLANE_BYTES,
                        .width = to.width,
                        .height = to.height};
    display->kernels->blit(display, &source, to.x, to.y, BP_COPY);
}

void bp_copy_tile(bp_display *display, int address, int column, int row) {
    if (display->mode.machine == BP_EGA && address >= BP_EGA_TILES &&
        address <= EGA_ADDRESSES - CELL && column >= 0 && column < display->columns && row >= 0 &&
        row < display->rows) {
        copy_from_memory(display, address, (bp_rect){column * CELL, row * CELL, CELL, CELL});
    }
}

/* Whether a map's solid tiles are in video memory, once they have been loaded if need be. */
static bool keep_in_memory(bp_display *display, const bp_sprite *tiles) {
    if (display->map_tiles != tiles->bytes &&
        addresses_of(tiles, tiles->frames) <= BP_EGA_STATUS_TILES - BP_EGA_TILES &&
        tiles->frames > 0 && bp_load_tiles(display, BP_EGA_TILES, tiles)) {
        display->map_tiles = tiles->bytes;
    }
    return display->map_tiles == tiles->bytes;
}

/* The remainder that is never negative. */
static int wrap(int value, int size) {
    return (value % size + size) % size;
}

/* Which of `count` tiles of a size show between two edges, when pixel `scroll` is at the first. */
typedef struct span {
    int first, end;
    int position; /* of the first, on screen */
} span;

static span visible_span(int scroll, int near_edge, int far_edge, int size, int count) {
    int64_t reach = (int64_t)scroll + (far_edge - near_edge);
    int first = bp_max(scroll, 0) / size;
    int64_t end = (reach + size - 1) / size;
    if (reach <= 0) {
        return (span){0};
    }
    return (span){first, end < count ? (int)end : count, near_edge + (first * size - scroll)};
}

void bp_draw_layer(bp_display *display, const bp_map *map, int layer, bp_point scroll) {
    const bp_sprite *solid = &map->solid;
    if (layer < 0 || layer >= map->layer_count || solid->width <= 0 || solid->height <= 0) {
        return;
    }
    bp_edges clip = display->clip;
    span across = visible_span(scroll.x, clip.left, clip.right, solid->width, map->width);
    span down = visible_span(scroll.y, clip.top, clip.bottom, solid->height, map->height);
    bool in_memory = keep_in_memory(display, solid);

    bp_rect to = {0, down.position, solid->width, solid->height};
    for (int row = down.first; row < down.end; row++, to.y += to.height) {
        const uint16_t *cells = map->layers[layer].cells + (ptrdiff_t)row * map->width;
        to.x = across.position;
        for (int column = across.first; column < across.end; column++, to.x += to.width) {
            int frame = cells[column] - 1;
            if (frame >= solid->frames) {
                bp_draw_sprite(display, &map->masked, frame - solid->frames, to.x, to.y);
            } else if (frame >= 0 && in_memory) {
                copy_from_memory(display, BP_EGA_TILES + (int)addresses_of(solid, frame), to);
            } else if (frame >= 0) {
                bp_draw_sprite(display, solid, frame, to.x, to.y);
            }
        }
    }
}

void bp_draw_backdrop(bp_display *display, const bp_sprite *sprite, int frame, bp_point scroll) {
    if (sprite->width <= 0 || sprite->height <= 0) {
        return;
    }
    bp_edges clip = display->clip;
    for (int y = clip.top - wrap(scroll.y, sprite->height); y < clip.bottom; y += sprite->height) {
        for (int x = clip.left - wrap(scroll.x, sprite->width); x < clip.right;
             x += sprite->width) {
            bp_draw_sprite(display, sprite, frame, x, y);
        }
    }
}
