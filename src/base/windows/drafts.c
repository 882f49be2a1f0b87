/* Whole-file writes: a draft lies beside its target, and is renamed over it. */
#include "base/windows/win32.h"

#include "base/path.h"

#include <errno.h>
#include <stdlib.h>

enum { RENAME_TRIES = 40, RENAME_PAUSE_MILLISECONDS = 50 };
enum { KEPT_ATTRIBUTES = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED };

/* What a draft takes over from the file that it replaces. */
typedef struct heritage {
    DWORD attributes;
    SECURITY_DESCRIPTOR *permissions; /* NULL for the folder's own */
} heritage;

/* Fails if the old file may not be written. Some drives keep no permissions at all, and that is not
   a failure. */
static bool inherit(const char *target, heritage *old) {
    wchar_t wide[BP_PATH_ROOM];
    if (!bp_widen_path(target, wide)) {
        return false;
    }
    DWORD attributes = GetFileAttributesW(wide);
    HANDLE file = CreateFileW(wide, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    } else if (GetLastError() != ERROR_SHARING_VIOLATION) {
        return bp_pass_on_error();
    }
    if (attributes & FILE_ATTRIBUTE_READONLY) {
        errno = EACCES;
        return false;
    }
    DWORD size = 0;
    GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    *old = (heritage){attributes & KEPT_ATTRIBUTES, size ? malloc(size) : NULL};
    if (old->permissions &&
        !GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, old->permissions, size, &size)) {
        free(old->permissions);
        old->permissions = NULL;
    }
    return true;
}

/* The name owes nothing to the target's, which may be as long as a name can be. */
static FILE *create(bp_draft *draft, heritage old) {
    int folder = (int)(bp_base_name(draft->target) - draft->target);
    SECURITY_ATTRIBUTES security = {sizeof security, old.permissions, FALSE};
    for (int attempt = 0;; attempt++) {
        wchar_t wide[BP_PATH_ROOM];
        snprintf(draft->path, sizeof draft->path, "%.*s.bitplane-%lu-%d.tmp", folder, draft->target,
                 GetCurrentProcessId(), attempt);
        bp_remove_on_signal(draft->path, true);
        FILE *stream = bp_widen_path(draft->path, wide)
                           ? bp_stream_of(CreateFileW(wide, GENERIC_WRITE, SHARE_ALL, &security,
                                                      CREATE_NEW, old.attributes, NULL),
                                          "wb")
                           : NULL;
        if (stream) {
            return stream;
        }
        bp_remove_on_signal(draft->path, false);
        draft->path[0] = '\0';
        if (errno != EEXIST) {
            return NULL;
        }
    }
}

FILE *bp_open_draft(bp_draft *draft, const char *path) {
    draft->path[0] = '\0';
    bp_file_facts file = bp_look_at(path);
    if (bp_named_stream(path) || file.kind == SPECIAL_FILE || file.kind == FOLDER) {
        return bp_open_file(path, "wb");
    }
    /* A link that leads nowhere would itself be replaced. */
    if (file.kind == NO_FILE && file.is_link) {
        errno = ENOENT;
        return NULL;
    }
    heritage old = {0};
    if (!bp_whole_path(path, draft->target) ||
        (file.kind == PLAIN_FILE && !inherit(draft->target, &old))) {
        return NULL;
    }
    FILE *stream = create(draft, old);
    free(old.permissions);
    return stream;
}

bool bp_sync_file(FILE *stream) {
    return FlushFileBuffers(bp_handle_of(stream)) || bp_pass_on_error();
}

/* ReplaceFile would leave a moment with no file at all. A rename does not, but it fails while a
   virus scanner or an indexer has either file open, so it is tried for two seconds. */
bool bp_rename_draft(const bp_draft *draft, bool durable) {
    wchar_t from[BP_PATH_ROOM];
    wchar_t to[BP_PATH_ROOM];
    DWORD flags = MOVEFILE_REPLACE_EXISTING | (durable ? MOVEFILE_WRITE_THROUGH : 0);
    if (!bp_widen_path(draft->path, from) || !bp_widen_path(draft->target, to)) {
        return false;
    }
    for (int tries = 1; !MoveFileExW(from, to, flags); tries++) {
        bp_pass_on_error();
        if (errno != EACCES || tries == RENAME_TRIES) {
            return false;
        }
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
    return true;
}
