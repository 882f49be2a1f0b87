/* Whole files, in and out. */
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_MIB = 256, MAX_FILE_SIZE = MAX_FILE_MIB << 20, FIRST_GUESS = 1 << 16 };

static bool read_stream(bp_job *job, FILE *stream, bp_bytes *contents) {
    struct stat status;
    bool regular = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    /* A pipe's size is not known, so its buffer grows until a read falls short. */
    bp_bytes sofar = {0};
    for (uint64_t room = regular ? (uint64_t)status.st_size : FIRST_GUESS; room <= MAX_FILE_SIZE;
         room = room * 4 + (room ? 0 : FIRST_GUESS)) {
        uint8_t *buffer = bp_alloc(job, (size_t)room + 1, 1);
        if (!buffer) {
            return false;
        }
        if (sofar.size > 0) {
            memcpy(buffer, sofar.data, sofar.size);
        }
        sofar.data = buffer;
        sofar.size += fread(buffer + sofar.size, 1, (size_t)room + 1 - sofar.size, stream);
        if (ferror(stream)) {
            return bp_fail(job, "cannot read it: %s", strerror(errno));
        }
        if (sofar.size <= room) {
            *contents = sofar;
            return true;
        }
    }
    return bp_fail(job, "it is larger than the limit of %d MiB", MAX_FILE_MIB);
}

bool bp_read_file(bp_job *job, const char *path, bp_bytes *contents) {
    job->file = path;
    job->line = 0;
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return bp_fail(job, "cannot open it: %s", strerror(errno));
    }
    bool done = read_stream(job, stream, contents);
    fclose(stream);
    return done;
}

static bool fail_to_write(bp_output *output, bp_job *job) {
    const char *cause = strerror(errno);
    job->file = output->path;
    job->line = 0;
    bp_fail(job, "cannot write it: %s", cause);
    bp_output_abandon(output);
    return false;
}

bool bp_output_open(bp_output *output, bp_job *job, const char *path) {
    *output = (bp_output){.path = path};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        /* A device or a pipe is written to, never replaced. */
        output->stream = fopen(path, "wb");
        return output->stream || fail_to_write(output, job);
    }
    if (exists && access(path, W_OK) != 0) {
        return fail_to_write(output, job);
    }
    /* Through a symbolic link, it is the file at the far end that is replaced. */
    if (!exists || !realpath(path, output->target)) {
        snprintf(output->target, sizeof output->target, "%s", path);
    }
    char draft[sizeof output->draft];
    int descriptor = -1;
    for (int attempt = 0; descriptor < 0; attempt++) {
        snprintf(draft, sizeof draft, "%s.%ld-%d.tmp", output->target, (long)getpid(), attempt);
        descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, exists ? old.st_mode & 0777 : 0666);
        if (descriptor < 0 && errno != EEXIST) {
            return fail_to_write(output, job);
        }
    }
    memcpy(output->draft, draft, sizeof draft);
    output->stream = fdopen(descriptor, "wb");
    if (!output->stream) {
        close(descriptor);
    }
    return output->stream || fail_to_write(output, job);
}

bool bp_output_commit(bp_output *output, bp_job *job) {
    bool replaces = output->draft[0] != '\0';
    if (fflush(output->stream) != 0 || ferror(output->stream) ||
        (replaces && output->durable && fsync(fileno(output->stream)) != 0)) {
        return fail_to_write(output, job);
    }
    int closed = fclose(output->stream);
    output->stream = NULL;
    if (closed != 0 || (replaces && rename(output->draft, output->target) != 0)) {
        return fail_to_write(output, job);
    }
    output->draft[0] = '\0';
    return true;
}

void bp_output_abandon(bp_output *output) {
    if (output->stream) {
        fclose(output->stream);
        output->stream = NULL;
    }
    if (output->draft[0]) {
        unlink(output->draft);
        output->draft[0] = '\0';
    }
}

bool bp_write_file(bp_job *job, const char *path, bp_bytes contents) {
    bp_output output;
    if (!bp_output_open(&output, job, path)) {
        return false;
    }
    if (contents.size > 0) {
        fwrite(contents.data, 1, contents.size, output.stream);
    }
    return bp_output_commit(&output, job);
}

bool bp_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t tail = strlen(extension);
    return length >= tail && strcasecmp(path + length - tail, extension) == 0;
}
