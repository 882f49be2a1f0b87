/* Pictures in true colour, which every format converts to and from. */
#ifndef BITPLANE_FORMATS_IMAGE_H
#define BITPLANE_FORMATS_IMAGE_H

#include <bitplane/draw.h>
#include <bitplane/job.h>

/* A colour in sRGB. Alpha is not multiplied in, so a transparent pixel keeps its colour. */
typedef struct bp_rgba {
    uint8_t r, g, b, a;
} bp_rgba;

/* Pixels by rows, from the top left. */
typedef struct bp_image {
    int width, height;
    bp_rgba *pixels;
} bp_image;

/* Makes a transparent picture. A size past the limit (65,536 a side, the area of 8192×8192) is
   refused before any memory is taken. */
bool bp_new_image(bp_job *job, int width, int height, bp_image *image);

/* How a picture is fitted to a new size: scaled so that all of it shows, scaled to cover the new
   size and cropped, or centred without scaling. */
typedef enum bp_fit { BP_FIT_INSIDE, BP_FIT_COVER, BP_FIT_CENTRE } bp_fit;

/* Makes a copy of a picture at another size, and keeps its proportions. Any area that it does not
   cover is transparent. */
bool bp_fit_image(bp_job *job, const bp_image *image, int width, int height, bp_fit fit,
                  bp_image *fitted);

/* Decodes a PNG of any colour type and depth. Gamma and colour profiles are not applied. */
bool bp_read_png(bp_job *job, bp_bytes file, bp_image *image);

/* Encodes a PNG. The same picture always gives the same bytes. */
bool bp_write_png(bp_job *job, const bp_image *image, bp_bytes *file);

#endif
