/* Spectrum tiles of any whole cells, with their attributes in a second file.

   Between being reduced and being written, a pixel is a code: its bit, and its cell's attribute.
   Tiles then look alike exactly if they are equal in both, even in flash or in hidden pixels. */
#include "cli/convert/parts.h"
#include "cli/convert/steps.h"

#include "cli/naming.h"
#include "formats/picture/dither.h"
#include "formats/picture/grid.h"
#include "formats/picture/loss.h"
#include "formats/picture/palette.h"
#include "formats/picture/planes.h"
#include "formats/zx/attributes.h"
#include "formats/zx/plus3.h"

enum { SIDE = 8, MAX_CELLS = 1 << 20 };
enum { WHITE_ON_BLACK = BP_ATTRIBUTE(BP_ZX_WHITE, BP_ZX_BLACK) | BP_ZX_BRIGHT };

static bp_rgba code_of(int attribute, int bit) {
    return (bp_rgba){.r = (uint8_t)attribute, .g = (uint8_t)bit, .a = BP_FULL};
}

static int cells_in(bp_point tile) {
    return tile.x / SIDE * (tile.y / SIDE);
}

static bool check_tile(bp_job *job, bp_point tile) {
    return (tile.x % SIDE == 0 && tile.y % SIDE == 0) ||
           bp_fail(job, "Spectrum tiles are whole cells of 8x8, and %dx%d is not", tile.x, tile.y);
}

/* One row of a cell. Cells count through a tile by rows, and then through the next. */
static bp_rgba *cell_row(const bp_grid *sheet, int cell, int y) {
    int across = sheet->tile_width / SIDE;
    int each = across * (sheet->tile_height / SIDE);
    return bp_grid_row(sheet, cell / each, cell % each / across * SIDE + y) + cell % across * SIDE;
}

/* Codes */

/* Whether the input's cells become the output's, as they cannot if the tiles lie across them. */
static bool hands_over_cells(const request *asked) {
    bool aligned = asked->padding.margin % SIDE == 0 && asked->padding.spacing % SIDE == 0;
    return asked->from->depth == ZX_COLOURS && asked->to == &zx_tiles_format && aligned &&
           asked->colouring.ink == LIGHT_INK && !asked->colouring.palette_name &&
           !asked->clashes_path;
}

static void put_codes(const bp_sprite *picture, bool keep_padding, bp_image *image) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            bp_rgba *pixel = &image->pixels[y * image->width + x];
            int attribute = picture->attributes[bp_cell_offset(picture, 0, x / SIDE, y / SIDE)];
            if (!keep_padding || !bp_is_padding(*pixel)) {
                *pixel = code_of(attribute, bp_sprite_pixel(picture, 0, x, y));
            }
        }
    }
}

static void warn_of_cell(bp_job *job, const bp_image *codes, int pixel, const char *what) {
    bp_loss loss = {{pixel % codes->width, pixel / codes->width}, ""};
    snprintf(loss.what, sizeof loss.what, "%s", what);
    bp_warn_of_loss(job, &loss, "scr, tap and zx-tiles keep that");
}

static void warn_of_unseen(bp_job *job, const bp_image *codes) {
    bool flash = false;
    bool hidden = false;
    for (int i = 0; i < codes->width * codes->height; i++) {
        bp_rgba code = codes->pixels[i];
        bp_rgba corner = codes->pixels[i - i / codes->width % SIDE * codes->width - i % SIDE];
        bool one_colour = bp_cell_colour(code.r, true) == bp_cell_colour(code.r, false);
        if (code.a && !flash && code.r & BP_ZX_FLASH && !one_colour) {
            warn_of_cell(job, codes, i, "flash is lost");
            flash = true;
        }
        if (code.a && !hidden && one_colour && code.g != corner.g) {
            warn_of_cell(job, codes, i, "a pattern is lost where ink and paper are one colour");
            hidden = true;
        }
    }
}

static void show_codes(bp_job *job, const request *asked, bp_image *image) {
    if (hands_over_cells(asked)) {
        return;
    }
    warn_of_unseen(job, image);
    bp_palette palette = usual_palette(ZX_COLOURS);
    for (int i = 0; i < image->width * image->height; i++) {
        bp_rgba code = image->pixels[i];
        image->pixels[i] = code.a ? palette.colours[bp_cell_colour(code.r, code.g)] : code;
    }
}

