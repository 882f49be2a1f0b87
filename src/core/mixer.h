/* Plays a tune and effects on a machine's sound chip. */
#ifndef CORE_MIXER_H
#define CORE_MIXER_H

#include <bitplane/display.h>
#include <bitplane/sound.h>

enum { BP_SAMPLE_RATE = 48000, BP_MAX_TICK_SAMPLES = 1024 };

/* Left and right. */
typedef struct bp_sample {
    int16_t left, right;
} bp_sample;

/* Ticks in 100 seconds. */
static inline int bp_tick_rate(bp_machine machine) {
    return machine == BP_ZX ? 5008 : machine == BP_ATARI ? 4986 : 6000;
}

typedef struct bp_mixer {
    bp_machine machine;
} bp_mixer;

/* Starts in silence. On the Atari, `mono` plays one chip on both sides. */
void bp_mixer_init(bp_mixer *mixer, bp_machine machine, bp_tv tv, bool mono);

/* Starts a tune unless it is the one last named; NULL stops it. */
void bp_mixer_music(bp_mixer *mixer, const bp_sound *tune);

/* Starts an effect unless one of higher priority is sounding. */
void bp_mixer_effect(bp_mixer *mixer, const bp_sound *effect);

/* Plays one tick and returns how many samples it lasted, at most BP_MAX_TICK_SAMPLES. */
int bp_mixer_tick(bp_mixer *mixer, bp_sample *samples);

#endif
