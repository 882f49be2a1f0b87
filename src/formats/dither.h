/* From true colour to a few colours. */
#ifndef FORMATS_DITHER_H
#define FORMATS_DITHER_H

#include "formats/colour.h"

#include <bitplane/formats/sprite.h>

/* Gives each pixel a value: an EGA colour, or elsewhere 1 for ink. NULL if memory ran out. */
uint8_t *bp_reduce(bp_job *job, const bp_image *image, const bp_recipe *recipe);

#endif
