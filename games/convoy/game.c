/* Convoy as the host sees it: the screens and their order, the high score, and the report. */
#include "assets.h"
#include "rules/rules.h"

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

static void init(void *self, bp_frame *frame) {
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

static const struct {
    const char *name, *page; /* in the report */
    void (*tick)(struct state *state, const bp_frame *frame);
} SCREENS[] = {
    [SCREEN_TITLE] = {"title", "name", attract},    [SCREEN_GUIDE] = {"title", "guide", attract},
    [SCREEN_LESSON] = {"title", "lesson", attract}, [SCREEN_DEMO] = {"title", "demo", attract},
    [SCREEN_PLAY] = {"play", NULL, on_the_road},    [SCREEN_VICTORY] = {"victory", NULL, victory},
    [SCREEN_OVER] = {"over", NULL, game_over},
};

static void tick(void *self, bp_frame *frame) {
    struct state *state = self;
    state->events = 0;
    state->screen_ticks++;
    state->steering = frame->options[OPTION_STEERING];
    SCREENS[state->screen].tick(state, frame);
    track_high_score(state, frame);
    convoy_sound(state, frame);
}

static void report(const void *self, const void *content, bp_report *out) {
    (void)content;
    const struct state *state = self;
    bp_report_text(out, "screen", SCREENS[state->screen].name);
    if (SCREENS[state->screen].page) {
        bp_report_text(out, "page", SCREENS[state->screen].page);
    }
    bp_report_number(out, "lap", state->lap);
    bp_report_number(out, "zone", state->zone);
    bp_report_number(out, "vortons", state->vortons);
    bp_report_number(out, "score", state->score);
    bp_report_number(out, "high_score", state->high_score);
    bp_report_number(out, "time", state->time);
    bp_report_number(out, "shots_ready", state->shots_ready);
    bp_report_array(out, "objects");
    for (int record = 0; record < state->count; record++) {
        const struct object *object = &state->objects[record];
        if (role_of(object) != ROLE_NONE) {
            bp_report_object(out, NULL);
            bp_report_text(out, "kind", kind_rules[object->kind].name);
            bp_report_number(out, "x", object->x);
            bp_report_number(out, "y", object->y);
            bp_report_number(out, "heading", object->heading);
            bp_report_end(out);
        }
    }
    bp_report_end(out);
}

static bool prepare(void *content, bp_job *job) {
    return read_road(content, road_text, job);
}

#ifndef BP_NO_FORMATS
static bool use_road(void *self, const char *path, bp_job *job) {
    struct content *content = self;
    bp_bytes text;
    if (!bp_read_file(job, path, &text) || !read_road(content, text, job)) {
        return false;
    }
    content->custom = true;
    return true;
}

static bool export_road(void *content, const char *path, bp_job *job) {
    (void)content;
    return bp_write_file(job, path, road_text);
}
#endif

static bp_level_range zones(const void *content) {
    (void)content;
    return (bp_level_range){0, FIRST_ZONE};
}

static int current_zone(const void *self) {
    const struct state *state = self;
    return state->screen == SCREEN_PLAY ? state->zone : BP_NO_LEVEL;
}

BP_GAME(.title = "Convoy",
        .help =
            "Clear the road, so that your four spare Vortons can push the Lasertron from zone 30\n"
            "to the alien ship in zone 0. Shoot the aliens, and pen the mines in with barrels\n"
            "and blocks. Up is up the road; hold jump to turn on the spot. In classic steering,\n"
            "left and right turn, and up and down change speed. --level N practises zone N.",
        .rules_version = 1, .machine = BP_ZX, .state_size = sizeof(struct state), .init = init,
        .tick = tick, .draw = convoy_draw, .report = report, .content_size = sizeof(struct content),
        .prepare = prepare, .levels = zones, .current_level = current_zone,
        .options = {[OPTION_STEERING] = {"steering",
                                         "hold the way to go, or turn and change speed",
                                         {"direct", "classic"}}},
        .file_flags = {
            {"levels", "play the road in this text file", BP_DESKTOP(use_road), false},
            {"export", "write the game's own road, to edit", BP_DESKTOP(export_road), true}})
