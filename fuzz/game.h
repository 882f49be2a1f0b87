/* The game that a target is linked with. */
#ifndef FUZZ_GAME_H
#define FUZZ_GAME_H

#include "fuzz.h"

#include <string.h>

/* A file flag replaces what the content points to and never changes it, so copies can share that.
 */
static inline bool copy_content(void *content, bp_job *job) {
    static bp_job owner;
    static void *prepared;
    (void)job;
    if (!prepared) {
        prepared = bp_alloc(&owner, 1, bp_this_game.content_size);
        insist(prepared && bp_this_game.prepare(prepared, &owner));
    }
    memcpy(content, prepared, bp_this_game.content_size);
    return true;
}

/* Reading the game's own levels takes far longer than most inputs do, so this does it only once. */
static inline const bp_game *prepared_game(void) {
    static bp_game game;
    game = bp_this_game;
    game.prepare = copy_content;
    return &game;
}

#endif
