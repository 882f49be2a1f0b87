/* How each kind looks. Sprites are black ink and take their paper from the cells beneath. */
#include "view.h"

/* A Vorton's lights move on a frame each time that he has rolled this far. */
enum { ROLL_UNITS = 4 };

/* What chooses the frame. */
enum animation { BY_CLOCK, BY_STAGE, BY_ROLLING };

static const struct look {
    const bp_sprite *sprite;
    enum animation animation;
    int pace; /* the ticks, stages or units that a frame lasts */
} LOOKS[KINDS] = {
    [KIND_CYCLOPS] = {&cyclops_sprite, BY_CLOCK, 7},
    [KIND_TWOEYES] = {&twoeyes_sprite, BY_CLOCK, 5},
    [KIND_BIGMOUTH] = {&bigmouth_sprite, BY_CLOCK, 5},
    [KIND_DISC] = {&disc_sprite, BY_CLOCK, 3},
    [KIND_MINE] = {&mine_sprite, BY_CLOCK, 5},
    [KIND_FLAME] = {&flame_sprite, BY_CLOCK, 4},
    [KIND_TILE] = {&tile_sprite, BY_STAGE, 1},
    [KIND_GLASS] = {&glass_sprite, BY_STAGE, 1},
    [KIND_BRICK] = {&brick_sprite, BY_STAGE, 1},
    [KIND_BARREL] = {&barrel_sprite, BY_STAGE, 1},
    [KIND_BLOCK] = {&block_sprite, BY_STAGE, 1},
    [KIND_MASTER] = {&master_sprite, BY_ROLLING, ROLL_UNITS},
    [KIND_SPARE] = {&spare_sprite, BY_ROLLING, ROLL_UNITS},
    [KIND_LASERTRON] = {&lasertron_sprite, BY_CLOCK, 5},
    [KIND_SHOT] = {&shot_sprite, BY_CLOCK, 2},
    [KIND_BLAST] = {&blast_sprite, BY_STAGE, BLAST_TICKS / BLAST_FRAMES},
    [KIND_SPARK] = {&spark_sprite, BY_STAGE, SPARK_TICKS / SPARK_FRAMES},
};

static int frame_of(const struct object *object, const struct look *look, uint32_t ticks) {
    if (look->animation == BY_CLOCK) {
        return bp_cycle(ticks + object->phase, look->pace, look->sprite->frames);
    }
    if (look->animation == BY_STAGE) {
        return bp_min(object->stage / look->pace, look->sprite->frames - 1);
    }
    /* x counts double, or a diagonal would leave the sum as it was. */
    int roll = bp_cycle(object->y + 2 * object->x, look->pace, 2);
    return object->kind == KIND_MASTER ? roll * HEADINGS + object->heading : roll;
}

void draw_object(bp_display *display, const struct object *object, uint32_t ticks, bp_point foot) {
    const struct look *look = &LOOKS[object->kind];
    bool rubble = object->kind == KIND_BLAST && object->was == KIND_BRICK;
    int x = foot.x - FOOT_X;
    int y = foot.y - FOOT_Y;
    if (object->kind == KIND_DISC) {
        bp_draw_sprite(display, &shadow_sprite, 0, x, y);
        y -= object->height;
    }
    bp_draw_sprite(display, rubble ? &rubble_sprite : look->sprite, frame_of(object, look, ticks),
                   x, y);
}
