#include "player.h"

#include <math.h>

/* It takes a second over each dot before it touches a key, and longer over the title. */
enum { THINKING_TICKS = 50, READING_TICKS = 200 };

struct estimate {
    double x, y;
};

/* The place nearest to all the arrows' lines, by least squares. A line is trusted less the further
   its arrow is from `near`. */
static struct estimate cross_lines(const struct player *player, const struct mover *arrows,
                                   int count, struct estimate near) {
    uint32_t seed = player->seed;
    const double radians_per_face = acos(-1) / 64;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    struct estimate pull = {0, 0};
    for (int i = 0; i < count; i++) {
        int face = arrow_face(&arrows[i]) + bp_random(&seed, 2 * player->error + 1) - player->error;
        double normal_x = -sin(face * radians_per_face);
        double normal_y = cos(face * radians_per_face);
        double offset = normal_x * arrows[i].at.x + normal_y * arrows[i].at.y;
        double weight = 1 / (ITEM_SIZE + hypot(arrows[i].at.x - near.x, arrows[i].at.y - near.y));
        xx += weight * normal_x * normal_x;
        xy += weight * normal_x * normal_y;
        yy += weight * normal_y * normal_y;
        pull.x += weight * normal_x * offset;
        pull.y += weight * normal_y * offset;
    }
    double determinant = xx * yy - xy * xy;
    if (determinant < 1e-9) {
        return near;
    }
    return (struct estimate){(yy * pull.x - xy * pull.y) / determinant,
                             (xx * pull.y - xy * pull.x) / determinant};
}

static unsigned key_towards(double gap, double slack, unsigned less, unsigned more) {
    return gap > slack ? more : gap < -slack ? less : 0;
}

unsigned choose_buttons(struct player *player, const struct rig *rig) {
    const struct hunt *hunt = &rig->hunt;
    if (hunt->screen == SCREEN_TITLE) {
        return hunt->screen_age >= READING_TICKS ? BP_FIRE : 0;
    }
    if (hunt->screen != SCREEN_PLAY || ++player->watched < THINKING_TICKS) {
        return 0;
    }
    struct estimate cursor = {hunt->field.cursor.x, hunt->field.cursor.y};
    int count = shown_level(hunt, &rig->content)->arrow_count;
    struct estimate dot = cross_lines(player, hunt->field.arrows, count, cursor);
    unsigned keys = key_towards(dot.x - cursor.x, 2.5, BP_LEFT, BP_RIGHT) |
                    key_towards(dot.y - cursor.y, 1.5, BP_UP, BP_DOWN);
    if (keys && player->decided == 0) {
        return keys;
    }
    if (player->decided++ < player->lag) {
        return 0;
    }
    player->seed = (uint32_t)bp_random(&player->seed, INT32_MAX);
    player->decided = 0;
    player->watched = 0;
    return BP_FIRE;
}
