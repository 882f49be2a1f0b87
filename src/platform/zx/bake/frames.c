/* Sprites, in the form that the blitters read. */
#include "bake.h"

#include "formats/picture/planes.h"

enum { MAX_WIDTH = 256, MAX_HEIGHT = 255, MAX_FRAMES = 256 };

/* A strip's frames are smaller than the first, and together no larger than the second. */
enum { STRIP_FRAME_LIMIT = 256, MAX_STRIP = 8192 };

static bool covers(const bp_sprite *sprite, int frame, int x, int y) {
    return bp_sprite_pixel(sprite, frame, x, y) != BP_SEE_THROUGH;
}

static bp_rect covered_box(const bp_sprite *sprite, int frame) {
    bp_point least = {sprite->width, sprite->height};
    bp_point end = {0, 0};
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            if (covers(sprite, frame, x, y)) {
                least = (bp_point){bp_min(least.x, x), bp_min(least.y, y)};
                end = (bp_point){bp_max(end.x, x + 1), y + 1};
            }
        }
    }
    return end.x ? (bp_rect){least.x, least.y, end.x - least.x, end.y - least.y} : (bp_rect){0};
}

static void put_column(bp_buffer *bytes, const bp_sprite *sprite, int frame, bp_rect box,
                       int left) {
    for (int y = box.y; y < box.y + box.height; y++) {
        int covered = 0;
        int ink = 0;
        for (int x = left; x < bp_min(left + 8, box.x + box.width); x++) {
            int bit = 0x80 >> (x - left);
            covered |= covers(sprite, frame, x, y) ? bit : 0;
            ink |= bp_sprite_pixel(sprite, frame, x, y) & 1 ? bit : 0;
        }
        if (sprite->masked) {
            bp_put_byte(bytes, covered);
        }
        bp_put_byte(bytes, sprite->masked ? covered & ~ink : ink);
    }
}

static bp_zx_piece put_frame(bp_buffer *bytes, const bp_sprite *sprite, int frame) {
    bp_rect box = {0, 0, sprite->width, sprite->height};
    if (sprite->masked && !sprite->attributes) {
        box = covered_box(sprite, frame);
    }
    size_t start = bytes->size;
    for (int left = box.x; left < box.x + box.width; left += 8) {
        put_column(bytes, sprite, frame, box, left);
    }
    if (sprite->attributes) {
        bp_put_bytes(bytes, (bp_bytes){sprite->attributes + bp_cell_offset(sprite, frame, 0, 0),
                                       (size_t)bp_cell_offset(sprite, 1, 0, 0)});
    }
    return (bp_zx_piece){.plain = {bytes->data + start, bytes->size - start},
                         .left = (uint8_t)box.x,
                         .top = (uint8_t)box.y,
                         .width_less_one = (uint8_t)(box.width - 1),
                         .height = (uint8_t)box.height};
}

static bool check(bp_job *job, const char *name, const bp_sprite *sprite) {
    if (sprite->frames > 0 && sprite->planes != 1) {
        return bp_fail(job, "%s has EGA's colours; bake it with --machine zx", name);
    }
    if (sprite->width > MAX_WIDTH || sprite->height > MAX_HEIGHT || sprite->frames > MAX_FRAMES) {
        return bp_fail(job, "%s has %d frames of %dx%d, and the Spectrum allows %d of %dx%d", name,
                       sprite->frames, sprite->width, sprite->height, MAX_FRAMES, MAX_WIDTH,
                       MAX_HEIGHT);
    }
    return true;
}

bool bp_zx_convert_sprite(bp_job *job, const char *name, const bp_sprite *sprite,
                          bp_zx_asset *asset) {
    bp_buffer bytes;
    size_t cells = (size_t)bp_cell_offset(sprite, sprite->frames, 0, 0);
    if (!check(job, name, sprite) ||
        !bp_new_buffer(job, bp_sprite_size(sprite) + cells + 1, &bytes) ||
        !(asset->pieces = bp_alloc(job, (size_t)sprite->frames + 1, sizeof *asset->pieces))) {
        return false;
    }
    asset->piece_count = sprite->frames;
    for (int frame = 0; frame < sprite->frames; frame++) {
        asset->pieces[frame] = put_frame(&bytes, sprite, frame);
        asset->frame_size = bp_max(asset->frame_size, (int)asset->pieces[frame].plain.size);
    }
    asset->form = (sprite->masked ? MASKED : 0) | (sprite->attributes ? COLOURED : 0);
    if (sprite->masked && sprite->height > INT8_MAX) {
        asset->form |= TALL;
    }
    if (!sprite->masked && sprite->width % 8 == 0 && sprite->height % 8 == 0) {
        asset->form |= SOLID;
    }
    if (!sprite->masked && asset->frame_size < STRIP_FRAME_LIMIT && bytes.size <= MAX_STRIP) {
        asset->form |= STRIP;
        asset->piece_count = 1;
        asset->pieces[0].plain = bp_buffer_bytes(&bytes);
    }
    return true;
}
