/* What objects do of their own accord, and when a step is refused. */
#include "rules.h"

enum {
    /* Of this many turns, an alien makes one towards the master on lap 2 and two from lap 3. */
    TURNS_PER_CHASE = 4,
    BOB_PER_TICK = 5 /* a disc bobs about once a second */
};

uint8_t nearest_heading(int x, int y) {
    enum { EIGHTH = 256 / HEADINGS };
    bp_angle angle = (bp_angle)(bp_atan2(-x, y) + EIGHTH / 2);
    return angle / EIGHTH;
}

uint8_t heading_towards(const struct object *from, const struct object *to) {
    return nearest_heading(to->x - from->x, to->y - from->y);
}

static uint8_t towards_master(const struct state *state, const struct object *alien) {
    return heading_towards(alien, &state->objects[state->master]);
}

static void wait_to_turn(struct state *state, struct object *alien) {
    const struct kind_rules *rules = &kind_rules[alien->kind];
    int extra = bp_random(&state->seed, rules->most_wait - rules->least_wait + 1);
    alien->timer = (uint8_t)(rules->least_wait + extra);
}

static bool time_to_turn(struct state *state, struct object *alien) {
    if (alien->timer == 0) {
        /* It has just woken, and sets off the way that the road file says. */
        wait_to_turn(state, alien);
    }
    return --alien->timer == 0;
}

void bounce(struct state *state, struct object *alien) {
    if (bp_random(&state->seed, TURNS_PER_CHASE) < meanness(state)) {
        alien->heading = towards_master(state, alien);
    } else {
        alien->heading = turned(alien->heading, 1 + bp_random(&state->seed, HEADINGS - 1));
    }
    wait_to_turn(state, alien);
}

void wander(struct state *state, struct object *alien) {
    if (time_to_turn(state, alien)) {
        bounce(state, alien);
    }
}

void hover(struct state *state, struct object *disc) {
    _Static_assert(DISC_HIGHEST - DISC_LOWEST == 6, "a quarter of that is one and a half");
    bp_angle bob = (bp_angle)(((uint8_t)state->screen_ticks + disc->phase) * BOB_PER_TICK);
    /* From 0 to 2, times 6 / 2, and rounded. It is worked in quarters, to stay within 16 bits. */
    uint16_t wave = (uint16_t)((unsigned)bp_sin(bob) + BP_ONE);
    uint16_t rise = (uint16_t)(wave + wave / 2 + BP_ONE / 4);
    disc->height = (uint8_t)(DISC_LOWEST + rise / (BP_ONE / 2));
    if (time_to_turn(state, disc)) {
        /* It weaves by up to a quarter turn to either side, and by half that on later laps. */
        int weave = meanness(state) > 0 ? 1 : 2;
        int swerve = bp_random(&state->seed, 2 * weave + 1) - weave;
        disc->heading = turned(towards_master(state, disc), swerve);
        wait_to_turn(state, disc);
    }
}

void fade(struct state *state, struct object *remains) {
    (void)state;
    if (++remains->stage == (remains->kind == KIND_BLAST ? BLAST_TICKS : SPARK_TICKS)) {
        remains->kind = KIND_NONE;
    }
}

void reverse(struct state *state, struct object *mine) {
    (void)state;
    mine->heading = turned(mine->heading, HEADINGS / 2);
}

void come_to_rest(struct state *state, struct object *object) {
    (void)state;
    object->speed = 0;
    object->progress = 0;
    object->range = 0;
}

void vanish(struct state *state, struct object *shot) {
    come_to_rest(state, shot);
    shot->kind = KIND_NONE;
    state->shots_ready++;
}
