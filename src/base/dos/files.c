/* Files and folders under DOS, which has no links, owners or other programs running. */
#include "base/dos/dos.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Values for AX. */
enum { DOS_ATTRIBUTES = 0x4300, DOS_FILE_TIME = 0x5700, DOS_TRUE_NAME = 0x6000 };

enum { READ_ONLY = 0x01, IS_FOLDER = 0x10 };

static bool has_attribute(const char *path, unsigned attribute) {
    bp_registers answer = bp_ask_dos_about(path, (bp_registers){.ax = DOS_ATTRIBUTES});
    return !answer.carry && (answer.cx & attribute);
}

static bool is_standard(const char *path) {
    return strcmp(path, BP_STANDARD_INPUT) == 0 || strcmp(path, BP_STANDARD_OUTPUT) == 0;
}

/* A file has one name only, so that stands in for its number. Its time is only fit to compare. */
bp_file_facts bp_look_at(const char *path) {
    int handle = open(path, O_RDONLY);
    if (handle < 0) {
        return (bp_file_facts){.kind = is_standard(path)                ? SPECIAL_FILE
                                       : has_attribute(path, IS_FOLDER) ? FOLDER
                                                                        : NO_FILE};
    }
    bp_file_facts facts = {.kind = SPECIAL_FILE};
    char whole[BP_PATH_ROOM];
    if (!isatty(handle) && bp_whole_path(path, whole)) {
        bp_registers time = bp_ask_dos((bp_registers){.ax = DOS_FILE_TIME, .bx = (uint16_t)handle});
        facts = (bp_file_facts){
            .kind = PLAIN_FILE,
            .number = bp_hash(BP_HASH_START, (bp_bytes){(const uint8_t *)whole, strlen(whole)}),
            .size = (uint64_t)lseek(handle, 0, SEEK_END),
            .changed = (int64_t)time.dx << 16 | time.cx};
    }
    close(handle);
    return facts;
}

bool bp_can_read(const char *path) {
    int handle = open(path, O_RDONLY);
    return handle >= 0 && close(handle) == 0;
}

FILE *bp_open_file(const char *path, const char *mode) {
    return strcmp(path, BP_STANDARD_INPUT) == 0 ? fdopen(dup(STDIN_FILENO), mode)
                                                : fopen(path, mode);
}

bool bp_remove_file(const char *path) {
    return unlink(path) == 0;
}

void bp_turn_slashes(char *path) {
    while ((path = strchr(path, '\\'))) {
        *path = '/';
    }
}

bool bp_whole_path(const char *path, char *whole) {
    bp_registers with = {
        .ax = DOS_TRUE_NAME, .si = bp_buffer_address(0), .di = bp_buffer_address(SECOND_HALF)};
    if (bp_ask_dos_about(path, with).carry) {
        return false;
    }
    bp_take_text(whole, SECOND_HALF);
    bp_turn_slashes(whole);
    return true;
}

bool bp_same_path(const char *first, const char *second) {
    return strcasecmp(first, second) == 0;
}

/* A game keeps its files beside itself, and has no use for these three. */

bool bp_data_folder(char *path) {
    path[0] = '\0';
    errno = ENOENT;
    return false;
}

bool bp_make_folders(const char *path, bool personal) {
    (void)personal;
    errno = ENOSYS;
    return has_attribute(path, IS_FOLDER);
}

char **bp_list_folder(bp_job *job, const char *path) {
    (void)job;
    (void)path;
    errno = ENOSYS;
    return NULL;
}

void bp_lock_folder(bp_lock *lock, const char *path) {
    (void)path;
    *lock = (bp_lock){0};
}

void bp_unlock(bp_lock *lock) {
    lock->is_held = false;
}

/* Makes an empty file beside the draft's target, under a name that was free. */
static int create_beside(const bp_draft *draft, char *path) {
    enum { MOST_TRIES = 1000 };
    int folder = (int)(bp_base_name(draft->target) - draft->target);
    for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
        snprintf(path, sizeof draft->path, "%.*sDRAFT%d.TMP", folder, draft->target, attempt);
        if (bp_look_at(path).kind == NO_FILE) {
            return open(path, O_WRONLY | O_CREAT | O_EXCL);
        }
    }
    errno = EEXIST;
    return -1;
}

FILE *bp_open_draft(bp_draft *draft, const char *path) {
    draft->path[0] = '\0';
    snprintf(draft->target, sizeof draft->target, "%s", path);
    if (strcmp(path, BP_STANDARD_OUTPUT) == 0) {
        fflush(stdout);
        return fdopen(dup(STDOUT_FILENO), "wb");
    }
    bp_file_kind kind = bp_look_at(path).kind;
    if (kind == SPECIAL_FILE) {
        return fopen(path, "wb");
    }
    if (kind == FOLDER || has_attribute(path, READ_ONLY)) {
        errno = kind == FOLDER ? EISDIR : EACCES;
        return NULL;
    }
    int handle = create_beside(draft, draft->path);
    if (handle < 0) {
        draft->path[0] = '\0';
        return NULL;
    }
    return fdopen(handle, "wb");
}

bool bp_sync_file(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

/* DOS cannot rename over a file, so the old one steps aside until the new one is in its place. */
bool bp_rename_draft(const bp_draft *draft, bool durable) {
    (void)durable;
    if (bp_look_at(draft->target).kind == NO_FILE) {
        return rename(draft->path, draft->target) == 0;
    }
    char aside[sizeof draft->path];
    int handle = create_beside(draft, aside);
    if (handle < 0 || close(handle) != 0 || unlink(aside) != 0 ||
        rename(draft->target, aside) != 0) {
        return false;
    }
    if (rename(draft->path, draft->target) != 0) {
        int cause = errno;
        rename(aside, draft->target);
        errno = cause;
        return false;
    }
    unlink(aside);
    return true;
}
