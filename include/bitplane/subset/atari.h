/* The Atari's part of the subset. */
#ifndef BITPLANE_SUBSET_ATARI_H
#define BITPLANE_SUBSET_ATARI_H

/* src/platform/atari/bake says what the private members hold. */

struct bp_sprite {
    int width, height;
    int frames;
    bool masked;
    const uint8_t *index; /* private */
    uint8_t shift_bits;   /* private */
};

struct bp_sound {
    uint8_t priority; /* private, as is all that follows it */
};

void bp8_set_line_colours(int y, int count, uint8_t paper, uint8_t ink_luma);
void bp8_set_player(uint8_t player, const bp_sprite *sprite, int frame, int x, int y,
                    uint8_t colour);
#define bp8_set_attributes(cells, attribute) ((void)0)

void bp8_draw_sprite(const bp_sprite *sprite, int frame, int x, int y);
void bp8_blit(const bp_sprite *sprite, int frame, int x, int y, bp_blend blend);
void bp8_draw_shape(const bp_sprite *sprite, int frame, int x, int y, uint8_t colour);

#define bp8_prompt() "Press Fire"

/* For a game's own files for this machine. atari.inc explains them. */
void bp8_after_tick(void);
void bp8_spare_time(void);
void bp8_catch_up(void);
void bp8_move_player(uint8_t player, int x, int y); /* one that the last picture set */

#endif
