/* Reads an input script a line at a time, so that a program can write one into a pipe as it plays.
   docs/scripting.md has the format. */
#ifndef HOST_SCRIPT_H
#define HOST_SCRIPT_H

#include "host/session/session.h"

#include <bitplane/reader.h>

#include <stdio.h>

/* Version 2 adds the button `back`, the second player's buttons, `kept` lines among the input, and
   the lines `type` and `end`. */
enum { FIRST_SCRIPT_VERSION = 1, SCRIPT_VERSION = 2, MAX_LINE_TICKS = 1000000000 };

enum { MAX_TYPING = 255 };

/* What a script has after its header. */
typedef enum bp_script_line {
    LINE_NONE,  /* the script is over, or the job has an error */
    LINE_INPUT, /* in `ticks` and `input` */
    LINE_KEPT   /* in `kept` */
} bp_script_line;

/* Start one with `stream`, or else with `text`. */
typedef struct bp_script {
    FILE *stream;
    bp_bytes text;
    bool has_newest_rules; /* if it names none; a file's are version 1 */

    int ticks;
    bp_input input;
    bp_kept kept;
    char typing[MAX_TYPING + 1]; /* the characters that are yet to be typed, one on each tick */
    int64_t length;              /* the ticks of all the lines so far */
    bool is_whole;               /* it had an `end` line, which agreed with that */
    bool is_newer; /* it names a version, of scripts or of the rules, that this game lacks */

    const bp_game *game;
    const char *name;
    bp_reader reader;
    bool at_end;
    bool after_return;    /* the last line ended in CR, so an LF belongs to it */
    bp_script_line ahead; /* the line that showed the header to be over */
} bp_script;

/* Reads the header into `setup`. The job names the script in messages, and owns the header's
   paths. `name` is the game's, as in bp_this_name. */
bool bp_script_open(bp_script *script, const bp_game *game, const char *name, bp_setup *setup,
                    bp_job *job);

bp_script_line bp_script_next(bp_script *script);

/* Before each tick of a line: puts the next character that waits, or none, into `input`. */
void bp_script_type(bp_script *script);

/* Reads a script to its end without playing it, and gives no warnings. `setup` gets its header.
   False if any line is wrong. */
bool bp_script_check(bp_script *script, const bp_game *game, const char *name, bp_setup *setup,
                     bp_job *job);

#endif
