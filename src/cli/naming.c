#include "cli/naming.h"

#include "formats/picture/planes.h"
#include "formats/sprite/layout.h"

void name_number(bp_job *job, output *out, const char *name, int value) {
    if (is_exported(out)) {
        bp_add_symbol(job, &out->symbols, BP_CONSTANT, (size_t)value, "_%s", name);
    }
}

void name_frames(bp_job *job, output *out, int count) {
    size_t size = out->bytes.size / (size_t)count;
    name_number(job, out, "frames", count);
    name_number(job, out, "frame_size", (int)size);
    for (int frame = 0; is_exported(out) && frame < count; frame++) {
        bp_add_symbol(job, &out->symbols, BP_PLACE, (size_t)frame * size, "_%d", frame);
    }
}

void name_sprite(bp_job *job, output *out, const bp_sprite *sprite, bp_layout layout, int shifts) {
    bp_steps steps = bp_layout_steps(sprite, layout, shifts);
    bp_symbols *symbols = &out->symbols;
    bool by_columns = layout == BP_LAYOUT_SP1_COLUMNS;
    name_number(job, out, "width", sprite->width);
    name_number(job, out, "height", sprite->height);
    name_number(job, out, "columns", steps.columns);
    name_number(job, out, "frames", sprite->frames);
    name_number(job, out, "frame_size", (int)steps.frame);
    if (steps.column) {
        name_number(job, out, "column_size", (int)steps.column);
    }
    if (shifts) {
        name_number(job, out, "shifts", shifts);
        name_number(job, out, "shift_size", (int)steps.copy);
    }
    for (int frame = 0; is_exported(out) && frame < sprite->frames; frame++) {
        bp_add_symbol(job, symbols, BP_PLACE, steps.first + (size_t)frame * steps.frame, "_%d",
                      frame);
    }
    for (int column = 0; by_columns && column < steps.columns; column++) {
        bp_add_symbol(job, symbols, BP_PLACE, steps.first + (size_t)column * steps.column,
                      "_column_%d", column);
    }
}

void name_cells(bp_job *job, output *out, bp_point size, int cell_size) {
    name_number(job, out, "width", size.x);
    name_number(job, out, "height", size.y);
    name_number(job, out, "cell_size", cell_size);
}

void name_colours(bp_job *job, output *out, const uint8_t *bytes, int count) {
    static const char *const names[] = {"bak", "pf0", "pf1", "pf2", "pf3"};
    for (int i = 0; i < bp_min(count, BP_COUNT(names)); i++) {
        name_number(job, out, names[i], bytes[i]);
    }
}

/* The first frame that lasts longer or shorter than frame 0, or else 0. */
static int first_uneven_frame(const bp_animation *animation) {
    for (int frame = 1; animation->milliseconds && frame < animation->frames; frame++) {
        if (animation->milliseconds[frame] != animation->milliseconds[0]) {
            return frame;
        }
    }
    return 0;
}

static void warn_of_animation(bp_job *job, const bp_animation *animation) {
    static const char advice[] = "--header FILE.h keeps them as constants";
    int uneven = first_uneven_frame(animation);
    if (animation->tag_count > 0) {
        bp_warn(job, "its tags are lost, the first being '%.60s'; %s", animation->tags->name,
                advice);
    }
    if (uneven) {
        bp_warn(job, "its frames' durations are lost, and frame %d differs from the first; %s",
                uneven + 1, advice);
    }
}

static void name_tags(bp_job *job, bp_symbols *symbols, const bp_animation *animation) {
    bp_dictionary words = {0};
    for (int index = 0; index < animation->tag_count; index++) {
        const bp_tag *tag = &animation->tags[index];
        const char *word = bp_new_word(job, &words, tag->name);
        bp_add_symbol(job, symbols, BP_CONSTANT, (size_t)tag->first, "_%s_first", word);
        bp_add_symbol(job, symbols, BP_CONSTANT, (size_t)tag->count, "_%s_count", word);
        bp_add_symbol(job, symbols, BP_CONSTANT, tag->playing, "_%s_direction", word);
        bp_add_symbol(job, symbols, BP_CONSTANT, (size_t)tag->repeat, "_%s_repeat", word);
    }
}

void name_animation(bp_job *job, output *out, const bp_animation *animation) {
    if ((out->form != AS_SOURCE || out->engine) && !out->header_path) {
        if (!out->preview) {
            warn_of_animation(job, animation);
        }
        return;
    }
    name_tags(job, &out->symbols, animation);
    const int *times = animation->milliseconds;
    if (first_uneven_frame(animation)) {
        for (int frame = 0; frame < animation->frames; frame++) {
            bp_add_symbol(job, &out->symbols, BP_CONSTANT, (size_t)times[frame], "_%d_ms", frame);
        }
    } else if (times && animation->frames > 1) {
        bp_add_symbol(job, &out->symbols, BP_CONSTANT, (size_t)times[0], "_ms");
    }
}

void take_frames(bp_job *job, output *out, const bp_animation *animation, bp_recipe *recipe) {
    if (!recipe->frame_width) {
        recipe->frame_width = animation->width;
        recipe->frame_height = animation->height;
    } else if (animation->tag_count && (recipe->frame_width != animation->width ||
                                        recipe->frame_height != animation->height)) {
        bp_warn(job, "its tags refer to its own frames of %dx%d, not to those that --frame cuts",
                animation->width, animation->height);
    }
    name_animation(job, out, animation);
    if (out->engine) {
        summarise(out, "The tags and times of frames");
    }
}
