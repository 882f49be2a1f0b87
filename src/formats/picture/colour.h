/* True colours, and what they mean to a machine. */
#ifndef FORMATS_COLOUR_H
#define FORMATS_COLOUR_H

#include <bitplane/formats/image.h>
#include <bitplane/maths.h>

#include <stdlib.h>

enum { BP_COLOURS = 16, BP_FULL = 255, BP_HALF = 128 };

#define BP_BLACK ((bp_rgba){0, 0, 0, BP_FULL})
#define BP_WHITE ((bp_rgba){BP_FULL, BP_FULL, BP_FULL, BP_FULL})

/* No editor picks this colour for transparency, so it tells padding from a blank tile, and a file
   that ends in mid-row comes back from its picture at the same size. */
#define BP_PADDING ((bp_rgba){1, 2, 3, 0})

/* From the 0xFFRRGGBB of core/video/palette.h. */
static inline bp_rgba bp_unpack(uint32_t rgb) {
    return (bp_rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, BP_FULL};
}

/* 0xRRGGBB, as messages show a colour. */
static inline unsigned bp_rgb(bp_rgba colour) {
    return (unsigned)(colour.r << 16 | colour.g << 8 | colour.b);
}

static inline bool bp_same_rgb(bp_rgba a, bp_rgba b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static inline bool bp_is_opaque(bp_rgba colour) {
    return colour.a >= BP_HALF;
}

static inline bool bp_is_padding(bp_rgba colour) {
    return colour.a == 0 && bp_same_rgb(colour, BP_PADDING);
}

/* Rec. 709's share of each channel in brightness, in 256ths. */
enum { BP_RED_SHARE = 54, BP_GREEN_SHARE = 183, BP_BLUE_SHARE = 19 };

static inline int bp_fine_luma(bp_rgba colour) {
    return BP_RED_SHARE * colour.r + BP_GREEN_SHARE * colour.g + BP_BLUE_SHARE * colour.b;
}

/* From 0 to 255. */
static inline int bp_luma(bp_rgba colour) {
    return bp_fine_luma(colour) / 256;
}

/* Whether a colour is nearer to white than to black. */
static inline bool bp_is_light(bp_rgba colour) {
    return bp_fine_luma(colour) > BP_FULL * BP_HALF;
}

/* The most by which two colours differ in one channel. */
static inline int bp_channel_gap(bp_rgba a, bp_rgba b) {
    return bp_max(abs(a.r - b.r), bp_max(abs(a.g - b.g), abs(a.b - b.b)));
}

/* Colours with no larger gap are the same one, as two tools have rounded it. */
enum { BP_UNSEEN_GAP = 8 };

/* The square of the distance between two colours. */
static inline int bp_distance(bp_rgba a, bp_rgba b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

/* A machine's colours: all 16, or black and white for the Atari. */
typedef struct bp_palette {
    int count;
    bp_rgba colours[BP_COLOURS];
} bp_palette;

bp_palette bp_machine_palette(bp_machine machine);

/* How one of the Atari's colour bytes looks on PAL. */
bp_rgba bp_atari_colour(int byte);

/* The index of the nearest colour. Of two as near, the lower. */
int bp_nearest_colour(const bp_palette *palette, bp_rgba colour);

/* Colour under an EGA mask shows on the machine, and must survive in a picture. But editors leave
   any colour in transparent pixels, often white, so ours are marked: their blue is off by one. */
bp_rgba bp_hide_colour(const bp_palette *palette, int colour);

/* The colour that a transparent pixel hides in that way, or 0. */
int bp_colour_under_mask(const bp_palette *palette, bp_rgba pixel);

/* Fails as bp_new_image would. */
bool bp_check_image_size(bp_job *job, int width, int height);

bool bp_has_transparency(const bp_image *image);

/* A copy of a picture, laid on black. */
bool bp_flatten(bp_job *job, const bp_image *image, bp_image *flat);

#endif
