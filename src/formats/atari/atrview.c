/* Atari FontMaker's .atrview. */
#include "base/text.h"
#include "formats/atari/antic.h"
#include "formats/json.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum {
    MAX_SIDE = 1024,
    MAX_FONTS = 4,
    USUAL_WIDTH = 40,
    USUAL_HEIGHT = 26,
    EARLY_WIDTH = 32,
    FIRST_WIDE_VERSION = 2007,
    FEWEST_COLOURS = 6,
    CELL_WIDTH = 8,
};

static int digit_value(char digit) {
    return digit <= '9' ? digit - '0' : tolower(digit) - 'a' + 10;
}

/* Decodes a member of at least `fewest` bytes. */
static bool read_hex(bp_job *job, json_t *object, const char *key, int fewest, bp_bytes *bytes) {
    const char *text = json_string_value(bp_json_member(object, key));
    text = text ? text : "";
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || digits % 2) {
        return bp_fail(job, "%s is not pairs of hex digits, at character %zu", key, digits + 1);
    }
    if (digits / 2 < (size_t)fewest) {
        return bp_fail(job, "%s has %zu bytes, and needs %d", key, digits / 2, fewest);
    }
    uint8_t *data = bp_alloc(job, digits / 2, 1);
    for (size_t at = 0; data && at < digits; at += 2) {
        data[at / 2] = (uint8_t)(digit_value(text[at]) << 4 | digit_value(text[at + 1]));
    }
    *bytes = (bp_bytes){data, digits / 2};
    return data != NULL;
}

/* A side that is absent or 0 stays as it was. */
static bool read_side(bp_job *job, json_t *object, const char *key, int *side) {
    int found = 0;
    bool valid = bp_json_int(job, bp_json_member(object, key), key, 0, MAX_SIDE, &found);
    *side = found ? found : *side;
    return valid;
}

/* `page` comes with its usual size. */
static bool read_page(bp_job *job, json_t *object, const char *cells_key, const char *fonts_key,
                      const bp_atrview *view, bp_atrview_page *page) {
    bp_bytes cells = {0};
    bp_bytes lines = {0};
    if (!read_side(job, object, "Width", &page->width) ||
        !read_side(job, object, "Height", &page->height) ||
        !read_hex(job, object, cells_key, page->width * page->height, &cells) ||
        !read_hex(job, object, fonts_key, 0, &lines)) {
        return false;
    }
    uint8_t *fonts = bp_alloc(job, (size_t)page->height, 1);
    for (size_t row = 0; fonts && row < (size_t)page->height && row < lines.size; row++) {
        size_t number = lines.data[row] ? lines.data[row] : 1;
        if (number > MAX_FONTS) {
            return bp_fail(job, "%s gives row %zu font %zu; fonts are 1 to %d", fonts_key, row + 1,
                           number, MAX_FONTS);
        }
        /* FontMaker fills the slots that a file lacks with copies of those that it has. */
        fonts[row] = (uint8_t)((number - 1) % (view->fonts.size / BP_ATARI_FONT_SIZE));
    }
    const char *name = json_string_value(bp_json_member(object, "Name"));
    page->name = bp_format(job, "%s", name ? name : "");
    page->cells = cells.data;
    page->row_fonts = fonts;
    return fonts && page->name;
}

static bool read_pages(bp_job *job, json_t *root, bp_atrview *view) {
    int version = INT_MAX;
    const json_t *saved = bp_json_member(root, "Pages");
    view->page_count = 1 + (int)json_array_size(saved);
    bp_atrview_page *pages = bp_alloc(job, (size_t)view->page_count, sizeof *pages);
    view->pages = pages;
    if (!pages ||
        !bp_json_int(job, bp_json_member(root, "Version"), "Version", 0, INT_MAX, &version)) {
        return false;
    }
    pages[0].width = version < FIRST_WIDE_VERSION ? EARLY_WIDTH : USUAL_WIDTH;
    pages[0].height = USUAL_HEIGHT;
    bool done = read_page(job, root, "Chars", "Lines", view, pages);
    for (int page = 1; done && page < view->page_count; page++) {
        pages[page] = (bp_atrview_page){.width = USUAL_WIDTH, .height = USUAL_HEIGHT};
        done = read_page(job, json_array_get(saved, (size_t)page - 1), "View", "SelectedFont", view,
                         &pages[page]);
    }
    return done;
}

static bool read_view(bp_job *job, json_t *root, bp_atrview *view) {
    if (!bp_json_member(root, "Chars")) {
        return bp_fail(job, "it has no Chars, so it is not a FontMaker view");
    }
    int mode = BP_ANTIC_2;
    bp_bytes colours = {0};
    if (!bp_json_int(job, bp_json_member(root, "ColoredGfx"), "ColoredGfx", BP_ANTIC_2, BP_GTIA_10,
                     &mode) ||
        !read_hex(job, root, "Colors", FEWEST_COLOURS, &colours) ||
        !read_hex(job, root, "Data", BP_ATARI_FONT_SIZE, &view->fonts)) {
        return false;
    }
    if (view->fonts.size % BP_ATARI_FONT_SIZE ||
        view->fonts.size / BP_ATARI_FONT_SIZE > MAX_FONTS) {
        return bp_fail(job, "Data has %zu bytes, which is not 1 to %d fonts of %d",
                       view->fonts.size, MAX_FONTS, BP_ATARI_FONT_SIZE);
    }
    view->mode = (bp_text_mode)mode;
    for (size_t index = 0; index < colours.size && index < sizeof view->colours; index++) {
        view->colours[index] = colours.data[index];
    }
    return read_pages(job, root, view);
}

bool bp_read_atrview(bp_job *job, bp_bytes file, bp_atrview *view) {
    *view = (bp_atrview){0};
    json_t *root = bp_parse_json(job, file);
    bool done = root && read_view(job, root, view);
    json_decref(root);
    return done;
}

bool bp_draw_atrview(bp_job *job, const bp_atrview *view, int page, bp_image *image) {
    if (page < 0 || page >= view->page_count) {
        return bp_fail(job, "it has no page %d, only 0 to %d", page, view->page_count - 1);
    }
    const bp_atrview_page *shown = &view->pages[page];
    if (!bp_new_image(job, shown->width * CELL_WIDTH,
                      shown->height * bp_text_cell_height(view->mode), image)) {
        return false;
    }
    bp_text_style style = bp_new_text_style(view->mode, view->colours);
    for (int row = 0; row < shown->height; row++) {
        const uint8_t *font = view->fonts.data + shown->row_fonts[row] * BP_ATARI_FONT_SIZE;
        for (int column = 0; column < shown->width; column++) {
            int code = shown->cells[row * shown->width + column];
            bp_draw_text_cell(image, column, row, &style, font, code);
        }
    }
    return true;
}
