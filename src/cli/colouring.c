#include "cli/colouring.h"

#include "cli/files.h"
#include "formats/aseprite/aseprite.h"
#include "formats/atari/fifth_colour.h"
#include "formats/atari/four_colours.h"
#include "formats/picture/dither.h"
#include "formats/picture/loss.h"
#include "formats/picture/palette.h"
#include "formats/picture/planes.h"
#include "formats/zx/levels.h"

#include <string.h>

static const char hex_digits[] = "0123456789abcdefABCDEF";

bp_palette usual_palette(depth held) {
    if (held == FOUR_COLOURS || held == FIVE_COLOURS) {
        bp_palette four = bp_register_palette(BP_USUAL_REGISTERS);
        return held == FOUR_COLOURS ? four : bp_with_pf3(four, BP_USUAL_PF3);
    }
    return bp_machine_palette(held == ZX_COLOURS ? BP_ZX : held == EGA_COLOURS ? BP_EGA : BP_ATARI);
}

bp_rgba parse_rgb(const char *flag_name, const char *text) {
    const char *digits = text + (text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, hex_digits) != 6) {
        misuse("%s must be a colour such as FF00FF, not '%s'", flag_name, text);
    }
    return bp_unpack((uint32_t)strtoul(digits, NULL, 16));
}

static bool parse_levels(const char *text, bp_palette *palette) {
    if (strlen(text) != 5 || strspn(text, hex_digits) != 2 || text[2] != ',' ||
        strspn(text + 3, hex_digits) != 2) {
        return false;
    }
    *palette = usual_palette(ZX_COLOURS);
    for (int i = 0; i < BP_COLOURS; i++) {
        uint8_t level = (uint8_t)strtoul(i < BP_BRIGHT_COLOURS ? text : text + 3, NULL, 16);
        bp_rgba on = palette->colours[i];
        palette->colours[i] =
            (bp_rgba){on.r ? level : 0, on.g ? level : 0, on.b ? level : 0, BP_FULL};
    }
    return true;
}

static bool read_palette(bp_job *job, const char *name, bp_palette *palette) {
    bp_job reading = start_part(job);
    bp_bytes text = {(const uint8_t *)name, strlen(name)};
    bool typed = strchr(name, ',') && !strpbrk(name, "./");
    reading.file = "--palette";
    bool done =
        (typed || read_input(&reading, name, &text)) && bp_read_palette(&reading, text, palette);
    if (typed && !done) {
        misuse("%s", reading.error);
    }
    end_part(job, &reading);
    return done;
}

void check_colouring(const colouring *how) {
    if (how->indices && how->palette_name) {
        misuse("--indices and --palette both number the colours: give one");
    }
}

bool load_palette(bp_job *job, depth held, colouring *how) {
    bp_palette *palette = &how->palette;
    if (!how->palette_name || (held == ZX_COLOURS && parse_levels(how->palette_name, palette))) {
        return true;
    }
    if (!read_palette(job, how->palette_name, palette)) {
        return false;
    }
    /* The Spectrum's bright black is black, so palettes often leave it out. */
    if (held == ZX_COLOURS && palette->count == BP_COLOURS - 1) {
        bp_rgba *bright = palette->colours + BP_BRIGHT_COLOURS;
        memmove(bright + 1, bright, (BP_HUES - 1) * sizeof *bright);
        *bright = palette->colours[BP_ZX_BLACK];
        palette->count++;
    }
    palette->count = bp_min(palette->count, usual_palette(held).count);
    return true;
}

bool read_indices(bp_job *job, bp_bytes file, const char *layers, bp_indexed *picture) {
    if (!bp_is_aseprite(file)) {
        return bp_read_indexed_png(job, file, picture) && bp_refuse_layers(job, layers);
    }
    bp_image image;
    const uint8_t *indices = NULL;
    const bp_rgba *colours = NULL;
    if (!bp_read_aseprite_indices(job, file, layers, &image, &indices, &colours)) {
        return false;
    }
    *picture = (bp_indexed){image.width, image.height, indices, .count = BP_MAX_INDICES};
    memcpy(picture->colours, colours, sizeof picture->colours);
    for (int i = 0; i < image.width * image.height; i++) {
        picture->colours[indices[i]].a = image.pixels[i].a;
    }
    return true;
}

