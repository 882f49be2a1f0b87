/* Apogee's EGA tiles and group files. */
#ifndef BITPLANE_FORMATS_EGA_H
#define BITPLANE_FORMATS_EGA_H

#include <bitplane/formats/image.h>
#include <bitplane/statusbar.h>

/* How a file stores an 8×8 tile. In BP_SOLID_TILES, each row is a byte for each of the planes B, G,
   R and I. BP_MASKED_TILES has a mask byte before each row, and BP_FONT_TILES has that mask
   inverted. A file has 1 to 65,536 tiles. */
typedef enum bp_ega_layout { BP_SOLID_TILES, BP_MASKED_TILES, BP_FONT_TILES } bp_ega_layout;

/* Reads a file of tiles as the frames of a sprite. */
bool bp_read_ega_tiles(bp_job *job, bp_bytes file, bp_ega_layout layout, bp_sprite *tiles);

/* Draws a file of tiles by rows, `width` pixels wide. With a width of 0, it picks one that fills
   the last row, if it can: 38 tiles for STATUS.MNI, 40 for a backdrop. */
bool bp_draw_ega_tiles(bp_job *job, bp_bytes file, bp_ega_layout layout, int width,
                       bp_image *image);

/* Cuts a picture into tiles, by rows; each pixel takes the nearest of the 16 colours. A picture
   from bp_draw_ega_tiles gives the same file back, with any colour that lay under its mask. In any
   other picture, the colour of a transparent pixel is ignored. */
bool bp_write_ega_tiles(bp_job *job, const bp_image *image, bp_ega_layout layout, bp_bytes *file);

/* A file inside a group file. Its name has 1 to 12 bytes. It may be anything, even "../X", so check
   it before you use it as a path. */
typedef struct bp_group_entry {
    char name[13];
    bp_bytes contents;
} bp_group_entry;

/* The most entries that a group file has room for. */
enum { BP_MAX_ENTRIES = 200 };

/* A group file (.STN, .VOL, .CMP). Its entries may be empty or share a name. */
typedef struct bp_group {
    int count;
    const bp_group_entry *entries;
    bool uncounted; /* the header ends in zeros alone, without the number of entries */
} bp_group;

/* Reads a group file. The entries' contents point into `file`. */
bool bp_read_group(bp_job *job, bp_bytes file, bp_group *group);

/* Writes a group file of up to 256 MiB, its entries in order and their names as given. */
bool bp_write_group(bp_job *job, const bp_group *group, bp_bytes *file);

/* Finds the contents of the first entry with this name, in any letter case. Fails if there is
   none. */
bool bp_find_entry(bp_job *job, const bp_group *group, const char *name, bp_bytes *contents);

/* Reads the status bar's art out of a group file such as COSMO1.STN. */
bool bp_read_status_bar(bp_job *job, bp_bytes group_file, bp_status_bar *bar);

#endif
