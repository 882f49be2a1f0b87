/* Attributes for the frames of a sprite, whose cells start at each frame's corner. */
#include "formats/zx/attributes.h"

#include "core/video/palette.h"
#include "formats/picture/dither.h"
#include "formats/picture/planes.h"
#include "formats/zx/levels.h"

enum { SIDE = 8 };

/* A sheet, and a copy in which each frame is padded to whole cells. */
typedef struct padding {
    const bp_image *sheet;
    bp_point frame, room;
    bp_image padded;
} padding;

/* Where a pixel of the copy is in the sheet, or -1. */
static int place_in_sheet(const padding *work, int x, int y) {
    if (x % work->room.x >= work->frame.x || y % work->room.y >= work->frame.y) {
        return -1;
    }
    int row = y / work->room.y * work->frame.y + y % work->room.y;
    return row * work->sheet->width + x / work->room.x * work->frame.x + x % work->room.x;
}

static bp_rgba *cell_pixel(const bp_image *image, int cell, int i) {
    int columns = image->width / SIDE;
    return &image->pixels[(cell / columns * SIDE + i / SIDE) * image->width +
                          cell % columns * SIDE + i % SIDE];
}

static int hue_of(const bp_rgba *pixel) {
    return bp_zx_colour(*pixel) % BP_HUES;
}

/* Black, or for dark ink the white that is as bright as that ink. */
static bp_rgba ground_for(const bp_rgba *ink, bool dark_ink) {
    int white = BP_ZX_WHITE | (ink ? bp_zx_colour(*ink) & BP_BRIGHT_COLOURS : 0);
    return bp_unpack(bp_zx_rgb(dark_ink ? white : BP_ZX_BLACK));
}

/* What is transparent takes the cell's paper, so that it adds no third colour. */
static void fill_cell(const bp_image *image, int cell, bool dark_ink) {
    const bp_rgba *darkest = NULL;
    const bp_rgba *lightest = NULL;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const bp_rgba *pixel = cell_pixel(image, cell, i);
        if (bp_is_opaque(*pixel)) {
            darkest = !darkest || hue_of(pixel) < hue_of(darkest) ? pixel : darkest;
            lightest = !lightest || hue_of(pixel) > hue_of(lightest) ? pixel : lightest;
        }
    }
    bp_rgba paper = darkest == lightest ? ground_for(darkest, dark_ink)
                    : dark_ink          ? *lightest
                                        : *darkest;
    for (int i = 0; i < SIDE * SIDE; i++) {
        bp_rgba *pixel = cell_pixel(image, cell, i);
        *pixel = bp_is_opaque(*pixel) ? *pixel : paper;
        pixel->a = BP_FULL;
    }
}

/* A cell of one colour is all paper in a picture. In a sprite it becomes all ink, so that the
   sprite keeps its shape when it is drawn without attributes. */
static void ink_plain_cell(const bp_image *image, int cell, bool dark_ink, uint8_t *attribute,
                           uint8_t *values) {
    int paper = bp_cell_colour(*attribute, false) % BP_HUES;
    int ground = dark_ink ? BP_ZX_WHITE : BP_ZX_BLACK;
    bool plain = paper != ground;
    for (int i = 0; plain && i < SIDE * SIDE; i++) {
        plain = !values[cell_pixel(image, cell, i) - image->pixels];
    }
    for (int i = 0; plain && i < SIDE * SIDE; i++) {
        values[cell_pixel(image, cell, i) - image->pixels] = 1;
    }
    if (plain) {
        *attribute = (uint8_t)(BP_ATTRIBUTE(paper, ground) | (*attribute & BP_ZX_BRIGHT));
    }
}

static bool pad(bp_job *job, padding *work, bool dark_ink) {
    bp_image *padded = &work->padded;
    if (!bp_new_image(job, work->sheet->width / work->frame.x * work->room.x,
                      work->sheet->height / work->frame.y * work->room.y, padded)) {
        return false;
    }
    for (int i = 0; i < padded->width * padded->height; i++) {
        int place = place_in_sheet(work, i % padded->width, i / padded->width);
        padded->pixels[i] = place < 0 ? (bp_rgba){0} : work->sheet->pixels[place];
    }
    bp_take_zx_palette(padded);
    for (int cell = 0; cell < padded->width * padded->height / (SIDE * SIDE); cell++) {
        fill_cell(padded, cell, dark_ink);
    }
    return true;
}

uint8_t *bp_reduce_frames(bp_job *job, const bp_image *sheet, const bp_recipe *recipe,
                          const uint8_t **attributes) {
    bp_point frame = {recipe->frame_width, recipe->frame_height};
    bp_point room = {SIDE * bp_whole_bytes(frame.x), SIDE * bp_whole_bytes(frame.y)};
    padding work = {sheet, frame, .room = room};
    const bp_image *padded = &work.padded;
    uint8_t *chosen =
        pad(job, &work, recipe->dark_ink) ? bp_choose_attributes(job, &work.padded, recipe) : NULL;
    uint8_t *bits = chosen ? bp_reduce_cells(job, padded, chosen, recipe->dither) : NULL;
    uint8_t *values = bp_alloc(job, (size_t)sheet->width, (size_t)sheet->height);
    if (!bits || !values) {
        return NULL;
    }
    for (int cell = 0; cell < padded->width * padded->height / (SIDE * SIDE); cell++) {
        ink_plain_cell(padded, cell, recipe->dark_ink, &chosen[cell], bits);
    }
    for (int i = 0; i < padded->width * padded->height; i++) {
        int place = place_in_sheet(&work, i % padded->width, i / padded->width);
        if (place >= 0) {
            values[place] = bp_is_opaque(sheet->pixels[place]) ? bits[i] : BP_SEE_THROUGH;
        }
    }
    *attributes = chosen;
    return values;
}
