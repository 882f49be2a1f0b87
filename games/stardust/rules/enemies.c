/* The four common enemies, and what happens when the player meets any enemy. */
#include "rules.h"

#include <stdlib.h>

enum { CRAWL_SPEED = PIXEL / 2 };

enum {
    HOP_SIGHT_X = 104,
    HOP_SIGHT_Y = 56,
    HOP_REST = 50,
    HOP_WARNING = 24,
    HOP_SPEED_X = 280,
    HOP_SPEED_Y = 1000
};

enum {
    FLIT_SPEED = 3 * PIXEL / 4,
    FLIT_RANGE = 40 * PIXEL, /* each way from where it was placed */
    FLIT_WAVE = 12,          /* pixels up and down */
    FLIT_TURN = 3            /* the angle that the wave advances in a tick */
};

enum {
    SPIT_SIGHT_X = 150,
    SPIT_SIGHT_Y = 40,
    SPIT_REST = 80,
    SPIT_WARNING = 30,
    SPIT_RECOIL = 16,
    SPIT_SPEED = 3 * PIXEL / 2,
    MOUTH_HEIGHT = 14
};

enum {
    BOUNCE_SPEED = 1400,
    MAX_CHAIN = 3,
    POUNCE_DEPTH = 6, /* pixels that the feet may already have sunk into an enemy */
    GRAZE = 3         /* pixels of overlap that do no harm */
};

void face_player(const struct state *state, struct body *body) {
    body->facing = middle_of(&state->player.body).x < middle_of(body).x ? -1 : 1;
}

bool player_within(const struct state *state, const struct body *body, int x, int y) {
    bp_point player = middle_of(&state->player.body);
    bp_point other = middle_of(body);
    return abs(player.x - other.x) <= x && abs(player.y - other.y) <= y;
}

bool safe_ahead(const struct world *world, const struct body *body) {
    bp_rect box = box_of(body);
    bp_rect ahead = {body->facing > 0 ? box.x + box.width : box.x - 1, box.y, 1, box.height};
    return supported(world, ahead) && !in_hazard(world, ahead);
}

void move_crawler(const struct world *world, struct actor *crawler, const struct actor *home) {
    (void)home;
    struct body *body = &crawler->body;
    crawler->act = ACT_MOVE;
    body->speed_x = (int16_t)(body->grounded ? body->facing * CRAWL_SPEED : 0);
    apply_gravity(body);
    if (move_body(world, body) || (body->grounded && !safe_ahead(world, body))) {
        body->facing = (int8_t)-body->facing;
    }
}

void move_hopper(const struct world *world, struct actor *hopper, const struct actor *home) {
    (void)home;
    struct state *state = world->state;
    struct body *body = &hopper->body;
    if (hopper->act == ACT_IDLE) {
        face_player(state, body);
        if (hopper->ticks >= HOP_REST && player_within(state, body, HOP_SIGHT_X, HOP_SIGHT_Y)) {
            begin_act(hopper, ACT_WIND_UP);
        }
    } else if (hopper->act == ACT_WIND_UP && hopper->ticks >= HOP_WARNING) {
        begin_act(hopper, ACT_LEAP);
        body->speed_y = -HOP_SPEED_Y;
        state->events |= EVENT_HOP;
    } else if (hopper->act == ACT_LEAP && body->grounded) {
        begin_act(hopper, in_hazard(world, box_of(body)) ? ACT_DEFEATED : ACT_IDLE);
    }
    body->speed_x = (int16_t)(hopper->act == ACT_LEAP ? body->facing * HOP_SPEED_X : 0);
    apply_gravity(body);
    move_body(world, body);
}

