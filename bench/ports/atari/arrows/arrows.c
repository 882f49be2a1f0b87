/* Plays the tune. aim.s draws the arrows once, and then turns them for ever. */
#include "assets.h"

void draw_arrows(void);

static void tick(void *state, bp_frame *frame) {
    (void)state;
    bp_music(frame, &tune);
}

static void draw(const void *state, const void *content, bp_display *display) {
    (void)state;
    (void)content;
    (void)display;
    if (BP_8BIT) {
        draw_arrows();
    }
}

BP_GAME(.title = "Arrows", .machine = BP_ATARI, .width = 256, .state_size = 1, .tick = tick,
        .draw = draw)
