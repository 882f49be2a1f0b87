/* Frames that are drawn mirrored. */
#ifndef CORE_FLIPPED_H
#define CORE_FLIPPED_H

#include "core/video/display.h"

/* A frame's number without its flips. */
static inline int bp_unflipped(int frame) {
    return frame < 0 ? frame : frame & ~(BP_FLIP_X | BP_FLIP_Y);
}

/* The place of an item among `count`, from the far end if they are flipped. */
static inline int bp_turned(int index, int count, bool flipped) {
    return flipped ? count - 1 - index : index;
}

/* A word with the bits of each byte in the opposite order. */
static inline size_t bp_mirror_bytes(size_t bits) {
    const size_t each = SIZE_MAX / 0xFF;
    bits = (bits >> 1 & each * 0x55) | (bits & each * 0x55) << 1;
    bits = (bits >> 2 & each * 0x33) | (bits & each * 0x33) << 2;
    return (bits >> 4 & each * 0x0F) | (bits & each * 0x0F) << 4;
}

/* Draws a frame whose number has flips in it, at a point of the screen. `blend` is the blitter's.
 */
void bp_blit_flipped(bp_display *display, const bp_sprite *sprite, int frame, bp_point at,
                     int blend);

#endif
