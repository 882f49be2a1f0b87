/* What the files of this folder share. */
#ifndef BASE_POSIX_H
#define BASE_POSIX_H

#include "base/system.h"

/* The open file that a path such as /dev/fd/3 stands for, or -1. */
int bp_named_descriptor(const char *path);

/* Follows a path's last part through links, as far as a file, a name that is free or a
   descriptor. */
bool bp_follow_links(const char *path, char *end);

#endif
