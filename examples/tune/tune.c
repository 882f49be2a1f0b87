/* A tune in four voices, and an effect over it. The tune plays while each tick names it. */
#include "assets.h"

typedef struct deck {
    bool stopped;
    int turn; /* of the reels */
} deck;

static void tick(void *state, bp_frame *frame) {
    deck *d = state;
    d->stopped ^= bp_pressed(frame, BP_START);
    if (!d->stopped) {
        bp_music(frame, &night_bus);
        d->turn = (d->turn + 1) % reel.frames;
    }
    if (bp_pressed(frame, BP_FIRE)) {
        bp_play(frame, &zap);
    }
}

static void draw(const void *state, const void *content, bp_display *display) {
    const deck *d = state;
    bp_clear(display, 0);
    bp_set_line_colours(display, 0, 192, 0x70, 10);
    for (int i = 0; i < 6; i++) { /* stripes across the label */
        bp_set_line_colours(display, 57 + 8 * i, 8, 0x10 * (6 - i) + 2, 10);
    }
    bp_set_line_colours(display, 28, 29, 0x70, 14);
    bp_draw_sprite(display, &cassette, 0, 56, 16);
    bp_print_centred(display, NULL, 160, 40, 0, "A: NIGHT BUS");
    bp_draw_sprite(display, &reel, d->turn, 104, 68);
    bp_draw_sprite(display, &reel, (d->turn + 9) % reel.frames, 192, 68);
    bp_print_centred(display, NULL, 160, 168, 1, "START: %s    FIRE: ZAP",
                     d->stopped ? "PLAY" : "STOP");
}

BP_GAME(.title = "A tune", .machine = BP_ATARI, .state_size = sizeof(deck), .tick = tick,
        .draw = draw)
