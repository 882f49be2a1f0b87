/* What the fuzz targets share. A target reads its input, and then uses what it read. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <bitplane/bitplane.h>
#include <bitplane/formats.h>

#include <stdlib.h>

/* Each target defines this. It must set the job's error if, and only if, it returns false. */
bool fuzz(bp_job *job, bp_bytes input);

/* Writes the input into the current folder, for readers that take a path. */
void save_input(const char *path, bp_bytes input);

/* True for one input in `count`, for work that is too slow to do on all of them. Any change to an
   input draws again, so the search cannot drift towards the slow ones. */
bool is_one_in(bp_bytes input, unsigned count);

/* Aborts unless `holds`, which libFuzzer reports as a fault. */
static inline void insist(bool holds) {
    if (!holds) {
        abort();
    }
}

#endif
