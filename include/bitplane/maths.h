/* Angles, random numbers and small helpers. They use only integers, so every compiler gives the
   same results. */
#ifndef BITPLANE_MATHS_H
#define BITPLANE_MATHS_H

#include <stdbool.h>
#include <stdint.h>

/* A direction, in 256ths of a turn. 0 points right, and angles go clockwise on screen. */
typedef uint8_t bp_angle;

/* 1.0, as bp_sin and bp_cos return it. */
enum { BP_ONE = 16384 };

/* The direction from (0, 0) to (x, y), with y downwards. It is off by one unit at most, and exact
   on the axes and diagonals. For (0, 0) itself, it is 0. */
bp_angle bp_atan2(int y, int x);

/* The sine of an angle in 256ths of a turn, from -BP_ONE to BP_ONE. That is how far the direction
   points down. The angle may be negative, or more than a turn. */
int bp_sin(int angle);

/* The cosine, in the units of bp_sin. That is how far the direction points right. */
int bp_cos(int angle);

/* Returns a random number from 0 to `count` - 1, or 0 if `count` is not positive. It advances
   `*seed`, which may start at any value. Keep the seed in the game's state, so that recordings and
   rewind repeat the same numbers. */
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

/* `value`, limited to the range from `low` to `high`. */
static inline int bp_clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* -1 for a negative value, 1 for a positive one, and 0 for 0. */
static inline int bp_sign(int value) {
    return (value > 0) - (value < 0);
}

/* Counts from 0 to `count` - 1 and round again, moving on every `pace` ticks. Use it for the frame
   of an animation or, with a count of 2, for a blink. Returns 0 unless `pace` and `count` are both
   positive. */
static inline int bp_cycle(int64_t ticks, int pace, int count) {
    return pace > 0 && count > 0 ? (int)((uint64_t)ticks / (unsigned)pace % (unsigned)count) : 0;
}

/* Subtracts 1 from a timer and returns true. If the timer is already 0, it returns false
   instead. */
static inline bool bp_count_down(uint8_t *ticks) {
    if (*ticks == 0) {
        return false;
    }
    --*ticks;
    return true;
}

#endif
