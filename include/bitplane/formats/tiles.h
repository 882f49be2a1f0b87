/* A picture as a set of tiles and a map of them. */
#ifndef BITPLANE_FORMATS_TILES_H
#define BITPLANE_FORMATS_TILES_H

#include <bitplane/formats/image.h>

/* What bp_cut_tiles makes. The job owns its memory. */
typedef struct bp_tile_set {
    int count; /* of different tiles, up to 65,536 */
    /* A sheet of the tiles, in the order in which they first appear. It is 16 tiles wide, unless
       there are over 4,096. bp_write_fnt and bp_write_ega_tiles leave out the padding after the
       last. */
    bp_image tiles;
    int columns, rows;     /* of the map */
    const uint16_t *cells; /* tile numbers from 0, by rows */
} bp_tile_set;

/* Cuts a picture into tiles, and stores equal tiles only once. The picture's size must be a whole
   number of tiles. */
bool bp_cut_tiles(bp_job *job, const bp_image *image, int tile_width, int tile_height,
                  bp_tile_set *set);

#endif
