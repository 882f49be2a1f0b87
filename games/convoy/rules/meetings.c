/* What each entry in the table of meetings does. */
#include "rules.h"

/* How far from the centre line the master can still push the Lasertron. */
enum { PUSH_REACH = 5 };

static void leave_remains(struct state *state, struct object *object, enum kind remains) {
    object->was = object->kind;
    object->kind = (uint8_t)remains;
    object->speed = 0;
    object->stage = 0;
    object->asleep = false;
    wake(state, object);
}

void blow_up(struct state *state, struct object *object) {
    if (object->kind == KIND_MASTER) {
        state->vortons--;
        state->death_pause = DEATH_PAUSE_TICKS;
        state->events |= EVENT_MASTER_DIES;
    } else if (object->kind == KIND_SPARE) {
        state->vortons--;
        state->alarm = ALARM_TICKS;
        state->events |= EVENT_SPARE_LOST;
    } else {
        notice(state, object, object->kind == KIND_BRICK ? EVENT_BRICK_FALLS : EVENT_ALIEN_DIES);
    }
    leave_remains(state, object, KIND_BLAST);
}

/* A load slows the master to the convoy's pace. */
static bool push(struct state *state, struct object *pusher, struct object *load, uint8_t heading) {
    if (!try_step(state, load, heading)) {
        return false;
    }
    pusher->timer = CONTACT_TICKS;
    if (pusher->speed > SLOW) {
        pusher->speed = SLOW;
    }
    return true;
}

static bool advance(struct state *state, struct object *vorton, struct object *lasertron,
                    uint8_t heading) {
    if (heading != AHEAD || magnitude(vorton->x - CENTRE_LINE) > PUSH_REACH ||
        lasertron->y >= SQUARE_Y || !push(state, vorton, lasertron, AHEAD)) {
        return false;
    }
    if (++lasertron->stage == ADVANCE_UNITS) {
        lasertron->stage = 0;
        state->score += ADVANCE_POINTS;
        state->events |= EVENT_ADVANCE;
    }
    return true;
}

static void strike(struct state *state, struct object *target, uint8_t heading) {
    uint8_t slide = kind_rules[target->kind].slide;
    if (slide > 0) {
        int cost = is_diagonal(heading) ? DIAGONAL_STEP : STRAIGHT_STEP;
        target->heading = heading;
        target->speed = FAST;
        target->range = (uint8_t)((slide * STRAIGHT_STEP + cost / 2) / cost);
        wake(state, target);
        notice(state, target, EVENT_SLIDE);
    } else if (target->kind != KIND_BRICK) {
        notice(state, target, EVENT_ABSORBED);
    } else if (++target->stage < BRICK_STAGES) {
        notice(state, target, EVENT_BRICK_HIT);
    } else {
        blow_up(state, target);
    }
}

static void spend_shot(struct state *state, struct object *shot, const struct object *target) {
    if (magnitude(zone_at(target->y) - state->zone) == 1) {
        state->events |= EVENT_FAR_HIT;
    }
    leave_remains(state, shot, KIND_SPARK);
    state->shots_ready++;
}

bool meet(struct state *state, struct object *mover, struct object *other, uint8_t heading) {
    switch (meetings[role_of(mover)][role_of(other)]) {
    case DIE:
        blow_up(state, mover);
        return false;
    case KILL:
        blow_up(state, other);
        return true;
    case BOTH_DIE:
        blow_up(state, mover);
        blow_up(state, other);
        return false;
    case PUSH:
        if (!push(state, mover, other, heading)) {
            return false;
        }
        state->events |= EVENT_PUSH;
        return true;
    case ADVANCE:
        return advance(state, mover, other, heading);
    case STRIKE:
        strike(state, other, heading);
        spend_shot(state, mover, other);
        return false;
    case DESTROY:
        state->score += ALIEN_POINTS;
        blow_up(state, other);
        spend_shot(state, mover, other);
        return false;
    default:
        return false;
    }
}
