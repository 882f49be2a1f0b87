/* MIDI files to sound text. This lies with the tool, so that no game links libsmf.

     sieve.c   checks a file, and readies it for libsmf     arrange.c  gives each note a voice
     read.c    its notes, through libsmf                    write.c    the text */
#ifndef CLI_MIDI_H
#define CLI_MIDI_H

#include "formats/sound/recital.h"

#include <bitplane/job.h>

enum {
    BP_MAX_MIDI_TRACKS = 256,
    BP_MAX_MIDI_EVENTS = 500000,
    BP_MAX_MIDI_MINUTES = 20,
    BP_MIDI_CHANNELS = 16,
    BP_DRUM_CHANNEL = 9,
    BP_NO_VOICE = -1
};

/* libsmf's tempo map takes quadratic time, so the sieve hands it tempos as meta events of this
   type, which mean nothing to it. */
enum { BP_MIDI_TEMPO = 0x7F };

/* What a note does in the tune. Where voices run short, a later role wins. */
typedef enum bp_role { BP_EXTRA_DRUM, BP_HARMONY, BP_DRUM, BP_BASS, BP_MELODY } bp_role;

typedef struct bp_midi_note {
    int start, end; /* in frames */
    int key;        /* 60 is c4 */
    int channel, program, velocity;
    bp_role role; /* bp_arrange sets these two */
    int voice;
} bp_midi_note;

typedef struct bp_song {
    bp_midi_note *notes;
    int count;
    int frames;                  /* up to the end of its longest track or note */
    int first_bend, first_pedal; /* their frames, or -1 */
} bp_song;

bool bp_is_midi(bp_bytes file);

/* Refuses a damaged file, and copies any other in a form that libsmf reads safely. */
bool bp_sieve_midi(bp_job *job, bp_bytes file, bp_bytes *copy, int *event_count);

bool bp_read_midi(bp_job *job, bp_bytes file, bp_song *song);

/* Shares the notes among 1 to 4 voices, puts them in order of time, and warns of what is lost. */
void bp_arrange(bp_job *job, bp_song *song, int voices);

/* Writes a song that has been arranged. */
bool bp_write_song(bp_job *job, const bp_song *song, bool loops, bp_bytes *text);

#endif
