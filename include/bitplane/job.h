/* Memory and error messages for reading and writing files. A job is one piece of such work. It owns
   all the memory that the work takes. If a function that takes a job fails, it returns false or
   NULL, and leaves its message in the job. */
#ifndef BITPLANE_JOB_H
#define BITPLANE_JOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A run of bytes. It does not own them: usually a job does, or they are constant. */
typedef struct bp_bytes {
    const uint8_t *data;
    size_t size;
} bp_bytes;

/* Start a job as {0}, and end it with bp_job_free. */
typedef struct bp_job {
    const char *file;                              /* if set, messages begin with this name */
    int line;                                      /* if above 0, they name this line too */
    void (*warn)(void *user, const char *message); /* NULL drops warnings */
    void *user;
    char error[1024];        /* the first failure, as one line */
    struct bp_block *blocks; /* private */
} bp_job;

/* Allocates `count` zeroed elements of `size` bytes, which last until bp_job_free. If memory runs
   out, it sets the error and returns NULL. */
void *bp_alloc(bp_job *job, size_t count, size_t size);

/* Frees all that the job allocated. The error stays readable. */
void bp_job_free(bp_job *job);

/* Sets the error to "file:line: message", unless one is set already. It always returns false, so
   you can write `return bp_fail(...)`. */
bool bp_fail(bp_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Passes "file:line: message" to the job's `warn`. The job has not failed. */
void bp_warn(bp_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Reads a whole file of up to 256 MiB into the job's memory, and puts a zero byte after it. It also
   sets the job's `file`, so later messages name this file. */
bool bp_read_file(bp_job *job, const char *path, bp_bytes *contents);

/* Writes a file whole or not at all: after a failure, any old file is untouched. */
bool bp_write_file(bp_job *job, const char *path, bp_bytes contents);

/* Whether a path ends in an extension such as ".png", in any letter case. */
bool bp_has_extension(const char *path, const char *extension);

#endif
