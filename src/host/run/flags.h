/* A game's command line. */
#ifndef HOST_FLAGS_H
#define HOST_FLAGS_H

#include "host/session/session.h"

#include <stdio.h>

typedef enum bp_flag {
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_FULLSCREEN,
    FLAG_TV,
    FLAG_MONO,
    FLAG_WATCH,
    FLAG_OVERLAY,
    FLAG_AUDIT,
    FLAG_WARNINGS,
    FLAG_HEADLESS,
    FLAG_TICKS,
    FLAG_INPUT,
    FLAG_RECORD,
    FLAG_STATE,
    FLAG_TRACE,
    FLAG_CHECKSUM,
    FLAG_SCREENSHOT,
    FLAG_DUMP_VRAM,
    FLAG_GIF,
    FLAG_WAV,
    FLAG_PORTABLE,
    FLAG_LIVE,
    FLAG_HELP,
    FLAG_VERSION,
    /* The game's own follow the host's. */
    FLAG_OPTIONS,
    FLAG_FILES = FLAG_OPTIONS + BP_MAX_OPTIONS,
    FLAGS = FLAG_FILES + MAX_FILE_FLAGS
} bp_flag;

typedef struct bp_flags {
    const char *given[FLAGS]; /* each flag's value; "" if it takes none; NULL if it is absent */
    int ticks;
} bp_flags;

typedef struct bp_flag_text {
    const char *name, *value, *help;
} bp_flag_text;

/* A flag's text, with a NULL name if this game lacks the flag. */
bp_flag_text bp_describe_flag(const bp_game *game, int flag);

/* False, with a message, for wrong usage. */
bool bp_parse_flags(bp_flags *flags, const bp_game *game, int argc, char **argv, bp_job *job);

/* Puts into a setup whatever the command line says of it. */
bool bp_apply_flags(const bp_flags *flags, const bp_game *game, bp_setup *setup, bp_job *job);

#endif
