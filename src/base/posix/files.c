/* Files and folders on Linux and other Unix systems. */
#include "base/posix/posix.h"

#include "base/path.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40, LOCK_TRIES = 400, LOCK_PAUSE_NANOSECONDS = 5000000 };

_Static_assert(PATH_MAX <= BP_PATH_ROOM, "realpath needs this much");

bp_file_facts bp_look_at(const char *path) {
    struct stat status;
    bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    if (stat(path, &status) != 0) {
        return (bp_file_facts){NO_FILE, .is_link = is_link};
    }
    bp_file_kind kind = S_ISREG(status.st_mode)   ? PLAIN_FILE
                        : S_ISDIR(status.st_mode) ? FOLDER
                                                  : SPECIAL_FILE;
    return (bp_file_facts){kind,
                           is_link,
                           status.st_dev,
                           status.st_ino,
                           (uint64_t)status.st_size,
                           status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
}

bool bp_can_read(const char *path) {
    return access(path, R_OK) == 0;
}

FILE *bp_open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool bp_remove_file(const char *path) {
    return unlink(path) == 0;
}

static bool join(char *path, const char *first, const char *second) {
    errno = ENAMETOOLONG;
    return snprintf(path, BP_PATH_ROOM, "%s%s", first, second) < BP_PATH_ROOM;
}

int bp_named_descriptor(const char *path) {
    static const char *const FOLDERS[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < sizeof FOLDERS / sizeof *FOLDERS; i++) {
        size_t length = strlen(FOLDERS[i]);
        if (strncmp(path, FOLDERS[i], length) == 0 && isdigit((unsigned char)path[length])) {
            return (int)strtol(path + length, NULL, 10);
        }
    }
    return strcmp(path, BP_STANDARD_OUTPUT) == 0 ? STDOUT_FILENO : -1;
}

bool bp_follow_links(const char *path, char *end) {
    if (!join(end, path, "")) {
        return false;
    }
    for (int links = 0; links < MOST_LINKS; links++) {
        char far[BP_PATH_ROOM];
        ssize_t length = bp_named_descriptor(end) < 0 ? readlink(end, far, sizeof far - 1) : -1;
        if (length < 0) {
            return true;
        }
        far[length] = '\0';
        char folder[BP_PATH_ROOM];
        int kept = far[0] == '/' ? 0 : (int)(bp_base_name(end) - end);
        snprintf(folder, sizeof folder, "%.*s", kept, end);
        if (!join(end, folder, far)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

bool bp_whole_path(const char *path, char *whole) {
    char end[BP_PATH_ROOM];
    char folder[BP_PATH_ROOM];
    if (realpath(path, whole)) {
        return true;
    }
    if (!bp_follow_links(path, end)) {
        return false;
    }
    const char *name = bp_base_name(end);
    snprintf(whole, BP_PATH_ROOM, "%.*s.", (int)(name - end), end);
    return realpath(whole, folder) &&
           snprintf(whole, BP_PATH_ROOM, "%s/%s", folder, name) < BP_PATH_ROOM;
}

bool bp_same_path(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

bool bp_make_folders(const char *path, bool personal) {
    char part[BP_PATH_ROOM];
    for (const char *at = path; *at;) {
        at += 1 + strcspn(at + 1, "/");
        snprintf(part, sizeof part, "%.*s", (int)(at - path), path);
        if (mkdir(part, personal ? S_IRWXU : ACCESSPERMS) != 0 && errno != EEXIST) {
            return false;
        }
    }
    errno = ENOTDIR;
    return bp_look_at(path).kind == FOLDER;
}

static int is_shown(const struct dirent *file) {
    return file->d_name[0] != '.';
}

char **bp_list_folder(bp_job *job, const char *path) {
    struct dirent **files = NULL;
    int count = scandir(path, &files, is_shown, alphasort);
    char **names = count >= 0 ? bp_alloc(job, (size_t)count + 1, sizeof *names) : NULL;
    for (int i = 0; i < count; i++) {
        if (names) {
            names[i] = bp_format(job, "%s", files[i]->d_name);
            names = names[i] ? names : NULL;
        }
        free(files[i]);
    }
    free(files);
    return names;
}

void bp_lock_folder(bp_lock *lock, const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    *lock = (bp_lock){folder >= 0, folder};
    for (int tries = LOCK_TRIES; lock->is_held && tries > 0; tries--) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
}

void bp_unlock(bp_lock *lock) {
    if (lock->is_held) {
        close((int)lock->handle);
    }
    lock->is_held = false;
}

bool bp_data_folder(char *path) {
    const char *chosen = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    errno = ENOENT;
    return chosen && chosen[0] ? join(path, chosen, "") : home && join(path, home, "/.local/share");
}

bool bp_program_path(char *path) {
    return realpath("/proc/self/exe", path) != NULL;
}
