/* A MIDI file. What is written of it must be sound text. */
#include "fuzz.h"

#include "cli/midi/midi.h"

bool fuzz(bp_job *job, bp_bytes input) {
    bp_song song;
    bp_bytes text;
    bp_sound sound;
    if (!bp_read_midi(job, input, &song)) {
        return false;
    }
    bp_arrange(job, &song, 1 + (int)(input.size % 4));
    if (!bp_write_song(job, &song, input.size / 4 % 2, &text)) {
        return false;
    }
    insist(bp_read_sound(job, text, &sound));
    return true;
}
