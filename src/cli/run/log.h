/* What a build printed. */
#ifndef CLI_LOG_H
#define CLI_LOG_H

#include <bitplane/job.h>

/* Prints what the compilers and the converter said, without the build's own progress. Unless the
   build `succeeded`, the job gets its first error, with paths in the folder `top` made short.
   Returns `succeeded`.

   `shown` holds a hash of what the last build said, and the same is not printed again. Otherwise,
   printing to a file in the game's folder would start one failing build after another. */
bool show_log(bp_job *job, const char *log, const char *top, bool succeeded, uint64_t *shown);

#endif