bool draw_cells(bp_job *job, const request *asked, const bp_sprite *picture, bp_image *image) {
    if (!bp_new_image(job, picture->width, picture->height, image)) {
        return false;
    }
    put_codes(picture, false, image);
    show_codes(job, asked, image);
    return true;
}

/* Reading */

static bool read_tiles(bp_job *job, const request *asked, bp_bytes *bitmap, bp_grid *sheet) {
    bp_point tile = asked->tile.x ? asked->tile : (bp_point){SIDE, SIDE};
    size_t tile_size = (size_t)cells_in(tile) * SIDE;
    *bitmap = asked->file;
    if (!check_tile(job, tile) || !bp_skip_plus3_header(job, bitmap)) {
        return false;
    }
    if (bitmap->size == 0 || bitmap->size % tile_size) {
        return bp_fail(job, "it has %zu bytes, which is not whole tiles of %dx%d, %zu bytes each",
                       bitmap->size, tile.x, tile.y, tile_size);
    }
    size_t cells = bitmap->size / SIDE;
    if (cells > MAX_CELLS) {
        return bp_fail(job, "it has %zu cells, and the limit is %d", cells, MAX_CELLS);
    }
    if (asked->attributes.data && asked->attributes.size != cells) {
        return bp_fail(job, "it has %zu cells, but there are %zu attributes", cells,
                       asked->attributes.size);
    }
    *sheet = (bp_grid){
        .tile_width = tile.x, .tile_height = tile.y, .count = (int)(bitmap->size / tile_size)};
    return true;
}

static bool draw_zx_tiles(bp_job *job, const request *asked, bp_image *image) {
    enum { USUAL_WIDTH = 256 };
    bp_bytes bitmap = {0};
    bp_grid sheet = {0};
    if (!check_width(job, asked->width, asked->tile.x) ||
        !read_tiles(job, asked, &bitmap, &sheet)) {
        return false;
    }
    int across = bp_clamp(USUAL_WIDTH / asked->tile.x, 1, sheet.count);
    if (!bp_new_grid(job, asked->width ? asked->width / asked->tile.x : across, &sheet)) {
        return false;
    }
    for (int at = 0; at < (int)bitmap.size; at++) {
        int attribute = asked->attributes.data ? asked->attributes.data[at / SIDE] : WHITE_ON_BLACK;
        bp_rgba *row = cell_row(&sheet, at / SIDE, at % SIDE);
        for (int x = 0; x < SIDE; x++) {
            row[x] = code_of(attribute, bitmap.data[at] >> (7 - x) & 1);
        }
    }
    *image = sheet.image;
    show_codes(job, asked, image);
    return true;
}

static bool describe_zx_tiles(bp_job *job, const request *asked, bp_text *out) {
    bp_bytes bitmap = {0};
    bp_grid sheet;
    if (!read_tiles(job, asked, &bitmap, &sheet)) {
        return false;
    }
    say(out, "%zu cell%s of 8x8; the file does not hold the tiles' size or their attributes",
        bitmap.size / SIDE, plural(bitmap.size / SIDE));
    return true;
}

/* Writing */

/* Without attributes, a cell that is all ink must not become all paper. So two colours are ink and
   paper throughout, however dark both are. */
static bool reduce_to_one_bit(bp_job *job, const request *asked, bp_image *image) {
    bp_palette used;
    bool dark_ink = asked->colouring.ink == DARK_INK;
    if (bp_list_colours(image, 2, &used) && (used.count == 2 || bp_has_transparency(image))) {
        bool light_first =
            used.count == 2 ? bp_luma(used.colours[0]) > bp_luma(used.colours[1]) : !dark_ink;
        bp_swap_palette(image, &used,
                        light_first ? &(bp_palette){2, {BP_WHITE, BP_BLACK}}
                                    : &(bp_palette){2, {BP_BLACK, BP_WHITE}});
    }
    bp_recipe recipe = {BP_ZX, .dark_ink = has_dark_ink(&asked->colouring, image),
                        .dither = (bp_dither)asked->colouring.dither};
    const uint8_t *values = bp_reduce(job, image, &recipe);
    for (int i = 0; values && i < image->width * image->height; i++) {
        if (asked->mapped || !bp_is_padding(image->pixels[i])) {
            image->pixels[i] = code_of(0, values[i] == 1);
        }
    }
    return values != NULL;
}

