/* The numbers that a game keeps. The store is part of what a rewind restores, so a recording needs
   only its contents at the start. */
#ifndef CORE_STORE_H
#define CORE_STORE_H

#include <bitplane/frame.h>

enum { MAX_KEPT_NAME = 23 };

typedef struct bp_kept {
    char name[MAX_KEPT_NAME + 1];
    int32_t count; /* 0 once it is forgotten */
    int32_t numbers[BP_MAX_KEPT_NUMBERS];
} bp_kept;

struct bp_store {
    uint64_t written; /* a bit for each entry that changed since the host last looked */
    bp_kept entries[BP_MAX_KEPT];
};

/* What bp_keep does. */
bool bp_store_put(bp_store *store, const char *name, const int32_t *numbers, int count);

#endif
