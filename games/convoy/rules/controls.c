/* Turns the buttons into the master's heading, speed and shots. */
#include "rules.h"

enum {
    TURN_TICKS = 5,   /* between classic turns while a button is held */
    GEAR_TICKS = 10,  /* and between changes of speed */
    TAP_TICKS = 9,    /* no button repeats sooner, or one tap would often turn him twice */
    ACCELERATION = 2, /* in direct steering, so that a tap moves him by a unit or two */
    GRAZE = 2,        /* he steers round a corner that he would clip by this much */
    RELEASE_TICKS = 4 /* how far apart a player lets go of the two buttons of a diagonal */
};

uint8_t buttons_for_heading(uint8_t heading) {
    static const uint8_t BUTTONS[HEADINGS] = {
        BP_UP,   BP_UP | BP_RIGHT,  BP_RIGHT, BP_DOWN | BP_RIGHT,
        BP_DOWN, BP_DOWN | BP_LEFT, BP_LEFT,  BP_UP | BP_LEFT};
    return BUTTONS[heading];
}

static int8_t axis(uint8_t held, uint8_t less, uint8_t more) {
    return (int8_t)(((held & more) != 0) - ((held & less) != 0));
}

/* By the directions that are held. Opposite ones cancel, and HEADINGS is no heading. */
// clang-format off
static const uint8_t HEADING_FOR_BUTTONS[DIRECTIONS + 1] = {
    /*           neither   up           down        both */
    /* neither */ HEADINGS, AHEAD,       BACK,       HEADINGS,
    /* left    */ LEFT,     AHEAD_LEFT,  BACK_LEFT,  LEFT,
    /* right   */ RIGHT,    AHEAD_RIGHT, BACK_RIGHT, RIGHT,
    /* both    */ HEADINGS, AHEAD,       BACK,       HEADINGS,
};
// clang-format on

static void speed_up(struct object *master) {
    uint8_t speed = (uint8_t)(master->speed + ACCELERATION);
    if (master->timer > 0) {
        master->speed = speed < SLOW ? speed : SLOW;
    } else {
        master->speed = speed < FAST ? speed : FAST;
    }
}

static void steer_direct(struct state *state, struct object *master,
                         const struct buttons *buttons) {
    uint8_t heading = HEADING_FOR_BUTTONS[buttons->held & DIRECTIONS];
    if (heading == HEADINGS) {
        state->turn_wait = 0;
        come_to_rest(state, master);
        return;
    }
    /* A diagonal outlasts the first of its buttons for a moment, or he could never stop on one. */
    if (is_diagonal(heading)) {
        master->heading = heading;
        state->turn_wait = RELEASE_TICKS + 1;
    } else if (state->turn_wait == 0 || (buttons->pressed & DIRECTIONS)) {
        master->heading = heading;
        state->turn_wait = 0;
    }
    if (buttons->held & BP_JUMP) {
        come_to_rest(state, master);
    } else {
        speed_up(master);
    }
}

/* Whether a button acts on this tick: when it goes down, and then whenever `wait` runs out. */
static bool repeats(const struct buttons *buttons, uint8_t these, uint8_t *wait, uint8_t period) {
    if (buttons->pressed & these) {
        *wait = period > TAP_TICKS ? period : TAP_TICKS;
        return true;
    }
    if ((buttons->held & these) && *wait == 0) {
        *wait = period;
        return true;
    }
    return false;
}

static void steer_classic(struct state *state, struct object *master,
                          const struct buttons *buttons) {
    if (repeats(buttons, BP_LEFT | BP_RIGHT, &state->turn_wait, TURN_TICKS)) {
        master->heading = turned(master->heading, axis(buttons->held, BP_LEFT, BP_RIGHT));
    }
    if (repeats(buttons, BP_UP | BP_DOWN, &state->gear_wait, GEAR_TICKS)) {
        int gear = master->speed / SLOW + axis(buttons->held, BP_DOWN, BP_UP);
        master->speed = (uint8_t)bp_clamp(gear * SLOW, 0, FAST);
    }
}

