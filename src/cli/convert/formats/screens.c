/* Whole screens. */
#include "cli/convert/parts.h"

#include "formats/ega/duke.h"
#include "formats/picture/loss.h"
#include "formats/picture/palette.h"
#include "formats/picture/planes.h"
#include "formats/picture/screen.h"
#include "formats/zx/attributes.h"

/* Reading */

static bool read_scr(bp_job *job, const request *asked, bp_screen *screen) {
    return bp_read_scr(job, asked->file, screen);
}

static bool read_gr8(bp_job *job, const request *asked, bp_screen *screen) {
    return bp_read_gr8(job, asked->file, asked->width, screen);
}

static bool has_own_palette(const request *asked) {
    return asked->from == &ega_screen_format && asked->file.size == BP_DUKE_SCREEN_SIZE;
}

static bool read_ega_palette(bp_job *job, const request *asked, bp_palette *palette) {
    *palette = usual_palette(EGA_COLOURS);
    return !has_own_palette(asked) ||
           bp_read_duke_palette(job, asked->file.data + BP_EGA_SCREEN_SIZE, palette);
}

static bool read_ega(bp_job *job, const request *asked, bp_screen *screen) {
    bp_bytes planes = asked->file;
    planes.size -= has_own_palette(asked) ? BP_DUKE_PALETTE_SIZE : 0;
    return bp_read_ega_screen(job, planes, screen);
}

static bool index_ega(bp_job *job, const request *asked, bp_indexed *picture) {
    bp_screen screen;
    bp_palette palette;
    if (!read_ega(job, asked, &screen) || !read_ega_palette(job, asked, &palette)) {
        return false;
    }
    palette = drawing_palette(asked, palette);
    uint8_t *indices = bp_new_indexed(job, BP_EGA_WIDTH, BP_EGA_HEIGHT, &palette, picture);
    for (int i = 0; indices && i < BP_EGA_WIDTH * BP_EGA_HEIGHT; i++) {
        indices[i] =
            (uint8_t)bp_sprite_pixel(&screen.picture, 0, i % BP_EGA_WIDTH, i / BP_EGA_WIDTH);
    }
    /* Without a palette in the file, the colours tell the numbers, and need no mark. */
    picture->count = has_own_palette(asked) ? picture->count : palette.count;
    return indices != NULL;
}

static void warn_of_equal_lumas(bp_job *job, const bp_screen *screen) {
    if (screen->coloured && ((screen->paper ^ screen->ink) & BP_ATARI_WHITE) == 0) {
        bp_warn(job,
                "paper $%02X and ink $%02X have one luma, so the whole bitmap is lost; --palette "
                "000000,FFFFFF shows it in a .png",
                screen->paper, screen->ink);
    }
}

bool draw_screen(bp_job *job, const request *asked, bp_image *image) {
    bp_screen screen;
    if (!asked->from->read_screen(job, asked, &screen)) {
        return false;
    }
    screen.coloured &= asked->to != &png_format || asked->colouring.palette.count == 0;
    warn_of_equal_lumas(job, &screen);
    return screen.machine == BP_ZX ? draw_cells(job, asked, &screen.picture, image)
                                   : bp_screen_image(job, &screen, image);
}

/* Writing */

static bool fit_to_screen(bp_job *job, const request *asked, bp_image *image) {
    static const bp_point sizes[] = {[BP_ZX] = {BP_ZX_WIDTH, BP_ZX_HEIGHT},
                                     [BP_ATARI] = {BP_ATARI_WIDTH, BP_ATARI_HEIGHT},
                                     [BP_EGA] = {BP_EGA_WIDTH, BP_EGA_HEIGHT}};
    bp_machine machine = asked->to->machine;
    bp_point size = sizes[machine];
    bool own_width =
        machine == BP_ATARI && asked->width && !(asked->from->read_flags & HEEDS_WIDTH);
    size.x = own_width ? asked->width : size.x;
    if (!asked->fitted && (!bp_is_screen_size(machine, image->width, image->height) ||
                           (own_width && image->width != size.x))) {
        return bp_fail(
            job, "it is %dx%d, but the screen is %dx%d; --fit inside, cover or centre makes it fit",
            image->width, image->height, size.x, size.y);
    }
    settle_ground(job, asked, image);
    if (asked->fitted && !fit_picture(job, asked, size, image)) {
        return false;
    }
    if (asked->background.a) {
        lay_on(asked, asked->background, image);
    }
    return true;
}

