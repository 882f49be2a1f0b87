/* Playing a game inside a test. A trial plays the game that the test is linked with, just as the
   host would, but with no window, sound device or stored files. Include this header yourself:
   <bitplane/bitplane.h> leaves it out. */
#ifndef BITPLANE_TRIAL_H
#define BITPLANE_TRIAL_H

#include <bitplane/game.h>

/* A game that is being played. */
typedef struct bp_trial bp_trial;

/* Starts the game; end it with bp_trial_free. `script` is the text of an input script. Its header
   can give the seed, the level, options, level files and saves: "level 3\nkept high-score 500". By
   default, the game starts at its title with seed 1 and the newest rules. Returns NULL, with the
   job's error set, if a line is wrong or the game cannot start. The job must outlast the trial. */
bp_trial *bp_trial_start(bp_job *job, const char *script);

/* Like bp_trial_start, for a script in a file, such as a recording. As with --input, a file without
   a `rules` line is played by version 1. */
bp_trial *bp_trial_open(bp_job *job, const char *path);

/* Frees a trial. NULL is allowed. */
void bp_trial_free(bp_trial *trial);

/* Plays one tick of the script's input. Returns false if there is no more. */
bool bp_trial_step(bp_trial *trial);

/* Plays some ticks with these buttons held; BP_PLAYER gives the second player's. Any input that is
   left in the script is dropped, as it is by bp_trial_point and bp_trial_type. */
void bp_trial_hold(bp_trial *trial, unsigned buttons, int ticks);

/* Plays one tick with the pointer at a pixel. With BP_FIRE, that is a click. */
void bp_trial_point(bp_trial *trial, unsigned buttons, int x, int y);

/* Types some text, a character on each tick. '\b' erases. */
void bp_trial_type(bp_trial *trial, const char *text);

/* The game's state. A test may change it, to set a scene. */
void *bp_trial_state(bp_trial *trial);

/* The frame as the last tick left it, with the content and that tick's sounds. Pass it to bp_keep
   to give the game a save, or to bp_recall to see what the game saved. */
bp_frame *bp_trial_frame(bp_trial *trial);

/* Calls the game's `draw`, over the trial's last picture. Returns the pixels as 0xFFRRGGBB, row
   after row. The trial owns them. */
const uint32_t *bp_trial_picture(bp_trial *trial);

#endif
