/* Lit bombs, their blasts, and enemies' shots. */
#include "rules.h"

enum { SHOT_TICKS = 3 * SECOND, BLAST_SHAKE = 10 };

/* NULL if all are in use. */
static struct actor *add_missile(struct state *state, enum kind kind, bp_point feet) {
    for (int i = 0; i < MAX_MISSILES; i++) {
        if (state->missiles[i].kind == KIND_NONE) {
            state->missiles[i] = new_actor(kind, feet);
            return &state->missiles[i];
        }
    }
    return NULL;
}

void drop_bomb(struct state *state) {
    if (state->status.bombs && add_missile(state, KIND_LIT_BOMB, feet_of(&state->player.body))) {
        state->status.bombs--;
        state->events |= EVENT_DROP;
    } else {
        state->events |= EVENT_REFUSE;
    }
}

void fire_shot(struct state *state, bp_point from, int speed_x, int speed_y) {
    bp_point feet = {from.x, from.y + kinds[KIND_SHOT].height / 2};
    struct actor *shot = add_missile(state, KIND_SHOT, feet);
    if (shot) {
        shot->body.speed_x = (int16_t)speed_x;
        shot->body.speed_y = (int16_t)speed_y;
        shot->body.facing = speed_x < 0 ? -1 : 1;
        state->events |= EVENT_SHOT;
    }
}

static bool in_blast(bp_point centre, const struct body *body) {
    bp_rect box = box_of(body);
    int x = bp_clamp(centre.x, box.x, box.x + box.width) - centre.x;
    int y = bp_clamp(centre.y, box.y, box.y + box.height) - centre.y;
    return x * x + y * y <= BLAST_RADIUS * BLAST_RADIUS;
}

static void explode(struct state *state, bp_point centre) {
    for (int i = 0; i < state->actor_count; i++) {
        struct actor *actor = &state->actors[i];
        if (!in_blast(centre, &actor->body)) {
            continue;
        }
        if (actor->kind == KIND_CRACKED) {
            actor->kind = KIND_NONE;
            add_effect(state, EFFECT_RUBBLE, middle_of(&actor->body), 0);
        } else if (kinds[actor->kind].health) {
            hit_enemy(state, actor, 0);
        }
    }
    if (in_blast(centre, &state->player.body)) {
        hurt_player(state, centre.x);
    }
    add_effect(state, EFFECT_BLAST, centre, 0);
    state->camera.shake = BLAST_SHAKE;
    state->events |= EVENT_BLAST;
}

static void move_bomb(const struct world *world, struct actor *bomb) {
    apply_gravity(&bomb->body);
    move_body(world, &bomb->body);
    if (fell_out(world, &bomb->body)) {
        bomb->kind = KIND_NONE;
    } else if (bomb->ticks >= FUSE_TICKS) {
        bomb->kind = KIND_NONE;
        explode(world->state, middle_of(&bomb->body));
    }
}

/* Shots pass through platforms. */
static void move_shot(const struct world *world, struct actor *shot) {
    struct state *state = world->state;
    struct body *body = &shot->body;
    body->x += body->speed_x;
    body->y += body->speed_y;
    bool hit = bp_overlap(grown(box_of(body), -1, -1), box_of(&state->player.body));
    if (hit) {
        hurt_player(state, middle_of(body).x);
    }
    if (hit || shot->ticks >= SHOT_TICKS || in_wall(world, box_of(body))) {
        shot->kind = KIND_NONE;
        add_effect(state, EFFECT_SPLAT, middle_of(body), 0);
    }
}

void move_missiles(const struct world *world) {
    for (int i = 0; i < MAX_MISSILES; i++) {
        struct actor *missile = &world->state->missiles[i];
        missile->ticks++;
        if (missile->kind == KIND_LIT_BOMB) {
            move_bomb(world, missile);
        } else if (missile->kind == KIND_SHOT) {
            move_shot(world, missile);
        }
    }
}
