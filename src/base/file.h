/* A file written bit by bit that still appears whole or not at all. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <bitplane/job.h>

#include <limits.h>
#include <stdio.h>

typedef struct bp_output {
    FILE *stream; /* write here; bp_output_commit finds any error */
    bool durable; /* set this to wait for the disk before the old file goes */
    const char *path;
    char target[PATH_MAX];
    char draft[PATH_MAX + 48];
} bp_output;

bool bp_output_open(bp_output *output, bp_job *job, const char *path);

/* Closes the file and puts it in its place. */
bool bp_output_commit(bp_output *output, bp_job *job);

/* Throws the draft away. Harmless on a zeroed or committed output. */
void bp_output_abandon(bp_output *output);

#endif
