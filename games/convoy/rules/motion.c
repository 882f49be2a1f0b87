/* Moves every kind of object in the same way, a unit at a time. The state keeps all records in
   order of y, so whatever a step could touch lies next to the mover in that order.

   zx/motion.s does the same in Z80 assembler. A change here needs the same change there. */
#include "rules.h"

static void swap_with_next(struct state *state, int rank) {
    uint16_t offset = state->order[rank];
    state->order[rank] = state->order[rank + 1];
    state->order[rank + 1] = offset;
    AT_RANK(state, rank)->rank--;
    AT_RANK(state, rank + 1)->rank++;
}

void restore_order(struct state *state, const struct object *object) {
    while (object->rank > 0 && AT_RANK(state, object->rank - 1)->y > object->y) {
        swap_with_next(state, object->rank - 1);
    }
    while (object->rank + 1 < state->count && AT_RANK(state, object->rank + 1)->y < object->y) {
        swap_with_next(state, object->rank);
    }
}

struct object *obstacle_at(struct state *state, const struct object *mover, int x, int y) {
    const uint8_t *meeting_with = meetings[role_of(mover)];
    int rank = mover->rank;
    while (rank > 0 && AT_RANK(state, rank - 1)->y > y - FOOTPRINT) {
        rank--;
    }
    struct object *first = NULL;
    int first_claim = 0;
    for (; rank < state->count && AT_RANK(state, rank)->y < y + FOOTPRINT; rank++) {
        struct object *other = AT_RANK(state, rank);
        int across = magnitude(other->x - x);
        int along = magnitude(other->y - y);
        if (other == mover || across >= FOOTPRINT || along >= FOOTPRINT) {
            continue;
        }
        /* Between meetings of one sort the nearer wins, so a shot hits what it was aimed at. To
           pass is no claim at all. */
        int claim = meeting_with[role_of(other)] * 2 * FOOTPRINT - across - along;
        if (claim > first_claim) {
            first = other;
            first_claim = claim;
        }
    }
    return first;
}

bool try_step(struct state *state, struct object *mover, uint8_t heading) {
    int x = mover->x + heading_steps[heading].x;
    int y = mover->y + heading_steps[heading].y;
    if (!on_road(x, y)) {
        return false;
    }
    for (struct object *other; (other = obstacle_at(state, mover, x, y));) {
        if (!meet(state, mover, other, heading)) {
            return false;
        }
    }
    mover->x = (uint8_t)x;
    mover->y = (int16_t)y;
    restore_order(state, mover);
    return true;
}

static void travel(struct state *state, struct object *object) {
    int cost = is_diagonal(object->heading) ? DIAGONAL_STEP : STRAIGHT_STEP;
    int progress = object->progress + object->speed;
    object->progress = (uint8_t)(progress % cost);
    for (int steps = progress / cost; steps > 0; steps--) {
        bool moved = try_step(state, object, object->heading);
        if (!moved || (object->range > 0 && --object->range == 0)) {
            /* The step may have changed its kind: a shot that hit is a spark by now. */
            if (kind_rules[object->kind].blocked) {
                kind_rules[object->kind].blocked(state, object);
            }
            return;
        }
    }
}

void wake(struct state *state, const struct object *object) {
    size_t record = (size_t)(object - state->objects);
    state->awake[record / 8] |= (uint8_t)(1 << record % 8);
}

/* The first record from this one on that is awake; `count` or more if there is none. */
static int next_awake(const struct state *state, int record) {
    while (record < state->count && !(state->awake[record / 8] >> record % 8 & 1)) {
        record = state->awake[record / 8] >> record % 8 ? record + 1 : record / 8 * 8 + 8;
    }
    return record;
}

void update_object(struct state *state, int record) {
    struct object *object = &state->objects[record];
    void (*think)(struct state *, struct object *) = kind_rules[object->kind].think;
    if (object->asleep || (!think && object->speed == 0)) {
        /* A Vorton stays awake, for the player may set him going. */
        if (record >= LASERTRON) {
            state->awake[record / 8] &= (uint8_t) ~(1 << record % 8);
        }
        return;
    }
    if (think) {
        think(state, object);
    }
    if (object->speed > 0) {
        travel(state, object);
    }
    if (is_alien(object)) {
        state->infested_zones |= UINT32_C(1) << zone_at(object->y);
    }
}

/* Waking by distance, not at a zone's edge, lets the master find each zone much as it was laid
   out, instead of meeting its aliens blind as the camera flips. */
static void wake_sleepers(struct state *state) {
    int y = state->objects[state->master].y;
    int end = first_rank_from(state, y + ZONE_LENGTH + 1);
    for (int rank = first_rank_from(state, y - ZONE_LENGTH); rank < end; rank++) {
        struct object *object = AT_RANK(state, rank);
        if (object->asleep) {
            object->asleep = false;
            wake(state, object);
        }
    }
}

void update_road(struct state *state) {
    state->infested_zones = 0;
    for (int record = FIRST_VORTON; record < LASERTRON; record++) {
        update_object(state, record);
    }
    wake_sleepers(state);
    for (int record = LASERTRON; (record = next_awake(state, record)) < state->count; record++) {
        update_object(state, record);
    }
}

void fade_remains(struct state *state) {
    for (int record = 0; (record = next_awake(state, record)) < state->count; record++) {
        if (role_of(&state->objects[record]) == ROLE_NONE) {
            update_object(state, record);
        }
    }
}
