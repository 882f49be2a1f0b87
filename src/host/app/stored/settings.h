/* What is stored for a player: the host's settings in one file, a game's kept numbers in another.
   Both are text of one format, which docs/scripting.md describes. */
#ifndef HOST_SETTINGS_H
#define HOST_SETTINGS_H

#include "base/text.h"
#include "host/app/controls.h"
#include "host/app/scaling.h"

enum { STORE_VERSION = 1, MAX_VOLUME = 10 };

typedef struct bp_settings {
    int volume;
    bp_scaling scaling;
    bool fullscreen;
    bp_tv tv;
    bool mono;
    uint8_t options[BP_MAX_OPTIONS];
    bp_bindings bindings;
} bp_settings;

bp_settings bp_default_settings(const bp_game *game);

typedef enum bp_verdict { STORED_READ, STORED_DAMAGED, STORED_NEWER } bp_verdict;

/* Reads either file. Unless the verdict is STORED_READ, nothing changes and the job says why. */
bp_verdict bp_read_stored(bp_job *job, bp_bytes text, const bp_game *game, bp_settings *settings,
                          bp_store *store);

void bp_write_settings(bp_text *text, const bp_game *game, const bp_settings *settings);
void bp_write_saves(bp_text *text, const bp_store *store);

#endif
