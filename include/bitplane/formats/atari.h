/* Atari 8-bit fonts, FontMaker views and MapMaker maps. Pictures have PAL's colours. */
#ifndef BITPLANE_FORMATS_ATARI_H
#define BITPLANE_FORMATS_ATARI_H

#include <bitplane/formats/image.h>

/* The bytes in a whole font: 128 glyphs of 8 rows. */
enum { BP_ATARI_FONT_SIZE = 1024 };

/* Reads a .fnt or .fn2 as 8×8 frames of one plane, in the order BP_ORDER_ATARI. It may have 1 to
   8,192 glyphs, with or without the six-byte header of a DOS binary file. */
bool bp_read_fnt(bp_job *job, bp_bytes file, bp_sprite *glyphs);

/* Draws a .fnt or .fn2 white on black, 16 glyphs wide. The unused end of the last row is
   transparent. */
bool bp_draw_fnt(bp_job *job, bp_bytes file, bp_image *image);

/* Cuts a picture of any width into 8×8 glyphs, by rows. Light, opaque pixels are ink. A picture
   from bp_draw_fnt gives the same font back. */
bool bp_write_fnt(bp_job *job, const bp_image *image, bp_bytes *file);

/* How a glyph is shown: ANTIC modes 2, 4 and 5, or GTIA's nine colours. */
typedef enum bp_text_mode { BP_ANTIC_2, BP_ANTIC_4, BP_ANTIC_5, BP_GTIA_10 } bp_text_mode;

/* One screen of a FontMaker file. */
typedef struct bp_atrview_page {
    const char *name;
    int width, height;        /* in cells, up to 1,024 each */
    const uint8_t *cells;     /* by rows; bit 7 inverts the glyph, or turns PF2 into PF3 */
    const uint8_t *row_fonts; /* each row's font, from 0 */
} bp_atrview_page;

/* A FontMaker file. */
typedef struct bp_atrview {
    bp_text_mode mode;
    uint8_t colours[10]; /* the ink of mode 2, BAK, PF0-PF3, and four more for GTIA */
    bp_bytes fonts;      /* one to four whole fonts, with the bytes of a .fnt file */
    int page_count;
    const bp_atrview_page *pages; /* page 0 is the view that was on show; the saved pages follow */
} bp_atrview;

/* Reads an .atrview of up to 32 MiB, from any version of FontMaker that saves JSON. */
bool bp_read_atrview(bp_job *job, bp_bytes file, bp_atrview *view);

/* Draws a page. A cell is 8×8 pixels, or 8×16 in ANTIC mode 5. */
bool bp_draw_atrview(bp_job *job, const bp_atrview *view, int page, bp_image *image);

/* A MapMaker map. */
typedef struct bp_atrmap {
    int screens_across, screens_down;
    int screen_width, screen_height; /* in cells */
    const uint8_t *cells;            /* by rows over the whole map */
    const uint8_t *font;             /* 1024 bytes, and as many again for each extra font */
    uint8_t colours[5];              /* PF0-PF3 and BAK */
    const uint8_t *row_colours;      /* NULL, or five for each cell row of each screen; a row whose
                                        first is 255 has the map's colours */
    int extra_fonts;                 /* up to 7, from version 2.0 on */
    const uint8_t *cell_fonts;       /* NULL, or each cell's font, from 0 */
} bp_atrmap;

/* Reads an .atrmap of version 1.1 to 2.0, of up to 32 MiB and 4,194,304 cells. The old binary form
   and maps of tiles from a submap are refused, with a message that says so. Colours for alternate
   lines are dropped. */
bool bp_read_atrmap(bp_job *job, bp_bytes file, bp_atrmap *map);

/* Writes an .atrmap of version 1.2, which has room for the first font only. */
bool bp_write_atrmap(bp_job *job, const bp_atrmap *map, bp_bytes *file);

/* Draws the whole map in ANTIC mode 4, as MapMaker shows it: 8×8 pixels a cell. */
bool bp_draw_atrmap(bp_job *job, const bp_atrmap *map, bp_image *image);

/* Writes the .dat file that MapMaker exports: one screen after another, each with its cells by
   rows. */
bool bp_atrmap_screens(bp_job *job, const bp_atrmap *map, bp_bytes *cells);

#endif
