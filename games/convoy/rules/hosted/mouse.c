/* Play by mouse, as the buttons that direct steering would need. A click turns the master to the
   pointer and fires. Holding the button drives him there, and fires nothing, since a stray shot
   would move a barrel. */
#include "rules/rules.h"

enum {
    CLICK_TICKS = 10, /* a longer press is a hold */
    BODY_HEIGHT = 5,  /* players click on a thing's body, which is this far above its place */
    NEAR_ENOUGH = 1   /* he can move two units in a tick, so he would hunt about a nearer goal */
};

/* The way from the master to the place on the road that is `drop` pixels below the pointer. */
static void find_way(const struct state *state, int drop, bp_point *way) {
    const struct object *master = &state->objects[state->master];
    int sum = 2 * (ORIGIN_Y - state->mouse_y - drop) + 1;
    int difference = state->mouse_x - ORIGIN_X;
    way->x = (sum - difference) / 2 - master->x;
    way->y = (sum + difference) / 2 + zone_start(state->zone) - master->y;
}

static uint8_t aim(const struct state *state) {
    bp_point way;
    find_way(state, BODY_HEIGHT, &way);
    return buttons_for_heading(nearest_heading(way.x, way.y)) | BP_JUMP;
}

static uint8_t towards(int gap, uint8_t less, uint8_t more) {
    return gap > NEAR_ENOUGH ? more : gap < -NEAR_ENOUGH ? less : 0;
}

/* He goes diagonally until he is in line with the pointer, so that it picks his lane. */
static uint8_t drive(const struct state *state) {
    int x = state->objects[state->master].x;
    bp_point way;
    find_way(state, 0, &way);
    return towards(bp_clamp(way.x, -x, LEFT_EDGE - x), BP_RIGHT, BP_LEFT) |
           towards(way.y, BP_DOWN, BP_UP);
}

void read_mouse(struct state *state, const bp_frame *frame, struct buttons *buttons) {
    bool goes_down = frame->pointing && bp_pressed(frame, BP_FIRE);
    /* While keys steer, the mouse's button is one more key that fires. */
    state->by_mouse =
        (goes_down || state->mouse_ticks > 0) && !bp_held(frame, DIRECTIONS | BP_JUMP);
    if (!state->by_mouse) {
        state->mouse_ticks = 0;
        return;
    }
    if (frame->pointing) {
        state->mouse_x = (uint8_t)bp_clamp(frame->pointer.x, 0, UINT8_MAX);
        state->mouse_y = (uint8_t)bp_clamp(frame->pointer.y, 0, UINT8_MAX);
    }
    if (bp_held(frame, BP_FIRE)) {
        state->mouse_ticks = (uint8_t)bp_min(state->mouse_ticks + 1, CLICK_TICKS + 1);
        buttons->held = state->mouse_ticks > CLICK_TICKS ? drive(state) : aim(state);
    } else {
        buttons->held = (uint8_t)(state->mouse_ticks > CLICK_TICKS ? 0 : aim(state) | BP_FIRE);
        state->mouse_ticks = 0;
    }
    buttons->pressed = buttons->held;
}
