/* Atari 8-bit fonts and MapMaker maps. */
#ifndef BITPLANE_FORMATS_ATARI_H
#define BITPLANE_FORMATS_ATARI_H

#include <bitplane/formats/image.h>

/* Reads a .fnt or .fn2 as 8×8 frames of one plane, in the order BP_ORDER_ATARI. */
bool bp_read_fnt(bp_job *job, bp_bytes file, bp_sprite *glyphs);

/* A MapMaker map. */
typedef struct bp_atrmap {
    int screens_across, screens_down;
    int screen_width, screen_height; /* in cells */
    const uint8_t *cells;            /* by rows over the whole map */
    const uint8_t *font;             /* 1024 bytes */
    uint8_t colours[5];              /* PF0-PF3 and BAK */
    const uint8_t *row_colours;      /* NULL, or five for each cell row of each screen */
} bp_atrmap;

/* Reads an .atrmap. */
bool bp_read_atrmap(bp_job *job, bp_bytes file, bp_atrmap *map);

/* Writes an .atrmap of version 1.2. */
bool bp_write_atrmap(bp_job *job, const bp_atrmap *map, bp_bytes *file);

#endif
