/* What an Aseprite file holds. frames.c reads it, and flatten.c draws it. Pixels stay packed in
   the file until they are drawn. The format is docs/ase-file-specs.md in Aseprite's source. */
#ifndef FORMATS_ASEPRITE_DOCUMENT_H
#define FORMATS_ASEPRITE_DOCUMENT_H

#include "formats/aseprite/animation.h"

#include <bitplane/formats/image.h>

/* Each is also the bytes in a pixel. */
typedef enum bp_ase_depth { BP_ASE_INDEXED = 1, BP_ASE_GREY = 2, BP_ASE_RGBA = 4 } bp_ase_depth;

enum { BP_ASE_COLOURS = 256 };

/* Pixels or tile numbers, by rows. */
typedef struct bp_ase_grid {
    int64_t width, height;
    int item_size;
    bp_bytes stored;
    bool deflated;
} bp_ase_grid;

typedef struct bp_ase_tileset {
    uint32_t id, count;
    const char *name;
    int width, height; /* of a tile */
    bool embedded, first_is_empty;
    bp_ase_grid grid;      /* the tiles, one below another */
    const uint8_t *pixels; /* those, once unpacked */
} bp_ase_tileset;

typedef enum bp_ase_layer_kind { BP_ASE_PAINT, BP_ASE_GROUP, BP_ASE_TILEMAP } bp_ase_layer_kind;

typedef struct bp_ase_layer {
    const char *name;
    bp_ase_layer_kind kind;
    bool visible, background, reference;
    int blend, opacity;
    const struct bp_ase_layer *parent;
    int level;    /* how many groups it is in */
    int position; /* from the back: among its group's layers if groups are composed, else all */
    int children, cels;
    uint32_t tileset_id;
    bp_ase_tileset *tileset;
    bool drawn; /* for the caller of bp_flatten_aseprite to set */
} bp_ase_layer;

/* A layer's picture in one frame. */
typedef struct bp_ase_cel {
    const bp_ase_layer *layer;
    int x, y, z, opacity;
    bp_ase_grid grid;
    struct bp_ase_masks {
        uint32_t id, flip_x, flip_y, flip_diagonal;
    } masks; /* the parts of a tile's number */
} bp_ase_cel;

typedef struct bp_ase_frame {
    bp_ase_cel *cels;
    int cel_count;
    const bp_rgba *palette;
} bp_ase_frame;

typedef struct bp_ase_document {
    bp_animation animation;
    bp_ase_depth depth;
    int clear_index;      /* transparent, except in the background layer */
    bool composes_groups; /* a group is flattened first, and then laid on as a layer is */
    bp_ase_frame *frames;
    bp_ase_layer *layers; /* from the back, with each group before its layers */
    bp_ase_tileset *tilesets;
    int layer_count, tileset_count;
    /* What is not kept. */
    const char *first_slice, *empty_tag;
    bool has_user_data;
} bp_ase_document;

/* Whether a file begins as Aseprite's do. It may still be damaged. */
bool bp_has_aseprite_mark(bp_bytes file);

/* The document points into `file`. */
bool bp_open_aseprite(bp_job *job, bp_bytes file, bp_ase_document *document);

/* Draws the layers that are marked, and reorders the frames' cels. `indices` is NULL, or else gets
   the index of the topmost colour at each pixel. */
bool bp_flatten_aseprite(bp_job *job, bp_ase_document *document, bp_image *image,
                         const uint8_t **indices);

#endif
