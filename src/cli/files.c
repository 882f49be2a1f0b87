#include "cli/files.h"

#include "base/file.h"
#include "formats/engine_source.h"

void check_output(output *out) {
    if (!out->path || !out->label) {
        misuse("name the output with -o FILE and --label NAME");
    }
}

bool load_png(bp_job *job, const char *path, bp_image *image) {
    bp_bytes file;
    return bp_read_file(job, path, &file) && bp_read_png(job, file, image);
}

bool save_png(bp_job *job, const char *path, const bp_image *image) {
    bp_bytes file;
    return bp_write_png(job, image, &file) && bp_write_file(job, path, file);
}

bool save_for_engine(bp_job *job, const output *out, const bp_sprite *sprite) {
    bp_output file;
    if (!bp_output_open(&file, job, out->path)) {
        return false;
    }
    bp_emit_prologue(file.stream);
    bp_emit_sprite(file.stream, out->label, sprite);
    return bp_output_commit(&file, job);
}
