/* The ground, and moving against it. Bodies move a pixel at a time, so none can enter a wall. */
#include "rules.h"

enum terrain terrain_at(const struct world *world, int x, int y) {
    const struct level *level = world->level;
    if (x < 0 || x >= level->width) {
        return TERRAIN_SOLID;
    }
    if (y >= level->height) {
        return TERRAIN_AIR;
    }
    int row = bp_max(y, 0) / CELL;
    int cell = level->terrain[row * (level->width / CELL) + x / CELL];
    if (cell >= TERRAIN_CRACKED) {
        const struct actor *wall = &world->state->actors[cell - TERRAIN_CRACKED];
        bool shut =
            wall->kind == KIND_CRACKED || (wall->kind == KIND_GATE && wall->act == ACT_MOVE);
        return shut ? TERRAIN_SOLID : TERRAIN_AIR;
    }
    if (y < 0) {
        return cell >= TERRAIN_SOLID ? TERRAIN_SOLID : TERRAIN_AIR;
    }
    return (enum terrain)cell;
}

enum { WALLS = 1 << TERRAIN_SOLID | 1 << TERRAIN_CLING };

/* The kinds of terrain in a box, as bits. */
static unsigned terrain_in(const struct world *world, bp_rect box) {
    unsigned found = 0;
    for (int y = box.y & -CELL; y < box.y + box.height; y += CELL) {
        for (int x = box.x & -CELL; x < box.x + box.width; x += CELL) {
            found |= 1U << terrain_at(world, x, y);
        }
    }
    return found;
}

bool in_wall(const struct world *world, bp_rect box) {
    return terrain_in(world, box) & WALLS;
}

bool in_hazard(const struct world *world, bp_rect box) {
    return terrain_in(world, box) & 1U << TERRAIN_HAZARD;
}

bool supported(const struct world *world, bp_rect box) {
    bp_rect under = {box.x, box.y + box.height, box.width, 1};
    return under.y % CELL == 0 && terrain_in(world, under) & (WALLS | 1U << TERRAIN_PLATFORM);
}

void apply_gravity(struct body *body) {
    body->speed_y = (int16_t)approach(body->speed_y, MAX_FALL, GRAVITY);
}

static bool move_across(const struct world *world, struct body *body) {
    int step = bp_sign(body->speed_x);
    bp_rect box = box_of(body);
    body->x += body->speed_x;
    for (int target = whole_pixels(body->x); box.x != target; box.x += step) {
        if (in_wall(world, shifted(box, step, 0))) {
            body->x = box.x * PIXEL;
            body->speed_x = 0;
            return true;
        }
    }
    return false;
}

static void move_up_or_down(const struct world *world, struct body *body) {
    bool rising = body->speed_y < 0;
    bp_rect box = box_of(body);
    body->y += body->speed_y;
    int target = whole_pixels(body->y);
    while (box.y > target && !in_wall(world, shifted(box, 0, -1))) {
        box.y--;
    }
    while (box.y < target && !supported(world, box)) {
        box.y++;
    }
    body->grounded = !rising && supported(world, box);
    if (body->grounded || box.y != target) {
        body->y = box.y * PIXEL;
        body->speed_y = 0;
    }
}

bool move_body(const struct world *world, struct body *body) {
    bool stopped = move_across(world, body);
    move_up_or_down(world, body);
    return stopped;
}

bool fell_out(const struct world *world, const struct body *body) {
    return box_of(body).y > world->level->height;
}
