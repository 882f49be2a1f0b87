/* Masked sprites: one ghost, four ways to meet the wall behind it. Only a mask keeps it clear. */
#include "assets.h"

static const struct {
    const char *name;
    bp_blend blend;
    int ink;
} WAYS[] = {{"MASKED", BP_MASKED, BP_ZX_WHITE},
            {"COPY", BP_COPY, BP_ZX_YELLOW},
            {"OR", BP_OR, BP_ZX_GREEN},
            {"XOR", BP_XOR, BP_ZX_CYAN}};

static void tick(void *state, bp_frame *frame) {
    ++*(int *)state;
}

static void draw(const void *state, const void *content, bp_display *display) {
    int ticks = *(const int *)state;
    bp_draw_backdrop(display, &wall, 0, (bp_point){0, 0});
    bp_fill_box(display, (bp_rect){0, 168, 256, 24}, 0);
    for (int i = 0; i < 4; i++) {
        int x = 64 * i + 12 + 10 * bp_cos(3 * ticks + 40 * i) / BP_ONE;
        int y = 60 + 52 * bp_sin(ticks + 24 * i) / BP_ONE;
        bp_blit(display, &ghost, bp_cycle(ticks, 12, 2), x, y, WAYS[i].blend);

        bp_print_centred(display, NULL, 64 * i + 32, 176, 1, "%s", WAYS[i].name);
        bp_set_attributes(display, (bp_rect){8 * i, 0, 8, 21},
                          BP_ATTRIBUTE(WAYS[i].ink, BP_ZX_BLACK));
        bp_set_attributes(display, (bp_rect){8 * i, 21, 8, 3},
                          BP_ATTRIBUTE(WAYS[i].ink, BP_ZX_BLACK) | BP_ZX_BRIGHT);
    }
}

BP_GAME(.title = "Masked sprites", .machine = BP_ZX, .state_size = sizeof(int), .tick = tick,
        .draw = draw)
