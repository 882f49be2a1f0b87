/* A job's memory and messages. */
#include <bitplane/job.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Each allocation is its own block, so that a sanitizer sees where it ends. */
struct bp_block {
    struct bp_block *next;
    max_align_t memory[];
};

void *bp_alloc(bp_job *job, size_t count, size_t size) {
    struct bp_block *block = NULL;
    if (size == 0 || count <= (SIZE_MAX - sizeof *block) / size) {
        block = calloc(1, sizeof *block + count * size);
    }
    if (!block) {
        bp_fail(job, "out of memory");
        return NULL;
    }
    block->next = job->blocks;
    job->blocks = block;
    return block->memory;
}

void bp_job_free(bp_job *job) {
    while (job->blocks) {
        struct bp_block *block = job->blocks;
        job->blocks = block->next;
        free(block);
    }
    job->file = NULL;
    job->line = 0;
}

static void compose(const bp_job *job, char *message, const char *format, va_list arguments) {
    /* The place is cut short before it can crowd out the cause. */
    int length = 0;
    if (job->file && job->line > 0) {
        length = snprintf(message, sizeof job->error, "%.600s:%d: ", job->file, job->line);
    } else if (job->file) {
        length = snprintf(message, sizeof job->error, "%.600s: ", job->file);
    } else if (job->line > 0) {
        length = snprintf(message, sizeof job->error, "line %d: ", job->line);
    }
    vsnprintf(message + length, sizeof job->error - (size_t)length, format, arguments);

    /* Messages quote files, whose bytes must not break the line or steer a terminal. */
    for (char *at = message; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7f') {
            *at = '?';
        }
    }
}

bool bp_fail(bp_job *job, const char *format, ...) {
    if (!job->error[0]) {
        va_list arguments;
        va_start(arguments, format);
        compose(job, job->error, format, arguments);
        va_end(arguments);
    }
    return false;
}

void bp_warn(bp_job *job, const char *format, ...) {
    if (job->warn) {
        char message[sizeof job->error];
        va_list arguments;
        va_start(arguments, format);
        compose(job, message, format, arguments);
        va_end(arguments);
        job->warn(job->user, message);
    }
}
