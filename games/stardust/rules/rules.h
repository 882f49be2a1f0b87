/* What the files of the rules share. The view needs none of it. */
#ifndef STARDUST_RULES_H
#define STARDUST_RULES_H

#include "stardust.h"

/* A level in play. */
struct world {
    struct state *state;
    const struct level *level;
};

/* Half the widths of the sprites, in pixels. */
enum { PLAYER_REACH = 12, BOSS_REACH = 32 };

enum { GRAVITY = 56, MAX_FALL = 5 * PIXEL };

/* The status bar's field holds seven digits. */
enum { MAX_SCORE = 9999999 };

/* Health is one more than the full cells. */
#define NEW_GAME ((bp_status){.health = 4, .cells = 3})

/* Moves a value towards a target by at most `step`. */
static inline int approach(int value, int target, int step) {
    return value + bp_clamp(target - value, -step, step);
}

static inline bp_rect shifted(bp_rect box, int x, int y) {
    return (bp_rect){box.x + x, box.y + y, box.width, box.height};
}

/* A box with a margin around it, or inside it if the margin is negative. */
static inline bp_rect grown(bp_rect box, int x, int y) {
    return (bp_rect){box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y};
}

/* The middle of the lower edge: the first pixel of the ground that a body stands on. */
static inline bp_point feet_of(const struct body *body) {
    bp_rect box = box_of(body);
    return (bp_point){box.x + box.width / 2, box.y + box.height};
}

static inline void begin_act(struct actor *actor, enum act act) {
    actor->act = (uint8_t)act;
    actor->ticks = 0;
}

/* terrain.c: the ground, and moving against it. Points and boxes are in pixels. */

enum { CELL = 8 };

/* Where layers overlap, the later kind wins. A cracked wall or a gate is TERRAIN_CRACKED plus its
   actor. */
enum terrain {
    TERRAIN_AIR,
    TERRAIN_PLATFORM,
    TERRAIN_HAZARD,
    TERRAIN_SOLID,
    TERRAIN_CLING,
    TERRAIN_CRACKED
};

/* A cracked wall or a gate is given as solid, or as air once it is open. So that nothing leaves the
   map except by falling, its sides are solid and its top row of walls goes on upwards. */
enum terrain terrain_at(const struct world *world, int x, int y);
bool in_wall(const struct world *world, bp_rect box);
bool in_hazard(const struct world *world, bp_rect box);
/* Whether a wall or a platform lies directly under a box. */
bool supported(const struct world *world, bp_rect box);
void apply_gravity(struct body *body);
/* Moves a body by its speed, which becomes 0 where it is stopped. Returns whether a wall at its
   side stopped it. */
bool move_body(const struct world *world, struct body *body);
bool fell_out(const struct world *world, const struct body *body);

/* player.c */

void move_player(const struct world *world, const bp_frame *frame);
/* Throws the player upwards. If `can_cut`, the full height needs jump held. */
void launch_player(struct player *player, int speed, bool can_cut);
/* Takes one health, unless the player is immune, and knocks them away from `from_x`. */
void hurt_player(struct state *state, int from_x);

/* actors.c */

/* What the kinds have in common. */
struct kind_rules {
    const char *name; /* the object's type in Tiled, and in the state's report */
    uint8_t width, height;
    uint8_t health; /* above 0 for enemies */
    uint16_t points;
    /* Each may be NULL. `home` is the actor as the level began. */
    void (*move)(const struct world *world, struct actor *actor, const struct actor *home);
    void (*touch)(const struct world *world, struct actor *actor);
};

extern const struct kind_rules kinds[KIND_COUNT];

struct actor new_actor(enum kind kind, bp_point feet);
void move_actors(const struct world *world);
void touch_actors(const struct world *world);

/* items.c */

void touch_star(const struct world *world, struct actor *star);
void touch_bomb(const struct world *world, struct actor *bomb);
void touch_powerup(const struct world *world, struct actor *powerup);
void touch_hamburger(const struct world *world, struct actor *hamburger);
void move_spring(const struct world *world, struct actor *spring, const struct actor *home);
void touch_spring(const struct world *world, struct actor *spring);
void move_sign(const struct world *world, struct actor *sign, const struct actor *home);
void move_exit(const struct world *world, struct actor *door, const struct actor *home);
void touch_exit(const struct world *world, struct actor *door);

/* enemies.c */

void move_crawler(const struct world *world, struct actor *crawler, const struct actor *home);
void move_hopper(const struct world *world, struct actor *hopper, const struct actor *home);
void move_flitter(const struct world *world, struct actor *flitter, const struct actor *home);
void move_spitter(const struct world *world, struct actor *spitter, const struct actor *home);
void touch_enemy(const struct world *world, struct actor *enemy);
/* Takes one health from an enemy. The last is worth its points, doubled `chain` times. */
void hit_enemy(struct state *state, struct actor *enemy, int chain);
void face_player(const struct state *state, struct body *body);
/* Whether the player is no further than this from a body, middle to middle. */
bool player_within(const struct state *state, const struct body *body, int x, int y);
/* Whether a walker has neither a drop nor a hazard before it. */
bool safe_ahead(const struct world *world, const struct body *body);

/* boss.c */

void move_gate(const struct world *world, struct actor *gate, const struct actor *home);
void move_boss(const struct world *world, struct actor *boss, const struct actor *home);
/* The boss that the camera keeps in view, or NULL. */
const struct actor *boss_in_fight(const struct state *state);
/* Behind a gate, stops the player or the boss from going so far that the window cannot show both.
 */
void keep_to_fight(const struct state *state, struct body *body);

/* missiles.c */

void drop_bomb(struct state *state);
void fire_shot(struct state *state, bp_point from, int speed_x, int speed_y);
void move_missiles(const struct world *world);

/* camera.c */

void place_camera(const struct world *world);
void move_camera(const struct world *world);
bp_rect window_of(const struct camera *camera);

/* play.c */

void show_screen(struct state *state, enum screen screen);
/* Starts level `state->level` with the numbers in `state->status`. */
void begin_level(struct state *state, const struct content *content);
void play_level(const struct world *world, const bp_frame *frame);
/* Moves the player and the effects alone, while dying or leaving. */
void wind_down(const struct world *world);
void add_effect(struct state *state, enum effect_kind kind, bp_point at, int points);
void add_score(struct state *state, int points);
void kill_player(struct state *state);

/* checkpoints.c */

void touch_checkpoints(const struct world *world);
/* Takes a level that has just begun on to an earlier try's checkpoint. */
void return_to_checkpoint(const struct world *world, const struct progress *progress);

/* mouse.c */

/* Turns a mouse button that is down into the buttons that lead the player to the pointer. */
void follow_mouse(const struct world *world, bp_frame *frame);

/* screens/screens.c */

void stardust_init(void *self, bp_frame *frame);
/* One tick of the rules, without the sound. */
void stardust_step(struct state *state, bp_frame *frame);

#endif