static bool reduce_to_cells(bp_job *job, const request *asked, bp_image *image) {
    bp_recipe recipe = {BP_ZX, .dark_ink = has_dark_ink(&asked->colouring, image),
                        .dither = (bp_dither)asked->colouring.dither};
    bp_sprite picture;
    if (recipe.dark_ink) {
        lay_on(asked, BP_WHITE, image);
    }
    if (!bp_make_picture(job, image, &recipe, &picture) ||
        (asked->colouring.ink == RARER_INK && !bp_make_rarer_ink(job, &picture))) {
        return false;
    }
    put_codes(&picture, !asked->mapped, image);
    return true;
}

/* Takes the attributes out of the codes, so that --map merges tiles that differ only in colour. */
static void drop_attributes(bp_job *job, bp_image *codes) {
    bool warned = false;
    int first = codes->pixels[0].r;
    for (int i = 0; i < codes->width * codes->height; i++) {
        bp_rgba *code = &codes->pixels[i];
        if (code->a && code->r != first && !warned) {
            bp_loss loss = {{i % codes->width, i / codes->width}, "the cells' colours are lost"};
            bp_warn_of_loss(job, &loss, "--attributes FILE keeps them");
            warned = true;
        }
        code->r = code->a ? 0 : code->r;
    }
}

static bool reduce(bp_job *job, request *asked, bp_image *image) {
    bp_grid whole;
    bp_palette two;
    if (!bp_as_grid(job, image, SIDE, SIDE, &whole)) {
        return false;
    }
    if (!hands_over_cells(asked)) {
        settle_ground(job, asked, image);
        if (!settle_colours(job, asked, image) || !save_clashes(job, asked, image)) {
            return false;
        }
        if (!asked->keeps_attributes &&
            (asked->colouring.dither || bp_list_colours(image, 2, &two))) {
            return reduce_to_one_bit(job, asked, image);
        }
        if (!reduce_to_cells(job, asked, image)) {
            return false;
        }
    }
    if (!asked->keeps_attributes) {
        drop_attributes(job, image);
    }
    return true;
}

static bool make_zx_tiles(bp_job *job, request *asked, bp_bytes *file) {
    bp_grid sheet = {0};
    if (!draw_tiles(job, asked, reduce, &sheet.image) || !check_tile(job, asked->tile)) {
        return false;
    }
    bp_point tile = asked->tile;
    sheet = (bp_grid){sheet.image, tile.x, tile.y, asked->tiles.set.count};
    int cells = sheet.count * cells_in(tile);
    uint8_t *bitmap = bp_alloc(job, (size_t)cells, SIDE);
    uint8_t *attributes = bp_alloc(job, (size_t)cells, 1);
    for (int at = 0; bitmap && attributes && at < cells * SIDE; at++) {
        const bp_rgba *row = cell_row(&sheet, at / SIDE, at % SIDE);
        for (int x = 0; x < SIDE; x++) {
            bitmap[at] = (uint8_t)(bitmap[at] << 1 | (row[x].a && row[x].g));
        }
        attributes[at / SIDE] = row->a ? row->r : 0;
    }
    *file = (bp_bytes){bitmap, (size_t)cells * SIDE};
    asked->attributes = (bp_bytes){attributes, (size_t)cells};
    return bitmap && attributes;
}

void make_attributes(bp_job *job, const request *asked, output *out) {
    int count = asked->tiles.set.count;
    out->bytes = asked->attributes;
    summarise(out, "attributes of %d tile%s, %zu bytes", count, plural((size_t)count),
              out->bytes.size);
    name_number(job, out, "count", count);
}

const file_format zx_tiles_format = {
    "zx-tiles",
    "Spectrum tiles",
    "tiles",
    .machine = BP_ZX,
    .depth = ZX_COLOURS,
    .read_flags = HEEDS_WIDTH | HEEDS_ATTRIBUTES,
    .write_flags =
        HEEDS_DITHER | HEEDS_INK | HEEDS_MAP | HEEDS_TILE | HEEDS_ATTRIBUTES | HEEDS_CLASHES,
    .describe = describe_zx_tiles,
    .draw = draw_zx_tiles,
    .make = make_zx_tiles,
};
