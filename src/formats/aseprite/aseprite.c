/* Chooses the layers of an Aseprite file, and says what its picture leaves out. */
#include "formats/aseprite/aseprite.h"

#include "formats/aseprite/blend.h"
#include "formats/aseprite/document.h"
#include "formats/buffer.h"
#include "formats/picture/colour.h"

#include <string.h>
#include <strings.h>

/* Letter case counts only where it tells two layers apart. */
static bool mark_named(bp_ase_document *document, const char *name, size_t length) {
    int (*const comparisons[])(const char *, const char *, size_t) = {strncmp, strncasecmp};
    bool found = false;
    for (int way = 0; way < 2 && !found; way++) {
        for (int i = 0; i < document->layer_count; i++) {
            bp_ase_layer *layer = &document->layers[i];
            if (strlen(layer->name) == length && comparisons[way](layer->name, name, length) == 0) {
                layer->drawn = found = true;
            }
        }
    }
    return found;
}

static bool mark_list(bp_job *job, bp_ase_document *document, const char *names) {
    if (mark_named(document, names, strlen(names))) {
        return true;
    }
    for (const char *name = names;; name++) {
        name += strspn(name, " ");
        size_t length = strcspn(name, ",");
        if (!mark_named(document, name, length)) {
            return bp_fail(job, "it has no layer called '%.*s'; 'bitplane info' lists them",
                           (int)length, name);
        }
        name += length;
        if (!*name) {
            return true;
        }
    }
}

static void warn_of_hidden(bp_job *job, const bp_ase_document *document) {
    const bp_ase_layer *first = NULL;
    int count = 0;
    for (int i = document->layer_count - 1; i >= 0; i--) {
        if (document->layers[i].cels && !document->layers[i].drawn) {
            first = &document->layers[i];
            count++;
        }
    }
    if (count == 1) {
        bp_warn(job, "the %s layer '%.60s' is left out; --layer names those to draw",
                first->reference ? "reference" : "hidden", first->name);
    } else if (count > 1) {
        bp_warn(
            job,
            "%d hidden layers are left out, the first being '%.60s'; --layer names those to draw",
            count, first->name);
    }
}

/* A layer that is named is drawn even if it is hidden, and so is what shows of a named group. */
static bool choose_layers(bp_job *job, bp_ase_document *document, const char *names) {
    if (names && !mark_list(job, document, names)) {
        return false;
    }
    for (int i = 0; i < document->layer_count; i++) {
        bp_ase_layer *layer = &document->layers[i];
        bool in_view = layer->parent ? layer->parent->drawn : !names;
        layer->drawn = layer->drawn || (in_view && layer->visible && !layer->reference);
    }
    return true;
}

static bool draw(bp_job *job, bp_ase_document *document, const char *layers, bp_image *image,
                 const uint8_t **indices) {
    if (!choose_layers(job, document, layers) ||
        !bp_flatten_aseprite(job, document, image, indices)) {
        return false;
    }
    if (!layers) {
        warn_of_hidden(job, document);
    }
    if (document->empty_tag) {
        bp_warn(job, "the tag '%.60s' has no frames, so it is left out", document->empty_tag);
    }
    if (document->first_slice) {
        bp_warn(job,
                "its slices are left out, the first being '%.60s'; Aseprite exports them as JSON",
                document->first_slice);
    }
    if (document->has_user_data) {
        bp_warn(job, "its user data is left out; Aseprite exports that as JSON");
    }
    return true;
}

static bool is_named_as_aseprite(const bp_job *job) {
    return job->file &&
           (bp_has_extension(job->file, ".aseprite") || bp_has_extension(job->file, ".ase"));
}

bool bp_read_aseprite(bp_job *job, bp_bytes file, const char *layers, bp_image *image,
                      bp_animation *animation) {
    bp_ase_document document;
    if (!bp_open_aseprite(job, file, &document)) {
        return false;
    }
    if (animation) {
        *animation = document.animation;
    }
    return draw(job, &document, layers, image, NULL);
}

bool bp_refuse_layers(bp_job *job, const char *layers) {
    return !layers || bp_fail(job, "a PNG has no layers for --layer to choose from");
}

bool bp_read_picture(bp_job *job, bp_bytes file, const char *layers, bp_image *image,
                     bp_animation *animation) {
    bool is_png = bp_starts_with(file, "\x89PNG");
    if (bp_has_aseprite_mark(file) || (file.size && !is_png && is_named_as_aseprite(job))) {
        return bp_read_aseprite(job, file, layers, image, animation);
    }
    if (animation) {
        *animation = (bp_animation){0};
    }
    return bp_read_png(job, file, image) && bp_refuse_layers(job, layers);
}

/* An index cannot be a mix of two colours. */
static void warn_of_blending(bp_job *job, const bp_ase_document *document) {
    for (int f = 0; f < document->animation.frames; f++) {
        const bp_ase_frame *frame = &document->frames[f];
        for (const bp_ase_cel *cel = frame->cels; cel < frame->cels + frame->cel_count; cel++) {
            for (const bp_ase_layer *layer = cel->layer; layer; layer = layer->parent) {
                if (layer->blend != BP_BLEND_NORMAL || (layer->opacity & cel->opacity) < BP_FULL) {
                    bp_warn(job,
                            "the layer '%.60s' is blended in frame %d, which indices cannot hold; "
                            "drop --indices",
                            layer->name, f + 1);
                    return;
                }
            }
        }
    }
}

bool bp_read_aseprite_indices(bp_job *job, bp_bytes file, const char *layers, bp_image *image,
                              const uint8_t **indices, const bp_rgba **palette) {
    bp_ase_document document;
    if (!bp_open_aseprite(job, file, &document)) {
        return false;
    }
    if (document.depth != BP_ASE_INDEXED) {
        return bp_fail(job, "it has no indices: its colour mode in Aseprite is not Indexed");
    }
    if (!draw(job, &document, layers, image, indices)) {
        return false;
    }
    warn_of_blending(job, &document);
    *palette = document.frames[0].palette;
    return true;
}
