/* Angles, random numbers and small sums in integers, the same on every compiler. */
#ifndef BITPLANE_MATHS_H
#define BITPLANE_MATHS_H

#include <stdbool.h>
#include <stdint.h>

/* 256 to a turn: 0 points right, and angles go clockwise on screen. */
typedef uint8_t bp_angle;

/* 1.0, as bp_sin and bp_cos return it. */
enum { BP_ONE = 16384 };

/* The direction of an offset, within one unit, and exact on axes and diagonals. 0 for (0, 0). */
bp_angle bp_atan2(int y, int x);

/* The sine, from -BP_ONE to BP_ONE: the downward part of a direction. Any angle will do:
   whole turns make no difference. */
int bp_sin(int angle);

/* The cosine: the rightward part of a direction. */
int bp_cos(int angle);

/* A number from 0 to `count` - 1. It advances `*seed`, which may start at any value and belongs in
   the game's state. 0 if `count` is not positive. */
int bp_random(uint32_t *seed, int count);

/* The number of elements in an array, as an int. */
#define BP_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The lesser of two values. */
static inline int bp_min(int a, int b) {
    return a < b ? a : b;
}

/* The greater of two values. */
static inline int bp_max(int a, int b) {
    return a > b ? a : b;
}

/* The nearest value from `low` to `high`. */
static inline int bp_clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* -1, 0 or 1. */
static inline int bp_sign(int value) {
    return (value > 0) - (value < 0);
}

/* Which of `count` phases is current, from 0, if they take turns and each lasts `pace` ticks: the
   frame of an animation or, with a count of 2, a blink. 0 unless both are positive. */
static inline int bp_cycle(int64_t ticks, int pace, int count) {
    return pace > 0 && count > 0 ? (int)((uint64_t)ticks / (unsigned)pace % (unsigned)count) : 0;
}

/* Takes a tick off a timer that stops at 0. Returns false if it was there already. */
static inline bool bp_count_down(uint8_t *ticks) {
    if (*ticks == 0) {
        return false;
    }
    --*ticks;
    return true;
}

#endif
