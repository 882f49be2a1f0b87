/* Pictures to bit planes and back: sprites, rotated faces and whole pictures. */
#ifndef BITPLANE_FORMATS_SPRITE_H
#define BITPLANE_FORMATS_SPRITE_H

#include <bitplane/formats/image.h>

/* Where a sprite's mask comes from. An outline is the shape grown by a pixel, its holes filled.
   The shape is what is opaque or, in a picture without transparency, the ink. */
typedef enum bp_mask { BP_MASK_NONE, BP_MASK_ALPHA, BP_MASK_OUTLINE, BP_MASK_IMAGE } bp_mask;

/* How to make up for colours that a machine lacks. */
typedef enum bp_dither { BP_DITHER_NONE, BP_DITHER_ORDERED, BP_DITHER_DIFFUSE } bp_dither;

/* How to turn a picture into frames. Zero means the default. */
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

/* The same without a mask, on black, and with the best attribute for each Spectrum cell. Warns of
   cells that have more colours than the Spectrum can show. */
bool bp_make_picture(bp_job *job, const bp_image *image, const bp_recipe *recipe,
                     bp_sprite *picture);

/* Turns a shape into 1-1024 faces of 1-256 pixels square. The shape points `quarters` quarter turns
   clockwise from the right. Face 0 points right, and faces go clockwise. */
bool bp_make_faces(bp_job *job, const bp_image *shape, int quarters, int count, int size,
                   bp_sprite *faces);

#endif
