#include "fuzz.h"

#include "base/hash.h"

#include <stdio.h>
#include <string.h>

bool is_one_in(bp_bytes input, unsigned count) {
    return (bp_hash(BP_HASH_START, input) >> 32) % count == 0;
}

void save_input(const char *path, bp_bytes input) {
    remove(path); /* some file systems wait for the disk whenever an old file is written over */
    FILE *stream = fopen(path, "wb");
    insist(stream && fwrite(input.data, 1, input.size, stream) == input.size &&
           fclose(stream) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bp_job job = {0};
    bool done = fuzz(&job, (bp_bytes){data, size});
    bool has_message = job.error[0] != '\0';
    insist(done != has_message && !strchr(job.error, '\n'));
    bp_job_free(&job);
    return 0;
}
