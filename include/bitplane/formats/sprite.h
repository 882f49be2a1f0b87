/* Pictures to bit planes and back: sprites, rotated faces and whole pictures. */
#ifndef BITPLANE_FORMATS_SPRITE_H
#define BITPLANE_FORMATS_SPRITE_H

#include <bitplane/formats/image.h>

/* Where a sprite's mask comes from. BP_MASK_OUTLINE covers the shape, its holes and a rim of one
   pixel. The shape is the opaque pixels or, in a picture without transparency, the ink. */
typedef enum bp_mask { BP_MASK_NONE, BP_MASK_ALPHA, BP_MASK_OUTLINE, BP_MASK_IMAGE } bp_mask;

/* How to make up for colours that a machine lacks. */
typedef enum bp_dither { BP_DITHER_NONE, BP_DITHER_ORDERED, BP_DITHER_DIFFUSE } bp_dither;

/* How to turn a picture into frames. Zero in a member means its default. */
typedef struct bp_recipe {
    bp_machine machine;
    int frame_width, frame_height; /* the whole picture by default */
    bool dark_ink;                 /* in one bit, dark pixels are ink rather than light ones */
    bp_dither dither;
    bp_mask mask;               /* this and the next two are for sprites only */
    const bp_image *mask_image; /* for BP_MASK_IMAGE: red and white are transparent */
    bool mirror;                /* adds each frame's mirror image, after all the frames */
} bp_recipe;

/* Cuts a sheet into frames, left to right and then top to bottom. */
bool bp_make_sprite(bp_job *job, const bp_image *sheet, const bp_recipe *recipe, bp_sprite *sprite);

/* Cuts a picture as bp_make_sprite does, but without a mask, on black, and with the best attribute
   for each Spectrum cell. Warns of cells that have more colours than the Spectrum can show. */
bool bp_make_picture(bp_job *job, const bp_image *image, const bp_recipe *recipe,
                     bp_sprite *picture);

/* Makes `count` faces (1-1024), which are rotated copies of a shape, each `size` pixels square
   (1-256). `quarters` says which way the shape points: 0 right, 1 down, 2 left, 3 up. Face 0 points
   right, and the faces go clockwise. Warns if a turn cuts ink off. */
bool bp_make_faces(bp_job *job, const bp_image *shape, int quarters, int count, int size,
                   bp_sprite *faces);

/* Reads a table of faces in BP_LAYOUT_ROWS, with or without the four colour bytes of a .mic. */
bool bp_read_faces(bp_job *job, bp_bytes file, int size, bp_sprite *faces);

/* The order of a frame's bytes. ROWS has each row's mask bytes and then its image bytes. PAIRS has
   a mask byte and an image byte in turn. SP1 has those pairs by columns, with the blank rows that
   z88dk's SP1 library needs. SP1_COLUMNS has the same columns in another order: the first of every
   frame, then the second of every frame. */
typedef enum bp_layout {
    BP_LAYOUT_ROWS,
    BP_LAYOUT_PAIRS,
    BP_LAYOUT_SP1,
    BP_LAYOUT_SP1_COLUMNS
} bp_layout;

/* Writes the frames as bytes for a real machine, up to 256 MiB. `shifts` is 0, or else 1, 2, 4 or 8
   to store that many copies of each frame. The copies are one byte wider, and each is shifted 8 /
   `shifts` pixels further right. */
bool bp_write_sprite(bp_job *job, const bp_sprite *sprite, bp_layout layout, int shifts,
                     bp_bytes *bytes);

/* Draws the frames as a sheet, `across` to a row. `paper` and `ink` colour a sprite that has one
   plane and no attributes. Where the mask lets the background show, the sheet is transparent. */
bool bp_sprite_image(bp_job *job, const bp_sprite *sprite, int across, bp_rgba paper, bp_rgba ink,
                     bp_image *sheet);

#endif
