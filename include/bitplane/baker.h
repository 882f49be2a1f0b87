/* Making your own data for a game's Atari or Spectrum program. The code that does so is a baker: it
   runs on the desktop, during the build. Most games need none, so <bitplane/bitplane.h> leaves this
   header out. */
#ifndef BITPLANE_BAKER_H
#define BITPLANE_BAKER_H

#include <bitplane/draw.h>
#include <bitplane/job.h>

/* Collects what is baked. */
typedef struct bp_baker bp_baker;

/* You define this, in a file that bitplane_set_port names as BAKER. `content` is what the game's
   `prepare` made. Any data that you pass to the bp_bake_ calls must be constant or belong to the
   job. To stop the build, return false with the job's error set. */
bool bp_bake_game(bp_baker *baker, const void *content, bp_job *job);

/* Gives the machine these bytes as its content, in place of a copy of the desktop's. */
void bp_bake_content(bp_baker *baker, bp_bytes bytes);

/* Defines `const bp_bytes NAME` in the machine's program. Returns false if there are too many
   assets. */
bool bp_bake_bytes(bp_baker *baker, const char *name, bp_bytes bytes);

/* Like bp_bake_bytes, but defines `const bp_sprite NAME`. */
bool bp_bake_sprite(bp_baker *baker, const char *name, const bp_sprite *sprite);

#endif
