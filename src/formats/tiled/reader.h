/* What the parts of the Tiled reader share.

   tmx.c turns XML into the tree that the same map would have as JSON, so all else knows one form:

     tiled.c   the map and its layers         tilesets.c    tilesets and their pictures
     node.c    files, and a node's members    objects.c     objects
     data.c    a layer's encoded cells        properties.c  properties and settings

   The rest make things of a map that has been read:

     draw.c    the picture                    stacks.c      what lies on each cell
     cells.c   raw cells                      map.c         a bp_map for a game
     order.c   tiles with their origins       tables.c      objects and properties as tables
     losses.c  what each of those leaves out */
#ifndef FORMATS_TILED_READER_H
#define FORMATS_TILED_READER_H

#include "formats/dictionary.h"
#include "formats/json.h"
#include "formats/tiled/export.h"

#include <bitplane/formats/tiled.h>

/* A cell's top four bits. The last is for hexagonal maps, and means nothing here. */
#define BP_TILED_FLIP_X 0x80000000u
#define BP_TILED_FLIP_Y 0x40000000u
#define BP_TILED_FLIP_DIAGONAL 0x20000000u
#define BP_TILE_NUMBER 0x0fffffff

enum {
    BP_MAX_TILED_CELLS = 1 << 24,
    BP_MAX_TILED_SIDE = 1 << 14,     /* of a tile, in pixels */
    BP_MAX_DRAWN_PIXELS = 1 << 30,   /* as huge tiles on a fine grid could take for ever */
    BP_MAX_TILED_POSITION = 1 << 24, /* in cells or in pixels, either way from 0 */
};

/* Under this key, a node that was XML has its line. No attribute can have such a name. */
#define BP_LINE_KEY "#line"

#define BP_SPACES " \t\r\n"

/* A picture that is loaded when it is first drawn. */
typedef struct bp_tiled_picture {
    const char *path;
    bp_image image;
} bp_tiled_picture;

typedef struct bp_tile_frame {
    int id, milliseconds;
} bp_tile_frame;

/* A tile of which its tileset has something to say. */
typedef struct bp_tile_note {
    int id;
    int frame_count;
    bp_tile_frame *frames; /* of its animation */
    bool has_shapes;       /* for collisions */
    const char *type;
    const bp_property *traits; /* its properties */
    bp_tiled_picture *picture; /* in a collection */
    bp_rect part;              /* of that picture; a side of 0 is the picture's own */
    bp_point size;             /* of that part, as the tileset remembers it; or 0 */
    json_t *properties;        /* only while the map is being read */
} bp_tile_note;

typedef struct bp_tileset {
    const char *name;
    bp_tiled_picture *picture; /* NULL in a collection */
    int tile_width, tile_height, margin, spacing;
    bp_point offset;
    bp_rgba key;               /* this colour is transparent, unless its alpha is 0 */
    bool fits_grid;            /* tiles are scaled to the map's grid, */
    bool keeps_aspect;         /* by the same factor both ways */
    double anchor_x, anchor_y; /* where a tile object's position lies in its box, 0-1 */
    const bp_property *properties;
    int note_count;
    bp_tile_note *notes; /* in order of id */
} bp_tileset;

/* A tileset as a map or a template uses it. */
typedef struct bp_tileset_use {
    int first; /* its tile 0's global number */
    const bp_tileset *tileset;
    bool embedded;
} bp_tileset_use;

typedef enum bp_shape {
    BP_SHAPE_RECTANGLE,
    BP_SHAPE_POINT,
    BP_SHAPE_ELLIPSE,
    BP_SHAPE_POLYGON,
    BP_SHAPE_POLYLINE,
    BP_SHAPE_TEXT,
    BP_SHAPE_CAPSULE
} bp_shape;

/* What an object has that a bp_object does not hold. */
typedef struct bp_object_detail {
    int layer; /* among the entries */
    bp_shape shape;
    uint32_t cell; /* its tile and flips, or 0 */
    int degrees;
    bool hidden;
    const char *caption;
    int point_count;
    bp_point *points; /* on the map: its corners, if it is a polygon or a line, or is turned */
} bp_object_detail;

