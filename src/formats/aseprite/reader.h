/* What the parts of the Aseprite reader share.

     frames.c   the header, and the walk over each frame's chunks
     chunks.c   layers, tilesets, cels and tags
     palette.c  the three kinds of palette chunk */
#ifndef FORMATS_ASEPRITE_READER_H
#define FORMATS_ASEPRITE_READER_H

#include "formats/aseprite/document.h"
#include "formats/cursor.h"

/* The types of chunk that are read. */
enum {
    BP_ASE_OLD_PALETTE = 0x0004,
    BP_ASE_OLDEST_PALETTE = 0x0011,
    BP_ASE_LAYER = 0x2004,
    BP_ASE_CEL = 0x2005,
    BP_ASE_TAGS = 0x2018,
    BP_ASE_PALETTE = 0x2019,
    BP_ASE_USER_DATA = 0x2020,
    BP_ASE_SLICE = 0x2022,
    BP_ASE_TILESET = 0x2023,
};

typedef struct bp_ase_reader {
    bp_job *job;
    bp_ase_document *document;
    int frame; /* the one being read */
    int *milliseconds;
    bool has_opacity; /* the header says that the layers' opacities count */
    int cel_count, top_layers;
    bp_ase_cel *next_cel;
    bp_rgba *palette;
    int palette_frame;    /* the first that has that palette */
    bool has_new_palette; /* and whether it came in the newest kind of chunk */
} bp_ase_reader;

/* Fails with a message that names the frame. */
bool bp_ase_damaged(const bp_ase_reader *r, const char *cause);

/* Reads a chunk of any type. The caller finds out from the cursor whether it was cut short. */
bool bp_read_ase_chunk(bp_ase_reader *r, int type, bp_cursor *in);

bool bp_change_ase_palette(bp_ase_reader *r, int type, bp_cursor *in);

/* Puts a frame's cels in the order of their layers, in which later frames look for them. */
bool bp_sort_ase_cels(const bp_ase_reader *r, bp_ase_frame *frame);

#endif
