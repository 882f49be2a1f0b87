/* Writes outputs, so that all of them appear or none does. */
#include "cli/files.h"

#include "base/file.h"
#include "formats/pack/zx0.h"
#include "formats/source/engine.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

enum { MAX_OUTPUTS = 8 };

void summarise(output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->summary, sizeof out->summary, format, arguments);
    va_end(arguments);
}

const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

bool may_write(const bp_job *job) {
    return job->error[0] == '\0';
}

static bool pack_output(bp_job *job, output *out) {
    size_t plain_size = out->bytes.size;
    if (!bp_pack_zx0(job, out->bytes, &out->bytes)) {
        return false;
    }
    size_t length = strlen(out->summary);
    snprintf(out->summary + length, sizeof out->summary - length, ", packed to %zu",
             out->bytes.size);
    return !is_exported(out) ||
           bp_add_symbol(job, &out->symbols, BP_CONSTANT, plain_size, "_unpacked_size");
}

/* Makes the bytes final, and gives their size a name. */
static bool finish_output(bp_job *job, output *out) {
    if (out->form == AS_PICTURE) {
        return true;
    }
    return (!is_packed(out) || pack_output(job, out)) &&
           (!is_exported(out) ||
            bp_add_symbol(job, &out->symbols, BP_CONSTANT, out->bytes.size, "_size"));
}

static bp_source source_of(const output *out) {
    return (bp_source){out->label,   out->summary,     out->bytes,
                       out->symbols, is_exported(out), .offsets_only = is_packed(out)};
}

/* Finds a failed write before any output is put in place. Committing a draft that has failed does
   nothing but set the error. */
static bool check_draft(bp_job *job, bp_output *file) {
    return (fflush(file->stream) == 0 && !ferror(file->stream)) || bp_output_commit(file, job);
}

static bool write_draft(bp_job *job, const output *out, bp_output *file) {
    if (!bp_output_open(file, job, out->path)) {
        return false;
    }
    if (out->form == AS_SOURCE) {
        bp_source source = source_of(out);
        bp_emit_source(file->stream, (bp_syntax)out->syntax, &source);
    } else {
        fwrite(out->bytes.data, 1, out->bytes.size, file->stream);
    }
    return check_draft(job, file);
}

static bool write_header(bp_job *job, const output *outs, int count, bp_output *file) {
    bp_source sources[MAX_OUTPUTS];
    for (int i = 0; i < count; i++) {
        sources[i] = source_of(&outs[i]);
        sources[i].exported =
            outs[i].form == AS_SOURCE && !outs[i].engine && outs[i].syntax != BP_C_HEADER;
    }
    if (!bp_output_open(file, job, outs->header_path)) {
        return false;
    }
    bp_emit_header(file->stream, outs->label, sources, count);
    return check_draft(job, file);
}

/* Exits unless the names that --export makes have somewhere to go, and are all different. */
static void check_exports(const output *outs, int count) {
    bool held = outs->header_path != NULL;
    for (int i = 0; i < count; i++) {
        held = held || outs[i].form == AS_SOURCE;
        keep_apart(outs->header_path, outs[i].path);
        if (i > 0 && strcasecmp(outs[i].label, outs->label) == 0) {
            misuse("%s and %s would both export the label %s", outs->path, outs[i].path,
                   outs->label);
        }
    }
    if (outs->header_path && !bp_is_label(outs->label, BP_C_HEADER)) {
        misuse("--label '%s' is a reserved word in C, so it cannot go into a header", outs->label);
    }
    if (!held) {
        misuse("--export is for source, which %s is not; --header FILE.h writes its sizes as "
               "constants",
               outs->path);
    }
}

static bool is_standard_output(const char *path) {
    bp_file_facts file = bp_look_at(path);
    bp_file_facts standard = bp_look_at(BP_STANDARD_OUTPUT);
    return strcmp(path, BP_STANDARD_OUTPUT) == 0 ||
           (file.kind != NO_FILE && file.device == standard.device &&
            file.number == standard.number);
}

static bool write_outputs(bp_job *job, const output *outs, int count) {
    bp_output files[MAX_OUTPUTS + 1] = {0};
    bool silent = is_quiet();
    bool done = true;
    for (int i = 0; i < count; i++) {
        silent = silent || is_standard_output(outs[i].path);
        done = done && write_draft(job, &outs[i], &files[i]);
    }
    done = done && (!outs->header_path || write_header(job, outs, count, &files[count]));
    for (int i = 0; i < count + (outs->header_path != NULL); i++) {
        done = done && bp_output_commit(&files[i], job);
        bp_output_abandon(&files[i]);
    }
    for (int i = 0; done && !silent && i < count; i++) {
        printf("%s: %s%s\n", outs[i].path, outs[i].preview ? "preview: " : "", outs[i].summary);
    }
    return done;
}

bool save_outputs(bp_job *job, const output *outs, int count) {
    output finished[MAX_OUTPUTS] = {0};
    int named = 0;
    for (int i = 0; i < count; i++) {
        if (outs[i].path) {
            finished[named++] = outs[i];
        }
    }
    if (is_exported(outs)) {
        check_exports(finished, named);
    }
    for (int i = 0; i < named && may_write(job); i++) {
        finish_output(job, &finished[i]);
    }
    return may_write(job) && write_outputs(job, finished, named);
}

bool save_for_engine(bp_job *job, const output *out, const bp_sprite *sprite) {
    bp_output file;
    bp_output header = {0};
    if (!may_write(job) || !bp_output_open(&file, job, out->path)) {
        return false;
    }
    bp_emit_prologue(file.stream);
    bp_emit_sprite(file.stream, out->label, sprite);
    bool done = check_draft(job, &file) &&
                (!out->header_path ||
                 (write_header(job, out, 1, &header) && bp_output_commit(&header, job))) &&
                bp_output_commit(&file, job);
    bp_output_abandon(&header);
    bp_output_abandon(&file);
    return done;
}

bool save_png(bp_job *job, const char *path, const bp_image *image) {
    bp_bytes file;
    return may_write(job) && bp_write_png(job, image, &file) && bp_write_file(job, path, file);
}