/* A layer of any sort, or a group, without what it inherits. */
typedef struct bp_layer_entry {
    const char *name;
    int group;      /* the entry around it, or -1 */
    int tile_layer; /* its place among the map's `layers`, or -1 */
    bool holds_objects;
    const bp_property *settings, *properties;
} bp_layer_entry;

typedef struct bp_tiled_art {
    const char *path;            /* the map's */
    bool from_right, from_below; /* the order in which cells are drawn */
    int use_count;
    bp_tileset_use *uses;         /* in order of `first` */
    int left, top, right, bottom; /* how far the layers' offsets reach past the map, in pixels */
    int64_t loaded_pixels, drawn_pixels;
    bool has_image_layer; /* that is visible */
    bool still;           /* an animated tile shows itself, and not its first frame */
    bp_index_painter by_indices;
    const bp_property *settings;
    int entry_count;
    bp_layer_entry *entries;   /* in the file's order */
    bp_object_detail *details; /* one for each object */
} bp_tiled_art;

typedef struct bp_tiled_reader {
    bp_job *job;
    bp_tiled_art *art;
    json_t *documents; /* every tree that was parsed, by path */
    bp_dictionary tilesets, pictures, texts;
    size_t spent;
} bp_tiled_reader;

/* tmx.c */

json_t *bp_parse_tmx(bp_job *job, bp_bytes file);

/* node.c. After a bad member these set the job's error and give the default, so that a run
   of them needs one check, with bp_tiled_ok. */

bool bp_tiled_ok(const bp_tiled_reader *reader);

/* Parses a file whose root is of a type such as "map", and makes it the job's file. */
json_t *bp_tiled_open(bp_tiled_reader *reader, const char *path, const char *type);

/* The path of a file that the job's file names. */
const char *bp_tiled_path(bp_tiled_reader *reader, const char *name);

/* Makes a node's line the place of any message. */
void bp_tiled_point_at(bp_tiled_reader *reader, const json_t *node);

/* "" if the member is absent. The text is the tree's. */
const char *bp_tiled_text(const json_t *node, const char *key);

/* Whether a member has this text. */
bool bp_tiled_is(const json_t *node, const char *key, const char *text);

/* A node's "type" or, as Tiled 1.9 called it, its "class". */
const char *bp_tiled_type(const json_t *node);

/* Counts an item of some size against a limit, since templates can multiply a small file. */
bool bp_tiled_spend(bp_tiled_reader *reader, size_t size);

/* Copies text out of the tree. Equal texts share one copy. */
const char *bp_tiled_keep(bp_tiled_reader *reader, const char *text);

int bp_tiled_int(bp_tiled_reader *reader, const json_t *node, const char *key, int usual, int low,
                 int high);

/* A position, size or angle, which may have a fraction. */
double bp_tiled_real(bp_tiled_reader *reader, const json_t *node, const char *key, double usual);

/* #RRGGBB or #AARRGGBB. */
bp_rgba bp_tiled_colour(bp_tiled_reader *reader, const json_t *node, const char *key,
                        bp_rgba usual);

/* data.c */

/* Decodes the `count` cells in `data`, which is a layer's own or one of its chunks'. */
uint32_t *bp_tiled_decode(bp_job *job, const json_t *layer, const json_t *data, size_t count);

/* tilesets.c */

/* Reads an entry of a map's "tilesets", or a template's "tileset". */
bool bp_read_tileset_use(bp_tiled_reader *reader, const json_t *node, bp_tileset_use *use);

/* The use that a cell's tile number falls in; NULL if there is none. */
const bp_tileset_use *bp_find_tileset(const bp_tileset_use *uses, int count, uint32_t cell);

/* The first tile number that no longer falls in one of the map's uses. */
int bp_end_of_use(const bp_tiled_art *art, const bp_tileset_use *use);

/* NULL if the tileset says nothing about a cell's tile. */
const bp_tile_note *bp_find_note(const bp_tileset_use *use, uint32_t cell);

const bp_tile_note *bp_note_of(const bp_tiled *map, uint32_t cell);

/* Whether a tile has a type or properties. `note` may be NULL. */
bool bp_has_traits(const bp_tile_note *note);

