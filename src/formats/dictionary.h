/* Numbers byte strings from 0, in the order in which they first come. */
#ifndef FORMATS_DICTIONARY_H
#define FORMATS_DICTIONARY_H

#include <bitplane/job.h>

typedef struct bp_word {
    bp_bytes key; /* a copy, with a zero byte after it */
    uint64_t hash;
    void *value; /* for the caller; NULL in a new word */
} bp_word;

/* Start one as {0}. Its memory is the job's. */
typedef struct bp_dictionary {
    int count, room;
    bp_word *words;
    int *slots; /* twice `room` of them: a word's number plus 1, or 0 */
} bp_dictionary;

/* A key's word, added if it is new; NULL if memory ran out. It lasts until the next call. */
bp_word *bp_look_up(bp_job *job, bp_dictionary *dictionary, const void *key, size_t size);

#endif
