/* An Aseprite file is a header and then frames, each of which is a list of chunks. The frames are
   gone through twice: to count what needs memory, and then to read it. */
#include "formats/aseprite/aseprite.h"
#include "formats/aseprite/reader.h"
#include "formats/buffer.h"

enum { HEADER_SIZE = 128, FRAME_HEADER_SIZE = 16, CHUNK_HEADER_SIZE = 6, MARK_AT = 4 };
enum { FILE_MARK = 0xA5E0, FRAME_MARK = 0xF1FA };
enum { MAX_LAYERS = 65536, MAX_CELS = 1 << 20, MAX_TILESETS = 1024 };

static bool count_chunk(bp_ase_reader *r, int type, bp_cursor *in) {
    (void)in;
    if (type == BP_ASE_LAYER && ++r->document->layer_count > MAX_LAYERS) {
        return bp_fail(r->job, "its layers pass the limit of %d", MAX_LAYERS);
    }
    if (type == BP_ASE_CEL && ++r->cel_count > MAX_CELS) {
        return bp_fail(r->job, "its cels pass the limit of %d", MAX_CELS);
    }
    if (type == BP_ASE_TILESET && ++r->document->tileset_count > MAX_TILESETS) {
        return bp_fail(r->job, "its tilesets pass the limit of %d", MAX_TILESETS);
    }
    return true;
}

static bool visit_frame(bp_ase_reader *r, bp_cursor *file,
                        bool (*visit)(bp_ase_reader *, int, bp_cursor *)) {
    uint32_t size = bp_take_dword(file);
    if (!file->overrun && size < FRAME_HEADER_SIZE) {
        return bp_ase_damaged(r, "its size is too small");
    }
    bp_cursor frame = {.rest = bp_take(file, size - sizeof size)};
    if (file->overrun) {
        return bp_fail(r->job, "it is cut short in frame %d", r->frame + 1);
    }
    if (bp_take_word(&frame) != FRAME_MARK) {
        return bp_ase_damaged(r, "it does not begin as a frame does");
    }
    uint32_t old_count = (uint32_t)bp_take_word(&frame);
    int milliseconds = bp_take_word(&frame);
    r->milliseconds[r->frame] = milliseconds ? milliseconds : r->milliseconds[r->frame];
    bp_skip(&frame, 2);
    uint32_t count = bp_take_dword(&frame);
    for (count = count ? count : old_count; count > 0; count--) {
        size = bp_take_dword(&frame);
        int type = bp_take_word(&frame);
        bp_cursor chunk = {.rest = bp_take(&frame, size - (size_t)CHUNK_HEADER_SIZE)};
        if (frame.overrun) {
            return bp_ase_damaged(r, "a chunk does not fit in it");
        }
        if (!visit(r, type, &chunk)) {
            return false;
        }
        if (chunk.overrun) {
            return bp_ase_damaged(r, "a chunk is cut short");
        }
    }
    return true;
}

static bool make_room(bp_ase_reader *r, bp_cursor frames) {
    bp_ase_document *document = r->document;
    for (r->frame = 0; r->frame < document->animation.frames; r->frame++) {
        if (!visit_frame(r, &frames, count_chunk)) {
            return false;
        }
    }
    bp_job *job = r->job;
    document->frames = bp_alloc(job, (size_t)r->frame, sizeof *document->frames);
    document->layers = bp_alloc(job, (size_t)document->layer_count, sizeof *document->layers);
    document->tilesets = bp_alloc(job, (size_t)document->tileset_count, sizeof *document->tilesets);
    r->next_cel = bp_alloc(job, (size_t)r->cel_count, sizeof *r->next_cel);
    document->layer_count = document->tileset_count = 0;
    return document->frames && document->layers && document->tilesets && r->next_cel;
}

