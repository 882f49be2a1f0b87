/* Aseprite's files as pictures: the frames in one row, each with its layers flattened. */
#ifndef FORMATS_ASEPRITE_H
#define FORMATS_ASEPRITE_H

#include "formats/aseprite/animation.h"

#include <bitplane/formats/image.h>

/* Whether a file is surely Aseprite's, whatever its name. */
bool bp_is_aseprite(bp_bytes file);

/* `layers` names those to draw, with commas between; NULL draws the visible ones, and warns of the
   others. `animation` may be NULL. */
bool bp_read_aseprite(bp_job *job, bp_bytes file, const char *layers, bp_image *image,
                      bp_animation *animation);

/* The same for a file that is either Aseprite's or a PNG. */
bool bp_read_picture(bp_job *job, bp_bytes file, const char *layers, bp_image *image,
                     bp_animation *animation);

/* For a PNG: fails unless `layers` is NULL. */
bool bp_refuse_layers(bp_job *job, const char *layers);

/* Reads an Aseprite file in indexed colour. Also gives each pixel's index, and the 256
   colours that the first frame has for them. */
bool bp_read_aseprite_indices(bp_job *job, bp_bytes file, const char *layers, bp_image *image,
                              const uint8_t **indices, const bp_rgba **palette);

#endif
