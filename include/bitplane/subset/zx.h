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
