/* A file written bit by bit that still appears whole or not at all. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/system.h"
#include "base/text.h"

typedef struct bp_output {
    FILE *stream; /* write here; bp_output_commit finds any error */
    bool durable; /* set this to wait for the disk before the old file goes */
    const char *path;
    bp_draft draft;
} bp_output;

/* Every output is opened here. Commit or abandon it before it goes out of scope. */
bool bp_output_open(bp_output *output, bp_job *job, const char *path);

/* Closes the file and puts it in its place. */
bool bp_output_commit(bp_output *output, bp_job *job);

/* Throws the draft away. Harmless on a zeroed or committed output. */
void bp_output_abandon(bp_output *output);

/* Removes a draft that was not placed, and leaves its stream alone, as is safest after a crash. */
void bp_drop_draft(bp_draft *draft);

/* Opens a file to read bit by bit, and names it as the job's file. NULL after a failure. */
FILE *bp_input_open(bp_job *job, const char *path);

/* As bp_write_file, but fails if the text is not whole. Frees the text either way. */
bool bp_write_text(bp_job *job, const char *path, bp_text *text);

/* Puts the first name that is free into `path`, of BP_PATH_ROOM bytes: "run.gif" gives run-1.gif,
   then run-2.gif. */
void bp_free_name(const char *wanted, char *path);

#endif
