/* The way from screen to screen, and the high score. */
#include "rules.h"

enum {
    START_BUTTONS = BP_FIRE | BP_JUMP | BP_START,
    MAX_SCORE = 999999,                /* what the panel has room for */
    KEEP_TICKS = 2 * TICKS_PER_SECOND, /* how often a rising high score is stored */
    OVER_DEAF_TICKS = TICKS_PER_SECOND /* a player who is still firing gets to see the end */
};

static const char HIGH_SCORE[] = "high-score";

static void show(struct state *state, enum screen screen) {
    state->screen = (uint8_t)screen;
    state->screen_ticks = 0;
}

static void begin_lap(struct state *state, const struct content *content, int zone) {
    start_lap(state, content, zone);
    show(state, SCREEN_PLAY);
    state->events |= EVENT_START;
}

static void begin_game(struct state *state, const struct content *content, int zone) {
    state->lap = 1;
    state->score = 0;
    state->new_record = false;
    state->practice = zone != FIRST_ZONE;
    begin_lap(state, content, zone);
    if (state->practice) {
        park_convoy(state);
    }
}

void convoy_init(void *self, bp_frame *frame) {
    struct state *state = self;
    state->seed = frame->seed;
    state->steering = frame->options[OPTION_STEERING];
    bp_recall(frame, HIGH_SCORE, &state->high_score, 1);
    state->high_score = bp_clamp(state->high_score, 0, MAX_SCORE);
    state->first_zone = (uint8_t)(frame->level == BP_NO_LEVEL ? FIRST_ZONE : frame->level);
    begin_game(state, frame->content, state->first_zone);
    if (frame->level == BP_NO_LEVEL) {
        show(state, SCREEN_TITLE);
    }
}

/* The title, the guide, the lesson and the demo. A direction turns the page early. */
static void attract(struct state *state, const bp_frame *frame) {
    static const struct {
        uint32_t page_ticks, pages;
        enum screen next;
    } SHOWS[] = {[SCREEN_TITLE] = {TITLE_TICKS, 1, SCREEN_GUIDE},
                 [SCREEN_GUIDE] = {GUIDE_PAGE_TICKS, GUIDE_PAGES, SCREEN_LESSON},
                 [SCREEN_LESSON] = {LESSON_TICKS, 1, SCREEN_DEMO},
                 [SCREEN_DEMO] = {DEMO_TICKS, 1, SCREEN_TITLE}};
    if (bp_pressed(frame, START_BUTTONS)) {
        begin_game(state, frame->content, state->first_zone);
        return;
    }
    uint32_t page_ticks = SHOWS[state->screen].page_ticks;
    if (bp_pressed(frame, DIRECTIONS)) {
        state->screen_ticks += page_ticks - state->screen_ticks % page_ticks;
    }
    if (state->screen_ticks >= page_ticks * SHOWS[state->screen].pages) {
        show(state, SHOWS[state->screen].next);
    }
    if (state->screen == SCREEN_LESSON) {
        play_lesson(state);
    } else if (state->screen == SCREEN_DEMO) {
        play_demo(state, frame->content);
    }
}

static void on_the_road(struct state *state, const bp_frame *frame) {
    enum outcome outcome = play(state, (struct buttons){frame->held, frame->pressed});
    if (outcome == ARRIVED) {
        show(state, SCREEN_VICTORY);
        begin_victory(state);
    } else if (outcome == LOST) {
        show(state, SCREEN_OVER);
        state->events |= EVENT_GAME_OVER;
    }
}

static void victory(struct state *state, const bp_frame *frame) {
    celebrate(state);
    if (state->screen_ticks == VICTORY_TICKS) {
        state->lap++;
        begin_lap(state, frame->content, FIRST_ZONE);
    }
}

static void game_over(struct state *state, const bp_frame *frame) {
    fade_remains(state);
    unsigned pressed = state->screen_ticks > OVER_DEAF_TICKS ? frame->pressed : 0;
    if (pressed & BP_UP) {
        begin_game(state, frame->content, state->furthest_zone);
    } else if (state->screen_ticks == OVER_TICKS || (pressed & START_BUTTONS)) {
        show(state, SCREEN_TITLE);
    }
}

/* The demo, practice and other roads set no record. */
static void track_high_score(struct state *state, bp_frame *frame) {
    const struct content *content = frame->content;
    state->score = bp_clamp(state->score, 0, MAX_SCORE);
    if (state->screen < SCREEN_PLAY || state->practice || content->custom) {
        return;
    }
    if (state->score > state->high_score) {
        state->high_score = state->score;
        state->new_record = true;
    }
    if (state->new_record && state->screen_ticks % KEEP_TICKS == 0) {
        bp_keep(frame, HIGH_SCORE, &state->high_score, 1);
    }
}

void convoy_step(struct state *state, bp_frame *frame) {
    static void (*const TICKS[])(struct state *, const bp_frame *) = {
        [SCREEN_TITLE] = attract, [SCREEN_GUIDE] = attract,    [SCREEN_LESSON] = attract,
        [SCREEN_DEMO] = attract,  [SCREEN_PLAY] = on_the_road, [SCREEN_VICTORY] = victory,
        [SCREEN_OVER] = game_over};
    state->events = 0;
    state->screen_ticks++;
    state->steering = frame->options[OPTION_STEERING];
    TICKS[state->screen](state, frame);
    track_high_score(state, frame);
}
