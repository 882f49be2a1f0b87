/* Tile maps: drawing them, colliding with them and changing them in play. Also backdrops. */
#ifndef BITPLANE_MAP_H
#define BITPLANE_MAP_H

#include <bitplane/draw.h>

/* A custom property from Tiled. Numbers and booleans are text too: "3", "true". */
typedef struct bp_property {
    const char *name, *value;
} bp_property;

/* An object that was placed on a map in Tiled. Text that it lacks is "", never NULL. */
typedef struct bp_object {
    int id;
    const char *name;
    const char *type;              /* Tiled's type or class: its own, or else its tile's */
    bp_rect box;                   /* in pixels from the map's top left, for tile objects too */
    const bp_property *properties; /* ends at a NULL name */
} bp_object;

/* A tile layer. `cells` has a tile number for each cell of the map, row by row; 0 is an empty
   cell. */
typedef struct bp_layer {
    const char *name;
    const uint16_t *cells;
    bool hidden;
} bp_layer;

/* A map with the tiles that it uses; the build makes one from a Tiled file. Tiles are numbered from
   1: first the frames of `solid`, then those of `masked`. The frames of both have the size of a
   tile. */
typedef struct bp_map {
    int width, height; /* in tiles */
    bp_sprite solid, masked;
    const char *const *tile_types; /* Tiled's type or class by tile number; "" for none and for 0 */
    int layer_count, object_count;
    const bp_layer *layers; /* from back to front */
    const bp_object *objects;
    const bp_property *properties;             /* ends at a NULL name */
    const bp_property *const *tile_properties; /* by tile number; it or any entry may be NULL */
} bp_map;

/* The most cells that can differ from their map at one time. */
enum { BP_MAX_CHANGES = 4096 };

/* The cells of a map that have changed in play, in all its layers. Keep it in the game's state, so
   that a rewind undoes the changes. All zeros means no changes. A call that only reads it also
   accepts NULL for that. */
typedef struct bp_changes {
    uint32_t count; /* private, as are the rest */
    uint32_t cells[BP_MAX_CHANGES];
    uint16_t tiles[BP_MAX_CHANGES];
} bp_changes;

/* Returns the value of the property with this name, in any letter case, or NULL if there is
   none. */
const char *bp_find_property(const bp_property *properties, const char *name);

/* Returns the type of the tile at a pixel of the map, without any changes. It is "" for an empty
   cell, and outside the map. */
const char *bp_tile_type_at(const bp_map *map, int layer, int x, int y);

/* Returns the number of the tile at a pixel of the map, with the changes. It is 0 for an empty
   cell, and outside the map. Use it as an index into `tile_types`. */
int bp_tile_at(const bp_map *map, const bp_changes *changes, int layer, int x, int y);

/* Returns the value of a property of the tile with this number, or NULL if there is none. */
const char *bp_tile_property(const bp_map *map, int tile, const char *name);

/* Returns the number of the first tile of a type, in any letter case, or 0 if there is none. A map
   keeps only the tiles that its cells use. If a tile is to appear later, place it in a hidden
   layer. */
int bp_find_tile(const bp_map *map, const char *type);

/* Changes the tile at a pixel; 0 empties the cell. Returns false and changes nothing if the pixel
   is outside the map, the map has no such tile, or BP_MAX_CHANGES cells differ already. */
bool bp_set_tile(const bp_map *map, bp_changes *changes, int layer, int x, int y, int tile);

/* Moves a box by `dx` pixels and then by `dy`, as far as a layer's tiles allow. A tile of the type
   "solid" stops it from every side, and a "platform" only from above. A true property named "solid"
   or "platform" does the same. The map's edge does not stop the box, and nor does a tile that it
   already overlaps.

   Returns the directions in which it was stopped, as BP_LEFT, BP_RIGHT, BP_UP and BP_DOWN. A box
   that ends up standing on a tile has BP_DOWN too, unless `dy` was upwards. */
unsigned bp_move_box(const bp_map *map, const bp_changes *changes, int layer, bp_rect *box, int dx,
                     int dy);

/* Draws a layer, including the changes, with the map's top left at (0, 0). Scroll it with
   bp_set_camera. */
void bp_draw_map(bp_display *display, const bp_map *map, const bp_changes *changes, int layer);

/* Draws a layer so that its pixel `scroll` lies at the top left of the clip window. On EGA, the
   display copies the `solid` tiles once into video memory at 4000h, if they fit in 16 KiB a plane,
   and draws them from there. So their bytes must not change. */
void bp_draw_layer(bp_display *display, const bp_map *map, int layer, bp_point scroll);

/* Fills the clip window with copies of a frame, like wallpaper. The frame's pixel `scroll` lies at
   the window's top left. For parallax, pass a fraction of the map's scroll. */
void bp_draw_backdrop(bp_display *display, const bp_sprite *sprite, int frame, bp_point scroll);

#endif
