/* The text of file names. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What follows the last slash. */
static inline const char *bp_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

enum { BP_ESCAPE_SIZE = 3 };

/* The byte that a %XX stands for; -1 if the text does not begin with one. */
static inline int bp_escaped_byte(const char *text) {
    if (text[0] != '%' || !isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2])) {
        return -1;
    }
    return (int)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
}

#endif
