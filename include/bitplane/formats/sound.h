/* Tunes and effects as text. docs/sound.md has the format. */
#ifndef BITPLANE_FORMATS_SOUND_H
#define BITPLANE_FORMATS_SOUND_H

#include <bitplane/job.h>
#include <bitplane/sound.h>

/* Turns sound text into a sound that a game can play. The job owns its bytes. */
bool bp_read_sound(bp_job *job, bp_bytes text, bp_sound *sound);

#endif
