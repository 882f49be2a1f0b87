/* What the runtime's C shares with its assembler and with the baker. Each routine in assembler is
   described where it is written. */
#ifndef ZX_RUNTIME_H
#define ZX_RUNTIME_H

#include "picture/groups.h"
#include "small.h"

enum { CELL = 8, COLUMNS = 32, ROWS = 24, PAPER = 0, INK = 1 };

/* The baker writes these of BP_GAME. */

typedef struct bp_zx_option {
    const char *name;
    uint8_t count;
    const char *const *choices;
} bp_zx_option;

extern uint8_t bp8_state[];
extern const uint8_t bp_zx_rules, bp_zx_option_count;
extern const bp_zx_option bp_zx_options[];

/* machine/ */

enum { BP_ZX_TICK_BANK = 0 };

extern const uint8_t bp_zx_draw_bank;
extern const uint16_t bp_zx_seed;
extern volatile uint8_t bp_zx_paused;

void bp_zx_page(uint8_t bank);
void bp_zx_start_sampling(void);
uint8_t bp_zx_await_samples(void);
uint8_t bp_zx_take_sample(void);

extern bp_frame bp_zx_frame;

/* Plays the game, for ever. */
void bp_zx_run(void);

/* One tick of the pause menu, which sets the frame's options. */
void bp_zx_work_pause(void);
void bp_zx_draw_pause(void);

/* picture/ */

/* The clip, as the game gave it. */
extern bp_rect bp_zx_clip;

/* How many pictures have been begun. It runs round. */
extern uint16_t bp_zx_pictures;

void bp_zx_begin_picture(void);
bool bp_zx_end_picture(void);
void bp_zx_compose(void);
void bp_zx_clip_cells(uint8_t bottom, uint8_t top, uint8_t right, uint8_t left) BP8_STACKED;
void bp_zx_draw_glyphs(int x, int y, const bp_sprite *glyphs, uint8_t blend,
                       const char *text) BP8_STACKED;

/* sound/ */

void bp_zx_play_tune(const bp_sound *tune);
void bp_zx_play_effect(const bp_sound *effect);

/* sums/ */

const char *bp_zx_spell(uint32_t number, uint8_t digits);
int bp_zx_long_cycle(uint32_t ticks, int pace, int count);

#endif
