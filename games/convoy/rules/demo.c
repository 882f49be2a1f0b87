/* The attract demo: short scenes under the real rules. The master escorts the convoy by reflex
   alone, so the demo suits any road. */
#include "rules.h"

enum {
    SCENE_TICKS = DEMO_TICKS / 3,
    SIGHT = 96,       /* he shoots at what is this near */
    MINE_MARGIN = 32, /* and keeps this far from a mine */
    LEAST_LEAD = 16,  /* he sets off when the Lasertron is this close behind, */
    MOST_LEAD = 40    /* and waits for it when it is this far */
};

/* The zones where scenes start. Each showing carries on from the last. */
static const uint8_t SCENES[] = {28, 20, 15, 25, 9, 4, 22, 11, 6};

static bool in_line_of_fire(const struct object *master, const struct object *target) {
    const struct step *step = &heading_steps[heading_towards(master, target)];
    return magnitude((target->x - master->x) * step->y - (target->y - master->y) * step->x) <
           FOOTPRINT;
}

static uint8_t choose_buttons(const struct state *state) {
    const struct object *master = &state->objects[state->master];
    int lead = master->y - state->objects[LASERTRON].y;
    uint8_t buttons = lead < (master->speed > 0 ? MOST_LEAD : LEAST_LEAD) ? BP_UP : 0;
    int end = first_rank_from(state, master->y + SIGHT);
    for (int rank = first_rank_from(state, master->y - SIGHT / 2); rank < end; rank++) {
        const struct object *other = AT_RANK(state, rank);
        int ahead = other->y - master->y;
        if (is_alien(other) && in_line_of_fire(master, other)) {
            return buttons_for_heading(heading_towards(master, other)) | BP_JUMP | BP_FIRE;
        }
        if (other->kind == KIND_MINE && ahead > 0 && ahead < MINE_MARGIN) {
            buttons |= BP_JUMP;
        } else if (meetings[ROLE_SHOT][role_of(other)] == STRIKE && ahead > 0 &&
                   ahead < SIGHT / 2 && in_centre_lane(other->x)) {
            buttons |= BP_FIRE;
        }
    }
    return buttons;
}

void play_demo(struct state *state, const struct content *content) {
    if (state->screen_ticks == 0) {
        state->lap = 1;
        state->score = 0;
    }
    if ((unsigned)state->screen_ticks % SCENE_TICKS == 0) {
        start_lap(state, content, SCENES[state->demo_scene]);
        state->demo_scene = (uint8_t)((state->demo_scene + 1U) % sizeof SCENES);
    }
    if (state->vortons > 0 || state->death_pause > 0) {
        struct buttons buttons = {choose_buttons(state), 0};
        play(state, &buttons);
    }
}
