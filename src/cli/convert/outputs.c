/* The files that a conversion makes. */
#include "cli/convert/steps.h"

#include <string.h>

/* A preview is drawn from the very bytes that would have been written. It uses --palette, unless
   those bytes hold colours of their own. It is only to look at, so drawing it gives no warnings. */
static bool make_preview(bp_job *job, const request *asked, output *out) {
    request made = {asked->path,
                    out->bytes,
                    asked->to,
                    &png_format,
                    .width = asked->width,
                    .face_size = asked->face_size,
                    .attributes = asked->attributes,
                    .colour_count = asked->colour_count,
                    .tile = asked->tile};
    memcpy(made.colours, asked->colours, sizeof made.colours);
    if (!asked->coloured && asked->to != &mic_format && asked->to != &xex_format) {
        made.colouring.palette = asked->colouring.palette;
    }
    void (*warn)(void *, const char *) = job->warn;
    job->warn = NULL;
    bool done = png_format.make(job, &made, &out->bytes);
    job->warn = warn;
    return done;
}

bool make_outputs(bp_job *job, request *asked, output *outs) {
    if (asked->from == &tiled_format && !open_tiled(job, asked)) {
        return false;
    }
    if (!asked->to->make(job, asked, &outs[MAIN].bytes)) {
        return false;
    }
    summarise(&outs[MAIN], "%s, %zu bytes", asked->to->title, outs[MAIN].bytes.size);
    if (asked->to->name_made) {
        asked->to->name_made(job, asked, &outs[MAIN]);
    }
    name_tiles(job, asked, &outs[MAIN]);
    if (asked->to->read_cells && asked->from->name_cells && is_exported(&outs[MAIN])) {
        asked->from->name_cells(job, asked, &outs[MAIN]);
    }
    outs[MAIN].preview = outs[MAIN].preview && asked->to != &png_format;
    name_tags_of_input(job, asked, &outs[MAIN]);
    if (outs[MAIN].preview && !make_preview(job, asked, &outs[MAIN])) {
        return false;
    }
    if (outs[ATTRIBUTES].path) {
        make_attributes(job, asked, &outs[ATTRIBUTES]);
    }
    if (outs[MAP].path && !make_map(job, asked, &outs[MAP])) {
        return false;
    }
    if (outs[OBJECTS].path && !make_tables(job, asked, &outs[OBJECTS])) {
        return false;
    }
    return save_outputs(job, outs, OUTPUTS);
}
