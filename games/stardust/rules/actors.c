/* The kinds of actor, and the loops that move them and let the player touch them. */
#include "rules.h"

// clang-format off
const struct kind_rules kinds[KIND_COUNT] = {
    /*                  name         size    health       points move          touch */
    [KIND_EXIT]      = {"exit",      16, 32, 0,           0,     move_exit,    touch_exit},
    [KIND_STAR]      = {"star",      16, 16, 0,           200,   NULL,         touch_star},
    [KIND_BOMB]      = {"bomb",      16, 16, 0,           100,   NULL,         touch_bomb},
    [KIND_POWERUP]   = {"powerup",   16, 16, 0,           100,   NULL,         touch_powerup},
    [KIND_HAMBURGER] = {"hamburger", 16, 16, 0,           12800, NULL,         touch_hamburger},
    [KIND_CRACKED]   = {"cracked",   16, 16, 0,           0,     NULL,         NULL},
    [KIND_SPRING]    = {"spring",    16, 16, 0,           0,     move_spring,  touch_spring},
    [KIND_SIGN]      = {"sign",      16, 16, 0,           0,     move_sign,    NULL},
    [KIND_GATE]      = {"gate",      16, 32, 0,           0,     move_gate,    NULL},
    [KIND_CRAWLER]   = {"crawler",   16, 16, 1,           200,   move_crawler, touch_enemy},
    [KIND_HOPPER]    = {"hopper",    16, 16, 1,           400,   move_hopper,  touch_enemy},
    [KIND_FLITTER]   = {"flitter",   16, 16, 1,           400,   move_flitter, touch_enemy},
    [KIND_SPITTER]   = {"spitter",   16, 24, 1,           1600,  move_spitter, touch_enemy},
    [KIND_BOSS]      = {"boss",      40, 40, BOSS_HEALTH, 50000, move_boss,    touch_enemy},
    [KIND_LIT_BOMB]  = {"lit-bomb",  12, 12, 0,           0,     NULL,         NULL},
    [KIND_SHOT]      = {"shot",      6,  6,  0,           0,     NULL,         NULL},
};
// clang-format on

/* Actors further than this from the window stand still, so each is met as it was placed. */
enum { WAKING_MARGIN = 64 };

struct actor new_actor(enum kind kind, bp_point feet) {
    const struct kind_rules *rules = &kinds[kind];
    struct body body = {.x = (feet.x - rules->width / 2) * PIXEL,
                        .y = (feet.y - rules->height) * PIXEL,
                        .width = rules->width,
                        .height = rules->height,
                        .facing = -1};
    return (struct actor){.body = body, .kind = (uint8_t)kind, .health = rules->health};
}

static void move_actor(const struct world *world, struct actor *actor, const struct actor *home) {
    actor->ticks++;
    if (actor->act == ACT_DEFEATED) {
        if (actor->ticks >= (actor->kind == KIND_BOSS ? BOSS_DEFEAT_TICKS : DEFEAT_TICKS)) {
            actor->kind = KIND_NONE;
        }
        return;
    }
    kinds[actor->kind].move(world, actor, home);
    if (fell_out(world, &actor->body)) {
        actor->kind = KIND_NONE;
    }
}

void move_actors(const struct world *world) {
    struct state *state = world->state;
    bp_rect near = grown(window_of(&state->camera), WAKING_MARGIN, WAKING_MARGIN);
    state->sign = NO_SIGN;
    for (int i = 0; i < state->actor_count; i++) {
        struct actor *actor = &state->actors[i];
        bool busy = actor->act == ACT_LEAP || actor->act == ACT_DEFEATED;
        if (kinds[actor->kind].move && (busy || bp_overlap(near, box_of(&actor->body)))) {
            actor->awake |= actor->kind != KIND_BOSS;
            move_actor(world, actor, &world->level->actors[i]);
        }
    }
}

void touch_actors(const struct world *world) {
    struct state *state = world->state;
    bp_rect player = box_of(&state->player.body);
    for (int i = 0; i < state->actor_count && state->screen == SCREEN_PLAY; i++) {
        struct actor *actor = &state->actors[i];
        if (bp_overlap(player, box_of(&actor->body)) && kinds[actor->kind].touch) {
            kinds[actor->kind].touch(world, actor);
        }
    }
}
