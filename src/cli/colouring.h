/* How a picture's colours become a machine's, and what the user is told of those that cannot. */
#ifndef CLI_COLOURING_H
#define CLI_COLOURING_H

#include "formats/picture/indexed.h"

#include <bitplane/formats/sprite.h>

/* The colours that a format holds. */
typedef enum depth {
    TRUE_COLOUR,
    ONE_BIT,
    FOUR_COLOURS,
    FIVE_COLOURS, /* antic4 with a map, whose cells can pick PF3 */
    ZX_COLOURS,
    EGA_COLOURS
} depth;

enum { LIGHT_INK, DARK_INK, RARER_INK };

/* What the flags ask. Zero is the default. */
typedef struct colouring {
    int ink;
    int dither; /* a bp_dither */
    bool indices;
    const char *palette_name;
    bp_palette palette; /* what load_palette made of that */
} colouring;

/* clang-format off */
#define COLOURING_FLAGS(how)                                                                       \
    {"ink", "light|dark|rarer", "which pixels become ink, that is, 1 bits (light)", .choice = &(how).ink},       \
    {"dither", "none|ordered|diffuse", "mix the machine's colours to suggest those that it lacks (none)",             \
     .choice = &(how).dither},                                                                     \
    {"palette", "FILE|RRGGBB,...", "the picture's colours that stand for the machine's 0, 1, 2...",   \
     .text = &(how).palette_name},                                                                 \
    {"indices", NULL, "take an indexed picture's indices as the colour numbers",                   \
     .on = &(how).indices}
/* clang-format on */

/* The colours that we draw such a format in. */
bp_palette usual_palette(depth held);

/* Reads a colour such as FF00FF or #FF00FF. Exits if it is not one. */
bp_rgba parse_rgb(const char *flag_name, const char *text);

/* Exits if the flags contradict each other. */
void check_colouring(const colouring *how);

/* Reads --palette, if it was given. The Spectrum's may also be its two levels, such as C0,E4. */
bool load_palette(bp_job *job, depth held, colouring *how);

/* Reads a PNG or an Aseprite file as its indices. */
bool read_indices(bp_job *job, bp_bytes file, const char *layers, bp_indexed *picture);

/* Draws indices in the usual palette, and fails at one that the format lacks. A transparent index
   stays so if the format has a mask, or lacks that number. */
bool paint_indices(bp_job *job, const bp_indexed *picture, depth held, bool masked,
                   bp_image *image);

/* Whether the dark pixels of this picture are to be ink. */
bool has_dark_ink(const colouring *how, const bp_image *image);

/* For a result that is all paper. */
void warn_of_no_ink(bp_job *job, bool dark_ink);

/* Brings a picture from --palette to the usual one. Unless it is to be dithered, warns of the first
   colour that will be lost; `keeper` says what would keep more than one bit. */
bool suit_colours(bp_job *job, const colouring *how, depth held, const char *keeper,
                  bp_image *image);

/* What becomes of transparent pixels. */
typedef enum ground {
    KEEP_GROUND, /* there is a mask, or the user said what to do */
    LOSE_GROUND,
    LOSE_GROUND_IN_TILES /* but for the empty cells of a map */
} ground;

/* Warns of transparency that will be lost. Art in one colour on nothing is just ink and paper,
   except on EGA. */
void warn_of_ground(bp_job *job, const colouring *how, depth held, ground fate, const char *keeper,
                    const bp_image *image);

#endif
