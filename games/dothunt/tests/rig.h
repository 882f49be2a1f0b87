/* Runs the game without a host. */
#ifndef DOTHUNT_TESTS_RIG_H
#define DOTHUNT_TESTS_RIG_H

#include "dothunt.h"

/* Start one with open_rig, and end it with close_rig. */
struct rig {
    bp_job job;
    char warnings[4096]; /* one a line */
    struct content content;
    struct hunt hunt;
    bp_frame frame;
};

/* Prepares the game's own levels. */
bool open_rig(struct rig *rig);
void close_rig(struct rig *rig);

/* Starts at a level, from 1, or at the title with BP_NO_LEVEL. */
void start_rig(struct rig *rig, int level, uint32_t seed);

/* Holds buttons for some ticks. */
void hold(struct rig *rig, unsigned buttons, int ticks);

/* Lets go of all buttons, then taps a place for one tick. */
void tap(struct rig *rig, int x, int y);

struct spot live_dot(const struct rig *rig);

/* Taps the live dot, and waits until the game goes on. */
void find_live_dot(struct rig *rig);

/* Level text for one level: `items` is words such as "1k@3,4" for cells from column 3, row 4, and
   `lines` follow the grid. The grid's first row is line 4. The text lasts until the next call. */
const char *level_text(const char *items, const char *lines);

/* Makes that text the rig's only level, and starts it. */
bool play_level(struct rig *rig, const char *items, const char *lines);

#endif
