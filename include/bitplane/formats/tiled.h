/* Maps made in Tiled 1.0 or later: orthogonal, finite or infinite, as .tmx or .tmj with layers in
   any encoding. Tilesets may be embedded or external, and one picture or a collection; pictures are
   PNG or Aseprite files. Isometric, staggered and hexagonal maps are refused.

   Limits: 32 MiB a file, 16,777,216 cells over all layers, groups 32 deep. */
#ifndef BITPLANE_FORMATS_TILED_H
#define BITPLANE_FORMATS_TILED_H

#include <bitplane/formats/image.h>
#include <bitplane/map.h>

/* A tile layer, with what it inherits from the groups around it. */
typedef struct bp_tiled_layer {
    const char *name;
    const uint32_t *cells; /* Tiled's global tile numbers with their flip bits, by rows */
    bool hidden;
    double x, y;    /* its offset, in pixels */
    double opacity; /* 0-1 */
    bp_rgba tint;
} bp_tiled_layer;

/* A map as Tiled has it. An infinite one is cut down to the chunks of 16×16 cells that hold tiles,
   and its objects are placed from that corner. */
typedef struct bp_tiled {
    int width, height; /* in tiles */
    int tile_width, tile_height;
    int layer_count, object_count, tileset_count;
    const bp_tiled_layer *layers; /* from back to front */
    const bp_object *objects;     /* with what they inherit from templates and tiles */
    const bp_property *properties;
    struct bp_tiled_art *art; /* private */
} bp_tiled;

/* Reads a map with the tilesets and templates that it names, but not yet their pictures. The
   members of a property of a class type are named "property.member", and a list is
   "property.count", "property.0", "property.1" and so on. */
bool bp_read_tiled(bp_job *job, const char *path, bp_tiled *map);

/* Draws the visible tile layers on a transparent ground, as tmxrasterizer does: the picture grows
   by the layers' offsets, and an animated tile shows its first frame. A translucent pixel may
   differ from tmxrasterizer's by one level. Image layers are left out, with a warning. */
bool bp_draw_tiled(bp_job *job, const bp_tiled *map, bp_image *image);

/* Writes the cells of the layer with this name or, if it is NULL, of each layer in turn. They go
   row by row, and each is Tiled's global tile number, or 0 if it is empty. A cell takes `cell_size`
   bytes, low byte first. A size of 0 takes as few as will do, with a warning if that is more than
   1. Only size 4 has room for flips; with the others, a flipped tile gets a warning. */
bool bp_tiled_cells(bp_job *job, const bp_tiled *map, const char *layer, int cell_size,
                    bp_bytes *cells);

/* Loads a .tmx or .tmj, with the tilesets that it names, as a map for a machine. Each layer is
   drawn at full opacity and cut along the grid, so flipped, tinted, shifted and oversized tiles all
   become plain ones. Cells that look alike and have one type share a tile, unless they have
   properties. The map may have 65,535 different tiles, and 65,536 pixels a side. The time and
   memory that this takes depend on the number of cells, not of pixels. */
bool bp_load_map(bp_job *job, const char *path, bp_machine machine, bp_map *map);

#endif
