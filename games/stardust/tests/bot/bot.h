/* A bot that plays Stardust by searching over copies of the state. It presses ordinary buttons,
   changes them at most six times a second, and is never hurt. */
#ifndef STARDUST_BOT_H
#define STARDUST_BOT_H

#include "rules/rules.h"

enum { MOVE_TICKS = 10, MAX_MOVES = 2000 };

/* A game in play, and the buttons of its latest tick. */
struct game {
    const struct content *content;
    unsigned held;
    struct state state;
};

/* Buttons, each held for MOVE_TICKS. */
struct plan {
    int length;
    uint8_t moves[MAX_MOVES];
};

/* How many cells each cell is from an actor, for something that flies. */
struct distances {
    int columns, rows;
    int *cells;
};

enum { UNREACHED = 1 << 20 };

/* Plays some ticks, and returns their events. */
uint32_t hold(struct game *game, unsigned buttons, int ticks);

/* Measures from an actor through all that is not a wall. NULL cells mean no memory. */
struct distances measure_from(bp_job *job, const struct world *world, int actor);
int distance_at(const struct distances *distances, bp_point point);

/* Finds how to collect an item, blast a cracked wall, wound the boss or take the exit. */
bool find_plan(const struct game *game, int actor, struct plan *plan);

#endif
