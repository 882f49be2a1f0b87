#include "assets.h"

typedef struct game {
    int x, star_x, star_y, caught;
} game;

static void tick(void *state, bp_frame *frame) {
    game *g = state;
    g->x = bp_clamp(g->x + 5 * bp_axis_x(frame), 0, 288);
    g->star_y += 2 + g->caught / 10;
    if (g->star_y > 152) { /* a miss ends the streak */
        bool hit = bp_overlap((bp_rect){g->x, 0, 32, 16}, (bp_rect){g->star_x, 0, 16, 16});
        *g = (game){g->x, (g->star_x * 61 + 133) % 300, -16, hit ? g->caught + 1 : 0};
    }
}

static void draw(const void *state, const void *content, bp_display *display) {
    const game *g = state;
    bp_draw_sprite(display, &sky, 0, 0, 0);
    bp_draw_sprite(display, &star, 0, g->star_x, g->star_y);
    bp_draw_sprite(display, &saucer, 0, g->x, 160);
    bp_print(display, NULL, 8, 8, BP_EGA_YELLOW, "STARS IN A ROW: %d", g->caught);
}

BP_GAME(.title = "Hello", .machine = BP_EGA, .state_size = sizeof(game), .tick = tick, .draw = draw)
