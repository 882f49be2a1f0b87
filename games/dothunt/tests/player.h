/* A stand-in for a person. It has the keys alone, and sees what the screen shows: the arrows'
   places and faces and the cursor, never the dot. */
#ifndef DOTHUNT_TESTS_PLAYER_H
#define DOTHUNT_TESTS_PLAYER_H

#include "rig.h"

/* Start one as {0} for a perfect eye and hand. */
struct player {
    int error; /* how many faces it may misread an arrow by, the same way for a whole try */
    int lag;   /* ticks from deciding to fire until it does */
    uint32_t seed;
    int decided; /* ticks since it decided */
    int watched; /* ticks spent on this try */
};

/* The buttons for the next tick. */
unsigned choose_buttons(struct player *player, const struct rig *rig);

#endif
