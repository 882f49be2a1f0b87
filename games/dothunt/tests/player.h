/* A stand-in for a person. It has the keys alone, and sees what the screen shows: the arrows'
   places and faces and the cursor, never the dot. */
#ifndef DOTHUNT_TESTS_PLAYER_H
#define DOTHUNT_TESTS_PLAYER_H

#include "rig.h"

/* Start one as {0}. */
struct player {
    int watched; /* ticks spent on this try */
};

/* The buttons for the next tick. */
unsigned choose_buttons(struct player *player, const struct rig *rig);

#endif
