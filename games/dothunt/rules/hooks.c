#include "hooks.h"

#include "dothunt.h"

enum { ACROSS = BP_LEFT | BP_RIGHT, UPRIGHT = BP_UP | BP_DOWN };

/* Moves each free item a pixel along its drift. At an edge it stays, and its drift turns back. */
static void roll(register struct mover *mover, uint8_t count) {
    for (; count; --count, ++mover) {
        uint8_t drift = mover->drift;
        uint8_t x = mover->at.x;
        uint8_t y = mover->at.y;
        if (!mover->is_free) {
            continue;
        }
        if (drift & BP_LEFT) {
            --x;
        }
        if (drift & BP_RIGHT) {
            ++x;
        }
        if (drift & BP_UP) {
            --y;
        }
        if (drift & BP_DOWN) {
            ++y;
        }
        if (x < MARGIN || x > FIELD_WIDTH - MARGIN) {
            drift ^= ACROSS;
        } else {
            mover->at.x = x;
        }
        if (y < MARGIN || y > FIELD_HEIGHT - MARGIN) {
            drift ^= UPRIGHT;
        } else {
            mover->at.y = y;
        }
        mover->drift = drift;
    }
}

static void nudge(struct mover *mover, uint8_t way) {
    mover->drift = way;
    roll(mover, 1);
}

/* True on every so many of a level's ticks. */
static bool on_beat(uint8_t ticks) {
    if (++now.field.beat != ticks) {
        return false;
    }
    now.field.beat = 0;
    return true;
}

/* What `measure` found: the way from one place to another, and how far that is on each axis. */
static struct { uint8_t way, across, down; } gap;

static void measure(const struct spot *from, const struct spot *to) {
    struct spot start;
    struct spot end;
    start = *from;
    end = *to;
    gap.across = (uint8_t)(end.x - start.x);
    gap.down = (uint8_t)(end.y - start.y);
    gap.way = 0;
    if (end.x < start.x) {
        gap.across = (uint8_t)(start.x - end.x);
        gap.way = BP_LEFT;
    } else if (gap.across) {
        gap.way = BP_RIGHT;
    }
    if (end.y < start.y) {
        gap.down = (uint8_t)(start.y - end.y);
        gap.way |= BP_UP;
    } else if (gap.down) {
        gap.way |= BP_DOWN;
    }
}

/* Whether the gap, to the nearest pixel, is longer than `length`, which is below 128. */
static bool exceeds(uint8_t length) {
    return length < gap.across || length < gap.down ||
           gap.across * gap.across + gap.down * gap.down > length * length + length;
}

/* Billiards: everything sets off along a diagonal, and bounces off the edges. */

enum { ROLL_TICKS = 3 }; /* for a pixel */

static bool toss(void) {
    return bp_random(&now.field.seed, 2) != 0;
}

static void strike(struct mover *ball, uint8_t count) {
    for (; count; --count, ++ball) {
        uint8_t drift = toss() ? BP_RIGHT : BP_LEFT;
        drift |= toss() ? BP_DOWN : BP_UP;
        ball->drift = drift;
    }
}

static void start_billiards(void) {
    strike(now.field.dots, now.field.dot_count);
    strike(now.field.arrows, now.field.arrow_count);
}

static void tick_billiards(void) {
    if (on_beat(ROLL_TICKS)) {
        roll(now.field.dots, now.field.dot_count);
        roll(now.field.arrows, now.field.arrow_count);
    }
}

/* Ducklings: the arrows follow the cursor in single file. */

enum { DUCKLING_GAP = 22 };

static void tick_ducklings(void) {
    register struct mover *duckling = now.field.arrows;
    const struct spot *leader = &now.field.cursor;
    uint8_t count;
    for (count = now.field.arrow_count; count; --count, ++duckling) {
        if (!duckling->is_free) {
            continue;
        }
        measure(&duckling->at, leader);
        if (exceeds(DUCKLING_GAP)) {
            /* An axis counts once it makes up a good part of the gap, which gives eight ways. */
            gap.way &= gap.across < DUCKLING_GAP / 3 ? UPRIGHT
                       : gap.down < DUCKLING_GAP / 3 ? ACROSS
                                                     : ACROSS | UPRIGHT;
            nudge(duckling, gap.way);
        }
        leader = &duckling->at;
    }
}

/* Hop: a dot starts somewhere near its home, and hops to another such place every few seconds. */

enum { HOP_TICKS = 250, HOP_ACROSS = 48, HOP_DOWN = 28 };

static uint8_t somewhere_near(uint8_t home, uint8_t reach, int size) {
    return (uint8_t)bp_clamp(home - reach + bp_random(&now.field.seed, 2 * reach + 1), MARGIN,
                             size - MARGIN);
}

static void hop(uint8_t dot) {
    struct mover *hopper = &now.field.dots[dot];
    struct spot at;
    if (hopper->is_free) {
        at = now.field.homes[dot];
        at.x = somewhere_near(at.x, HOP_ACROSS, FIELD_WIDTH);
        at.y = somewhere_near(at.y, HOP_DOWN, FIELD_HEIGHT);
        hopper->at = at;
    }
}

static void start_hop(void) {
    uint8_t dot;
    for (dot = 0; dot < now.field.dot_count; dot++) {
        hop(dot);
    }
}

static void tick_hop(void) {
    if ((now.field.age - now.field.live_since[now.field.live]) % HOP_TICKS == 0) {
        hop(now.field.live);
    }
}

/* Shy: the live dot backs away from the cursor, and creeps home when left alone. */

enum { SHY_TICKS = 5, SHY_RANGE = 40, SAFE_RANGE = 56 };

static void tick_shy(void) {
    struct mover *dot = live_mover();
    if (!on_beat(SHY_TICKS) || !dot->is_free) {
        return;
    }
    measure(&now.field.cursor, &dot->at);
    if (exceeds(SAFE_RANGE)) {
        measure(&dot->at, &now.field.homes[now.field.live]);
    } else if (exceeds(SHY_RANGE - 1)) {
        return;
    }
    nudge(dot, gap.way);
}

const struct hook hooks[HOOK_COUNT] = {
    {"billiards", start_billiards, tick_billiards},
    {"ducklings", NULL, tick_ducklings},
    {"hop", start_hop, tick_hop},
    {"shy", NULL, tick_shy},
};