/* Line art is often black on a transparent ground, and would vanish on a black screen. */
static bool is_black_on_nothing(const bp_image *image) {
    bp_palette used;
    return bp_list_colours(image, 1, &used) && used.count == 1 &&
           bp_same_rgb(used.colours[0], BP_BLACK) && bp_has_transparency(image);
}

static bool is_grey(bp_rgba colour) {
    return bp_channel_gap(colour, (bp_rgba){colour.g, colour.g, colour.g, 0}) <= BP_UNSEEN_GAP;
}

/* A picture in two colours keeps its shapes on the Atari, but maybe not those colours. */
static void warn_of_hues(bp_job *job, const request *asked, const bp_image *image,
                         const bp_screen *screen) {
    const int far = 112; /* the Atari's colours are all paler than a monitor's */
    bool holds_colours = asked->coloured || asked->to == &xex_format;
    bp_screen coloured = *screen;
    coloured.coloured = true;
    bp_image shown;
    if (asked->colour_count || !bp_screen_image(job, &coloured, &shown)) {
        return;
    }
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rgba pixel = image->pixels[i];
        bp_loss loss = {{i % image->width, i / image->width}, ""};
        if (bp_is_opaque(pixel) &&
            (holds_colours ? bp_channel_gap(pixel, shown.pixels[i]) > far : !is_grey(pixel))) {
            snprintf(loss.what, sizeof loss.what, "the colour %06X is lost", bp_rgb(pixel));
            bp_warn_of_loss(job, &loss,
                            holds_colours
                                ? "hi-res ink always has the paper's hue; --to mic keeps both"
                                : "--colours auto keeps it");
            return;
        }
    }
}

/* With --colours auto, an EGA screen gets a palette of the picture's own. */
static void choose_own_palette(request *asked, const bp_image *image) {
    if (asked->to == &ega_screen_format && asked->coloured && !asked->numbered.count &&
        !asked->colouring.palette.count) {
        bp_pick_colours(image, BP_COLOURS, &asked->colouring.palette);
    }
}

/* The colours that the screen's numbers stand for. It is empty if they are the usual ones. */
static const bp_palette *own_palette(const request *asked) {
    return asked->numbered.count ? &asked->numbered : &asked->colouring.palette;
}

static bool convert_picture(bp_job *job, request *asked, bp_screen *screen) {
    bp_image image;
    bp_palette used;
    if (!draw_source(job, asked, &image) || !fit_to_screen(job, asked, &image)) {
        return false;
    }
    choose_own_palette(asked, &image);
    bool atari = asked->to->machine == BP_ATARI;
    bool two_colours = atari && !own_palette(asked)->count && bp_list_colours(&image, 2, &used);
    if (!two_colours && !settle_colours(job, asked, &image)) {
        return false;
    }
    bp_recipe recipe = {asked->to->machine, .dark_ink = has_dark_ink(&asked->colouring, &image),
                        .dither = (bp_dither)asked->colouring.dither};
    if (recipe.dark_ink) {
        lay_on(asked, BP_WHITE, &image); /* what is transparent becomes paper */
    } else if (recipe.machine != BP_EGA && is_black_on_nothing(&image)) {
        bp_warn(job, "it is black on a transparent ground, which is black too; try --ink dark");
    }
    if (!save_clashes(job, asked, &image) || !bp_make_screen(job, &image, &recipe, screen)) {
        return false;
    }
    const bp_rgba *own = own_palette(asked)->colours;
    if (atari && own_palette(asked)->count == 2) {
        bp_match_hires_colours(screen, own[recipe.dark_ink], own[!recipe.dark_ink]);
    } else if (two_colours && !recipe.dither) {
        warn_of_hues(job, asked, &image, screen);
    }
    return true;
}

