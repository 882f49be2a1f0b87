/* Pictures to screens and back. */
#include "formats/picture/screen.h"

#include "formats/picture/colour.h"

static const struct machine {
    const char *name, *sizes;
} machines[] = {
    [BP_ZX] = {"a Spectrum", "256x192"},
    [BP_ATARI] = {"an Atari", "320 or 256 wide and up to 240 high"},
    [BP_EGA] = {"an EGA", "320x200"},
};

bool bp_is_screen_size(bp_machine machine, int width, int height) {
    if (machine == BP_ATARI) {
        return (width == BP_ATARI_WIDTH || width == BP_ATARI_NARROW) && height >= 1 &&
               height <= BP_ATARI_TALLEST;
    }
    return machine == BP_ZX ? width == BP_ZX_WIDTH && height == BP_ZX_HEIGHT
                            : width == BP_EGA_WIDTH && height == BP_EGA_HEIGHT;
}

static bool check_size(bp_job *job, bp_machine machine, int width, int height) {
    return bp_is_screen_size(machine, width, height) ||
           bp_fail(job, "it is %dx%d, but %s screen is %s", width, height, machines[machine].name,
                   machines[machine].sizes);
}

bool bp_check_screen(bp_job *job, const bp_screen *screen, bp_machine machine) {
    const bp_sprite *picture = &screen->picture;
    if (screen->machine != machine || picture->masked || picture->frames != 1 ||
        picture->planes != (machine == BP_EGA ? 4 : 1) ||
        (machine == BP_ZX && !picture->attributes)) {
        return bp_fail(job, "it is not %s screen", machines[machine].name);
    }
    return check_size(job, machine, picture->width, picture->height);
}

/* Finds a picture's colours, the darker first, if it has exactly two. */
static bool find_two_colours(const bp_image *image, bp_rgba colours[2]) {
    bp_rgba first = image->pixels[0];
    bp_rgba second = first;
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rgba pixel = image->pixels[i];
        if (bp_same_rgb(first, second)) {
            second = pixel;
        } else if (!bp_same_rgb(pixel, first) && !bp_same_rgb(pixel, second)) {
            return false;
        }
    }
    bool in_order = bp_luma(first) <= bp_luma(second);
    colours[0] = in_order ? first : second;
    colours[1] = in_order ? second : first;
    return !bp_same_rgb(first, second);
}

/* Ink has no hue of its own. */
static int ink_byte(int paper, int ink) {
    return (paper & 0xF0) | (ink & 0x0E);
}

void bp_match_hires_colours(bp_screen *screen, bp_rgba paper, bp_rgba ink) {
    int least = INT32_MAX;
    for (int byte = 0; byte <= UINT8_MAX; byte += 2) {
        int paper_error = bp_distance(paper, bp_atari_colour(byte));
        for (int luma = 0; luma <= BP_ATARI_WHITE; luma += 2) {
            int error = paper_error + bp_distance(ink, bp_atari_colour(ink_byte(byte, luma)));
            if (error < least && ink_byte(byte, luma) != byte) {
                least = error;
                screen->paper = (uint8_t)byte;
                screen->ink = (uint8_t)luma;
            }
        }
    }
}

/* Two colours are paper and ink even if both are dark, as the Atari's own blues are. */
static bool make_atari_screen(bp_job *job, const bp_image *image, const bp_recipe *recipe,
                              bp_screen *screen) {
    bp_image flat;
    bp_rgba colours[2];
    if (!bp_flatten(job, image, &flat)) {
        return false;
    }
    screen->paper = recipe->dark_ink ? BP_ATARI_WHITE : 0;
    screen->ink = recipe->dark_ink ? 0 : BP_ATARI_WHITE;
    if (find_two_colours(&flat, colours)) {
        bp_match_hires_colours(screen, colours[recipe->dark_ink], colours[!recipe->dark_ink]);
        for (int i = 0; i < flat.width * flat.height; i++) {
            flat.pixels[i] = bp_same_rgb(flat.pixels[i], colours[0]) ? BP_BLACK : BP_WHITE;
        }
    }
    return bp_make_picture(job, &flat, recipe, &screen->picture);
}

bool bp_make_screen(bp_job *job, const bp_image *image, const bp_recipe *recipe,
                    bp_screen *screen) {
    *screen = (bp_screen){.machine = recipe->machine};
    bp_recipe whole = {recipe->machine, .dark_ink = recipe->dark_ink, .dither = recipe->dither};
    if (!check_size(job, recipe->machine, image->width, image->height)) {
        return false;
    }
    return recipe->machine == BP_ATARI ? make_atari_screen(job, image, &whole, screen)
                                       : bp_make_picture(job, image, &whole, &screen->picture);
}

bool bp_screen_image(bp_job *job, const bp_screen *screen, bp_image *image) {
    bp_rgba paper = screen->coloured ? bp_atari_colour(screen->paper) : BP_BLACK;
    bp_rgba ink =
        screen->coloured ? bp_atari_colour(ink_byte(screen->paper, screen->ink)) : BP_WHITE;
    return bp_sprite_image(job, &screen->picture, 1, paper, ink, image);
}