static bool read_frame(bp_ase_reader *r, bp_cursor *frames) {
    bp_ase_frame *frame = &r->document->frames[r->frame];
    frame->cels = r->next_cel;
    if (!visit_frame(r, frames, bp_read_ase_chunk) || !bp_sort_ase_cels(r, frame)) {
        return false;
    }
    frame->palette = r->palette;
    return r->palette || r->document->depth != BP_ASE_INDEXED ||
           bp_ase_damaged(r, "its colours are indexed, but there is no palette");
}

static bool read_header(bp_ase_reader *r, bp_cursor in) {
    enum { HAS_OPACITY = 1, COMPOSES_GROUPS = 2 };
    bp_ase_document *document = r->document;
    bp_animation *animation = &document->animation;
    bp_skip(&in, MARK_AT + 2);
    animation->frames = bp_take_word(&in);
    animation->width = bp_take_word(&in);
    animation->height = bp_take_word(&in);
    int bits = bp_take_word(&in);
    uint32_t flags = bp_take_dword(&in);
    int milliseconds = bp_take_word(&in);
    bp_skip(&in, 8);
    document->clear_index = bp_take_byte(&in);
    if (bits != 8 && bits != 16 && bits != 32) {
        bp_fail(r->job, "it is damaged: its header says %d bits to a pixel", bits);
        return false;
    }
    if (!animation->frames || !animation->width || !animation->height) {
        bp_fail(r->job, "it is damaged: its header says %d frames of %dx%d", animation->frames,
                animation->width, animation->height);
        return false;
    }
    document->depth = (bp_ase_depth)(bits / 8);
    document->composes_groups = flags & COMPOSES_GROUPS;
    r->has_opacity = flags & HAS_OPACITY;
    r->milliseconds = bp_alloc(r->job, (size_t)animation->frames, sizeof *r->milliseconds);
    for (int i = 0; r->milliseconds && i < animation->frames; i++) {
        r->milliseconds[i] = milliseconds;
    }
    animation->milliseconds = r->milliseconds;
    return r->milliseconds != NULL;
}

static bool find_tilesets(bp_job *job, bp_ase_document *document) {
    for (int i = 0; i < document->layer_count; i++) {
        bp_ase_layer *layer = &document->layers[i];
        for (int t = 0; layer->kind == BP_ASE_TILEMAP && !layer->tileset; t++) {
            if (t == document->tileset_count) {
                return bp_fail(job, "it is damaged: the layer '%.60s' has no tileset", layer->name);
            }
            bp_ase_tileset *set = &document->tilesets[t];
            layer->tileset = set->id == layer->tileset_id ? set : NULL;
        }
    }
    return true;
}

static bool has_mark(bp_bytes file, size_t part, int mark) {
    return file.size >= part + MARK_AT + 2 && bp_word_at(file.data + part + MARK_AT) == mark;
}

bool bp_has_aseprite_mark(bp_bytes file) {
    return has_mark(file, 0, FILE_MARK);
}

bool bp_is_aseprite(bp_bytes file) {
    return has_mark(file, 0, FILE_MARK) && has_mark(file, HEADER_SIZE, FRAME_MARK);
}

bool bp_open_aseprite(bp_job *job, bp_bytes file, bp_ase_document *document) {
    if (!bp_has_aseprite_mark(file)) {
        bool swatches = bp_starts_with(file, "ASEF");
        return bp_fail(job, "it is not an Aseprite file%s",
                       swatches ? ", but a palette in Adobe's format" : "");
    }
    *document = (bp_ase_document){0};
    bp_ase_reader r = {.job = job, .document = document};
    bp_cursor in = {.rest = file};
    bp_cursor header = {.rest = bp_take(&in, HEADER_SIZE)};
    if (in.overrun) {
        return bp_fail(job, "it is cut short in its header");
    }
    if (!read_header(&r, header) || !make_room(&r, in)) {
        return false;
    }
    for (r.frame = 0; r.frame < document->animation.frames; r.frame++) {
        if (!read_frame(&r, &in)) {
            return false;
        }
    }
    return find_tilesets(job, document);
}
