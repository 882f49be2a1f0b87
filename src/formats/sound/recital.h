/* A sound played on its own, with no game. */
#ifndef FORMATS_SOUND_RECITAL_H
#define FORMATS_SOUND_RECITAL_H

#include <bitplane/display.h>
#include <bitplane/job.h>
#include <bitplane/sound.h>

/* Sound text counts time in frames, of which a second has so many. */
enum { BP_FRAME_RATE = 50 };

enum { BP_MAX_RECITAL_SECONDS = 20 * 60 };

/* How many frames the longest voice lasts, once through. Counting stops just past the
   limit above. */
int bp_sound_frames(const bp_sound *sound);

/* Plays a sound as a machine's tune, into the bytes of a WAV file. With 0 for `seconds`, a sound
   that loops is played exactly once, and any other until it has died away. */
bool bp_play_to_wav(bp_job *job, const bp_sound *sound, bp_machine machine, int seconds,
                    bp_bytes *wav);

#endif
