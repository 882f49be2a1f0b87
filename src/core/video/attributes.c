#include "core/video/attributes.h"

#include "core/video/flipped.h"
#include "core/video/kernels.h"
#include "core/video/vector.h"

/* Columns of attributes are at most 24 bytes long: too short to pay for a call of memset or memcpy.
   So each is written as a piece at its start and a piece at its end, which may overlap. The loop
   counts to a constant so that it can be unrolled whole, and then jumps only to leave. */
KERNEL void copy_ends(uint8_t *to, int columns, const uint8_t *from, ptrdiff_t from_step,
                      size_t rows, size_t piece) {
#pragma GCC unroll 32
    for (int column = 0; column < ZX_COLUMNS; column++, from += from_step, to += WIDEST_VECTOR) {
        if (RARELY(column == columns)) {
            return;
        }
        memcpy(to, from, piece);
        memcpy(to + rows - piece, from + rows - piece, piece);
    }
}

KERNEL void copy_cells(bp_display *display, bp_edges cells, const uint8_t *from,
                       ptrdiff_t from_step) {
    uint8_t *to = (uint8_t *)&display->colours.attributes + cells.left * WIDEST_VECTOR + cells.top;
    const int columns = cells.right - cells.left;
    const size_t rows = (size_t)(cells.bottom - cells.top);
    if (rows >= 16) {
        copy_ends(to, columns, from, from_step, rows, 16);
    } else if (rows >= 8) {
        copy_ends(to, columns, from, from_step, rows, 8);
    } else if (rows >= 4) {
        copy_ends(to, columns, from, from_step, rows, 4);
    } else if (rows >= 2) {
        copy_ends(to, columns, from, from_step, rows, 2);
    } else {
        copy_ends(to, columns, from, from_step, rows, 1);
    }
}

void bp_set_attributes(bp_display *display, bp_rect cells, int attribute) {
    bp_edges part;
    if (display->mode.machine == BP_ZX &&
        bp_intersect(cells, (bp_edges){0, 0, display->columns, display->rows}, &part)) {
        uint8_t column[WIDEST_VECTOR];
        memset(column, attribute, sizeof column);
        copy_cells(display, part, column, 0);
    }
}

static int nearest_cell(int pixel) {
    return (int)(((int64_t)pixel + CELL / 2) >> 3);
}

static void copy_flipped(bp_display *display, bp_edges part, const uint8_t *from, bp_rect cells,
                         int flips) {
    for (int column = part.left; column < part.right; column++) {
        const uint8_t *strip =
            from + bp_turned(column - cells.x, cells.width, flips & BP_FLIP_X) * cells.height;
        for (int row = part.top; row < part.bottom; row++) {
            display->colours.attributes[column][row] =
                strip[bp_turned(row - cells.y, cells.height, flips & BP_FLIP_Y)];
        }
    }
}

void bp_draw_attributes(bp_display *display, const bp_sprite *sprite, int frame, bp_point at) {
    bp_rect cells = {nearest_cell(at.x), nearest_cell(at.y), bp_sprite_columns(sprite),
                     (sprite->height + CELL - 1) >> 3};
    bp_edges clip = {nearest_cell(display->clip.left), nearest_cell(display->clip.top),
                     nearest_cell(display->clip.right), nearest_cell(display->clip.bottom)};
    bp_edges part;
    if (display->mode.machine != BP_ZX || !bp_intersect(cells, clip, &part)) {
        return;
    }
    const uint8_t *from = sprite->attributes + bp_unflipped(frame) * cells.width * cells.height;
    if (frame == bp_unflipped(frame)) {
        from += (part.left - cells.x) * cells.height + (part.top - cells.y);
        copy_cells(display, part, from, cells.height);
    } else {
        copy_flipped(display, part, from, cells, frame);
    }
}
