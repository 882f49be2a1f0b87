/* What every item does on every tick. */
#include "dothunt.h"

enum { TURN = 256 };

static struct spot spot_on_path(const struct item *item) {
    tick_count age = now.field.age;
    if (item->path.once_live) {
        int dot = item->path.once_live - 1;
        age = now.field.live > dot ? 0 : now.field.age - now.field.live_since[dot];
    }
    bp_point at =
        path_position(&item->path, item->home, (int)age + item->rank * item->path.stagger);
    return (struct spot){(uint8_t)at.x, (uint8_t)at.y};
}

static void place(struct mover *movers, const struct item *items, int count) {
    for (int i = 0; i < count; i++) {
        movers[i].at = spot_on_path(&items[i]);
        movers[i].is_free = items[i].path.kind == PATH_STILL;
    }
}

void place_movers(void) {
    place(now.field.dots, now_level->dots, now_level->dot_count);
    place(now.field.arrows, now_level->arrows, now_level->arrow_count);
}

static void follow(struct mover *movers, const struct item *items, int count) {
    for (int i = 0; i < count; i++) {
        if (!movers[i].is_free) {
            movers[i].at = spot_on_path(&items[i]);
        }
    }
}

void follow_paths(void) {
    follow(now.field.dots, now_level->dots, now_level->dot_count);
    follow(now.field.arrows, now_level->arrows, now_level->arrow_count);
}

static bp_angle turned_towards(bp_angle angle, bp_angle bearing) {
    int gap = (bp_angle)(bearing - angle + TURN / 2) - TURN / 2;
    int step = gap / 4;
    return (bp_angle)(angle + (step != 0 ? step : bp_sign(gap)));
}

void aim_arrows(void) {
    struct spot dot = live_mover()->at;
    for (int i = 0; i < now.field.arrow_count; i++) {
        struct mover *arrow = &now.field.arrows[i];
        bp_angle bearing = bp_atan2(dot.y - arrow->at.y, dot.x - arrow->at.x);
        arrow->angle = turned_towards(arrow->angle, bearing);
    }
}

uint8_t arrow_face(const struct mover *arrow) {
    return arrow->angle / 2;
}
