/* Blasts, sparkles, dust, flying rubble and the points that float up. */
#include "assets.h"
#include "view.h"

/* These play once. */
static const struct animation BURSTS[] = {
    [EFFECT_BLAST] = {&blast_sprite, 0, 8, 4},
    [EFFECT_SPARKLE] = {&sparkle_sprite, 0, 5, 4},
    [EFFECT_DUST] = {&dust_sprite, 0, 4, 4},
    [EFFECT_SPLAT] = {&splat_sprite, 0, 4, 4},
};

void draw_about(const struct view *view, const bp_sprite *sprite, int frame, bp_point middle) {
    bp_draw_sprite(view->display, sprite, frame, middle.x - sprite->width / 2,
                   middle.y - sprite->height / 2);
}

void draw_burst(const struct view *view, enum effect_kind kind, int age, bp_point middle) {
    const struct animation *burst = &BURSTS[kind];
    if (age < burst->count * burst->pace) {
        draw_about(view, burst->sprite, frame_at(burst, (uint32_t)age), middle);
    }
}

/* The number rises fast and then slows. Its digits share their outlines. */
static void draw_points(const struct view *view, const struct effect *effect, bp_point at) {
    enum { RISE = 26, QUARTER_TURN = 64 };
    int pitch = digits_sprite.width - 1;
    at.y -= bp_sin((bp_angle)(effect->age * QUARTER_TURN / EFFECT_TICKS)) * RISE / BP_ONE;
    for (int rest = effect->points / 10; rest > 0; rest /= 10) {
        at.x += pitch / 2;
    }
    for (int rest = effect->points; rest > 0; rest /= 10) {
        draw_about(view, &digits_sprite, rest % 10, at);
        at.x -= pitch;
    }
}

static void draw_rubble(const struct view *view, int age, bp_point from) {
    enum { EIGHTHS = 8 };
    /* In eighths of a pixel a tick. Gravity adds two of those each tick. */
    static const bp_point THROWS[] = {{-11, -18}, {-5, -27}, {4, -23}, {12, -15}, {1, -10}};
    static const struct animation TUMBLE = {&rubble_sprite, 0, 4, 4};
    for (int i = 0; i < BP_COUNT(THROWS); i++) {
        bp_point at = {from.x + THROWS[i].x * age / EIGHTHS,
                       from.y + (THROWS[i].y + age) * age / EIGHTHS};
        draw_about(view, TUMBLE.sprite, frame_at(&TUMBLE, (uint32_t)(age + i * TUMBLE.pace)), at);
    }
}

/* What a find leaves would cover the finder's face. */
void draw_effects(const struct view *view, bool behind) {
    for (int i = 0; i < MAX_EFFECTS; i++) {
        const struct effect *effect = &view->state->effects[i];
        if ((effect->kind == EFFECT_POINTS || effect->kind == EFFECT_SPARKLE) != behind) {
            continue;
        }
        bp_point at = on_screen(view, effect->x, effect->y);
        if (effect->kind == EFFECT_POINTS) {
            draw_points(view, effect, at);
        } else if (effect->kind == EFFECT_RUBBLE) {
            draw_rubble(view, effect->age, at);
        } else if (effect->kind != EFFECT_NONE) {
            draw_burst(view, effect->kind, effect->age, at);
        }
    }
}
