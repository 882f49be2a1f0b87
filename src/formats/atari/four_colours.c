#include "formats/atari/four_colours.h"

#include "formats/buffer.h"
#include "formats/picture/screen.h"

enum { SIDE = 8, PIXELS_PER_BYTE = 4, LINE_SIZE = BP_MIC_WIDTH / PIXELS_PER_BYTE };

/* Some painters save other registers than these four, each in an order of its own. */
enum { MOST_REGISTERS = 9 };

bp_palette bp_register_palette(bp_registers registers) {
    bp_palette palette = {.count = BP_REGISTERS};
    for (int i = 0; i < BP_REGISTERS; i++) {
        palette.colours[i] = bp_atari_colour(registers.bytes[i]);
    }
    return palette;
}

uint8_t bp_nearest_byte(bp_rgba colour) {
    int best = 0;
    for (int byte = 2; byte <= UINT8_MAX; byte += 2) {
        if (bp_distance(colour, bp_atari_colour(byte)) <
            bp_distance(colour, bp_atari_colour(best))) {
            best = byte;
        }
    }
    return (uint8_t)best;
}

bp_registers bp_match_registers(const bp_palette *palette) {
    bp_registers registers = BP_USUAL_REGISTERS;
    for (int i = 0; i < BP_REGISTERS && i < palette->count; i++) {
        registers.bytes[i] = bp_nearest_byte(palette->colours[i]);
    }
    return registers;
}

void bp_pack_pairs(const uint8_t *numbers, size_t count, uint8_t *bytes) {
    for (size_t i = 0; i < count; i++) {
        uint8_t *byte = &bytes[i / PIXELS_PER_BYTE];
        *byte = (uint8_t)(*byte << 2 | (numbers[i] & 3));
    }
}

static void draw_byte(int byte, uint8_t indices[SIDE]) {
    for (int x = 0; x < SIDE; x++) {
        indices[x] = (uint8_t)(byte >> (6 - x / 2 * 2) & 3);
    }
}

bool bp_draw_antic4(bp_job *job, bp_bytes glyphs, int across, const bp_palette *palette,
                    bp_indexed *picture) {
    int count = (int)(glyphs.size / SIDE);
    uint8_t *indices =
        bp_new_indexed(job, across * SIDE, (count + across - 1) / across * SIDE, palette, picture);
    if (!indices) {
        return false;
    }
    memset(indices, palette->count, (size_t)picture->width * (size_t)picture->height);
    for (int at = 0; at < count * SIDE; at++) {
        int glyph = at / SIDE;
        int y = glyph / across * SIDE + at % SIDE;
        draw_byte(glyphs.data[at], indices + y * picture->width + glyph % across * SIDE);
    }
    return true;
}

bool bp_read_mic(bp_job *job, bp_bytes file, bp_mic *mic) {
    file = bp_without_dos_header(file, BP_REGISTERS);
    size_t lines = file.size / LINE_SIZE;
    size_t spare = file.size % LINE_SIZE;
    if (lines < 1 || lines > BP_ATARI_TALLEST || spare > MOST_REGISTERS) {
        return bp_fail(job,
                       "it has %zu bytes, but a .mic has 1 to %d lines of %d and then %d colours; "
                       "for a table of rotated faces, say --from faces",
                       file.size, BP_ATARI_TALLEST, LINE_SIZE, BP_REGISTERS);
    }
    *mic = (bp_mic){(int)lines, file.data, spare == BP_REGISTERS, BP_USUAL_REGISTERS};
    if (mic->coloured) {
        memcpy(mic->registers.bytes, file.data + lines * LINE_SIZE, BP_REGISTERS);
    } else if (spare > 0) {
        bp_warn(job,
                "its last %zu bytes are not the 4 colours of a .mic, and are left out; --colours "
                "gives them",
                spare);
    }
    return true;
}

bool bp_write_mic(bp_job *job, const bp_mic *mic, bp_bytes *file) {
    bp_bytes bitmap = {mic->bitmap, (size_t)mic->height * LINE_SIZE};
    bp_buffer out;
    if (!bp_new_buffer(job, bitmap.size + BP_REGISTERS, &out)) {
        return false;
    }
    bp_put_bytes(&out, bitmap);
    bp_put_bytes(&out, (bp_bytes){mic->registers.bytes, mic->coloured ? BP_REGISTERS : 0});
    *file = bp_buffer_bytes(&out);
    return true;
}

bool bp_draw_mic(bp_job *job, const bp_mic *mic, const bp_palette *palette, bp_indexed *picture) {
    uint8_t *indices = bp_new_indexed(job, 2 * BP_MIC_WIDTH, mic->height, palette, picture);
    for (int at = 0; indices && at < mic->height * LINE_SIZE; at++) {
        draw_byte(mic->bitmap[at], indices + at * SIDE);
    }
    return indices != NULL;
}
