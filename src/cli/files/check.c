/* What an output's name and flags ask for, and whether they make sense together. */
#include "cli/files.h"

#include "base/guard.h"
#include "base/system.h"

#include <string.h>

bool has_any_extension(const char *path, const char *const *extensions) {
    while (*extensions && !bp_has_extension(path, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

static bool is_assembler(const char *path) {
    return has_any_extension(path, (const char *[]){".s", ".asm", ".inc", NULL});
}

const char *output_path(const char *path) {
    return strcmp(path, "-") == 0 ? BP_STANDARD_OUTPUT : path;
}

output_form form_of(const char *path) {
    if (is_assembler(path) || has_any_extension(path, (const char *[]){".c", ".h", NULL})) {
        return AS_SOURCE;
    }
    return bp_has_extension(path, ".png") ? AS_PICTURE : AS_BYTES;
}

bool is_packed(const output *out) {
    return out->pack != NOT_GIVEN || (out->path && bp_has_extension(out->path, ".zx0"));
}

bool is_exported(const output *out) {
    return out->exported || out->header_path;
}

static void check_form(const output *out, bool piped) {
    if (out->engine && !piped && !bp_has_extension(out->path, ".c")) {
        misuse("%s: C for the engine goes into a .c file", out->path);
    }
    if (out->engine && (is_packed(out) || out->exported)) {
        misuse("--export and --pack do not apply to C for the engine");
    }
    if (out->form == AS_PICTURE && is_packed(out)) {
        misuse("--pack is for bytes and source, and %s is a picture", out->path);
    }
    if (out->header_path && !bp_has_extension(out->header_path, ".h")) {
        misuse("--header writes a .h, which %s is not", out->header_path);
    }
    keep_apart(out->header_path, out->path);
}

void check_output(output *out, const char *kind) {
    static const char *const other_pictures[] = {".bmp", ".gif", ".jpg", ".jpeg", ".webp", NULL};
    if (!out->path) {
        misuse("name the output with -o FILE");
    }
    bool piped = strcmp(out->path, "-") == 0;
    bool assembler = is_assembler(out->path) || (piped && out->syntax != NOT_GIVEN && !out->engine);
    out->path = output_path(out->path);
    if (has_any_extension(out->path, other_pictures)) {
        misuse("%s: pictures are written as .png only", out->path);
    }
    out->form = assembler ? AS_SOURCE : form_of(out->path);
    out->preview = out->form == AS_PICTURE;
    check_form(out, piped);
    if (assembler) {
        out->syntax = out->syntax == NOT_GIVEN ? BP_CA65 : out->syntax;
    } else if (out->syntax == NOT_GIVEN) {
        out->syntax = bp_has_extension(out->path, ".h") ? BP_C_HEADER : BP_C_FILE;
    } else {
        misuse("--syntax is for a .s, .asm or .inc file, which %s is not", out->path);
    }
    if (!out->label) {
        bp_make_label(out->own_label, out->path, kind);
        out->label = out->own_label;
    } else if (!bp_is_label(out->label, (bp_syntax)out->syntax)) {
        misuse(
            "--label must be letters, digits and _, must not start with a digit, and must not be "
            "a reserved word; '%s' will not do",
            out->label);
    }
}

void check_outputs(output *outs, const char *const *kinds, int count) {
    int syntax = outs->syntax;
    for (int i = 1; i < count; i++) {
        output *side = &outs[i];
        if (!side->path) {
            continue;
        }
        side->exported = outs->exported;
        side->header_path = outs->header_path;
        side->pack = outs->pack;
        if (is_assembler(side->path)) {
            side->syntax = syntax;
            outs->syntax = outs->path && is_assembler(outs->path) ? syntax : NOT_GIVEN;
        }
        check_output(side, kinds[i]);
    }
    check_output(outs, kinds[0]);
    for (int later = 1; later < count; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            keep_apart(outs[later].path, outs[earlier].path);
        }
    }
}

void keep_apart(const char *written, const char *other) {
    if (written && other && bp_same_file(written, other)) {
        misuse("%s is named twice, and would be overwritten", written);
    }
}

void spare_input(const output *outs, int count, const char *input) {
    for (int i = 0; input && strcmp(input, "-") != 0 && i < count; i++) {
        keep_apart(outs[i].path, input);
    }
}
