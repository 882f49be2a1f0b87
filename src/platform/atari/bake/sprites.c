/* A sprite on the Atari is an index, and then images.

   An image is a frame without its blank rows at the top and bottom: its first row, how many it
   has, its width in columns, and then each column. A column is the pixels that the mask covers, if
   there is one, and then the ink. Frames that are alike share an image.

   An image of two columns with no mask may be a face. In place of its width it has TWO_COLUMNS,
   and then three bits each for how many pixels are blank on its left and on its right.

   The index has a word for each frame: its image's offset, and two flags if that is to be mirrored
   or turned upside down. Only COMPACT faces use those. A FAST sprite has eight words for each
   frame, with an image for each shift. */
#include "platform/atari/bake/atari.h"

#include "formats/buffer.h"
#include "formats/picture/planes.h"

enum { MIRRORED = 0x8000, UPSIDE_DOWN = 0x4000, MAX_SIZE = UPSIDE_DOWN };
enum { SHIFTS = 8, SHIFT_BITS = 3, FACE_SIZE = 16, MAX_WIDTH = 1016, MAX_HEIGHT = 255 };
enum { TWO_COLUMNS = 0xC0, MARGIN_BITS = 3, MAX_MARGIN = 7 };
enum { HEADER_SIZE = 3, IMAGE_ROOM = HEADER_SIZE + 2 * (MAX_WIDTH / 8 + 1) * MAX_HEIGHT };

typedef struct view {
    const bp_sprite *sprite;
    int frame, shift, flips;
} view;

/* Eight pixels of ink or, with `cover`, of what the mask covers. */
static int byte_at(view of, int column, int row, bool cover) {
    int byte = 0;
    for (int bit = 0; bit < 8; bit++) {
        int x = 8 * column + bit - of.shift;
        byte <<= 1;
        if (x >= 0 && x < of.sprite->width) {
            int pixel = bp_sprite_pixel(of.sprite, of.frame,
                                        of.flips & MIRRORED ? of.sprite->width - 1 - x : x,
                                        of.flips & UPSIDE_DOWN ? of.sprite->height - 1 - row : row);
            byte |= cover ? !(pixel & BP_SEE_THROUGH) : pixel & 1;
        }
    }
    return byte;
}

static bool is_blank(view of, int columns, int row) {
    for (int column = 0; column < columns; column++) {
        if (byte_at(of, column, row, false) ||
            (of.sprite->masked && byte_at(of, column, row, true))) {
            return false;
        }
    }
    return true;
}

static int margins(view of) {
    int ink = 0;
    for (int row = 0; row < of.sprite->height; row++) {
        ink |= byte_at(of, 0, row, false) << 8 | byte_at(of, 1, row, false);
    }
    int left = 0;
    int right = 0;
    while (left < MAX_MARGIN && !(ink & 0x8000 >> left)) {
        left++;
    }
    while (right < MAX_MARGIN && !(ink & 1 << right)) {
        right++;
    }
    return TWO_COLUMNS | left << MARGIN_BITS | right;
}

static void put_image(bp_buffer *image, view of) {
    int columns = bp_whole_bytes(of.sprite->width + of.shift);
    int top = 0;
    int bottom = of.sprite->height;
    while (bottom > top && is_blank(of, columns, bottom - 1)) {
        bottom--;
    }
    while (top < bottom && is_blank(of, columns, top)) {
        top++;
    }
    image->size = 0;
    bp_put_byte(image, top);
    bp_put_byte(image, bottom - top);
    bp_put_byte(image, columns == 2 && !of.sprite->masked ? margins(of) : columns);
    for (int column = 0; column < columns; column++) {
        for (int cover = of.sprite->masked; cover >= 0; cover--) {
            for (int row = top; row < bottom; row++) {
                bp_put_byte(image, byte_at(of, column, row, cover));
            }
        }
    }
}

/* Where the same bytes lie among the images, or 0. */
static int find_image(const bp_buffer *bytes, size_t first, const bp_buffer *image) {
    for (size_t at = first; at + image->size <= bytes->size; at++) {
        if (memcmp(bytes->data + at, image->data, image->size) == 0) {
            return (int)at;
        }
    }
    return 0;
}

/* Returns the index's word for a frame, and adds its image if there is none like it yet. */
static int place_image(bp_buffer *bytes, size_t first, bp_buffer *image, view of, bool may_flip) {
    /* In the order of the time that they take to draw. */
    static const int FLIPS[] = {0, UPSIDE_DOWN, MIRRORED, MIRRORED | UPSIDE_DOWN};
    for (int i = 0; i < (may_flip ? BP_COUNT(FLIPS) : 1); i++) {
        of.flips = FLIPS[i];
        put_image(image, of);
        int offset = find_image(bytes, first, image);
        if (offset) {
            return offset | of.flips;
        }
    }
    of.flips = 0;
    put_image(image, of);
    int offset = (int)bytes->size;
    bp_put_bytes(bytes, bp_buffer_bytes(image));
    return offset;
}

static bool check_sprite(bp_job *job, const bp_asset *asset, const bp_sprite *sprite, bool fast) {
    if (sprite->frames > 0 && sprite->planes != 1) {
        return bp_fail(job, "%s has EGA's colours: give its asset --machine atari", asset->name);
    }
    if (sprite->width > MAX_WIDTH || sprite->height > MAX_HEIGHT) {
        return bp_fail(job, "%s is %dx%d pixels, and the Atari's frames are %dx%d at most",
                       asset->name, sprite->width, sprite->height, MAX_WIDTH, MAX_HEIGHT);
    }
    if (asset->compact &&
        (fast || sprite->masked || sprite->width != FACE_SIZE || sprite->height != FACE_SIZE)) {
        return bp_fail(job, "%s cannot be COMPACT: that is for 16x16 frames with no mask, not FAST",
                       asset->name);
    }
    return true;
}

bool bp_append_atari_sprite(bp_baker *baker, const bp_asset *asset, const char *part,
                            const bp_sprite *sprite, bp_text *source, bp_text *value) {
    bool fast = bp_port_has(baker, "FAST", asset->name);
    int shifts = fast ? SHIFTS : 1;
    size_t index_size = 2 * (size_t)sprite->frames * (size_t)shifts;
    bp_buffer bytes;
    bp_buffer image;
    if (!check_sprite(baker->job, asset, sprite, fast) ||
        !bp_new_buffer(baker->job, index_size + MAX_SIZE + IMAGE_ROOM, &bytes) ||
        !bp_new_buffer(baker->job, IMAGE_ROOM, &image)) {
        return false;
    }
    bp_buffer index = bytes;
    bytes.size = index_size;
    for (int i = 0; i < sprite->frames * shifts; i++) {
        if (bytes.size >= MAX_SIZE) {
            return bp_fail(baker->job, "%s takes over %d bytes: split it into smaller assets",
                           asset->name, MAX_SIZE);
        }
        view of = {sprite, i / shifts, i % shifts, 0};
        bp_put_word(&index, place_image(&bytes, index_size, &image, of, asset->compact));
    }
    bp_append_array(source, asset->name, part, bp_buffer_bytes(&bytes));
    bp_append(value, "{%d, %d, %d, %d, %s_%s, %d}", sprite->width, sprite->height, sprite->frames,
              sprite->masked, asset->name, part, fast ? SHIFT_BITS : 0);
    return !value->failed || bp_fail(baker->job, "out of memory");
}
