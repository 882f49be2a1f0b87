/* Aseprite's files. */
#include "cli/convert/steps.h"

#include "cli/naming.h"
#include "formats/aseprite/aseprite.h"
#include "formats/aseprite/blend.h"
#include "formats/aseprite/document.h"
#include "formats/picture/colour.h"

static bool draw_aseprite(bp_job *job, const request *asked, bp_image *image) {
    return bp_read_aseprite(job, asked->file, asked->export.layer, image, NULL);
}

static bool index_aseprite(bp_job *job, const request *asked, bp_indexed *picture) {
    return read_indices(job, asked->file, asked->export.layer, picture);
}

void name_tags_of_input(bp_job *job, const request *asked, output *out) {
    bp_ase_document document;
    if (asked->from == &aseprite_format && bp_open_aseprite(job, asked->file, &document)) {
        name_animation(job, out, &document.animation);
    }
}

static void describe_layer(const bp_ase_layer *layer, bp_text *out) {
    static const char *const kinds[] = {"layer", "group", "tilemap"};
    char blend[32] = "";
    char opacity[32] = "";
    if (layer->blend != BP_BLEND_NORMAL) {
        snprintf(blend, sizeof blend, ", blend mode %s", bp_blend_name(layer->blend));
    }
    if (layer->opacity < BP_FULL) {
        snprintf(opacity, sizeof opacity, ", opacity %d", layer->opacity);
    }
    say(out, "%*s%s '%.60s'%s%s%s%s", 2 * layer->level, "", kinds[layer->kind], layer->name,
        layer->visible ? "" : ", hidden", layer->reference ? ", for reference" : "", blend,
        opacity);
}

static void describe_tag(const bp_tag *tag, bp_text *out) {
    static const char *const ways[] = {"", ", in reverse", ", ping-pong", ", ping-pong in reverse"};
    char repeat[32] = "";
    if (tag->repeat > 0) {
        snprintf(repeat, sizeof repeat, ", played %d time%s", tag->repeat,
                 plural((size_t)tag->repeat));
    }
    say(out, "tag '%.60s': frames %d to %d%s%s", tag->name, tag->first + 1, tag->first + tag->count,
        ways[tag->playing], repeat);
}

static bool describe_aseprite(bp_job *job, const request *asked, bp_text *out) {
    static const char *const depths[] = {
        [BP_ASE_INDEXED] = "indexed colour", [BP_ASE_GREY] = "greys", [BP_ASE_RGBA] = "RGB"};
    bp_ase_document document;
    const bp_animation *animation = &document.animation;
    if (!bp_open_aseprite(job, asked->file, &document)) {
        return false;
    }
    say(out, "%d frame%s of %dx%d pixels, in %s", animation->frames,
        plural((size_t)animation->frames), animation->width, animation->height,
        depths[document.depth]);
    for (int i = 0; i < document.layer_count; i++) {
        bp_ase_layer *layer = &document.layers[i];
        describe_layer(layer, out);
        layer->drawn = true;
        layer->blend = BP_BLEND_NORMAL;
    }
    for (int i = 0; i < animation->tag_count; i++) {
        describe_tag(&animation->tags[i], out);
    }
    /* Damage to the pixels shows only when they are drawn. */
    bp_image image;
    return bp_flatten_aseprite(job, &document, &image, NULL);
}

const file_format aseprite_format = {
    "aseprite",
    "Aseprite picture",
    "picture",
    {"*.ASEPRITE", "*.ASE"},
    .read_flags = HEEDS_LAYER,
    .describe = describe_aseprite,
    .draw = draw_aseprite,
    .read_indexed = index_aseprite,
};
