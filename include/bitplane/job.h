/* A job is one piece of reading or writing. It owns the memory that the work takes and holds the
   message if it fails, so a function that takes one only returns false or NULL. */
#ifndef BITPLANE_JOB_H
#define BITPLANE_JOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bytes that someone else owns. */
typedef struct bp_bytes {
    const uint8_t *data;
    size_t size;
} bp_bytes;

/* Start one as {0}, and end it with bp_job_free. */
typedef struct bp_job {
    const char *file;                              /* messages begin with this, if it is set, */
    int line;                                      /* and with this, if it is above 0 */
    void (*warn)(void *user, const char *message); /* NULL drops warnings */
    void *user;
    char error[1024];        /* the first failure, as one line */
    struct bp_block *blocks; /* private */
} bp_job;

/* Zeroed memory that lasts until bp_job_free. NULL, with the error set, if there is none. */
void *bp_alloc(bp_job *job, size_t count, size_t size);

/* Frees all that the job allocated. The error stays readable. */
void bp_job_free(bp_job *job);

/* Sets the error to "file:line: message", unless one is set already. Returns false. */
bool bp_fail(bp_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Passes a message of the same form to the job's `warn`. */
void bp_warn(bp_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Reads a whole file of up to 256 MiB into the job's memory, with a zero byte after it, and names
   it as the job's file. */
bool bp_read_file(bp_job *job, const char *path, bp_bytes *contents);

/* Writes a file whole or not at all: after a failure, the old one is as it was. */
bool bp_write_file(bp_job *job, const char *path, bp_bytes contents);

/* Whether a path ends in an extension such as ".png", in any letter case. */
bool bp_has_extension(const char *path, const char *extension);

#endif
