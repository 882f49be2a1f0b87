/* PNG pictures. */
#include "cli/convert/format.h"

#include "cli/files.h"
#include "formats/picture/colour.h"
#include "formats/picture/loss.h"
#include "formats/picture/screen.h"
#include "formats/zx/attributes.h"
#include "formats/zx/levels.h"

static bool draw_png(bp_job *job, const request *asked, bp_image *image) {
    return bp_read_png(job, asked->file, image);
}

static bool index_png(bp_job *job, const request *asked, bp_indexed *picture) {
    return bp_read_indexed_png(job, asked->file, picture);
}

static bool copy_indices(bp_job *job, const request *asked, bp_bytes *file) {
    bp_indexed picture;
    return asked->from->read_indexed(job, asked, &picture) &&
           (picture.count > 0 || bp_fail(job, "it has no indices: it is not in indexed colour")) &&
           bp_write_indexed_png(job, &picture, file);
}

/* What a paint program's file has, and true colour of 8 bits a channel has not. */
static void warn_of_true_colour(bp_job *job, const request *asked, bool cut) {
    bp_job attempt = {0};
    bp_indexed picture;
    bp_loss loss;
    if (asked->from == &png_format && bp_find_depth_loss(asked->file, &loss)) {
        bp_warn_of_loss(job, &loss, "no output format has more, so save it with 8");
    }
    if (!cut && asked->from->read_indexed(&attempt, asked, &picture) &&
        bp_find_twin_indices(&picture, &loss)) {
        bp_warn_of_loss(job, &loss, "--indices keeps them");
    }
    bp_job_free(&attempt);
}

/* A format with colours of its own gives an indexed picture, unless that is to be cut up. */
static bool make_png(bp_job *job, request *asked, bp_bytes *file) {
    bp_indexed picture = {0};
    bool cut = asked->mapped || bp_is_padded(asked->padding);
    if (asked->colouring.indices) {
        return copy_indices(job, asked, file);
    }
    if (is_picture(asked->from)) {
        warn_of_true_colour(job, asked, cut);
    }
    if (!cut && !is_picture(asked->from) && asked->from->read_indexed &&
        !asked->from->read_indexed(job, asked, &picture)) {
        return false;
    }
    if (bp_real_colours(&picture) < picture.count) {
        return bp_write_indexed_png(job, &picture, file);
    }
    bp_image image;
    return draw_tiles(job, asked, NULL, &image) && bp_write_png(job, &image, file);
}

/* Of the opaque pixels. -1 if memory ran out. */
static int count_colours(bp_job *job, const bp_image *image) {
    uint8_t *seen = bp_alloc(job, 1 << 24, 1);
    int count = 0;
    for (int i = 0; seen && i < image->width * image->height; i++) {
        bp_rgba pixel = image->pixels[i];
        uint8_t *mark = &seen[pixel.r << 16 | pixel.g << 8 | pixel.b];
        if (bp_is_opaque(pixel) && !*mark) {
            *mark = true;
            count++;
        }
    }
    return seen ? count : -1;
}

static bool describe_png(bp_job *job, const request *asked, bp_text *out) {
    bp_image image;
    if (!draw_png(job, asked, &image)) {
        return false;
    }
    int colours = count_colours(job, &image);
    say(out, "%dx%d pixels, %d colour%s, %s transparency", image.width, image.height, colours,
        plural((size_t)colours), bp_has_transparency(&image) ? "with" : "no");
    if (bp_is_screen_size(BP_ZX, image.width, image.height)) {
        bp_restore_bright(&image);
        int clashes = bp_count_clashes(&image);
        say(out, "the size of a Spectrum screen; colours clash in %d cell%s", clashes,
            plural((size_t)clashes));
    }
    if (bp_is_screen_size(BP_ATARI, image.width, image.height)) {
        say(out, "the size of an Atari screen");
    }
    if (bp_is_screen_size(BP_EGA, image.width, image.height)) {
        say(out, "the size of an EGA screen");
    }
    return colours >= 0;
}

const file_format png_format = {
    "png",
    "PNG picture",
    "picture",
    {"*.PNG"},
    .write_flags = HEEDS_MAP | HEEDS_TILE,
    .describe = describe_png,
    .draw = draw_png,
    .read_indexed = index_png,
    .make = make_png,
};
