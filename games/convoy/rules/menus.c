/* The screens that have a menu, from rules 2 on: the title, the guide, the choice of a zone, and
   the end of a game. */
#include "rules.h"

static void select_action(struct state *state, enum action action) {
    const struct bar *bar = bar_of(state);
    state->choice = (uint8_t)(bar->count - 1);
    while (state->choice > 0 && bar->actions[state->choice] != action) {
        state->choice--;
    }
}

/* Its name has been seen to grow once, and now stands ready. */
static void return_to_title(struct state *state, enum action selected) {
    show(state, SCREEN_TITLE);
    state->screen_ticks = TITLE_BUILT;
    select_action(state, selected);
}

/* The lesson is the guide's last page. */
static void open_page(struct state *state, int page, enum action selected) {
    show(state, page < GUIDE_PAGES ? SCREEN_GUIDE : SCREEN_LESSON);
    state->page = (uint8_t)page;
    select_action(state, selected);
}

static void read_page(struct state *state, int page, enum action selected) {
    open_page(state, page, selected);
    state->reading = true;
}

static void offer_zones(struct state *state, int selected) {
    show(state, SCREEN_ZONES);
    state->choice = TILE_OF_ZONE(selected);
}

static void act(struct state *state, const bp_frame *frame, enum action action) {
    switch (action) {
    case ACTION_START:
        start_game(state, frame->content, state->first_zone);
        break;
    case ACTION_PRACTISE:
        offer_zones(state, state->screen == SCREEN_OVER ? state->furthest_zone : state->best_zone);
        break;
    case ACTION_GUIDE:
        read_page(state, 0, ACTION_NEXT);
        break;
    case ACTION_NEXT:
        read_page(state, state->page + 1,
                  state->page + 1 < GUIDE_PAGES ? ACTION_NEXT : ACTION_TITLE);
        break;
    case ACTION_BACK:
        if (state->page > 0) {
            read_page(state, state->page - 1, ACTION_BACK);
        } else {
            return_to_title(state, ACTION_GUIDE);
        }
        break;
    default:
        return_to_title(state, ACTION_START);
    }
}

static void work_bar(struct state *state, bp_frame *frame) {
    const struct bar *bar = bar_of(state);
    if (bp_menu(frame, bar->places, bar->count, &state->choice)) {
        act(state, frame, (enum action)bar->actions[state->choice]);
    } else if (state->screen != SCREEN_TITLE && bp_go_back(frame)) {
        act(state, frame, state->screen == SCREEN_OVER ? ACTION_TITLE : ACTION_BACK);
    }
}

static void choose_zone(struct state *state, bp_frame *frame) {
    bool chosen = bp_menu(frame, zone_tiles, TILE_OF_ZONE(state->best_zone) + 1, &state->choice);
    if (bp_go_back(frame) || (chosen && state->choice == BACK_TILE)) {
        return_to_title(state, ACTION_PRACTISE);
    } else if (chosen) {
        start_game(state, frame->content, ZONE_OF_TILE(state->choice));
    }
}

static void watch_demo(struct state *state, bp_frame *frame) {
    bool goes_on = bp_go_on(frame);
    if (bp_go_back(frame) || goes_on) {
        return_to_title(state, ACTION_START);
    }
}

/* Left alone, the title, the guide and the demo follow each other. A page that the player has
   turned to stays. */
static void move_on_when_idle(struct state *state, const bp_frame *frame) {
    static const uint16_t LENGTHS[] = {TITLE_TICKS, GUIDE_PAGE_TICKS, LESSON_TICKS, DEMO_TICKS};
    if (frame->held || frame->pointing || state->reading || state->screen > SCREEN_DEMO) {
        state->idle_ticks = 0;
    } else if (++state->idle_ticks < LENGTHS[state->screen]) {
        return;
    } else if (state->screen < SCREEN_LESSON) {
        open_page(state, state->screen == SCREEN_TITLE ? 0 : state->page + 1, ACTION_START);
    } else {
        show(state, state->screen == SCREEN_LESSON ? SCREEN_DEMO : SCREEN_TITLE);
    }
}

void work_menus(struct state *state, bp_frame *frame) {
    move_on_when_idle(state, frame);
    if (state->screen == SCREEN_ZONES) {
        choose_zone(state, frame);
    } else if (state->screen == SCREEN_DEMO) {
        watch_demo(state, frame);
    } else {
        work_bar(state, frame);
    }
}
