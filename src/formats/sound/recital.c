#include "formats/sound/recital.h"

#include "base/wav.h"

#include <bitplane/maths.h>

#include <string.h>

/* After the last note, the right POKEY has a frame to play, and the filters settle. */
enum { TAIL_FRAMES = 3 };

_Static_assert(BP_FRAME_RATE *BP_FRAME_GRAINS == BP_GRAIN_RATE, "the sequencer agrees");

int bp_sound_frames(const bp_sound *sound) {
    bp_sequencer sequencer = bp_sequencer_start(sound);
    sequencer.loops = false;
    int frames = 0;
    for (; bp_sequencer_playing(&sequencer) && frames <= BP_MAX_RECITAL_SECONDS * BP_FRAME_RATE;
         frames++) {
        bp_tone tones[BP_VOICES];
        bp_sequencer_next(&sequencer, BP_FRAME_GRAINS, tones);
    }
    return frames;
}

/* The Atari plays a frame each tick, which is a little slower than the speakers' own clocks. */
static int samples_in(int frames, bp_machine machine) {
    int rate = machine == BP_ATARI ? bp_tick_rate(machine) : 100 * BP_FRAME_RATE;
    return (int)((int64_t)frames * 100 * BP_SAMPLE_RATE / rate);
}

bool bp_play_to_wav(bp_job *job, const bp_sound *sound, bp_machine machine, int seconds,
                    bp_bytes *wav) {
    int frames = seconds ? 0 : bp_sound_frames(sound);
    if (frames > BP_MAX_RECITAL_SECONDS * BP_FRAME_RATE) {
        return bp_fail(job, "it lasts more than the limit of %d minutes; --seconds plays a part",
                       BP_MAX_RECITAL_SECONDS / 60);
    }
    frames += bp_sequencer_start(sound).loops ? 0 : TAIL_FRAMES;
    int count = seconds ? seconds * BP_SAMPLE_RATE : samples_in(frames, machine);
    size_t size = (size_t)count * sizeof(bp_sample);
    uint8_t *bytes = bp_alloc(job, BP_WAV_HEADER_SIZE + size, 1);
    bp_mixer *mixer = bp_alloc(job, 1, sizeof *mixer);
    if (!bytes || !mixer) {
        return false;
    }
    bp_make_wav_header(bytes, (uint32_t)size);
    bp_mixer_init(mixer, machine, BP_PAL, false);
    bp_mixer_music(mixer, sound);
    for (uint8_t *to = bytes + BP_WAV_HEADER_SIZE; count > 0;) {
        bp_sample samples[BP_MAX_TICK_SAMPLES];
        int made = bp_min(bp_mixer_tick(mixer, samples), count);
        memcpy(to, samples, (size_t)made * sizeof *samples);
        to += (size_t)made * sizeof *samples;
        count -= made;
    }
    *wav = (bp_bytes){bytes, BP_WAV_HEADER_SIZE + size};
    return true;
}
