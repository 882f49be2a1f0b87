/* The menus' items, which the rules work and the view draws. */
#include "convoy.h"

#define BUTTON(x)                                                                                  \
    { x, 160, 80, 32 }
static const bp_rect PAIR[] = {BUTTON(40), BUTTON(136)};
static const bp_rect TRIO[] = {BUTTON(0), BUTTON(88), BUTTON(176)};

static const struct bar FIRST_TITLE_BAR = {PAIR, 2, {ACTION_START, ACTION_GUIDE}};
static const struct bar TITLE_BAR = {TRIO, 3, {ACTION_START, ACTION_PRACTISE, ACTION_GUIDE}};
static const struct bar GUIDE_BAR = {TRIO, 3, {ACTION_BACK, ACTION_START, ACTION_NEXT}};
static const struct bar LESSON_BAR = {TRIO, 3, {ACTION_BACK, ACTION_START, ACTION_TITLE}};
static const struct bar FIRST_OVER_BAR = {PAIR, 2, {ACTION_START, ACTION_TITLE}};
static const struct bar OVER_BAR = {TRIO, 3, {ACTION_START, ACTION_PRACTISE, ACTION_TITLE}};

#define TILE(column, y)                                                                            \
    { 32 * (column), y, 32, 32 }
#define TILES(y)                                                                                   \
    TILE(0, y), TILE(1, y), TILE(2, y), TILE(3, y), TILE(4, y), TILE(5, y), TILE(6, y), TILE(7, y)
const bp_rect zone_tiles[ZONE_TILES] = {TILES(16), TILES(48), TILES(80), TILES(112)};

const struct bar *bar_of(const struct state *state) {
    bool can_practise = state->best_zone < FIRST_ZONE;
    switch (state->screen) {
    case SCREEN_GUIDE:
        return &GUIDE_BAR;
    case SCREEN_LESSON:
        return &LESSON_BAR;
    case SCREEN_OVER:
        return can_practise ? &OVER_BAR : &FIRST_OVER_BAR;
    default:
        return can_practise ? &TITLE_BAR : &FIRST_TITLE_BAR;
    }
}
