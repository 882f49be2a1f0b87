/* A game run from the command line: its script, its captures and its exit status. */
#ifndef HOST_RUN_H
#define HOST_RUN_H

#include "base/file.h"
#include "base/wav.h"
#include "host/backend.h"
#include "host/run/flags.h"
#include "host/session/timeline.h"

typedef enum bp_capture {
    CAPTURE_RECORDING,
    CAPTURE_SCREENSHOT,
    CAPTURE_VRAM,
    CAPTURE_GIF,
    CAPTURE_WAV,
    CAPTURES
} bp_capture;

enum { MOST_WARNINGS = 32 };

typedef struct bp_run {
    const bp_backend *backend;
    const bp_game *game; /* is `own_game`, which --live replaces */
    bp_game own_game;
    void *module; /* that holds its code, if the program does not */
    bool must_start_again;
    const char *program, *name;
    bp_flags flags;
    bp_job job, script_job;
    bp_setup setup;
    bp_timeline timeline;
    FILE *script;
    bp_app *app;    /* NULL without a window */
    int64_t played; /* ticks, rewound ones too */

    bp_output outputs[CAPTURES];
    bp_wav wav;
    bp_gif *gif;

    uint64_t warnings[MOST_WARNINGS]; /* hashes of the slips that were reported */
    int warning_count;
    bool has_warned; /* in the window, since whoever last cleared this */
} bp_run;

/* run.c */

/* Lays the script's header and then the flags over `setup`, and starts the game and captures. */
bool bp_run_start(bp_run *run);

/* Whether --ticks, a signal or an error ends the run here. */
bool bp_run_is_over(const bp_run *run);

/* Prints a line on standard error, after the program's name. */
void bp_run_say(const bp_run *run, const char *message);

/* A job's `warn` that prints the message, and shows it in the window too. `user` is the run. */
void bp_run_warn(void *user, const char *message);

/* Shows in the window that something was done, unless a warning about it is there. */
void bp_run_confirm(bp_run *run, const char *message);

/* captures.c: the files that flags such as --gif ask for. They appear together at the end. */

bool bp_open_captures(bp_run *run);
void bp_capture_tick(bp_run *run);
void bp_finish_captures(bp_run *run);
void bp_abandon_captures(bp_run *run);
bool bp_write_recording(bp_run *run, FILE *stream);

/* crash.c */

/* The last words of a run that has started, which is `user`. */
void bp_record_crash(void *user);

/* help.c */

void bp_print_help(const bp_run *run);

/* warnings.c */

/* Reports each kind of call that did nothing in the last tick, once. */
void bp_warn_of_slips(bp_run *run);

/* window.c */

/* Settles the run's setup, starts it, and plays until the player or the run ends. */
bool bp_play_in_window(bp_run *run);

#endif
