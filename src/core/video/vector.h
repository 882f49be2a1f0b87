/* The kernels' vector types: 32 bytes where the file is compiled for AVX2, and otherwise 16, which
   SSE2, NEON and WebAssembly all have. */
#ifndef CORE_VECTOR_H
#define CORE_VECTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif

typedef uint8_t vector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t vector32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vector64 __attribute__((vector_size(VECTOR_BYTES)));

enum { LANES32 = VECTOR_BYTES / 4 };

/* A kernel with constant arguments becomes a loop of its own, without their branches. */
#define KERNEL static inline __attribute__((always_inline))

/* One such case as a function of its own, so that it sets up nothing for the others. `used` keeps
   its arguments as they are, so that a jump reaches it. */
#define KERNEL_CASE __attribute__((noinline, used)) static

KERNEL vector load(const void *from) {
    vector value;
    memcpy(&value, from, sizeof value);
    return value;
}

/* A cell of one plane, with its top row in the lowest byte. */
KERNEL uint64_t load_word(const void *from) {
    uint64_t value;
    memcpy(&value, from, sizeof value);
    return value;
}

KERNEL void store(void *to, vector value) {
    memcpy(to, &value, sizeof value);
}

KERNEL vector every_byte(unsigned value) {
    return (vector){0} + (uint8_t)value;
}

KERNEL vector32 every_word(uint32_t value) {
    return (vector32){0} + value;
}

/* On Intel's processors, stores that miss the cache wait for each other, so it pays to ask for
   their lines early. On AMD's, asking slows the stores. The portable kernel is too slow to gain. */
KERNEL bool gains_by_prefetching(void) {
#ifdef __AVX2__
    return __builtin_cpu_is("intel");
#else
    return false;
#endif
}

/* Ones in the first `count` bytes, from 0 to VECTOR_BYTES. */
KERNEL vector first_bytes(int count) {
    static const _Alignas(64) uint64_t EDGE[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return load((const uint8_t *)EDGE + sizeof EDGE / 2 - count);
}

/* In each row of a cell, the pixels from the nth on, for an n from -8 to 15. */
KERNEL uint64_t cell_pixels_from(ptrdiff_t n) {
    static const uint64_t CELLS[24] = {
        UINT64_MAX,         UINT64_MAX,         UINT64_MAX,         UINT64_MAX,
        UINT64_MAX,         UINT64_MAX,         UINT64_MAX,         UINT64_MAX,
        UINT64_MAX,         0x7F7F7F7F7F7F7F7F, 0x3F3F3F3F3F3F3F3F, 0x1F1F1F1F1F1F1F1F,
        0x0F0F0F0F0F0F0F0F, 0x0707070707070707, 0x0303030303030303, 0x0101010101010101};
    return CELLS[8 + n];
}

/* The same in each byte of a vector, which is quicker to fill from memory than from a register. */
KERNEL vector pixels_from(ptrdiff_t n) {
    return (vector)((vector64){0} + cell_pixels_from(n));
}

/* Bits from `set` where `choice` has ones, and from `clear` elsewhere. */
KERNEL vector choose(vector choice, vector set, vector clear) {
    return (set & choice) | (clear & ~choice);
}

#endif