/* The mouse, the lesson and the demo use direct steering, whatever the player chose. */
static bool steers_directly(const struct state *state) {
    return state->steering == STEERING_DIRECT || state->by_mouse || state->screen != SCREEN_PLAY;
}

static bool is_clear(struct state *state, const struct object *master, int x, int y) {
    return on_road(x, y) && !obstacle_at(state, master, x, y);
}

/* Whether a few clear steps to one side would let him go on. */
static bool leads_round(struct state *state, const struct object *master, uint8_t side) {
    const struct step *ahead = &heading_steps[master->heading];
    int x = master->x;
    int y = master->y;
    for (int steps = 0; steps < GRAZE; steps++) {
        x += heading_steps[side].x;
        y += heading_steps[side].y;
        if (!is_clear(state, master, x, y)) {
            return false;
        }
        if (is_diagonal(master->heading) || is_clear(state, master, x + ahead->x, y + ahead->y)) {
            return true;
        }
    }
    return false;
}

/* He means to go through a brick that he runs straight at, as between the flames of zone 19. */
static bool faces_brick(struct state *state, const struct object *master) {
    const struct step *ahead = &heading_steps[master->heading];
    const struct object *other =
        obstacle_at(state, master, master->x + ahead->x, master->y + ahead->y);
    return other && other->kind == KIND_BRICK && !is_diagonal(master->heading);
}

/* A blocked diagonal slides along the wall, and a straight run slips round a corner. Neither step
   touches anything, so he is never steered into a flame, and never moves a barrel by it. */
static bool slip(struct state *state, struct object *master) {
    int eighths = is_diagonal(master->heading) ? 1 : 2;
    for (int way = -1; way <= 1; way += 2) {
        uint8_t side = turned(master->heading, way * eighths);
        if (leads_round(state, master, side)) {
            return try_step(state, master, side);
        }
    }
    return false;
}

void bump(struct state *state, struct object *master) {
    if (steers_directly(state) && !faces_brick(state, master) && slip(state, master)) {
        return;
    }
    /* Leaning on a wall is one bump, not one for each step that it refuses. */
    if (master->timer == 0) {
        state->events |= EVENT_BUMP;
    }
    master->timer = CONTACT_TICKS;
    master->speed = master->speed > SLOW ? SLOW : 0;
}

static void fire(struct state *state, const struct object *master) {
    /* Take an unused record before one that still shows a spark. */
    uint8_t record = FIRST_SHOT;
    for (uint8_t other = FIRST_SHOT; other < FIRST_SHOT + SHOTS; other++) {
        if (state->objects[record].kind == KIND_SHOT || state->objects[other].kind == KIND_NONE) {
            record = other;
        }
    }
    struct placing shot = {master->y, master->x, KIND_SHOT, master->heading, SHOT_SPEED};
    place_object(state, record, &shot)->range = ZONE_LENGTH;
    state->shots_ready--;
    state->events |= EVENT_FIRE;
}

static void count_down_waits(struct state *state) {
    bp_count_down(&state->turn_wait);
    bp_count_down(&state->gear_wait);
    bp_count_down(&state->fire_wait);
}

static void work_gun(struct state *state, const struct buttons *buttons) {
    if (state->shots_ready > 0 && repeats(buttons, BP_FIRE, &state->fire_wait, RELOAD_TICKS)) {
        fire(state, &state->objects[state->master]);
    }
}

void control_master(struct state *state, const struct buttons *buttons) {
    struct object *master = &state->objects[state->master];
    count_down_waits(state);
    bp_count_down(&master->timer);
    if (steers_directly(state)) {
        steer_direct(state, master, buttons);
    } else {
        steer_classic(state, master, buttons);
    }
    if ((buttons->held | buttons->pressed) & BP_FIRE) {
        work_gun(state, buttons);
    }
}
