/* The way from screen to screen. */
#include "rules.h"

void show(struct state *state, enum screen screen) {
    state->screen = (uint8_t)screen;
    state->screen_ticks = 0;
    state->idle_ticks = 0;
    state->choice = 0;
    state->reading = false;
}

static void begin_lap(struct state *state, const struct content *content, uint8_t zone) {
    start_lap(state, content, zone);
    show(state, SCREEN_PLAY);
    state->events |= EVENT_START;
}

void start_game(struct state *state, const struct content *content, uint8_t zone) {
    state->lap = 1;
    state->score = 0;
    state->new_record = false;
    state->practice = zone != FIRST_ZONE;
    begin_lap(state, content, zone);
    if (state->practice) {
        park_convoy(state);
    }
}

static void init(struct state *state, const bp_frame *frame) {
    state->rules = (uint8_t)frame->rules;
    state->seed = frame->seed;
    state->steering = frame->options[OPTION_STEERING];
    state->best_zone = FIRST_ZONE;
    if (!BP_8BIT) {
        recall_records(state, frame);
    }
    state->first_zone = (uint8_t)(frame->level == BP_NO_LEVEL ? FIRST_ZONE : frame->level);
    start_game(state, frame->content, state->first_zone);
    if (frame->level == BP_NO_LEVEL) {
        show(state, SCREEN_TITLE);
    }
}

void convoy_init(void *self, bp_frame *frame) {
    init(self, frame);
}

static void before_the_game(struct state *state, bp_frame *frame) {
    if (FIRST_RULES(state)) {
        attract_without_menus(state, frame);
    } else {
        work_menus(state, frame);
    }
    if (state->screen == SCREEN_LESSON) {
        play_lesson(state);
    } else if (state->screen == SCREEN_DEMO) {
        play_demo(state, frame->content);
    }
}

static void on_the_road(struct state *state, bp_frame *frame) {
    struct buttons buttons = {(uint8_t)frame->held, (uint8_t)frame->pressed};
    enum outcome outcome;
    if (!BP_8BIT && !FIRST_RULES(state)) {
        read_mouse(state, frame, &buttons);
    }
    outcome = play(state, &buttons);
    if (outcome == ARRIVED) {
        show(state, SCREEN_VICTORY);
        begin_victory(state);
    } else if (outcome == LOST) {
        show(state, SCREEN_OVER);
        state->events |= EVENT_GAME_OVER;
    }
}

static void victory(struct state *state, bp_frame *frame) {
    celebrate(state);
    if (state->screen_ticks == VICTORY_TICKS) {
        state->lap++;
        begin_lap(state, frame->content, FIRST_ZONE);
    }
}

static void game_over(struct state *state, bp_frame *frame) {
    fade_remains(state);
    if (state->screen_ticks <= OVER_DEAF_TICKS) {
        return;
    }
    if (FIRST_RULES(state)) {
        end_without_menus(state, frame);
    } else {
        work_menus(state, frame);
    }
}

static void count_tick(struct state *state) {
    state->screen_ticks++;
}

void convoy_step(struct state *state, bp_frame *frame) {
    state->events = 0;
    count_tick(state);
    state->steering = frame->options[OPTION_STEERING];
    if (state->screen < SCREEN_PLAY) {
        before_the_game(state, frame);
    } else if (state->screen == SCREEN_PLAY) {
        on_the_road(state, frame);
    } else if (state->screen == SCREEN_VICTORY) {
        victory(state, frame);
    } else {
        game_over(state, frame);
    }
    track_records(state, frame);
}
