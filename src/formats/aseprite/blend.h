/* Lays one colour on another, and rounds as Aseprite does. Modes have the file's numbers. */
#ifndef FORMATS_ASEPRITE_BLEND_H
#define FORMATS_ASEPRITE_BLEND_H

#include <bitplane/formats/image.h>

enum { BP_BLEND_NORMAL };

/* As Aseprite's menu has it, or "unknown". */
const char *bp_blend_name(int mode);

bool bp_can_blend(int mode);

/* Hue, Saturation, Color and Luminosity. In a file of greys, Aseprite draws these as Normal. */
bool bp_blends_whole_colours(int mode);

/* Whether Aseprite's versions disagree on the result. Older ones get Hue and Saturation wrong for a
   colour whose green ties as its lowest level, and a file does not say which version saved it. */
bool bp_blend_is_disputed(bp_rgba under, bp_rgba over, int mode);

/* The product of two fractions of 255, to the nearest. */
static inline int bp_scale(int value, int fraction) {
    int product = value * fraction + 128;
    return (product + (product >> 8)) >> 8;
}

bp_rgba bp_lay_on(bp_rgba under, bp_rgba over, int mode, int opacity);

#endif
