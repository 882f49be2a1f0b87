/* What a conversion is to do: its two formats, and its files. */
#include "cli/convert/steps.h"

#include "formats/atari/fifth_colour.h"
#include "formats/zx/plus3.h"

#include <string.h>

/* With --to, a name such as title.png or title.asm only picks the form. */
static const file_format *choose_target(const request *asked, const output *out) {
    const file_format *by_path = format_of_path(asked->out_path);
    const file_format *to = asked->to ? asked->to : by_path;
    if (!to && asked->from->is_sound) {
        if (!bp_has_extension(asked->out_path, ".txt") && strcmp(asked->out_path, "-") != 0) {
            misuse("a sound becomes a .txt or a .wav, not %s; or give --to", asked->out_path);
        }
        to = &sound_format;
    }
    if (!to && !is_picture(asked->from) &&
        (form_of(asked->out_path) == AS_SOURCE || is_packed(out) ||
         bp_has_extension(asked->out_path, ".bin") || strcmp(asked->out_path, "-") == 0)) {
        to = asked->from->bare ? asked->from->bare : asked->from;
    }
    if (!to) {
        misuse("%s does not tell which format to write; give that with --to, as in --to scr",
               asked->out_path);
    }
    if (asked->from == &group_format || to == &group_format) {
        misuse("'bitplane group' extracts and packs group files");
    }
    if (!to->make) {
        misuse("the format %s can be read, but not written", to->name);
    }
    if (to->is_sound != asked->from->is_sound && asked->from != &bin_format) {
        misuse("%s cannot become %s: one is a sound, and the other is not", asked->from->name,
               to->name);
    }
    if (!to->draw && by_path == &png_format) {
        misuse("the format %s has no picture to put in %s", to->name, asked->out_path);
    }
    if (asked->from == &bin_format) {
        misuse("raw data cannot become %s; give its format with --from", to->name);
    }
    if (to->draw && !asked->from->draw) {
        misuse("%s holds only map cells, without the font to draw them in", asked->path);
    }
    return to;
}

/* --attributes names a second input if the tiles are read, and a second output if they are made. */
static bool settle_attributes(bp_job *job, request *asked, output *outs) {
    const char *path = outs[ATTRIBUTES].path;
    asked->keeps_attributes = path || form_of(asked->out_path) == AS_PICTURE;
    if (!path || asked->from != &zx_tiles_format) {
        return true;
    }
    if (asked->to == &zx_tiles_format) {
        misuse("--attributes cannot be both read and written: convert to a .png first");
    }
    outs[ATTRIBUTES].path = NULL;
    spare_input(outs, OUTPUTS, path);
    bool done =
        read_input(job, path, &asked->attributes) && bp_skip_plus3_header(job, &asked->attributes);
    job->file = asked->path;
    return done;
}

/* Tiles that are cut here are numbered from 0, and Tiled's own from 1. */
static void settle_numbering(request *asked, const output *outs) {
    bool cut = outs[MAP].path || asked->keep_order;
    if (asked->tile_given && asked->to == &png_format && !cut && !bp_is_padded(asked->padding) &&
        asked->from != &zx_tiles_format) {
        misuse("--tile has no effect from %s to png without --map", asked->from->name);
    }
    if (asked->base_given && !cut && !(asked->from == &tiled_format && asked->to->read_cells)) {
        misuse("--base has no effect from %s to %s without --map", asked->from->name,
               asked->to->name);
    }
    if (asked->export.types && !outs[OBJECTS].path) {
        misuse("--types has no effect without --objects");
    }
    asked->export.tables = outs[OBJECTS].path != NULL;
    asked->export.base = asked->base_given ? asked->export.base : !cut;
}

static void check_files(const request *asked, output *outs) {
    static const char *const flag_names[OUTPUTS] = {
        [ATTRIBUTES] = "attributes", [MAP] = "map", [OBJECTS] = "objects"};
    const char *kinds[OUTPUTS] = {[MAIN] = asked->mapped ? "tiles" : asked->to->kind,
                                  [ATTRIBUTES] = "attributes",
                                  [MAP] = "map",
                                  [OBJECTS] = "data"};
    for (int i = MAIN + 1; i < OUTPUTS; i++) {
        const file_format *named = outs[i].path ? format_of_path(outs[i].path) : NULL;
        if (named && named != &dat_format) {
            misuse("--%s writes bare bytes, as .bin, .dat or source, not as %s", flag_names[i],
                   named->name);
        }
    }
    if (asked->clashes_path && form_of(asked->clashes_path) != AS_PICTURE) {
        misuse("--clashes writes a .png, which %s is not", asked->clashes_path);
    }
    check_outputs(outs, kinds, OUTPUTS);
    spare_input(outs, OUTPUTS, asked->path);
    spare_input(outs, OUTPUTS, asked->colouring.palette_name);
    keep_apart(asked->clashes_path, outs[MAIN].path);
    keep_apart(asked->clashes_path, asked->path);
    keep_apart(asked->clashes_path, asked->colouring.palette_name);
}

static bool choose_formats(bp_job *job, request *asked, const char *to, output *out) {
    asked->to = to ? format_named("--to", to) : NULL;
    if (asked->to == &zx0_format) {
        asked->to = NULL;
        out->pack = 0;
    }
    bool copy = is_plain_copy(asked, out);
    bool copy_by_name = copy && !asked->from && !asked->to;
    if (copy && asked->from != &zx0_format) {
        asked->from = &bin_format;
    }
    asked->to = copy ? &bin_format : asked->to;
    if (!open_request(job, asked)) {
        return false;
    }
    if (copy_by_name) {
        reconsider_copy(job, asked);
    } else if (!copy) {
        asked->to = choose_target(asked, out);
    }
    return true;
}

bool plan_conversion(bp_job *job, request *asked, const char *to, output *outs) {
    if (!asked->out_path) {
        misuse("name the output with -o FILE");
    }
    if (!to && outs[ATTRIBUTES].path && asked->from != &zx_tiles_format &&
        !format_of_path(asked->out_path)) {
        to = zx_tiles_format.name; /* the only format that has them */
    }
    if (!choose_formats(job, asked, to, &outs[MAIN])) {
        return false;
    }
    asked->mapped = outs[MAP].path != NULL;
    asked->fifth_colour = asked->to == &antic4_format && asked->mapped && asked->coloured &&
                          asked->colour_count != BP_FIVE_COLOURS - 1;
    check_flags(asked, outs);
    settle_numbering(asked, outs);
    if (!settle_attributes(job, asked, outs)) {
        return false;
    }
    check_files(asked, outs);
    depth held = asked->to == &png_format ? asked->from->depth : depth_to_write(asked);
    return load_palette(job, held, &asked->colouring);
}
