/* Boxes on the map, for a build without the presentation. */
#include "stardust.h"

void stardust_draw(const void *self, const void *levels, bp_display *display) {
    const struct state *state = self;
    const struct content *content = levels;
    bp_point scroll = {state->camera.x / PIXEL, state->camera.y / PIXEL};
    bp_show_status(display, &content->bar, state->status);
    bp_clear_game_screen(display);
    for (int i = 0; i < content->levels[state->level].map.layer_count; i++) {
        bp_draw_layer(display, &content->levels[state->level].map, i, scroll);
    }
    bp_rect box = box_of(&state->player.body);
    box.x += BP_GAME_WINDOW.x - scroll.x;
    box.y += BP_GAME_WINDOW.y - scroll.y;
    bp_fill_box(display, box, BP_EGA_WHITE);
    bp_flip(display);
}

void stardust_sound(const struct state *state, bp_frame *frame) {
    (void)state, (void)frame;
}
