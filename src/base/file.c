/* Whole files, in and out. */
#include "base/file.h"

#include "base/guard.h"
#include "base/path.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILE_MIB = 256, MAX_FILE_SIZE = MAX_FILE_MIB << 20, FIRST_GUESS = 1 << 16 };
enum { LONGEST_EXTENSION = 16 };

#ifdef __MSDOS__
enum { LONGEST_STEM = 4 }; /* of a name's eight letters, so that a number fits */
#else
enum { LONGEST_STEM = 200 };
#endif

static bool read_stream(bp_job *job, FILE *stream, bp_bytes *contents) {
    bp_file_facts file = bp_look_at(job->file);
    /* A pipe's size is not known, so its buffer grows until a read falls short. */
    bp_bytes sofar = {0};
    for (uint64_t room = file.kind == PLAIN_FILE ? file.size : FIRST_GUESS; room <= MAX_FILE_SIZE;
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

FILE *bp_input_open(bp_job *job, const char *path) {
    job->file = path;
    job->line = 0;
    if (!bp_guard_input(job, path)) {
        return NULL;
    }
    FILE *stream = bp_open_file(path, "rb");
    if (!stream) {
        bp_fail(job, "cannot open it: %s", strerror(errno));
    }
    return stream;
}

bool bp_read_file(bp_job *job, const char *path, bp_bytes *contents) {
    FILE *stream = bp_input_open(job, path);
    if (!stream) {
        return false;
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
    if (!bp_guard_output(job, path)) {
        return false;
    }
    output->stream = bp_open_draft(&output->draft, path);
    return output->stream || fail_to_write(output, job);
}

static void forget_draft(bp_draft *draft) {
    bp_remove_on_signal(draft->path, false);
    draft->path[0] = '\0';
}

void bp_drop_draft(bp_draft *draft) {
    if (draft->path[0]) {
        bp_remove_file(draft->path);
        forget_draft(draft);
    }
}

/* Closes the stream, whatever happens. After a failure, errno has the first cause. */
static bool place_draft(bp_draft *draft, FILE *stream, bool durable) {
    bool replaces = draft->path[0] != '\0';
    if (fflush(stream) != 0 || ferror(stream) || (replaces && durable && !bp_sync_file(stream))) {
        int cause = errno;
        fclose(stream);
        errno = cause;
        return false;
    }
    if (fclose(stream) != 0 || (replaces && !bp_rename_draft(draft, durable))) {
        return false;
    }
    forget_draft(draft);
    return true;
}

bool bp_output_commit(bp_output *output, bp_job *job) {
    FILE *stream = output->stream;
    output->stream = NULL;
    return place_draft(&output->draft, stream, output->durable) || fail_to_write(output, job);
}

void bp_output_abandon(bp_output *output) {
    if (output->stream) {
        fclose(output->stream);
        output->stream = NULL;
    }
    bp_drop_draft(&output->draft);
}

void bp_free_name(const char *wanted, char *path) {
    const char *name = bp_base_name(wanted);
    const char *dot = strrchr(name, '.');
    const char *extension = dot && strlen(dot) <= LONGEST_EXTENSION ? dot : strchr(name, '\0');
    const char *cut = extension - name > LONGEST_STEM ? name + LONGEST_STEM : extension;
    while (cut < extension && cut > name && (*cut & 0xC0) == 0x80) {
        cut--; /* not in the middle of a letter */
    }
    bp_file_facts taken;
    int number = 0;
    do {
        snprintf(path, BP_PATH_ROOM, "%.*s-%d%s", (int)(cut - wanted), wanted, ++number, extension);
        taken = bp_look_at(path);
    } while (taken.kind != NO_FILE || taken.is_link);
}

static bool write_and_commit(bp_output *output, bp_job *job, bp_bytes contents) {
    if (contents.size > 0) {
        fwrite(contents.data, 1, contents.size, output->stream);
    }
    return bp_output_commit(output, job);
}

/* Copies the file that an output is about to replace, unless it is empty or will not change. */
static bool keep_old(bp_job *job, const bp_output *output, bp_bytes contents) {
    if (!output->draft.path[0] || bp_look_at(output->path).kind != PLAIN_FILE) {
        return true;
    }
    bp_bytes old = {0};
    bp_guard guard = bp_set_guard(GUARD_OFF);
    bool was_read = bp_read_file(job, output->path, &old);
    bp_set_guard(guard);
    if (!was_read) {
        return false;
    }
    if (old.size == 0 ||
        (old.size == contents.size && memcmp(old.data, contents.data, old.size) == 0)) {
        return true;
    }
    char path[BP_PATH_ROOM];
    bp_free_name(output->path, path);
    bp_output copy;
    bool kept = bp_output_open(&copy, job, path) && write_and_commit(&copy, job, old);
    job->file = output->path;
    if (kept) {
        bp_warn(job, "the file that was there is different, so it is kept as %s", path);
    }
    return kept;
}

bool bp_write_file(bp_job *job, const char *path, bp_bytes contents) {
    bp_output output;
    bool done = bp_output_open(&output, job, path) &&
                (bp_current_guard() != GUARD_KEEP_OLD || keep_old(job, &output, contents)) &&
                write_and_commit(&output, job, contents);
    bp_output_abandon(&output);
    return done;
}

bool bp_write_text(bp_job *job, const char *path, bp_text *text) {
    bool done = text->failed ? bp_fail(job, "out of memory")
                             : bp_write_file(job, path, bp_text_bytes(text));
    bp_text_free(text);
    return done;
}

bool bp_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t tail = strlen(extension);
    return length >= tail && strcasecmp(path + length - tail, extension) == 0;
}
