/* From a sheet and its mask to frames. */
#include "cli/sprite/sprite.h"

#include "cli/naming.h"
#include "formats/aseprite/aseprite.h"
#include "formats/aseprite/document.h"
#include "formats/picture/loss.h"
#include "formats/picture/planes.h"
#include "formats/sprite/extras.h"

static void apply_key(bp_job *job, bp_rgba key, bp_image *sheet) {
    bool found = false;
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        if (bp_same_rgb(sheet->pixels[i], key)) {
            sheet->pixels[i].a = 0;
            found = true;
        }
    }
    if (!found) {
        bp_warn(job, "no pixel has the key colour, %06X", bp_rgb(key));
    }
}

static void settle_mask(bp_job *job, const order *asked, bp_image *sheet) {
    bp_loss loss;
    if (asked->keyed) {
        apply_key(job, asked->key, sheet);
    } else if (asked->recipe.mask == BP_MASK_ALPHA && !bp_has_transparency(sheet)) {
        bp_warn(job, "no pixel is transparent; name the background's colour with --key");
    }
    warn_of_ground(job, &asked->colouring, asked->held,
                   asked->keyed || asked->mask_given ? KEEP_GROUND : LOSE_GROUND,
                   "--mask alpha keeps it, and --mask none drops it without a warning", sheet);
    if (asked->held == EGA_COLOURS && bp_find_colour_under_mask(sheet, &loss)) {
        bp_warn_of_loss(job, &loss, "'bitplane convert --to ega-masked' keeps it");
    }
}

/* The colours that a mask file hides are no loss, so they are left out of what is checked. */
static bool settle_colours(bp_job *job, const order *asked, bp_image *sheet, const bp_image *mask) {
    static const char *const keepers[] = {
        [BP_ZX] = "--attributes FILE keeps colour",
        [BP_ATARI] = "'bitplane convert --to antic4' keeps four, or --dither shades them",
        [BP_EGA] = "--indices or --palette gives it a number, and --dither mixes it"};
    bp_job scratch = start_part(job);
    bp_image shown = *sheet;
    bool hidden = mask->width == sheet->width && mask->height == sheet->height &&
                  !asked->colouring.palette.count;
    bool done = !hidden || bp_new_image(&scratch, sheet->width, sheet->height, &shown);
    for (int i = 0; done && hidden && i < sheet->width * sheet->height; i++) {
        shown.pixels[i] = bp_mask_is_clear(mask->pixels[i]) ? (bp_rgba){0} : sheet->pixels[i];
    }
    done = done && suit_colours(&scratch, &asked->colouring, asked->held,
                                keepers[asked->recipe.machine], &shown);
    end_part(job, &scratch);
    return done;
}

static bool cut_sheet(bp_job *job, order *asked, bp_image *sheet, const bp_image *mask,
                      bp_sprite *sprite) {
    settle_mask(job, asked, sheet);
    if (!settle_colours(job, asked, sheet, mask)) {
        return false;
    }
    asked->recipe.dark_ink = has_dark_ink(&asked->colouring, sheet);
    bp_recipe recipe = asked->recipe;
    recipe.mask_image = mask;
    return (asked->held == ZX_COLOURS ? bp_make_coloured_sprite : bp_make_sprite)(job, sheet,
                                                                                  &recipe, sprite);
}

static bool cut_padded_sheet(bp_job *job, order *asked, bp_image *sheet, const bp_image *mask,
                             bp_sprite *sprite) {
    bp_padded_sheet drawn = {{asked->recipe.frame_width, asked->recipe.frame_height},
                             asked->padding};
    bp_locator locator = {bp_locate_in_padded, .subject = &drawn};
    bp_start_locating(job, &locator);
    bool done = cut_sheet(job, asked, sheet, mask, sprite);
    bp_stop_locating(job, &locator);
    return done;
}

/* With --indices, the key is a colour of the picture's own palette. */
static bool load_indices(bp_job *job, const char *path, order *asked, bp_image *sheet,
                         bp_animation *animation) {
    bp_bytes file;
    bp_indexed picture;
    bp_ase_document document = {0};
    if (!read_input(job, path, &file) || !read_indices(job, file, asked->layers, &picture) ||
        (bp_is_aseprite(file) && !bp_open_aseprite(job, file, &document))) {
        return false;
    }
    *animation = document.animation;
    if (asked->keyed) {
        apply_key(job, asked->key, &(bp_image){BP_MAX_INDICES, 1, picture.colours});
    }
    asked->mask_given = asked->mask_given || asked->keyed;
    asked->keyed = false;
    return paint_indices(job, &picture, asked->held, asked->recipe.mask != BP_MASK_NONE, sheet);
}

static bool strip_padding(bp_job *job, const order *asked, bp_image *sheet) {
    bp_point frame = {asked->recipe.frame_width, asked->recipe.frame_height};
    return bp_strip_padding(job, frame, asked->padding, sheet);
}

/* The true-colour pictures are the largest thing held, so they go before the output is made. */
bool make_sprite(bp_job *job, const char *path, order *asked, output *outs) {
    output *out = &outs[MAIN];
    bp_job pictures = start_part(job);
    bp_image mask = {0};
    bp_image sheet = {0};
    bp_sprite sprite;
    job->file = input_path(path);
    bp_animation animation;
    bool done =
        (!asked->mask_path || (load_picture(&pictures, asked->mask_path, NULL, &mask, NULL) &&
                               strip_padding(&pictures, asked, &mask))) &&
        (asked->colouring.indices
             ? load_indices(&pictures, path, asked, &sheet, &animation)
             : load_picture(&pictures, path, asked->layers, &sheet, &animation)) &&
        strip_padding(&pictures, asked, &sheet);
    if (done) {
        take_frames(job, out, &animation, &asked->recipe);
        done = (bp_is_padded(asked->padding) ? cut_padded_sheet : cut_sheet)(job, asked, &sheet,
                                                                             &mask, &sprite);
    }
    end_part(job, &pictures);
    if (!done) {
        return false;
    }
    return out->engine ? save_for_engine(job, out, &sprite)
                       : save_sprite(job, outs, asked, &sprite, sheet.width / sprite.width);
}
