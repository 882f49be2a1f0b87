/* What the files of this folder share. Windows takes paths in UTF-16, and here they are "wide". */
#ifndef BASE_WIN32_H
#define BASE_WIN32_H

#include "base/system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Every file is opened so that others may read, replace and remove it meanwhile, as on Unix. */
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Sets errno from GetLastError, and returns false. */
bool bp_pass_on_error(void);

/* Puts the path from the root into `wide`, of BP_PATH_ROOM letters, in a form of any length. */
bool bp_widen_path(const char *path, wchar_t *wide);

/* Turns it back, with forward slashes, which Windows takes too and portable code expects. */
bool bp_narrow_path(const wchar_t *wide, char *path);

/* Whether a widened path is a device's or a pipe's, such as NUL. */
bool bp_is_device(const wchar_t *wide);

/* The standard stream that a path stands for, or NULL. */
FILE *bp_named_stream(const char *path);

HANDLE bp_handle_of(FILE *stream);

/* A binary stream that owns the handle. After a failed CreateFile, it only sets errno. */
FILE *bp_stream_of(HANDLE file, const char *mode);

#endif
