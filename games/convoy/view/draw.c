/* Puts each screen together. All is drawn anew each time: the engine finds what changed. */
#include "view.h"

static void draw_play(bp_display *display, const struct state *state,
                      const struct content *content) {
    const struct zone *zone = &content->zones[state->zone];
    uint8_t screen = state->screen;
    draw_road(display, state, zone->scenery, content->arrows,
              FIRST_RULES(state) ? 0 : content->arrow_count);
    if (screen == SCREEN_OVER && !FIRST_RULES(state) && state->screen_ticks > OVER_DEAF_TICKS) {
        draw_last_menu(display, state);
    } else {
        draw_panel(display, state, zone);
    }
    if (screen == SCREEN_PLAY && state->lap == 1 && !FIRST_RULES(state)) {
        draw_sign(display, state, content);
    } else if (screen == SCREEN_VICTORY) {
        draw_victory(display, state);
    } else if (screen == SCREEN_OVER) {
        draw_game_over(display, state);
    }
}

void convoy_draw(const void *self, const void *content, bp_display *display) {
    const struct state *state = self;
    switch (state->screen) {
    case SCREEN_TITLE:
        draw_title(display, state);
        break;
    case SCREEN_GUIDE:
        draw_guide(display, state);
        break;
    case SCREEN_LESSON:
        draw_lesson(display, state);
        break;
    case SCREEN_ZONES:
        draw_zones(display, state, content);
        break;
    default:
        draw_play(display, state, content);
    }
}
