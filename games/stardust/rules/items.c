/* Things to collect, springs, signs and the exit. */
#include "rules.h"

enum { FULL_HEALTH_POINTS = 12800 };
enum { SPRING_SPEED = 1780, SPRING_TICKS = 12 };
enum { READING_DISTANCE = 20 };

static void collect(struct state *state, struct actor *item, int points, enum event event) {
    add_score(state, points);
    add_effect(state, EFFECT_SPARKLE, middle_of(&item->body), 0);
    add_effect(state, EFFECT_POINTS, middle_of(&item->body), points);
    state->events |= event;
    item->kind = KIND_NONE;
}

void touch_star(const struct world *world, struct actor *star) {
    bp_status *status = &world->state->status;
    if (status->stars < MAX_STARS) {
        status->stars++;
    }
    collect(world->state, star, kinds[KIND_STAR].points, EVENT_STAR);
}

void touch_bomb(const struct world *world, struct actor *bomb) {
    bp_status *status = &world->state->status;
    if (status->bombs < MAX_BOMBS) {
        status->bombs++;
        collect(world->state, bomb, kinds[KIND_BOMB].points, EVENT_BOMB);
    }
}

void touch_powerup(const struct world *world, struct actor *powerup) {
    bp_status *status = &world->state->status;
    int points = FULL_HEALTH_POINTS;
    if (status->health <= status->cells) {
        status->health++;
        points = kinds[KIND_POWERUP].points;
    }
    collect(world->state, powerup, points, EVENT_POWERUP);
}

void touch_hamburger(const struct world *world, struct actor *hamburger) {
    bp_status *status = &world->state->status;
    if (status->cells < MAX_CELLS) {
        status->cells++;
    }
    collect(world->state, hamburger, kinds[KIND_HAMBURGER].points, EVENT_HAMBURGER);
}

void move_spring(const struct world *world, struct actor *spring, const struct actor *home) {
    (void)world, (void)home;
    if (spring->ticks >= SPRING_TICKS) {
        begin_act(spring, ACT_IDLE);
    }
}

/* A spring must be landed on, so that one can walk past it. */
void touch_spring(const struct world *world, struct actor *spring) {
    struct player *player = &world->state->player;
    if (player->body.speed_y > 0 && !player->wall) {
        launch_player(player, SPRING_SPEED, false);
        begin_act(spring, ACT_ATTACK);
        world->state->events |= EVENT_SPRING;
    }
}

void move_sign(const struct world *world, struct actor *sign, const struct actor *home) {
    (void)home;
    struct state *state = world->state;
    if (player_within(state, &sign->body, 2 * READING_DISTANCE, READING_DISTANCE)) {
        state->sign = (int16_t)(sign - state->actors);
    }
}

void move_exit(const struct world *world, struct actor *door, const struct actor *home) {
    (void)home;
    const struct state *state = world->state;
    if (door->act == ACT_MOVE) {
        return;
    }
    for (int i = 0; i < state->actor_count; i++) {
        if (state->actors[i].kind == KIND_BOSS) {
            return;
        }
    }
    begin_act(door, ACT_MOVE);
}

void touch_exit(const struct world *world, struct actor *door) {
    struct state *state = world->state;
    if (door->act == ACT_MOVE && player_within(state, &door->body, PLAYER_WIDTH / 2, CELL * 2)) {
        show_screen(state, SCREEN_LEAVING);
        state->player = (struct player){.body = state->player.body, .pose = POSE_CHEER};
        state->player.body.speed_x = 0;
        state->player.body.speed_y = 0;
        state->events |= EVENT_EXIT;
    }
}
