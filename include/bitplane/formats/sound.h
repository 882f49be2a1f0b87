/* Tunes and effects as text. docs/sound.md has the format. */
#ifndef BITPLANE_FORMATS_SOUND_H
#define BITPLANE_FORMATS_SOUND_H

#include <bitplane/job.h>
#include <bitplane/sound.h>

/* Bakes a sound's text into bytes that the job owns. */
bool bp_read_sound(bp_job *job, bp_bytes text, bp_sound *sound);

#endif
