/* The status bar: hand it the numbers on every frame, and it redraws only those that changed. */
#include "assets.h"

enum { CELLS = 5, STAR_TICKS = 40 };

typedef struct game {
    int ticks;
    bp_status status;
} game;

static void init(void *state, bp_frame *frame) {
    ((game *)state)->status = (bp_status){.health = 4, .cells = CELLS, .bombs = 3};
}

static void tick(void *state, bp_frame *frame) {
    game *g = state;
    bp_status *status = &g->status;
    if (++g->ticks % STAR_TICKS == 0) {
        status->stars = (uint16_t)((status->stars + 1) % 100);
        status->score += 250;
    }
    int health = status->health + bp_pressed(frame, BP_RIGHT) - bp_pressed(frame, BP_LEFT);
    int bombs = status->bombs + bp_pressed(frame, BP_UP) - bp_pressed(frame, BP_DOWN);
    status->health = (uint16_t)bp_clamp(health, 1, CELLS + 1);
    status->bombs = (uint16_t)bp_clamp(bombs, 0, 9);
}

static void draw(const void *state, const void *content, bp_display *display) {
    const game *g = state;
    bp_show_status(display, NULL, g->status);
    bp_clear_game_screen(display); /* from here on, drawing stays inside the window */
    bp_draw_backdrop(display, &sky, 0, (bp_point){g->ticks / 2, 48});
    for (int i = 0; i < 3; i++) {
        int distance = 2 * (STAR_TICKS * (i + 1) - g->ticks % STAR_TICKS);
        bp_draw_sprite(display, &star, 0, 88 + distance, 64 + 20 * bp_sin(distance) / BP_ONE);
    }
    bp_draw_sprite(display, &saucer, 0, 72, 64 + 3 * bp_sin(4 * g->ticks) / BP_ONE);
    bp_font font = bp_status_font(NULL);
    bp_print_centred(display, &font, 160, 16, BP_EGA_WHITE, "Arrows change health and bombs");
    bp_flip(display);
}

BP_GAME(.title = "The status bar", .machine = BP_EGA, .state_size = sizeof(game), .init = init,
        .tick = tick, .draw = draw)
