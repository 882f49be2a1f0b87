/* Makes Aseprite files, field by field as the format's specification lists them. */
#ifndef FORMATS_ASEPRITE_BUILDER_H
#define FORMATS_ASEPRITE_BUILDER_H

#include "formats/buffer.h"

#include <stdarg.h>
#include <zlib.h>

enum { INDEXED = 8, GREY = 16, RGB = 32 };
enum { HAS_OPACITY = 1, COMPOSES_GROUPS = 2 };
enum { PAINT, GROUP, TILEMAP };
enum { FLIP_X = 0x8000, FLIP_Y = 0x4000, FLIP_DIAGONAL = 0x2000 };

#define BYTES(...) ((bp_bytes){(const uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__}})

typedef struct builder {
    bp_buffer file;
    size_t frame_at, chunk_at;
} builder;

/* Each letter of `fields` takes an argument: b, w and d are numbers of 1, 2 and 4 bytes, z is a
   count of zeros, and s is a string. */
static inline void put(builder *b, const char *fields, ...) {
    va_list arguments;
    va_start(arguments, fields);
    for (; *fields; fields++) {
        const char *text = *fields == 's' ? va_arg(arguments, const char *) : "";
        int value = *fields == 's' ? (int)strlen(text) : va_arg(arguments, int);
        int size = *fields == 'z' ? value : *fields == 'b' ? 1 : *fields == 'd' ? 4 : 2;
        for (int i = 0; i < size; i++) {
            bp_put_byte(&b->file, *fields == 'z' ? 0 : value >> 8 * i);
        }
        bp_put_bytes(&b->file, (bp_bytes){(const uint8_t *)text, strlen(text)});
    }
    va_end(arguments);
}

static inline void set_dword(builder *b, size_t at, size_t value) {
    for (size_t i = 0; i < 4; i++) {
        b->file.data[at + i] = (uint8_t)(value >> 8 * i);
    }
}

static inline void count_up(builder *b, size_t at) {
    bp_put_word(&(bp_buffer){b->file.data, at}, bp_word_at(b->file.data + at) + 1);
}

/* Brings the sizes of the file, the frame and the chunk up to date. */
static inline bp_bytes built(builder *b) {
    set_dword(b, 0, b->file.size);
    set_dword(b, b->frame_at, b->file.size - b->frame_at);
    set_dword(b, b->chunk_at, b->file.size - b->chunk_at);
    return bp_buffer_bytes(&b->file);
}

static inline void add_frame(builder *b, int milliseconds) {
    built(b);
    count_up(b, 6);
    b->frame_at = b->file.size;
    b->chunk_at = 0;
    put(b, "dwwwz", 0, 0xF1FA, 0, milliseconds, 6);
}

static inline void add_chunk(builder *b, int type) {
    built(b);
    count_up(b, b->frame_at + 6);
    b->chunk_at = b->file.size;
    put(b, "dw", 0, type);
}

/* With its first frame begun. Index 2 is the transparent one, and a frame lasts 70 ms. */
static inline builder new_file(bp_job *job, int width, int height, int depth, int flags) {
    builder b = {0};
    bp_new_buffer(job, 8 << 20, &b.file);
    put(&b, "dwwwwwdwzbz", 0, 0xA5E0, 0, width, height, depth, flags, 70, 8, 2, 99);
    add_frame(&b, 0);
    return b;
}

typedef struct layer {
    const char *name;
    int kind, level, blend;
    int faded; /* 255 less the opacity */
    bool hidden, background, reference;
} layer;

/* A tilemap gets tileset 7. */
static inline void add_layer(builder *b, layer l) {
    add_chunk(b, 0x2004);
    put(b, "wwwzwbzs", !l.hidden + 8 * l.background + 64 * l.reference, l.kind, l.level, 4, l.blend,
        255 - l.faded, 3, l.name ? l.name : "Layer");
    put(b, l.kind == TILEMAP ? "d" : "", 7);
}

static inline void put_deflated(builder *b, bp_bytes bytes) {
    uLongf size = compressBound(bytes.size);
    compress(b->file.data + b->file.size, &size, bytes.data, bytes.size);
    b->file.size += size;
}

typedef struct cel {
    int layer, width, height;
    bp_bytes pixels;
    int x, y, z, faded;
    bool raw;
} cel;

static inline void start_cel(builder *b, cel c, int kind) {
    add_chunk(b, 0x2005);
    put(b, "wwwbwwz", c.layer, c.x, c.y, 255 - c.faded, kind, c.z, 5);
}

static inline void add_cel(builder *b, cel c) {
    start_cel(b, c, c.raw ? 0 : 2);
    put(b, "ww", c.width, c.height);
    if (c.raw) {
        bp_put_bytes(&b->file, c.pixels);
    } else {
        put_deflated(b, c.pixels);
    }
}

static inline void add_link(builder *b, cel c, int frame) {
    start_cel(b, c, 1);
    put(b, "w", frame);
}

/* Its `pixels` are numbers of 16 bits. */
static inline void add_tilemap(builder *b, cel c) {
    start_cel(b, c, 3);
    put(b, "wwwddddz", c.width, c.height, 16, 0x1FFF, FLIP_X, FLIP_Y, FLIP_DIAGONAL, 10);
    put_deflated(b, c.pixels);
}

static inline void add_tileset(builder *b, int count, int side, bp_bytes pixels) {
    add_chunk(b, 0x2023);
    put(b, "dddwwwzsd", 7, 2 + 4, count, side, side, 1, 14, "Tiles", 0);
    size_t start = b->file.size;
    put_deflated(b, pixels);
    set_dword(b, start - 4, b->file.size - start);
}

/* Opaque greys, from index `first` on. Each has a name. */
static inline void add_palette(builder *b, int first, bp_bytes greys) {
    add_chunk(b, 0x2019);
    put(b, "dddz", 256, first, first + (int)greys.size - 1, 8);
    for (size_t i = 0; i < greys.size; i++) {
        put(b, "wbbbbs", 1, greys.data[i], greys.data[i], greys.data[i], 255, "grey");
    }
}

static inline void start_tags(builder *b, int count) {
    add_chunk(b, 0x2018);
    put(b, "wz", count, 8);
}

static inline void put_tag(builder *b, const char *name, int from, int to, int direction,
                           int repeat) {
    put(b, "wwbwzs", from, to, direction, repeat, 10, name);
}

#endif
