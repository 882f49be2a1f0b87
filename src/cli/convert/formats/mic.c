/* Bitmaps for the Atari's ANTIC mode E. */
#include "cli/convert/four_colours.h"

#include "formats/picture/screen.h"

static bool read_mic(bp_job *job, const request *asked, bp_mic *mic) {
    if (!bp_read_mic(job, asked->file, mic)) {
        return false;
    }
    mic->registers = given_or(asked, mic->registers);
    mic->coloured = mic->coloured || asked->coloured;
    return true;
}

static bool index_mic(bp_job *job, const request *asked, bp_indexed *picture) {
    bp_mic mic;
    if (!read_mic(job, asked, &mic)) {
        return false;
    }
    bp_palette palette = drawing_palette(asked, bp_register_palette(mic.registers));
    return bp_draw_mic(job, &mic, &palette, picture);
}

/* Scaling leaves no doubled pixels to keep, so each wide pixel is the mean of the two it covers. */
static bool fit_to_lines(bp_job *job, const request *asked, bp_image *image) {
    settle_ground(job, asked, image);
    if (!fit_picture(job, asked, (bp_point){BP_ATARI_WIDTH, BP_ATARI_HEIGHT}, image)) {
        return false;
    }
    lay_on(asked, asked->background.a ? asked->background : BP_BLACK, image);
    image->width = BP_MIC_WIDTH;
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rgba left = image->pixels[2 * i];
        bp_rgba right = image->pixels[2 * i + 1];
        image->pixels[i] =
            (bp_rgba){(uint8_t)((left.r + right.r) / 2), (uint8_t)((left.g + right.g) / 2),
                      (uint8_t)((left.b + right.b) / 2), BP_FULL};
    }
    return true;
}

static bool take_lines(bp_job *job, const request *asked, bp_image *image) {
    if (asked->fitted) {
        return fit_to_lines(job, asked, image);
    }
    if ((image->width != BP_MIC_WIDTH && image->width != BP_ATARI_WIDTH) ||
        image->height > BP_ATARI_TALLEST) {
        return bp_fail(job,
                       "it is %dx%d, but a .mic is %d or %d wide and up to %d high; --fit inside, "
                       "cover or centre makes it fit",
                       image->width, image->height, BP_MIC_WIDTH, BP_ATARI_WIDTH, BP_ATARI_TALLEST);
    }
    return true;
}

static bool convert_picture(bp_job *job, request *asked, bp_mic *mic) {
    bp_image image;
    if (!draw_source(job, asked, &image) || !take_lines(job, asked, &image)) {
        return false;
    }
    size_t count = (size_t)image.height * BP_MIC_WIDTH;
    const uint8_t *numbers =
        number_pixels(job, asked, (bp_point){image.width / BP_MIC_WIDTH, 1}, BP_REGISTERS, &image);
    uint8_t *bitmap = numbers ? bp_alloc(job, count / GLYPH_WIDTH, 1) : NULL;
    if (bitmap) {
        bp_pack_pairs(numbers, count, bitmap);
    }
    *mic = (bp_mic){image.height, bitmap, true, given_or(asked, BP_USUAL_REGISTERS)};
    return bitmap != NULL;
}

static bool make_mic(bp_job *job, request *asked, bp_bytes *file) {
    bp_mic mic;
    bool as_it_is = asked->from == &mic_format && !asked->fitted;
    if (!(as_it_is ? read_mic(job, asked, &mic) : convert_picture(job, asked, &mic))) {
        return false;
    }
    set_registers(asked, mic.registers);
    return bp_write_mic(job, &mic, file);
}

static bool describe_mic(bp_job *job, const request *asked, bp_text *out) {
    bp_mic mic;
    if (!read_mic(job, asked, &mic)) {
        return false;
    }
    const uint8_t *bytes = mic.registers.bytes;
    say(out, "%dx%d pixels of two bits", BP_MIC_WIDTH, mic.height);
    if (mic.coloured) {
        say(out, "BAK $%02X, PF0-PF2 $%02X $%02X $%02X", bytes[0], bytes[1], bytes[2], bytes[3]);
    }
    return true;
}

const file_format mic_format = {
    "mic",
    "Atari four-colour screen",
    "screen",
    {"*.MIC"},
    BP_ATARI,
    .depth = FOUR_COLOURS,
    .read_flags = HEEDS_COLOURS,
    .write_flags = HEEDS_DITHER | HEEDS_FIT | HEEDS_COLOURS,
    .describe = describe_mic,
    .draw = draw_indexed,
    .read_indexed = index_mic,
    .make = make_mic,
    .name_made = name_registers,
};