/* Where a tile's pixels lie. */
typedef struct bp_tile_source {
    const bp_tileset *tileset;
    const bp_image *image; /* NULL if no tileset has the tile */
    bp_rect part;
    bp_rgba key; /* as in the tileset, unless the picture has had that applied */
} bp_tile_source;

/* Finds a cell's tile, and loads its picture if need be. */
bool bp_locate_tile(bp_job *job, bp_tiled_art *art, uint32_t cell, bp_tile_source *source);

/* properties.c */

/* Reads lists of properties, of which later ones overrule earlier ones. Any may be NULL. */
const bp_property *bp_merge_properties(bp_tiled_reader *reader, json_t *const *lists, int count);

/* Reads the "properties" of a node. */
const bp_property *bp_read_tiled_properties(bp_tiled_reader *reader, const json_t *node);

/* Those of Tiled's own attributes of a map or a layer that change how it looks or what it means,
   and are not as usual. */
const bp_property *bp_read_tiled_settings(bp_tiled_reader *reader, const json_t *node);

/* objects.c */

/* Reads an object, and moves it by (x, y). */
bool bp_read_tiled_object(bp_tiled_reader *reader, json_t *node, double x, double y,
                          bp_object *object, bp_object_detail *detail);

/* cells.c */

/* Narrows a map down to its first layer with a name. */
bool bp_choose_layer(bp_job *job, bp_tiled *map, const char *name);

/* Tiled's highest tile number in any cell. */
uint32_t bp_highest_tile(const bp_tiled *map);

/* draw.c */

/* A tile, and the box of a picture that it fills once it is flipped. */
typedef struct bp_stamp {
    bp_tile_source source;
    uint32_t cell; /* the tile's number and flips */
    double x, y, width, height;
} bp_stamp;

/* Places the tile of the cell at a column and row. The map's top left corner lies at `corner`. */
bool bp_make_stamp(bp_job *job, const bp_tiled *map, const bp_tiled_layer *layer, uint32_t cell,
                   bp_point corner, bp_point at, bp_stamp *tile);

/* The pixels that a stamp covers within an area. */
bp_rect bp_stamp_box(const bp_stamp *tile, bp_rect area);

/* Where a pixel's middle falls on a line between two of a scaled tile's pixels, rounding chooses
   one of them, and may choose the other in the next cell. This hashes those choices, for a stamp
   that covers `box` and whose cell starts at `corner`. It is 0 for a tile that is not scaled. */
uint64_t bp_stamp_rounding(const bp_stamp *tile, bp_rect box, bp_point corner);

/* Draws over a picture whose top left pixel lies at `origin`. */
void bp_draw_stamp(const bp_stamp *tile, const bp_tiled_layer *layer, bp_point origin,
                   bp_image *image);

/* Goes through a layer's tiles in the order of drawing, while `visit` returns true. The map's top
   left corner lies at `corner`. */
bool bp_visit_stamps(bp_job *job, const bp_tiled *map, const bp_tiled_layer *layer, bp_point corner,
                     bool (*visit)(void *user, const bp_stamp *tile, bp_point cell), void *user);

/* Counts pixels that are about to be drawn against the limit. */
bool bp_count_drawn(bp_job *job, const bp_tiled *map, int64_t pixels);

/* stacks.c */

/* A cell's stack is the parts of tiles that lie on it, in order. Start with the job and the map,
   and end by freeing `memory`. */
typedef struct bp_stacks {
    bp_job *job;
    const bp_tiled *map;
    bp_job memory; /* for the layer in hand */
    const bp_tiled_layer *layer;
    uint32_t *cells; /* the number of each one's stack; 0 is the empty one */
    bp_dictionary tops;
    int earlier_count;   /* of the stacks in earlier layers */
    int64_t piece_count; /* in all layers */
} bp_stacks;

/* Finds the stacks of a layer, and forgets those of the one before. */
bool bp_stack_layer(bp_stacks *stacks, const bp_tiled_layer *layer);

/* Draws the stack of one cell, counted by rows, over a picture the size of a cell. */
bool bp_draw_stack(bp_stacks *stacks, int cell, bp_image *image);

#endif
