/* The input as a picture, in the colours that the flags ask for. */
#include "cli/convert/parts.h"

#include "formats/picture/dither.h"
#include "formats/picture/loss.h"
#include "formats/picture/palette.h"
#include "formats/picture/planes.h"

#include <string.h>

bp_palette drawing_palette(const request *asked, bp_palette own) {
    const bp_palette *given = &asked->colouring.palette;
    if (asked->to == &png_format) {
        memcpy(own.colours, given->colours, (size_t)given->count * sizeof *own.colours);
    }
    return own;
}

bool draw_indexed(bp_job *job, const request *asked, bp_image *image) {
    bp_indexed picture;
    return asked->from->read_indexed(job, asked, &picture) && bp_paint(job, &picture, image);
}

/* Some formats hold a palette of their own, and are drawn as indexed PNGs. Such a PNG is read back
   by its indices, since its colours would not tell which number each pixel had. */
static bool may_keep_numbers(const request *asked) {
    return (asked->to->depth == FOUR_COLOURS || asked->to == &ega_screen_format) &&
           (asked->from == &png_format || asked->from->depth == asked->to->depth) &&
           !asked->fitted && !asked->colouring.palette_name;
}

/* Whether bp_new_indexed made the picture, for a format of this depth. */
static bool is_ours(const bp_indexed *picture, depth held) {
    int colours = usual_palette(held).count;
    return picture->count == colours + 1 && bp_real_colours(picture) == colours;
}

void note_own_colours(request *asked, const bp_indexed *picture) {
    bp_palette *own = &asked->numbered;
    own->count = bp_min(bp_real_colours(picture), usual_palette(depth_to_write(asked)).count);
    memcpy(own->colours, picture->colours, sizeof own->colours);
}

static bool take_numbers(bp_job *job, request *asked, const bp_indexed *picture, bp_image *image) {
    note_own_colours(asked, picture);
    asked->coloured =
        asked->coloured || (may_keep_numbers(asked) && is_ours(picture, asked->to->depth));
    return paint_indices(job, picture, depth_to_write(asked), asked->to->masked, image);
}

static bool draw_numbers_or_colours(bp_job *job, request *asked, bp_image *image) {
    bp_indexed picture = {0};
    if (!asked->from->read_indexed) {
        return asked->from->draw(job, asked, image);
    }
    if ((asked->colouring.indices || may_keep_numbers(asked)) &&
        !asked->from->read_indexed(job, asked, &picture)) {
        return false;
    }
    if (asked->colouring.indices || is_ours(&picture, asked->to->depth)) {
        return take_numbers(job, asked, &picture, image);
    }
    return picture.count ? bp_paint(job, &picture, image) : asked->from->draw(job, asked, image);
}

static uint8_t mix(int front, int back, int alpha) {
    return (uint8_t)((front * alpha + back * (BP_FULL - alpha)) / BP_FULL);
}

void lay_on(const request *asked, bp_rgba behind, bp_image *image) {
    bool keep_padding = asked->to->write_flags & HEEDS_MAP && !asked->mapped;
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rgba pixel = image->pixels[i];
        if (!keep_padding || !bp_is_padding(pixel)) {
            image->pixels[i] =
                (bp_rgba){mix(pixel.r, behind.r, pixel.a), mix(pixel.g, behind.g, pixel.a),
                          mix(pixel.b, behind.b, pixel.a), BP_FULL};
        }
    }
}

bool draw_source(bp_job *job, request *asked, bp_image *image) {
    if (!draw_numbers_or_colours(job, asked, image)) {
        return false;
    }
    if (asked->to == &png_format && asked->colouring.palette.count &&
        asked->from->draw != draw_indexed) {
        bp_palette usual = usual_palette(asked->from->depth);
        bp_palette wanted = drawing_palette(asked, usual);
        bp_swap_palette(image, &usual, &wanted);
    }
    return true;
}

