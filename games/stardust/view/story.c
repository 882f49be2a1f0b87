/* The screens that tell something: a level's tally, and the ending. */
#include "view.h"

#include <inttypes.h>
#include <stdio.h>

enum { PROMPT_PACE = 24, LONGEST_LINE = 48 };

/* The stars that have been counted fill a shelf, more tightly the more there are to come. */
static void draw_shelf(const struct view *view, int y, int found) {
    enum { WIDTH = 216, WIDEST_PITCH = 16, RIPPLE = 2 };
    int span = bp_clamp((found - 1) * WIDEST_PITCH, 0, WIDTH);
    for (int i = 0; i < view->state->tallied; i++) {
        int x = MIDDLE - span / 2 + (i > 0 ? span * i / (found - 1) : 0);
        draw_star(view, view->state->clock + (uint32_t)(i * RIPPLE), (bp_point){x, y});
    }
}

void draw_tally(const struct view *view) {
    enum { TOP = 18, WIDTH = 256, HEIGHT = 124, HERO_X = 68, TEXT_X = 100 };
    enum { HEADING = 28, SHELF = 62, SUMS = 84, HERO_FEET = 112, PROMPT = 124 };
    const struct state *state = view->state;
    int found = state->tallied + state->status.stars;
    bool counted = state->status.stars == 0;
    bool perfect = counted && found > 0 && found >= view->level->star_count;
    char sums[2 * LONGEST_LINE];
    snprintf(sums, sizeof sums, "Stars found %2d of %2d\n\nStar bonus %9d", state->tallied,
             view->level->star_count, state->tallied * STAR_BONUS);
    draw_backdrop(view);
    draw_panel(view, TOP, WIDTH, HEIGHT);
    draw_heading(view, HEADING, perfect ? "EVERY STAR!" : "LEVEL CLEAR!");
    draw_shelf(view, SHELF, found);
    draw_hero(view, counted ? POSE_CHEER : POSE_LOOK_UP, state->ticks,
              (bp_point){HERO_X, HERO_FEET});
    draw_text(view, TEXT_X, SUMS, sums);
    if (counted && blink(state->ticks, PROMPT_PACE)) {
        draw_caption(view, PROMPT, "Press jump");
    }
}

static void draw_fireworks(const struct view *view) {
    enum { PERIOD = 84, STAGGER = 12 };
    static const bp_point places[] = {{28, 22},  {214, 60}, {120, 40}, {296, 20},
                                      {160, 74}, {20, 70},  {250, 36}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        uint32_t age = (view->state->ticks + (uint32_t)(i * STAGGER)) % PERIOD;
        draw_burst(view, EFFECT_SPARKLE, (int)age, places[i]);
    }
}

/* The tale is typed out, and the score follows it. */
void draw_ending(const struct view *view) {
    enum { TOP = 144, PADDING = 9, TYPING_PACE = 2, HEADING = 6 };
    static const char tale[] = "The Baron's bag bursts, and every\n"
                               "star flies home. Pip has swept the\n"
                               "sky, and it is time for supper.\n";
    char text[sizeof tale + LONGEST_LINE];
    uint32_t length = (uint32_t)snprintf(text, sizeof text, "%sFinal score %" PRIu32, tale,
                                         view->state->status.score);
    uint32_t typed = view->state->ticks / TYPING_PACE;
    draw_fireworks(view);
    bp_rect panel = draw_panel(view, TOP, VIEW_WIDTH, SCREEN_HEIGHT - TOP);
    if (typed < length) {
        text[typed] = '\0';
    } else {
        draw_heading(view, HEADING, "THE END");
    }
    draw_text(view, panel.x + 2 * PADDING, TOP + PADDING, text);
}
