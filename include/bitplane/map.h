/* Tile maps that scroll, and backdrops. */
#ifndef BITPLANE_MAP_H
#define BITPLANE_MAP_H

#include <bitplane/draw.h>

/* A custom property from Tiled. Numbers and booleans are text too: "3", "true". */
typedef struct bp_property {
    const char *name, *value;
} bp_property;

/* Something placed on a map. No text is NULL. */
typedef struct bp_object {
    int id;
    const char *name;
    const char *type;              /* Tiled's type or class: its own, or else its tile's */
    bp_rect box;                   /* in pixels from the map's top left, for tile objects too */
    const bp_property *properties; /* ends at a NULL name */
} bp_object;

/* A grid of tile numbers by rows, the size of its map. 0 is empty. */
typedef struct bp_layer {
    const char *name;
    const uint16_t *cells;
    bool hidden;
} bp_layer;

/* A map with the tiles that it uses; the build makes one from a Tiled file. Tiles are numbered
   from 1: first the frames of `solid`, then those of `masked`. Both have the tiles' size. */
typedef struct bp_map {
    int width, height; /* in tiles */
    bp_sprite solid, masked;
    const char *const *tile_types; /* Tiled's type or class by tile number; "" for none and for 0 */
    int layer_count, object_count;
    const bp_layer *layers; /* from back to front */
    const bp_object *objects;
    const bp_property *properties; /* ends at a NULL name */
} bp_map;

/* A property's value, whatever the letter case of its name; NULL if there is none. */
const char *bp_find_property(const bp_property *properties, const char *name);

/* The type of a layer's tile at a pixel of the map: "" where there is none, or outside the map. */
const char *bp_tile_type_at(const bp_map *map, int layer, int x, int y);

/* Draws a layer so that its pixel `scroll` lies at the top left of the clip window. On EGA, solid
   tiles are kept in video memory from 4000h and copied from there, if they fit in 16 KiB a plane.
   A display loads them once, so their bytes must not change. */
void bp_draw_layer(bp_display *display, const bp_map *map, int layer, bp_point scroll);

/* Fills the clip window with a frame, repeated both ways, its pixel `scroll` at the top left.
   For parallax, pass a fraction of the map's scroll. */
void bp_draw_backdrop(bp_display *display, const bp_sprite *sprite, int frame, bp_point scroll);

#endif
