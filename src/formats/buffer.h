/* Bytes put one after another into room that was worked out beforehand, and read back. */
#ifndef FORMATS_BUFFER_H
#define FORMATS_BUFFER_H

#include <bitplane/job.h>

#include <string.h>

typedef struct bp_buffer {
    uint8_t *data;
    size_t size;
} bp_buffer;

static inline bool bp_new_buffer(bp_job *job, size_t room, bp_buffer *buffer) {
    *buffer = (bp_buffer){bp_alloc(job, room, 1), 0};
    return buffer->data != NULL;
}

static inline bp_bytes bp_buffer_bytes(const bp_buffer *buffer) {
    return (bp_bytes){buffer->data, buffer->size};
}

static inline void bp_put_byte(bp_buffer *buffer, int byte) {
    buffer->data[buffer->size++] = (uint8_t)byte;
}

/* A word is 16 bits, the low byte first. */
static inline void bp_put_word(bp_buffer *buffer, int word) {
    bp_put_byte(buffer, word);
    bp_put_byte(buffer, word >> 8);
}

static inline void bp_put_bytes(bp_buffer *buffer, bp_bytes bytes) {
    memcpy(buffer->data + buffer->size, bytes.data, bytes.size);
    buffer->size += bytes.size;
}

static inline int bp_word_at(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8;
}

/* A number of up to four bytes, the lowest first. */
static inline size_t bp_number_at(const uint8_t *bytes, int size) {
    size_t number = 0;
    while (size-- > 0) {
        number = number << 8 | bytes[size];
    }
    return number;
}

static inline bool bp_starts_with(bp_bytes bytes, const char *mark) {
    return bytes.size >= strlen(mark) && memcmp(bytes.data, mark, strlen(mark)) == 0;
}

/* Atari DOS saves memory after a header of six bytes: FFFFh, and the first and last addresses. The
   memory must be whole rows of 8 bytes and then `spare` more. So a file without a header has a size
   that tells it apart, whatever its first bytes are. */
static inline bp_bytes bp_without_dos_header(bp_bytes file, size_t spare) {
    const size_t header = 6;
    if (file.size < header || (file.size - header) % 8 != spare ||
        bp_word_at(file.data) != UINT16_MAX) {
        return file;
    }
    bp_bytes rest = {file.data + header, file.size - header};
    int size = bp_word_at(file.data + 4) - bp_word_at(file.data + 2) + 1;
    return (size_t)size == rest.size ? rest : file;
}

#endif
