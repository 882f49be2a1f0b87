#include <bitplane/maths.h>

/* Made by cmake/tables.cmake: QUARTER_SINE, LOGARITHM and ANGLE_OF_RATIO. */
#include "tables.h"

enum { QUARTER = 64, HALF = 128, LOGARITHMS = BP_COUNT(LOGARITHM) };

/* Within an octant, the angle depends only on the ratio of the sides, which is the difference of
   their logarithms. Masks stand in for branches, since offsets are seldom predictable. */
bp_angle bp_atan2(int y, int x) {
    uint32_t leftward = -(uint32_t)(x < 0);
    uint32_t upward = -(uint32_t)(y < 0);
    uint32_t width = ((uint32_t)x ^ leftward) - leftward;
    uint32_t height = ((uint32_t)y ^ upward) - upward;
    if ((width | height) == 0) {
        return 0;
    }
    while ((width | height) >= LOGARITHMS) {
        width >>= 1;
        height >>= 1;
    }
    int ratio = LOGARITHM[width] - LOGARITHM[height];
    uint32_t steep = -(uint32_t)(ratio < 0);
    uint32_t angle = ANGLE_OF_RATIO[((uint32_t)ratio ^ steep) - steep];
    angle = (angle ^ steep) + (steep & (QUARTER + 1));
    angle = (angle ^ leftward) + (leftward & (HALF + 1));
    return (bp_angle)((angle ^ upward) - upward);
}

int bp_sin(int angle) {
    angle = (bp_angle)angle;
    int in_half = angle % HALF;
    int size = QUARTER_SINE[in_half <= QUARTER ? in_half : HALF - in_half];
    return angle < HALF ? size : -size;
}

int bp_cos(int angle) {
    return bp_sin((bp_angle)angle + QUARTER);
}

/* A counter put through MurmurHash3's finaliser: every seed is good, and all have period 2^32.
   Recordings depend on these numbers, so they never change. */
int bp_random(uint32_t *seed, int count) {
    *seed += 0x9E3779B9U;
    uint32_t bits = *seed;
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    bits ^= bits >> 16;
    return count > 0 ? (int)((uint64_t)bits * (uint32_t)count >> 32) : 0;
}
