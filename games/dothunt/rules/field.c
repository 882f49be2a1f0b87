#include "dothunt.h"

#include "hooks.h"

#include <string.h>

enum { TURN = 256, CURSOR_STEP_X = 2 };

/* The cursor less the dot, for a hit. */
enum { HIT_LEFT = -7, HIT_RIGHT = 6, HIT_UP = -4, HIT_DOWN = 4 };

static const struct hook *hook(void) {
    return &hooks[now_level->hook - 1];
}

void start_field(void) {
    uint8_t i;
    memset((char *)&now.field + offsetof(struct field, age), 0,
           sizeof now.field - offsetof(struct field, age));
    now.field.dot_count = now_level->dot_count;
    now.field.arrow_count = now_level->arrow_count;
    now.field.live = (uint8_t)(now.field.dot_count - 1);
    now.field.found = NO_DOT;
    place_movers();
    for (i = 0; i < now.field.dot_count; ++i) {
        now.field.homes[i] = now.field.dots[i].at;
    }
    for (i = 0; i < now.field.arrow_count; ++i) {
        now.field.arrows[i].angle = (bp_angle)bp_random(&now.field.seed, TURN);
    }
    if (now_level->hook && hook()->start) {
        hook()->start();
    }
}

void move_field(void) {
    ++now.field.age;
    follow_paths();
    if (now_level->hook) {
        hook()->tick();
    }
}

void steer_cursor(uint8_t buttons) {
    uint8_t across = buttons & (BP_LEFT | BP_RIGHT);
    uint8_t upright = buttons & (BP_UP | BP_DOWN);
    uint8_t x = now.field.cursor.x;
    if (across == BP_LEFT) {
        now.field.cursor.x = (uint8_t)(x < CURSOR_STEP_X ? 0 : x - CURSOR_STEP_X);
    } else if (across == BP_RIGHT) {
        now.field.cursor.x =
            (uint8_t)(x < FIELD_WIDTH - CURSOR_STEP_X ? x + CURSOR_STEP_X : FIELD_WIDTH - 1);
    }
    if (upright == BP_UP && now.field.cursor.y > 0) {
        --now.field.cursor.y;
    } else if (upright == BP_DOWN && now.field.cursor.y < FIELD_HEIGHT - 1) {
        ++now.field.cursor.y;
    }
}

struct mover *live_mover(void) {
    return &now.field.dots[now.field.live];
}

/* Dots keep MARGIN from the edges, so no gap is wide enough to pass for a hit as a byte. */
bool cursor_on_dot(void) {
    struct spot dot;
    dot = live_mover()->at;
    return (uint8_t)(now.field.cursor.x - dot.x - HIT_LEFT) <= (uint8_t)(HIT_RIGHT - HIT_LEFT) &&
           (uint8_t)(now.field.cursor.y - dot.y - HIT_UP) <= (uint8_t)(HIT_DOWN - HIT_UP);
}

void make_live(uint8_t dot) {
    now.field.live = dot;
    now.field.live_since[dot] = now.field.age;
}
