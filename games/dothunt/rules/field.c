#include "field.h"

#include "hooks.h"

enum { TURN = 256, CURSOR_STEP_X = 2, CURSOR_STEP_Y = 1 };

/* The cursor less the dot, for a hit. */
enum { HIT_LEFT = -7, HIT_RIGHT = 6, HIT_UP = -4, HIT_DOWN = 4 };

static struct spot spot_on_path(const struct field *field, const struct item *item) {
    int ticks = field->age;
    if (item->path.once_live) {
        int dot = item->path.once_live - 1;
        ticks = field->live > dot ? 0 : field->age - field->live_since[dot];
    }
    return spot_at(path_position(&item->path, item->home, ticks + item->rank * item->path.stagger));
}

/* Items without a path are left where they are, or where a hook put them. */
static void follow_paths(const struct field *field, struct mover *movers, const struct item *items,
                         int count) {
    for (int i = 0; i < count; i++) {
        if (items[i].path.kind != PATH_STILL) {
            movers[i].at = spot_on_path(field, &items[i]);
        }
    }
}

void start_field(struct field *field, const struct level *level) {
    *field = (struct field){.seed = field->seed, .cursor = field->cursor, .found = NO_DOT};
    make_live(field, level->dot_count - 1);
    for (int i = 0; i < level->dot_count; i++) {
        field->dots[i].at = spot_on_path(field, &level->dots[i]);
    }
    for (int i = 0; i < level->arrow_count; i++) {
        field->arrows[i].at = spot_on_path(field, &level->arrows[i]);
        field->arrows[i].angle = (bp_angle)bp_random(&field->seed, TURN);
    }
    if (level->hook && level->hook->start) {
        level->hook->start(field, level);
    }
}

void move_field(struct field *field, const struct level *level) {
    field->age++;
    follow_paths(field, field->dots, level->dots, level->dot_count);
    follow_paths(field, field->arrows, level->arrows, level->arrow_count);
    if (level->hook) {
        level->hook->tick(field, level);
    }
}

static bp_angle turned_towards(bp_angle angle, bp_angle bearing) {
    int gap = (bp_angle)(bearing - angle + TURN / 2) - TURN / 2;
    int step = gap / 4;
    return (bp_angle)(angle + (step != 0 ? step : bp_sign(gap)));
}

void aim_arrows(struct field *field, const struct level *level) {
    struct spot dot = field->dots[field->live].at;
    for (int i = 0; i < level->arrow_count; i++) {
        struct mover *arrow = &field->arrows[i];
        bp_angle bearing = bp_atan2(dot.y - arrow->at.y, dot.x - arrow->at.x);
        arrow->angle = turned_towards(arrow->angle, bearing);
    }
}

void steer_cursor(struct field *field, int across, int down) {
    place_cursor(field, (bp_point){field->cursor.x + across * CURSOR_STEP_X,
                                   field->cursor.y + down * CURSOR_STEP_Y});
}

void place_cursor(struct field *field, bp_point place) {
    field->cursor.x = (int16_t)bp_clamp(place.x, 0, FIELD_WIDTH - 1);
    field->cursor.y = (int16_t)bp_clamp(place.y, 0, FIELD_HEIGHT - 1);
}

bool cursor_on_dot(const struct field *field) {
    int across = field->cursor.x - field->dots[field->live].at.x;
    int down = field->cursor.y - field->dots[field->live].at.y;
    return across >= HIT_LEFT && across <= HIT_RIGHT && down >= HIT_UP && down <= HIT_DOWN;
}

void reveal_dot(struct field *field) {
    field->found = field->live;
    field->found_at = field->dots[field->live].at;
}

void make_live(struct field *field, int dot) {
    field->live = (int16_t)dot;
    field->live_since[dot] = field->age;
}

int arrow_face(const struct mover *arrow) {
    return arrow->angle / 2;
}