/* A screen of the same machine is taken as it is, since drawing it would lose its flash. */
bool get_screen(bp_job *job, request *asked, bp_screen *screen) {
    bool as_it_is = asked->from->read_screen && asked->from->machine == asked->to->machine &&
                    !asked->fitted && !asked->clashes_path && !asked->colouring.palette_name &&
                    !has_own_palette(asked) &&
                    (asked->to->machine == BP_ZX || asked->colouring.ink != RARER_INK);
    if (!(as_it_is ? asked->from->read_screen(job, asked, screen)
                   : convert_picture(job, asked, screen))) {
        return false;
    }
    screen->coloured = screen->coloured || asked->coloured;
    if (asked->colour_count) {
        screen->paper = asked->colours[0];
        screen->ink = asked->colours[1];
    }
    asked->width = screen->picture.width; /* for a preview, as a .gr8 does not hold its width */
    return asked->colouring.ink != RARER_INK || screen->machine != BP_ZX ||
           bp_make_rarer_ink(job, &screen->picture);
}

static bool make_scr(bp_job *job, request *asked, bp_bytes *file) {
    bp_screen screen;
    return get_screen(job, asked, &screen) && bp_write_scr(job, &screen, file);
}

static bool make_gr8(bp_job *job, request *asked, bp_bytes *file) {
    bp_screen screen;
    return get_screen(job, asked, &screen) && bp_write_gr8(job, &screen, file);
}

static bool make_ega(bp_job *job, request *asked, bp_bytes *file) {
    bp_screen screen;
    bp_palette usual = usual_palette(EGA_COLOURS);
    return get_screen(job, asked, &screen) && bp_write_ega_screen(job, &screen, file) &&
           (!asked->coloured ||
            bp_append_duke_palette(job, own_palette(asked)->count ? own_palette(asked) : &usual,
                                   file));
}

/* Describing */

static void describe_attributes(const bp_sprite *picture, bp_text *out) {
    int cells = bp_cell_offset(picture, 1, 0, 0);
    int bright = 0;
    int flashing = 0;
    for (int i = 0; i < cells; i++) {
        bright += (picture->attributes[i] & BP_ZX_BRIGHT) != 0;
        flashing += (picture->attributes[i] & BP_ZX_FLASH) != 0;
    }
    say(out, "%d cells: %d bright, %d flashing", cells, bright, flashing);
}

bool describe_screen(bp_job *job, const request *asked, bp_text *out) {
    bp_screen screen;
    if (!asked->from->read_screen(job, asked, &screen)) {
        return false;
    }
    const bp_sprite *picture = &screen.picture;
    say(out, "%dx%d pixels in %d plane%s", picture->width, picture->height, picture->planes,
        plural((size_t)picture->planes));
    if (picture->attributes) {
        describe_attributes(picture, out);
    }
    if (screen.coloured) {
        say(out, "paper $%02X, ink $%02X", screen.paper, screen.ink);
    }
    if (has_own_palette(asked)) {
        say(out, "with a palette, as Duke Nukem II has them");
    }
    bp_palette palette;
    return read_ega_palette(job, asked, &palette);
}

const file_format scr_format = {
    "scr",
    "Spectrum screen",
    "screen",
    {"*.SCR"},
    BP_ZX,
    ZX_COLOURS,
    .write_flags = ZX_SCREEN_FLAGS,
    .describe = describe_screen,
    .draw = draw_screen,
    .read_screen = read_scr,
    .make = make_scr,
};

const file_format gr8_format = {
    "gr8",
    "Atari hi-res screen",
    "screen",
    {"*.GR8"},
    BP_ATARI,
    ONE_BIT,
    .read_flags = HEEDS_WIDTH,
    .write_flags = ATARI_SCREEN_FLAGS,
    .describe = describe_screen,
    .draw = draw_screen,
    .read_screen = read_gr8,
    .make = make_gr8,
};

const file_format ega_screen_format = {
    "ega-screen",
    "EGA screen",
    "screen",
    {NULL},
    BP_EGA,
    EGA_COLOURS,
    .write_flags = HEEDS_DITHER | HEEDS_FIT | HEEDS_COLOURS,
    .describe = describe_screen,
    .draw = draw_indexed,
    .read_indexed = index_ega,
    .read_screen = read_ega,
    .make = make_ega,
};
