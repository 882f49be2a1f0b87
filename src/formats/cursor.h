/* Bytes being read. Past their end come zeros, so that one check of `overrun` covers many fields.
 */
#ifndef FORMATS_CURSOR_H
#define FORMATS_CURSOR_H

#include <bitplane/job.h>

typedef struct bp_cursor {
    bp_bytes rest;
    bool overrun;
} bp_cursor;

/* The next `size` bytes, or as many as are left. */
static inline bp_bytes bp_take(bp_cursor *in, size_t size) {
    if (size > in->rest.size) {
        in->overrun = true;
        size = in->rest.size;
    }
    bp_bytes taken = {in->rest.data, size};
    in->rest = (bp_bytes){taken.data + size, in->rest.size - size};
    return taken;
}

static inline void bp_skip(bp_cursor *in, size_t size) {
    bp_take(in, size);
}

static inline int bp_take_byte(bp_cursor *in) {
    bp_bytes byte = bp_take(in, 1);
    return byte.size ? byte.data[0] : 0;
}

/* 16 bits, the low byte first. */
static inline int bp_take_word(bp_cursor *in) {
    int low = bp_take_byte(in);
    return low | bp_take_byte(in) << 8;
}

/* 32 bits, in the same order. */
static inline uint32_t bp_take_dword(bp_cursor *in) {
    uint32_t low = (uint32_t)bp_take_word(in);
    return low | (uint32_t)bp_take_word(in) << 16;
}

#endif
