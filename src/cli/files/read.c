/* Reads inputs, into memory that can be freed before the job ends. */
#include "cli/files.h"

#include "base/system.h"
#include "formats/aseprite/aseprite.h"

#include <string.h>

const char *input_path(const char *path) {
    return strcmp(path, "-") == 0 ? BP_STANDARD_INPUT : path;
}

bool read_input(bp_job *job, const char *path, bp_bytes *contents) {
    return bp_read_file(job, input_path(path), contents);
}

bp_job start_part(const bp_job *job) {
    return (bp_job){.file = job->file, .warn = job->warn, .user = job->user};
}

void end_part(bp_job *job, bp_job *part) {
    if (!job->error[0]) {
        memcpy(job->error, part->error, sizeof job->error);
    }
    bp_job_free(part);
}

bool load_picture(bp_job *job, const char *path, const char *layers, bp_image *image,
                  bp_animation *animation) {
    bp_job reading = start_part(job);
    bp_bytes file;
    job->file = input_path(path);
    bool done =
        read_input(&reading, path, &file) && bp_read_picture(job, file, layers, image, animation);
    end_part(job, &reading);
    return done;
}
