/* The Spectrum's limit of two colours, both bright or both normal, to a cell. */
#ifndef FORMATS_ATTRIBUTES_H
#define FORMATS_ATTRIBUTES_H

#include <bitplane/formats/sprite.h>

/* Chooses an attribute for each cell of an opaque picture, by rows, and gives each pixel a value:
   1 for ink. Warns of clashes. */
bool bp_choose_attributes(bp_job *job, const bp_image *image, const bp_recipe *recipe,
                          uint8_t **attributes, uint8_t **values);

#endif
