/* The blitter knows no flips. What shows of a flipped frame is copied, mirrored, a piece at a time,
   and each piece is drawn as a sprite. */
#include "core/video/flipped.h"

#include "core/video/attributes.h"
#include "core/video/kernels.h"

#include <string.h>

enum { PIECE_COLUMNS = 8, PIECE_HEIGHT = WIDEST_VECTOR, MAX_LAYERS = EGA_PLANES + 1 };

/* Both ends have slack, so this goes by whole words. They may be the same. */
static void mirror(uint8_t *to, const uint8_t *from, int count) {
    for (int at = 0; at < count; at += (int)sizeof(size_t)) {
        size_t word = 0;
        memcpy(&word, from + at, sizeof word);
        word = bp_mirror_bytes(word);
        memcpy(to + at, &word, sizeof word);
    }
}

/* Copies the part of a flipped frame that starts at `column` and `row` and has the piece's size. */
static void copy_piece(const bp_sprite *sprite, int frame, int column, int row,
                       const bp_sprite *piece, uint8_t *to) {
    const int columns = bp_sprite_columns(sprite);
    const int layers = sprite->planes + sprite->masked;
    const int height = piece->height;
    const ptrdiff_t step = sprite->height;
    for (int end = column + piece->width / CELL; column < end; column++) {
        ptrdiff_t strip = (ptrdiff_t)bp_unflipped(frame) * columns +
                          bp_turned(column, columns, frame & BP_FLIP_X);
        const uint8_t *from = sprite->bytes + strip * layers * step +
                              bp_turned(row, sprite->height, frame & BP_FLIP_Y);
        for (int layer = 0; layer < layers; layer++, from += step, to += height) {
            for (int y = 0; (frame & BP_FLIP_Y) && y < height; y++) {
                to[y] = from[-y];
            }
            if (frame & BP_FLIP_X) {
                mirror(to, frame & BP_FLIP_Y ? to : from, height);
            }
        }
    }
}

/* A mirrored frame has its spare bits on the left. The clip, narrowed to it, cuts them off. */
static void draw_pieces(bp_display *display, const bp_sprite *sprite, int frame, bp_point at,
                        int blend) {
    uint8_t bytes[PIECE_COLUMNS * MAX_LAYERS * PIECE_HEIGHT + BP_SPRITE_SLACK];
    bp_sprite piece = {
        .frames = 1, .planes = sprite->planes, .masked = sprite->masked, .bytes = bytes};
    const bp_edges part = display->clip;
    const int left = at.x - (frame & BP_FLIP_X ? -sprite->width & (CELL - 1) : 0);
    const int end = (part.right - left + CELL - 1) / CELL;
    for (int y = part.top; y < part.bottom; y += PIECE_HEIGHT) {
        for (int column = (part.left - left) / CELL; column < end; column += PIECE_COLUMNS) {
            piece.width = bp_min(end - column, PIECE_COLUMNS) * CELL;
            piece.height = bp_min(part.bottom - y, PIECE_HEIGHT);
            copy_piece(sprite, frame, column, y - at.y, &piece, bytes);
            bp_source source = bp_frame_source(&piece, 0);
            display->kernels->blit(display, &source, left + column * CELL, y, blend);
        }
    }
}

void bp_blit_flipped(bp_display *display, const bp_sprite *sprite, int frame, bp_point at,
                     int blend) {
    if (!bp_finds_frame(display, sprite, bp_unflipped(frame))) {
        return;
    }
    const bp_edges clip = display->clip;
    if (bp_intersect((bp_rect){at.x, at.y, sprite->width, sprite->height}, clip, &display->clip)) {
        draw_pieces(display, sprite, frame, at, blend);
        display->clip = clip;
    }
    if (sprite->attributes && blend < BLEND_SHAPE) {
        bp_draw_attributes(display, sprite, frame, at);
    }
}