void settle_ground(bp_job *job, const request *asked, bp_image *image) {
    const file_format *to = asked->to;
    if (asked->background.a) {
        lay_on(asked, asked->background, image);
    }
    bool tiles = to->write_flags & HEEDS_MAP;
    ground fate = to->masked                         ? KEEP_GROUND
                  : tiles && asked->from->read_cells ? LOSE_GROUND_IN_TILES
                                                     : LOSE_GROUND;
    const char *keeper =
        !tiles ? "--background RRGGBB says what lies behind"
        : to->machine == BP_EGA
            ? "--to ega-masked keeps it, or --background RRGGBB says what lies behind"
            : "'bitplane sprite --mask alpha' keeps it, or --background RRGGBB says what lies "
              "behind";
    warn_of_ground(job, &asked->colouring, to->depth, fate, keeper, image);
}

bool settle_colours(bp_job *job, const request *asked, bp_image *image) {
    const file_format *to = asked->to;
    const char *keeper =
        to == &ega_screen_format
            ? "--colours auto adds a palette, --indices keeps the numbers, and --dither mixes it"
        : to->depth == EGA_COLOURS
            ? "--indices or --palette gives it a number, and --dither mixes it"
        : to->read_screen
            ? "a .mic holds four colours and a .scr more, and --dither turns them into shades"
            : "--to zx-tiles with --attributes keeps colour, as does --to antic4";
    return suit_colours(job, &asked->colouring, to->depth, keeper, image);
}

/* Merging tiles leaves one transparent pixel like another. */
static void warn_of_colour_under_mask(bp_job *job, const request *asked, const bp_image *image) {
    bp_loss loss;
    if (asked->mapped && asked->to->machine == BP_EGA && bp_find_colour_under_mask(image, &loss)) {
        bp_warn_of_loss(job, &loss, "without --map it is kept");
    }
}

/* Tiles are merged after this, so that those which differ only in what is lost count as one.
   Otherwise transparent pixels are left alone: they mark padding, and colour under a mask. */
bool reduce_tiles(bp_job *job, request *asked, bp_image *image) {
    settle_ground(job, asked, image);
    warn_of_colour_under_mask(job, asked, image);
    if (!settle_colours(job, asked, image)) {
        return false;
    }
    bp_recipe recipe = {asked->to->depth == ONE_BIT ? BP_ATARI : BP_EGA,
                        .dark_ink = has_dark_ink(&asked->colouring, image),
                        .dither = (bp_dither)asked->colouring.dither};
    bp_palette palette = bp_machine_palette(recipe.machine);
    const uint8_t *values = bp_reduce(job, image, &recipe);
    for (int i = 0; values && i < image->width * image->height; i++) {
        if (values[i] != BP_SEE_THROUGH) {
            image->pixels[i] = palette.colours[values[i]];
        } else if (asked->mapped) {
            image->pixels[i] = asked->to->masked ? (bp_rgba){0} : BP_BLACK;
        }
    }
    return values != NULL;
}

/* This picture explains why --strict failed, so it is written even after that failure. */
bool save_clashes(bp_job *job, const request *asked, const bp_image *image) {
    bp_job drawing = start_part(job);
    bp_image clashes;
    bool done = !asked->clashes_path || (bp_draw_clashes(&drawing, image, &clashes) &&
                                         save_png(&drawing, asked->clashes_path, &clashes));
    end_part(job, &drawing);
    return done;
}

/* Cutting off a border of one colour is no loss. An emulator's screenshot has such a border. */
static void warn_of_cropping(bp_job *job, const bp_image *image, bp_point size) {
    bp_rect kept = {(image->width - size.x + 1) / 2, (image->height - size.y + 1) / 2, size.x,
                    size.y};
    kept.x = bp_max(kept.x, 0);
    kept.y = bp_max(kept.y, 0);
    const bp_rgba *border = NULL;
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rect place = {i % image->width, i / image->width, 1, 1};
        const bp_rgba *pixel = &image->pixels[i];
        if (bp_overlap(place, kept)) {
            continue;
        }
        border = border ? border : pixel;
        if (bp_is_opaque(*pixel) && (!bp_is_opaque(*border) || !bp_same_rgb(*pixel, *border))) {
            bp_warn_of_loss(job, &(bp_loss){{place.x, place.y}, "more than a border is cut off"},
                            "--fit inside keeps it all");
            return;
        }
    }
}

bool fit_picture(bp_job *job, const request *asked, bp_point size, bp_image *image) {
    const bp_image whole = *image;
    if (asked->fit == BP_FIT_CENTRE) {
        warn_of_cropping(job, &whole, size);
    }
    return bp_fit_image(job, &whole, size.x, size.y, asked->fit, image);
}
