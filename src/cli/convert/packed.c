/* Packed input, and bytes of no format, which are packed or unpacked as they are. */
#include "cli/convert/steps.h"

#include "formats/aseprite/aseprite.h"
#include "formats/buffer.h"
#include "formats/zx/plus3.h"

static bool is_named_packed(const char *path) {
    return bp_has_extension(path, ".zx0");
}

bool has_packed_input(const request *asked) {
    return asked->from == &zx0_format || is_named_packed(asked->path);
}

bool unpack_input(bp_job *job, request *asked) {
    if (!bp_skip_plus3_header(job, &asked->file) ||
        !bp_unpack_zx0(job, asked->file, &asked->unpacked)) {
        return false;
    }
    if (asked->unpacked.used < asked->file.size) {
        return bp_fail(job, "it is damaged, or is not ZX0: its stream ends after %zu of %zu bytes",
                       asked->unpacked.used, asked->file.size);
    }
    asked->file = asked->unpacked.bytes;
    if (asked->from == &zx0_format) {
        asked->from = asked->to == &bin_format ? &bin_format : NULL;
    }
    return true;
}

/* A name such as title.scr.zx0 asks for a format, and --pack only packs what the command would
   write without it. Otherwise packing and unpacking leave the bytes alone, whatever they are. */
bool is_plain_copy(const request *asked, const output *out) {
    const file_format *source = format_of_path(asked->path);
    const file_format *target = format_of_path(out->path);
    bool unpacking = has_packed_input(asked);
    if (form_of(out->path) == AS_PICTURE) {
        return false;
    }
    if (asked->to || (asked->from && asked->from != &zx0_format)) {
        return (asked->to ? asked->to : asked->from) == &bin_format;
    }
    if (target) {
        return target == source ? unpacking || is_packed(out)
                                : unpacking && !source && !target->bare;
    }
    if (unpacking || is_named_packed(out->path)) {
        return unpacking || !source || !source->document;
    }
    return is_packed(out) && (!source || source == &dat_format);
}

void reconsider_copy(bp_job *job, request *asked) {
    if (asked->unpacked.used) {
        return;
    }
    const file_format *named = format_of_path(asked->path);
    if (bp_has_plus3_header(asked->file) &&
        (named == &scr_format || named == &ch8_format || named == &fnt_format)) {
        asked->from = asked->to = named;
    } else if (bp_has_plus3_header(asked->file)) {
        bp_skip_plus3_header(job, &asked->file);
    } else if ((bp_starts_with(asked->file, "\x89PNG") || bp_is_aseprite(asked->file)) &&
               !format_of_path(asked->out_path)) {
        bp_warn(job, "the file itself is packed, not its picture; give a format, such as --to scr, "
                     "or else --from bin");
    }
}

static bool describe_bin(bp_job *job, const request *asked, bp_text *out) {
    (void)job, (void)asked, (void)out;
    return true;
}

static bool make_bin(bp_job *job, request *asked, bp_bytes *file) {
    (void)job;
    *file = asked->file;
    return true;
}

const file_format bin_format = {
    "bin", "raw data", "data", .describe = describe_bin, .make = make_bin,
};

/* Only a word for --from and --to, since what is packed has a format of its own. */
const file_format zx0_format = {.name = "zx0"};
