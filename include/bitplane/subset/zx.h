/* The Spectrum's part of the subset. */
#ifndef BITPLANE_SUBSET_ZX_H
#define BITPLANE_SUBSET_ZX_H

/* src/platform/zx/layout.inc says what the private members hold. */

struct bp_sprite {
    int width, height;
    int frames;
    bool masked;
    const uint8_t *index; /* private */
};

struct bp_sound {
    uint8_t bank; /* private, as is the next */
    const uint8_t *bytes;
};

/* A picture is a list of at most 80 calls. This is one call that stands for all that a function
   draws, given up to 22 bytes at `what`. The runtime copies those bytes, and runs the function only
   when it has to compose some of the group's cells, so the function must depend on nothing else
   that changes. Only a Spectrum build has this; on the desktop, call the function. */
void bp_zx_group(void (*draw)(bp_display *display, const void *what), const void *what,
                 uint8_t size);

/* While a group's function runs, the cells that are being painted; the bottom and right lie just
   outside. The function may leave out what misses them. If `right` is 0, it is only being run to
   find its cells, and may draw anything that covers them. */
typedef struct bp_zx_cells {
    uint8_t bottom, top, right, left;
} bp_zx_cells;

extern bp_zx_cells bp_zx_window;

/* These take all their arguments on the stack, where they lie just as the list of calls has them.
 */
#ifdef __SDCC_z80
#define BP8_STACKED __sdcccall(0) __z88dk_callee
#else
#define BP8_STACKED
#endif

enum { BP8_SHAPE = BP_XOR + 1 }; /* a blend, to which the colour is added */

void bp8_place_sprite(int x, int y, int frame, const bp_sprite *sprite) BP8_STACKED;
void bp8_blend_sprite(int x, int y, int frame, const bp_sprite *sprite, uint8_t blend) BP8_STACKED;

#define bp8_draw_sprite(sprite, frame, x, y) bp8_place_sprite(x, y, frame, sprite)
#define bp8_blit(sprite, frame, x, y, blend) bp8_blend_sprite(x, y, frame, sprite, blend)
#define bp8_draw_shape(sprite, frame, x, y, colour)                                                \
    bp8_blend_sprite(x, y, frame, sprite, BP8_SHAPE + ((colour)&1))

void bp8_set_attributes(const bp_rect *cells, uint8_t attribute);
#define bp8_set_line_colours(y, count, paper, ink_luma) ((void)0)
#define bp8_set_player(player, sprite, frame, x, y, colour) ((void)0)

#define bp8_prompt() "Press Space"

#endif
