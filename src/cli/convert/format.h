/* The file formats as `convert` and `info` see them. Any that can be drawn converts to any that can
   be made from a picture; those of a kind hand over more than pixels. */
#ifndef CLI_FORMAT_H
#define CLI_FORMAT_H

#include "base/text.h"
#include "cli/colouring.h"
#include "cli/files.h"
#include "formats/pack/zx0.h"
#include "formats/picture/padding.h"
#include "formats/tiled/export.h"

#include <bitplane/formats.h>

#include <stdio.h>

/* The flags of `convert` that only some formats heed. */
enum {
    HEEDS_WIDTH = 1 << 0,
    HEEDS_SIZE = 1 << 1,
    HEEDS_SCREEN = 1 << 2,
    HEEDS_FONT = 1 << 3,
    HEEDS_LAYER = 1 << 4,
    HEEDS_CELL_SIZE = 1 << 5,
    HEEDS_DITHER = 1 << 6,
    HEEDS_INK = 1 << 7,
    HEEDS_FIT = 1 << 8,
    HEEDS_CLASHES = 1 << 9,
    HEEDS_COLOURS = 1 << 10,
    HEEDS_MAP = 1 << 11,
    HEEDS_TILE = 1 << 12, /* it lays out large tiles itself */
    HEEDS_OBJECTS = 1 << 13,
    HEEDS_ATTRIBUTES = 1 << 14,
    HEEDS_PIXEL = 1 << 15,
    HEEDS_PALETTE = 1 << 16, /* these three follow from the formats' depths */
    HEEDS_INDICES = 1 << 17,
    HEEDS_BACKGROUND = 1 << 18,
    HEEDS_VOICES = 1 << 19,  /* and --loop */
    HEEDS_SECONDS = 1 << 20, /* and --machine */
};

typedef struct file_format file_format;

/* A file, and what is asked of it. Zero means that a flag was not given. */
typedef struct request {
    const char *path;
    bp_bytes file;
    const file_format *from, *to;
    bool guessed; /* `from`, by the file's size alone */
    const char *out_path;
    bp_unpacked unpacked; /* if the file was packed; `file` is then what it held */
    int width, face_size, screen, font, cell_size;
    colouring colouring;
    bp_rgba background;
    bp_point pixel;      /* an Atari pixel's size in the picture */
    bp_palette numbered; /* the input's own colours, once it has been drawn by its numbers */
    bp_bytes attributes; /* those of zx-tiles, as read or as made */
    bool keeps_attributes;
    bool fitted;
    bp_fit fit;
    const char *clashes_path;
    bool coloured;         /* the output is to hold its colours, */
    int colour_count;      /* and so many of them are known, */
    uint8_t colours[5];    /* as the Atari's bytes */
    bool fifth_colour;     /* antic4 may use PF3, */
    const bool *pf3_cells; /* which these cells of its map then pick; or NULL */
    bp_point tile;         /* always set */
    bool tile_given, base_given;
    bp_padding padding;
    bool mapped;     /* there is a --map, so tiles that look alike are merged, */
    bool keep_order; /* unless they are to stay as in a Tiled map's tilesets */
    bp_export export;
    bp_tiled map;          /* the input, if it is from Tiled */
    bp_traced_tiles tiles; /* what draw_tiles cut */
    int machine;           /* whose chip plays a sound, or NOT_GIVEN */
    int seconds, voices;
    bool loops;
} request;

struct file_format {
    const char *name;     /* for --from and --to */
    const char *title;    /* for people */
    const char *kind;     /* for labels */
    const char *files[4]; /* the names that it goes by, as patterns in capitals */
    bp_machine machine;
    depth depth;
    bool masked;
    unsigned read_flags, write_flags;
    bool document;           /* JSON or XML, which has a lower limit on its size */
    bool is_sound;           /* it converts to and from other such formats alone */
    const file_format *bare; /* what it becomes as raw bytes or source, if not itself */

    /* Reading. What a format does not hold is NULL. */
    bool (*describe)(bp_job *job, const request *asked, bp_text *out);
    bool (*draw)(bp_job *job, const request *asked, bp_image *image);
    bool (*read_indexed)(bp_job *job, const request *asked, bp_indexed *picture);
    bool (*read_screen)(bp_job *job, const request *asked, bp_screen *screen);
    bool (*read_fonts)(bp_job *job, const request *asked, bp_bytes *glyphs);
    bool (*read_cells)(bp_job *job, const request *asked, bp_bytes *cells);
    void (*name_cells)(bp_job *job, const request *asked, output *out); /* for --export */

    /* Writing, from whatever `asked->from` holds. */
    bool (*make)(bp_job *job, request *asked, bp_bytes *file);
    void (*name_made)(bp_job *job, const request *asked, output *out);
};

extern const file_format png_format, aseprite_format, group_format, bin_format, zx0_format;
extern const file_format scr_format, tap_format, tzx_format, sna_format, z80_format;
extern const file_format gr8_format, mic_format, xex_format, ega_screen_format;
extern const file_format fnt_format, fn2_format, ch8_format, antic4_format, zx_tiles_format,
    faces_format;
extern const file_format ega_tiles_format, ega_masked_format, ega_font_format;
extern const file_format atrview_format, atrmap_format, tiled_format, cells_format, dat_format;
extern const file_format sound_format, midi_format, wav_format;

bool is_sound_text(bp_bytes file);

/* Every format, up to a NULL. */
extern const file_format *const all_formats[];

/* The format that a flag names. Exits if there is none. */
const file_format *format_named(const char *flag_name, const char *name);

/* Whether a format is a plain picture, and no machine's. */
bool is_picture(const file_format *format);

/* The format that goes by a file's name, without any .zx0, or NULL. */
const file_format *format_of_path(const char *path);

/* The colours that the output may have. */
depth depth_to_write(const request *asked);

/* Reads `asked->path` and, unless `asked->from` is set, works out its format. */
bool open_request(bp_job *job, request *asked);

/* Whether the name or --from says ZX0. open_request then puts what it holds in its place. */
bool has_packed_input(const request *asked);
bool unpack_input(bp_job *job, request *asked);

/* Draws the file for the format being written: by its numbers, or in --palette, if that is asked.
 */
bool draw_source(bp_job *job, request *asked, bp_image *image);

/* Brings a picture's pixels to the colours of the format being written. It may double its width,
   or halve its height. */
typedef bool reducer(bp_job *job, request *asked, bp_image *image);

/* Draws the file as a sheet of tiles, as the flags for maps and padding ask. They are of
   `asked->tile` for a format that has HEEDS_TILE, and else split into 8x8. `reduce` may be NULL. */
bool draw_tiles(bp_job *job, request *asked, reducer *reduce, bp_image *image);

/* Fails unless --width, if given, is a whole number of tiles. */
bool check_width(bp_job *job, int width, int tile_width);

/* Lays a sheet of tiles out again `width` pixels wide, unless that is 0. */
bool set_sheet_width(bp_job *job, bp_point tile, int width, bp_image *sheet);

/* Adds an indented line to a description. Text from the file cannot break it. */
void say(bp_text *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
