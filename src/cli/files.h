/* What the subcommands read and write. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/arguments.h"

#include <bitplane/formats/image.h>

/* Where the result goes, and in what form. */
typedef struct output {
    const char *path;
    const char *label;
    bool quiet;
    bool engine;
} output;

/* Exits unless the flags make sense together, and fills in the defaults. */
void check_output(output *out);

bool load_png(bp_job *job, const char *path, bp_image *image);

bool save_png(bp_job *job, const char *path, const bp_image *image);

/* Writes a sprite as C for the engine. */
bool save_for_engine(bp_job *job, const output *out, const bp_sprite *sprite);

#endif
