/* Text that is put together in memory. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <bitplane/job.h>

/* Starts as zeros. Lowering `size` cuts it short. */
typedef struct bp_text {
    char *data; /* ends in a zero byte once anything is appended */
    size_t size, room;
    bool failed; /* memory ran out, so some of it is missing */
} bp_text;

void bp_append(bp_text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

void bp_append_bytes(bp_text *text, const void *bytes, size_t size);

/* Appends a word so that a shell reads it back as it is. */
void bp_append_quoted(bp_text *text, const char *word);

static inline bp_bytes bp_text_bytes(const bp_text *text) {
    return (bp_bytes){(const uint8_t *)text->data, text->size};
}

void bp_text_free(bp_text *text);

/* Formats as printf does, into the job's memory. NULL if that ran out. */
char *bp_format(bp_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
