#include "hooks.h"

static bool is_free(const struct item *item) {
    return item->path.kind == PATH_STILL;
}

static bp_point offset_to(struct spot from, struct spot to) {
    return (bp_point){to.x - from.x, to.y - from.y};
}

static void nudge(struct mover *mover, int across, int down) {
    mover->at = spot_at(keep_in_field((bp_point){mover->at.x + across, mover->at.y + down}));
}

static int either_way(struct field *field) {
    return 2 * bp_random(&field->seed, 2) - 1;
}

/* Billiards: everything sets off along a diagonal, and bounces off the edges. */

enum { ROLL_TICKS = 3 }; /* for a pixel */

static void strike(struct field *field, struct mover *movers, int count) {
    for (int i = 0; i < count; i++) {
        movers[i].drift.x = (int16_t)either_way(field);
        movers[i].drift.y = (int16_t)either_way(field);
    }
}

static void roll(struct mover *movers, const struct item *items, int count) {
    for (int i = 0; i < count; i++) {
        struct mover *ball = &movers[i];
        if (!is_free(&items[i])) {
            continue;
        }
        struct spot before = ball->at;
        nudge(ball, ball->drift.x, ball->drift.y);
        if (ball->at.x == before.x) {
            ball->drift.x = (int16_t)-ball->drift.x;
        }
        if (ball->at.y == before.y) {
            ball->drift.y = (int16_t)-ball->drift.y;
        }
    }
}

static void start_billiards(struct field *field, const struct level *level) {
    strike(field, field->dots, level->dot_count);
    strike(field, field->arrows, level->arrow_count);
}

static void tick_billiards(struct field *field, const struct level *level) {
    if (field->age % ROLL_TICKS == 0) {
        roll(field->dots, level->dots, level->dot_count);
        roll(field->arrows, level->arrows, level->arrow_count);
    }
}

/* Ducklings: the arrows follow the cursor in single file. */

enum { DUCKLING_GAP = 22 };

static void tick_ducklings(struct field *field, const struct level *level) {
    struct spot leader = field->cursor;
    for (int i = 0; i < level->arrow_count; i++) {
        struct mover *duckling = &field->arrows[i];
        if (!is_free(&level->arrows[i])) {
            continue;
        }
        bp_point gap = offset_to(duckling->at, leader);
        if (offset_length(gap) > DUCKLING_GAP) {
            /* An axis counts once it makes up a good part of the gap, which gives eight ways. */
            nudge(duckling, bp_sign(gap.x / (DUCKLING_GAP / 3)),
                  bp_sign(gap.y / (DUCKLING_GAP / 3)));
        }
        leader = duckling->at;
    }
}

/* Hop: a dot starts somewhere near its home, and hops to another such place every few seconds. */

enum { HOP_TICKS = 250, HOP_ACROSS = 48, HOP_DOWN = 28 };

static void hop(struct field *field, const struct level *level, int dot) {
    if (is_free(&level->dots[dot])) {
        int across = bp_random(&field->seed, 2 * HOP_ACROSS + 1) - HOP_ACROSS;
        int down = bp_random(&field->seed, 2 * HOP_DOWN + 1) - HOP_DOWN;
        field->dots[dot].at = spot_at(level->dots[dot].home);
        nudge(&field->dots[dot], across, down);
    }
}

static void start_hop(struct field *field, const struct level *level) {
    for (int dot = 0; dot < level->dot_count; dot++) {
        hop(field, level, dot);
    }
}

static void tick_hop(struct field *field, const struct level *level) {
    if ((field->age - field->live_since[field->live]) % HOP_TICKS == 0) {
        hop(field, level, field->live);
    }
}

/* Shy: the live dot backs away from the cursor, and creeps home when left alone. */

enum { SHY_TICKS = 5, SHY_RANGE = 40, SAFE_RANGE = 56 };

static void tick_shy(struct field *field, const struct level *level) {
    const struct item *item = &level->dots[field->live];
    struct mover *dot = &field->dots[field->live];
    if (field->age % SHY_TICKS != 0 || !is_free(item)) {
        return;
    }
    bp_point away = offset_to(field->cursor, dot->at);
    bp_point home = offset_to(dot->at, spot_at(item->home));
    if (offset_length(away) < SHY_RANGE) {
        nudge(dot, bp_sign(away.x), bp_sign(away.y));
    } else if (offset_length(away) > SAFE_RANGE) {
        nudge(dot, bp_sign(home.x), bp_sign(home.y));
    }
}

const struct hook hooks[HOOK_COUNT] = {
    {"billiards", start_billiards, tick_billiards},
    {"ducklings", NULL, tick_ducklings},
    {"hop", start_hop, tick_hop},
    {"shy", NULL, tick_shy},
};
