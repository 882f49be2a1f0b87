/* From true colour to a few colours. */
#ifndef FORMATS_DITHER_H
#define FORMATS_DITHER_H

#include "formats/colour.h"

#include <bitplane/formats/sprite.h>

/* Gives each pixel a value: an EGA colour, or elsewhere 1 for ink, or BP_SEE_THROUGH alone where it
   is transparent. NULL if memory ran out. */
uint8_t *bp_reduce(bp_job *job, const bp_image *image, const bp_recipe *recipe);

/* The same, where each cell has the two colours of its attribute. Attributes go by rows. */
uint8_t *bp_reduce_cells(bp_job *job, const bp_image *image, const uint8_t *attributes,
                         bp_dither dither);

/* How far from some pixels the best that two colours can do would look. */
float bp_pair_error(const bp_rgba *pixels, int count, bp_rgba first, bp_rgba second, bool dithered);

#endif
