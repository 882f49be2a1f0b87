/* A hash table with open addressing, never more than half full. */
#include "formats/dictionary.h"

#include "base/hash.h"

#include <string.h>

enum { FIRST_ROOM = 16 };

/* The high half is folded in, since only the low bits pick a slot. */
static uint64_t hash_of(bp_bytes key) {
    uint64_t hash = bp_hash(BP_HASH_START, key);
    return hash ^ hash >> 32;
}

/* The slot that holds a word like this one, or the free one where it would go. */
static int *slot_for(const bp_dictionary *dictionary, const bp_word *word) {
    uint64_t last = 2 * (uint64_t)dictionary->room - 1;
    for (uint64_t probe = word->hash;; probe++) {
        int *slot = &dictionary->slots[probe & last];
        if (*slot == 0) {
            return slot;
        }
        const bp_word *other = &dictionary->words[*slot - 1];
        if (other->hash == word->hash && other->key.size == word->key.size &&
            memcmp(other->key.data, word->key.data, word->key.size) == 0) {
            return slot;
        }
    }
}

static bool grow(bp_job *job, bp_dictionary *dictionary) {
    bp_dictionary larger = {.count = dictionary->count,
                            .room = dictionary->room ? 2 * dictionary->room : FIRST_ROOM};
    larger.words = bp_alloc(job, (size_t)larger.room, sizeof *larger.words);
    larger.slots = bp_alloc(job, 2 * (size_t)larger.room, sizeof *larger.slots);
    if (!larger.words || !larger.slots) {
        return false;
    }
    for (int number = 0; number < larger.count; number++) {
        larger.words[number] = dictionary->words[number];
        *slot_for(&larger, &larger.words[number]) = number + 1;
    }
    *dictionary = larger;
    return true;
}

bp_word *bp_look_up(bp_job *job, bp_dictionary *dictionary, const void *key, size_t size) {
    if (dictionary->count == dictionary->room && !grow(job, dictionary)) {
        return NULL;
    }
    bp_word word = {.key = {key, size}};
    word.hash = hash_of(word.key);
    int *slot = slot_for(dictionary, &word);
    if (*slot == 0) {
        uint8_t *copy = bp_alloc(job, size + 1, 1);
        if (!copy) {
            return NULL;
        }
        word.key.data = memcpy(copy, key, size);
        dictionary->words[dictionary->count++] = word;
        *slot = dictionary->count;
    }
    return &dictionary->words[*slot - 1];
}
