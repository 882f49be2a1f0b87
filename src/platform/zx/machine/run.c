/* The loop: a tick for each frame that has passed, and then a picture. */
#include "runtime.h"

bp_frame bp_zx_frame;
bp_rect bp_zx_clip;
const bp_rect bp8_bounds = {0, 0, (COLUMNS * CELL), (ROWS * CELL)};

static void start_sounds(void) {
    for (uint8_t i = 0; i != bp_zx_frame.effect_count; i++) {
        bp_zx_play_effect(bp_zx_frame.effects[i]);
    }
    bp_zx_play_tune(bp_zx_frame.music);
    bp_zx_frame.effect_count = 0;
    bp_zx_frame.music = NULL;
}

static void tick(void) {
    uint8_t held = bp_zx_take_sample();
    bp_zx_frame.pressed = held & (uint8_t)~bp_zx_frame.held;
    bp_zx_frame.held = held;
    if (bp_zx_paused) {
        bp_zx_page(bp_zx_draw_bank);
        bp_zx_work_pause();
        bp_zx_page(BP_ZX_TICK_BANK);
    } else {
        bp8_game.tick(bp8_state, &bp_zx_frame);
        start_sounds();
    }
}

static void describe_picture(bp_display *display, const void *unused) {
    (void)unused;
    bp_zx_clip = bp8_bounds;
    bp8_game.draw(bp8_state, bp8_content, display);
}

static void draw(void) {
    bp_zx_begin_picture();
    describe_picture(NULL, NULL);
    if (bp_zx_paused) {
        bp_zx_draw_pause();
    }
    /* A picture of too many calls becomes one group, which is never the same twice: slow, but
     * right. */
    if (!bp_zx_end_picture()) {
        bp_zx_begin_picture();
        bp_zx_group(describe_picture, &bp_zx_pictures, sizeof bp_zx_pictures);
        if (bp_zx_paused) {
            bp_zx_draw_pause();
        }
        bp_zx_end_picture();
    }
    bp_zx_compose();
}

void bp_zx_run(void) {
    bp_zx_frame.content = bp8_content;
    bp_zx_frame.seed = bp_zx_seed;
    bp_zx_frame.level = BP_NO_LEVEL;
    bp_zx_frame.rules = bp_zx_rules;
    bp_zx_page(BP_ZX_TICK_BANK);
    if (bp8_game.init) {
        bp8_game.init(bp8_state, &bp_zx_frame);
        start_sounds();
    }
    bp_zx_start_sampling();
    for (;;) {
        uint8_t ticks = bp_zx_await_samples();
        bp_zx_page(BP_ZX_TICK_BANK);
        do {
            tick();
        } while (--ticks);
        bp_zx_page(bp_zx_draw_bank);
        draw();
    }
}
