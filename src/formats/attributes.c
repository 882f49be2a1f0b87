#include "formats/attributes.h"

#include "formats/colour.h"
#include "formats/planes.h"

#include <bitplane/maths.h>

enum { BRIGHT = 8, DARKEST_COLOUR = 80, DARKEST_BRIGHT = 240 };

/* Tools disagree on the level of a normal colour, so a colour is known by which channels are on. */
static int classify(bp_rgba colour) {
    int level = colour.r > colour.g ? colour.r : colour.g;
    level = colour.b > level ? colour.b : level;
    if (level < DARKEST_COLOUR) {
        return BP_ZX_BLACK;
    }
    return (2 * colour.b > level ? BP_ZX_BLUE : 0) | (2 * colour.r > level ? BP_ZX_RED : 0) |
           (2 * colour.g > level ? BP_ZX_GREEN : 0) | (level >= DARKEST_BRIGHT ? BRIGHT : 0);
}

static bool choose_cell(const bp_image *image, bp_rect cell, bool dark_ink, uint8_t *attribute,
                        uint8_t *values) {
    int counts[BP_COLOURS] = {0};
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        for (int x = cell.x; x < cell.x + cell.width; x++) {
            counts[classify(image->pixels[y * image->width + x])]++;
        }
    }
    int paper = 0;
    for (int i = 0; i < BP_COLOURS; i++) {
        paper = counts[i] > counts[paper] ? i : paper;
    }
    int ink = paper ? 0 : 1;
    for (int i = 0; i < BP_COLOURS; i++) {
        ink = i != paper && counts[i] > counts[ink] ? i : ink;
    }
    bool clash = counts[ink] + counts[paper] < cell.width * cell.height ||
                 (counts[ink] && ink && paper && (ink ^ paper) & BRIGHT);
    if (!counts[ink]) {
        ink = paper ? BP_ZX_BLACK : BP_ZX_WHITE;
    } else if (((ink & 7) < (paper & 7)) != dark_ink) {
        int other = ink;
        ink = paper;
        paper = other;
    }
    *attribute =
        (uint8_t)(BP_ATTRIBUTE(ink & 7, paper & 7) | ((ink | paper) & BRIGHT ? BP_ZX_BRIGHT : 0));
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        for (int x = cell.x; x < cell.x + cell.width; x++) {
            values[y * image->width + x] = classify(image->pixels[y * image->width + x]) == ink;
        }
    }
    return clash;
}

bool bp_choose_attributes(bp_job *job, const bp_image *image, const bp_recipe *recipe,
                          uint8_t **attributes, uint8_t **values) {
    int columns = bp_whole_bytes(image->width);
    int rows = bp_whole_bytes(image->height);
    *attributes = bp_alloc(job, (size_t)columns, (size_t)rows);
    *values = bp_alloc(job, (size_t)image->width, (size_t)image->height);
    if (!*attributes || !*values) {
        return false;
    }
    int clashes = 0;
    bp_rect first = {0};
    for (int i = 0; i < columns * rows; i++) {
        bp_rect cell = {i % columns * 8, i / columns * 8, 0, 0};
        cell.width = bp_clamp(image->width - cell.x, 0, 8);
        cell.height = bp_clamp(image->height - cell.y, 0, 8);
        if (choose_cell(image, cell, recipe->dark_ink, &(*attributes)[i], *values) && !clashes++) {
            first = cell;
        }
    }
    if (clashes) {
        bp_warn(job, "colours clash in %d cells, first at pixel %d,%d", clashes, first.x, first.y);
    }
    return true;
}