bool paint_indices(bp_job *job, const bp_indexed *picture, depth held, bool masked,
                   bp_image *image) {
    if (picture->count == 0) {
        return bp_fail(job, "it has no indices: save it in indexed colour, or give --palette");
    }
    bp_palette usual = usual_palette(held);
    for (int i = 0; i < picture->width * picture->height; i++) {
        int index = picture->indices[i];
        if (index >= usual.count && bp_is_opaque(picture->colours[index])) {
            return bp_fail(job,
                           "pixel %d,%d has index %d, but the output's colour numbers end at %d",
                           i % picture->width, i / picture->width, index, usual.count - 1);
        }
    }
    bp_indexed numbered = *picture;
    for (int i = 0; i < usual.count; i++) {
        bp_rgba own = picture->colours[i];
        bool clear = bp_is_padding(own) || (masked && !bp_is_opaque(own));
        numbered.colours[i] = clear ? own : usual.colours[i];
    }
    return bp_paint(job, &numbered, image);
}

bool has_dark_ink(const colouring *how, const bp_image *image) {
    if (how->ink != RARER_INK) {
        return how->ink == DARK_INK;
    }
    int light = 0;
    int dark = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rgba pixel = image->pixels[i];
        light += bp_is_opaque(pixel) && bp_is_light(pixel);
        dark += bp_is_opaque(pixel) && !bp_is_light(pixel);
    }
    /* What is drawn on nothing in one tone is all ink. */
    bool drawn_on_nothing = (light == 0 || dark == 0) && bp_has_transparency(image);
    return drawn_on_nothing ? dark > light : dark < light;
}

void warn_of_no_ink(bp_job *job, bool dark_ink) {
    bp_warn(job, "no pixel is %s enough to be ink; try --ink %s", dark_ink ? "dark" : "light",
            dark_ink ? "light" : "dark");
}

static bool apply_palette(bp_job *job, const colouring *how, depth held, bp_image *image) {
    bp_loss loss;
    if (!how->dither && bp_find_palette_loss(image, &how->palette, "the palette", &loss)) {
        bp_warn_of_loss(job, &loss, "--dither mixes what it lacks");
    }
    bp_palette usual = usual_palette(held);
    const uint8_t *values = bp_reduce_to(job, image, &how->palette, (bp_dither)how->dither);
    for (int i = 0; values && i < image->width * image->height; i++) {
        if (values[i] != BP_SEE_THROUGH) {
            image->pixels[i] = usual.colours[values[i]];
        }
    }
    return values != NULL;
}

/* The Spectrum's colours are checked with its cells, when the attributes are chosen. */
bool suit_colours(bp_job *job, const colouring *how, depth held, const char *keeper,
                  bp_image *image) {
    if (how->palette.count > 0) {
        return apply_palette(job, how, held, image);
    }
    bp_loss loss;
    bp_palette usual = usual_palette(held);
    if (!how->dither && (held == ONE_BIT ? bp_find_one_bit_loss(image, &loss)
                                         : held == EGA_COLOURS &&
                                               bp_find_palette_loss(image, &usual, "EGA", &loss))) {
        bp_warn_of_loss(job, &loss, keeper);
    }
    return true;
}

void warn_of_ground(bp_job *job, const colouring *how, depth held, ground fate, const char *keeper,
                    const bp_image *image) {
    bp_loss loss;
    bp_palette one;
    if (fate != KEEP_GROUND && bp_find_transparency(image, fate == LOSE_GROUND_IN_TILES, &loss) &&
        (held == EGA_COLOURS || !bp_list_colours(image, 1, &one))) {
        bp_warn_of_loss(job, &loss, keeper);
    } else if (!how->dither && bp_find_translucency(image, &loss)) {
        bp_warn_of_loss(job, &loss,
                        "no output format has it, so make each pixel opaque or fully transparent");
    }
}
