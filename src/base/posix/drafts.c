/* Whole-file writes: a draft lies beside its target, and is renamed over it. */
#include "base/posix/posix.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static FILE *stream_of(int descriptor) {
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (descriptor >= 0 && !stream) {
        int cause = errno;
        close(descriptor);
        errno = cause;
    }
    return stream;
}

/* The name owes nothing to the target's, which may be as long as a name can be. */
static int create(bp_draft *draft, mode_t mode) {
    int folder = (int)(bp_base_name(draft->target) - draft->target);
    for (int attempt = 0;; attempt++) {
        snprintf(draft->path, sizeof draft->path, "%.*s.bitplane-%ld-%d.tmp", folder, draft->target,
                 (long)getpid(), attempt);
        bp_remove_on_signal(draft->path, true);
        int descriptor = open(draft->path, O_WRONLY | O_CREAT | O_EXCL, mode);
        if (descriptor >= 0) {
            return descriptor;
        }
        bp_remove_on_signal(draft->path, false);
        draft->path[0] = '\0';
        if (errno != EEXIST) {
            return -1;
        }
    }
}

/* Only root may give a file away, and some file systems have no modes. Neither stops the write. */
static void inherit(int descriptor, const struct stat *old) {
    bool has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    /* Another group must not get more than everyone had. */
    mode_t withheld = has_group ? 0 : S_IRWXG & ~(old->st_mode << 3);
    fchmod(descriptor, old->st_mode & ACCESSPERMS & ~withheld);
}

FILE *bp_open_draft(bp_draft *draft, const char *path) {
    draft->path[0] = '\0';
    if (!bp_follow_links(path, draft->target)) {
        return NULL;
    }
    /* Opening it again by name would start at its first byte, whatever the shell had asked for. */
    int named = bp_named_descriptor(draft->target);
    if (named >= 0) {
        fflush(NULL);
        return stream_of(dup(named));
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return fopen(path, "wb");
    }
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT || !path[0]) {
        return NULL;
    }
    int descriptor = create(draft, exists ? S_IRUSR | S_IWUSR : DEFFILEMODE);
    if (exists && descriptor >= 0) {
        inherit(descriptor, &old);
    }
    return stream_of(descriptor);
}

bool bp_sync_file(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

bool bp_rename_draft(const bp_draft *draft, bool durable) {
    (void)durable;
    return rename(draft->path, draft->target) == 0;
}