void move_flitter(const struct world *world, struct actor *flitter, const struct actor *home) {
    struct body *body = &flitter->body;
    int wave = bp_sin((bp_angle)(flitter->ticks * FLIT_TURN)) * FLIT_WAVE * PIXEL / BP_ONE;
    flitter->act = ACT_MOVE;
    body->speed_x = (int16_t)(body->facing * FLIT_SPEED);
    body->speed_y = (int16_t)bp_clamp(home->body.y + wave - body->y, -PIXEL, PIXEL);
    if (move_body(world, body) || (body->x - home->body.x) * body->facing >= FLIT_RANGE) {
        body->facing = (int8_t)-body->facing;
    }
}

void move_spitter(const struct world *world, struct actor *spitter, const struct actor *home) {
    (void)home;
    struct state *state = world->state;
    struct body *body = &spitter->body;
    if (spitter->act == ACT_IDLE) {
        face_player(state, body);
        bool seen = bp_overlap(window_of(&state->camera), box_of(body));
        if (seen && spitter->ticks >= SPIT_REST &&
            player_within(state, body, SPIT_SIGHT_X, SPIT_SIGHT_Y)) {
            begin_act(spitter, ACT_WIND_UP);
        }
    } else if (spitter->act == ACT_WIND_UP && spitter->ticks >= SPIT_WARNING) {
        bp_point feet = feet_of(body);
        bp_point mouth = {feet.x + body->facing * body->width / 2, feet.y - MOUTH_HEIGHT};
        fire_shot(state, mouth, body->facing * SPIT_SPEED, 0);
        begin_act(spitter, ACT_ATTACK);
    } else if (spitter->act == ACT_ATTACK && spitter->ticks >= SPIT_RECOIL) {
        begin_act(spitter, ACT_IDLE);
    }
}

void hit_enemy(struct state *state, struct actor *enemy, int chain) {
    if (enemy->act == ACT_HURT || enemy->act == ACT_DEFEATED) {
        return;
    }
    if (--enemy->health > 0) {
        begin_act(enemy, ACT_HURT);
        enemy->awake = true;
        state->events |= EVENT_BOSS_HURT;
        return;
    }
    int points = kinds[enemy->kind].points;
    if (enemy->kind == KIND_BOSS) {
        state->events |= EVENT_BOSS_DEFEATED;
    } else {
        points <<= chain;
    }
    begin_act(enemy, ACT_DEFEATED);
    add_score(state, points);
    add_effect(state, EFFECT_POINTS, middle_of(&enemy->body), points);
}

/* Whether the player's feet were above the enemy's top before both moved. */
static bool came_from_above(const struct player *player, const struct body *enemy) {
    int closing = player->body.speed_y - enemy->speed_y;
    int depth = feet_of(&player->body).y - box_of(enemy).y;
    return closing > 0 && !player->body.grounded && depth <= closing / PIXEL + POUNCE_DEPTH;
}

static void pounce(struct state *state, struct actor *enemy) {
    struct player *player = &state->player;
    if (enemy->kind == KIND_BOSS && enemy->act != ACT_DAZED) {
        state->events |= EVENT_CLANG;
    } else {
        hit_enemy(state, enemy, player->chain);
        player->chain = (uint8_t)approach(player->chain, MAX_CHAIN, 1);
        state->events |= EVENT_POUNCE;
    }
    add_effect(state, EFFECT_SPLAT, feet_of(&player->body), 0);
    launch_player(player, BOUNCE_SPEED, true);
}

void touch_enemy(const struct world *world, struct actor *enemy) {
    struct state *state = world->state;
    const struct body *player = &state->player.body;
    if (enemy->act == ACT_DEFEATED || enemy->act == ACT_HURT) {
        return;
    }
    /* A player who has just bounced off one enemy is not hurt by its neighbour. */
    bool bouncing = state->events & EVENT_POUNCE;
    if (enemy->kind != KIND_SPITTER && came_from_above(&state->player, &enemy->body)) {
        pounce(state, enemy);
    } else if (enemy->act != ACT_DAZED && !bouncing &&
               bp_overlap(box_of(player), grown(box_of(&enemy->body), -GRAZE, -GRAZE))) {
        hurt_player(state, middle_of(&enemy->body).x);
    }
}
