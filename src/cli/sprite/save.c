/* Frames as bytes, attributes and previews. */
#include "cli/sprite/sprite.h"

#include "cli/naming.h"
#include "formats/picture/palette.h"
#include "formats/picture/planes.h"

enum { TALLEST_PREVIEW = 8192 };

static bool has_ink(const bp_sprite *sprite) {
    size_t height = (size_t)sprite->height;
    for (size_t at = 0; at < bp_sprite_size(sprite); at++) {
        if (sprite->bytes[at] && at / height % (size_t)bp_layers(sprite) >= sprite->masked) {
            return true;
        }
    }
    return false;
}

/* Shifted copies are drawn from the very bytes that would be written. A row has one frame's copies,
   or several frames' if the picture would otherwise be too tall. */
static bool draw_preview(bp_job *job, const order *asked, bp_sprite sprite, int across,
                         bp_image *preview) {
    if (asked->shifts) {
        bp_bytes rows;
        if (!bp_write_sprite(job, &sprite, BP_LAYOUT_ROWS, asked->shifts, &rows)) {
            return false;
        }
        sprite.attributes = NULL; /* which cannot be shifted */
        sprite.width = 8 * (bp_whole_bytes(sprite.width) + 1);
        sprite.frames *= asked->shifts;
        across = asked->shifts;
        while (sprite.frames / across * sprite.height > TALLEST_PREVIEW && across < sprite.frames) {
            across *= 2;
        }
        if (!bp_read_rows(job, rows.data, &sprite)) {
            return false;
        }
    }
    bool dark = asked->recipe.dark_ink;
    if (!bp_sprite_image(job, &sprite, across, dark ? BP_WHITE : BP_BLACK,
                         dark ? BP_BLACK : BP_WHITE, preview)) {
        return false;
    }
    const bp_palette *given = &asked->colouring.palette;
    bp_palette usual = usual_palette(asked->held);
    usual.count = given->count;
    if (given->count && (sprite.attributes || asked->held != ZX_COLOURS)) {
        bp_swap_palette(preview, &usual, given);
    }
    return true;
}

/* The file has each frame's cells by rows, as zx-tiles has. */
static bool list_attributes(bp_job *job, const bp_sprite *sprite, output *out) {
    size_t size = (size_t)bp_cell_offset(sprite, sprite->frames, 0, 0);
    uint8_t *bytes = bp_alloc(job, size, 1);
    out->bytes = (bp_bytes){bytes, size};
    for (int frame = 0; bytes && frame < sprite->frames; frame++) {
        for (int row = 0; row < bp_whole_bytes(sprite->height); row++) {
            for (int column = 0; column < bp_whole_bytes(sprite->width); column++) {
                *bytes++ = sprite->attributes[bp_cell_offset(sprite, frame, column, row)];
            }
        }
    }
    summarise(out, "attributes of %d frame%s, %zu bytes", sprite->frames,
              plural((size_t)sprite->frames), size);
    name_frames(job, out, sprite->frames);
    return bytes != NULL;
}

bool save_sprite(bp_job *job, output *outs, const order *asked, const bp_sprite *sprite,
                 int across) {
    output *out = &outs[MAIN];
    if (sprite->planes == 1 && !has_ink(sprite)) {
        warn_of_no_ink(job, asked->recipe.dark_ink);
    }
    if (!bp_write_sprite(job, sprite, (bp_layout)asked->layout, asked->shifts, &out->bytes)) {
        return false;
    }
    char copies[32] = "";
    if (asked->shifts) {
        snprintf(copies, sizeof copies, " in %d shift%s", asked->shifts,
                 plural((size_t)asked->shifts));
    }
    summarise(out, "%d %s frame%s of %dx%d%s, %zu bytes", sprite->frames,
              sprite->masked ? "masked" : "unmasked", plural((size_t)sprite->frames), sprite->width,
              sprite->height, copies, out->bytes.size);
    name_sprite(job, out, sprite, (bp_layout)asked->layout, asked->shifts);
    bp_image preview;
    if (out->form == AS_PICTURE && !(draw_preview(job, asked, *sprite, across, &preview) &&
                                     bp_write_png(job, &preview, &out->bytes))) {
        return false;
    }
    if (sprite->attributes && !list_attributes(job, sprite, &outs[ATTRIBUTES])) {
        return false;
    }
    return save_outputs(job, outs, OUTPUTS);
}
