/* The way from screen to screen: the title, a guess, the clock, the score and the ending. */
#include "dothunt.h"

#include "assets.h"
#include "progress.h"

enum { POINTS_PER_UNIT = 10, POINTS_PER_TRY = 100 };

/* On the title the cursor waits this long after a find; the ending has a burst this often. */
enum { DEMO_WAIT_TICKS = 100, FIREWORK_TICKS = 32 };

enum { PANEL_HEIGHT = SCREEN_HEIGHT - FIELD_HEIGHT };

const bp_rect choice_places[CHOICES] = {
    {0, FIELD_HEIGHT, FIELD_WIDTH / 2, PANEL_HEIGHT},
    {FIELD_WIDTH / 2, FIELD_HEIGHT, FIELD_WIDTH / 2, PANEL_HEIGHT}};

/* Like `now`, these belong to the tick that is running. */
const struct level *now_level;
static bp_frame *frame;
static const bp_sound *tune;

const struct level *shown_level(const struct hunt *hunt, const struct content *content) {
    uint8_t screen = hunt->screen;
    return level_at(content, screen == SCREEN_TITLE ? TITLE_SCENE
                             : screen == SCREEN_WON ? ENDING_SCENE
                                                    : hunt->level);
}

/* The groups of levels take turns with the two tunes. */
static const bp_sound *choose_tune(void) {
    switch (now.screen) {
    case SCREEN_WON:
        return &ending_tune;
    case SCREEN_TITLE:
        return &title_tune;
    case SCREEN_FAILED:
        return NULL;
    }
    return (unsigned)now.level / LEVELS_PER_GROUP % 2 ? &title_tune : &search_tune;
}

static void follow_screen(void) {
    now_level = shown_level(&now, frame->content);
    tune = choose_tune();
}

static void show(uint8_t screen) {
    now.screen = screen;
    now.screen_age = 0;
    follow_screen();
}

static void start_screen(uint8_t screen) {
    show(screen);
    start_field();
}

static void play(const bp_sound *effect) {
    bp_play(frame, effect);
}

/* Whether the player asks for the next screen. */
static bool goes_on(void) {
    if (HAS_FIRST_RULES) {
        return bp_pressed(frame, BP_FIRE | BP_JUMP | BP_START);
    }
    return bp_go_on(frame);
}

static void choose_level(int number) {
    now.level = (int16_t)number;
    now.tries = (uint8_t)(level_at(frame->content, number)->dot_count + 1);
    now.time = TIME_UNITS;
    now.unit_ticks = TICKS_PER_UNIT;
    now.miss_count = 0;
}

static void start_level(int number) {
    choose_level(number);
    start_screen(SCREEN_PLAY);
    play(&start_sound);
}

static void centre_cursor(void) {
    now.field.cursor.x = FIELD_WIDTH / 2;
    now.field.cursor.y = FIELD_HEIGHT / 2;
}

/* Sets up the level and the score that the title's choice would start with. */
static void follow_choice(void) {
    bool continuing = now.choice == CHOICE_CONTINUE;
    now.score = continuing ? now.progress.score : 0;
    choose_level(continuing ? now.progress.level : 0);
}

static void start_title(void) {
    centre_cursor();
    now.practice = false;
    now.new_best = false;
    now.found_age = 0;
    now.choice = now.progress.level ? CHOICE_CONTINUE : CHOICE_NEW_GAME;
    follow_choice();
    start_screen(SCREEN_TITLE);
}

void dothunt_init(void *state, bp_frame *first_frame) {
    take_state(state);
    frame = first_frame;
    now.field.seed = frame->seed;
    now.rules = (uint8_t)frame->rules;
    recall_progress(&now.progress, frame);
    if (!BP_8BIT && frame->level >= 1 && frame->level <= level_count(frame->content)) {
        now.practice = true;
        centre_cursor();
        choose_level(frame->level - 1);
        start_screen(SCREEN_PLAY);
    } else {
        start_title();
    }
    give_state(state);
}

/* Brings the live dot into view. */
static void find_dot(void) {
    now.field.found = now.field.live;
    now.field.found_at = live_mover()->at;
    now.found_age = 0;
}

/* The title and the ending go round their dots for ever. */
static void next_dot(void) {
    make_live((uint8_t)((now.field.live ? now.field.live : now.field.dot_count) - 1));
}

/* The title shows how the game is played, by playing it. */
static void demonstrate(void) {
    const struct spot *dot = &live_mover()->at;
    int across = (int)dot->x - (int)now.field.cursor.x;
    int down = (int)dot->y - (int)now.field.cursor.y;
    uint8_t way = across < -1 ? BP_LEFT : across > 1 ? BP_RIGHT : 0;
    way |= down < 0 ? BP_UP : down > 0 ? BP_DOWN : 0;
    if (now.found_age == FOUND_TICKS && now.field.found == now.field.live) {
        next_dot();
    } else if (now.found_age > DEMO_WAIT_TICKS) {
        steer_cursor(way);
        if (!way) {
            find_dot();
        }
    }
    move_field();
}

/* Returns true when the player has chosen. */
static bool work_menu(void) {
    uint8_t before = now.choice;
    bool chosen;
    if (HAS_FIRST_RULES) {
        chosen = work_first_menu(frame);
    } else {
        chosen = bp_menu(frame, choice_places, CHOICES, &now.choice);
    }
    follow_choice();
    if (now.choice != before) {
        play(&tick_sound);
    }
    return chosen;
}

static void tick_title(void) {
    demonstrate();
    if (!BP_8BIT && now.rules >= 2) {
        recall_progress(&now.progress, frame); /* another copy of the game may get further */
    }
    if (now.progress.level ? work_menu() : goes_on()) {
        centre_cursor();
        start_level(now.level);
    }
}

static void clear_level(void) {
    /* A level is easier the second time, with its dots known, so failing must not pay. */
    unsigned points = (unsigned)(now.time * POINTS_PER_UNIT + now.tries * POINTS_PER_TRY);
    now.award = (int16_t)(points / (1U + (unsigned)now.failures));
    now.score += now.award;
    now.failures = 0;
    if (!now.practice) {
        record_progress(frame);
    }
}

static void guess(void) {
    if (!cursor_on_dot()) {
        now.misses[now.miss_count] = now.field.cursor;
        ++now.miss_count;
        --now.tries;
        now.lock = LOCK_TICKS;
        play(&miss_sound);
        return;
    }
    now.miss_count = 0;
    find_dot();
    show(SCREEN_FOUND);
    if (now.field.live) {
        play(&found_sound);
    } else {
        clear_level();
        play(&cleared_sound);
    }
}

static void move_cursor(void) {
    if (!BP_8BIT && frame->pointing) {
        now.field.cursor.x = (uint8_t)bp_clamp(frame->pointer.x, 0, FIELD_WIDTH - 1);
        now.field.cursor.y = (uint8_t)bp_clamp(frame->pointer.y, 0, FIELD_HEIGHT - 1);
    } else if (frame->held) {
        steer_cursor((uint8_t)frame->held);
    }
}

static void run_clock(void) {
    bool has_fallen = --now.unit_ticks == 0;
    if (has_fallen) {
        now.unit_ticks = TICKS_PER_UNIT;
        --now.time;
    }
    if (!now.tries || !now.time) {
        if (now.failures != INT16_MAX) {
            ++now.failures;
        }
        show(SCREEN_FAILED);
        play(&failed_sound);
    } else if (has_fallen && now.time <= HURRY_UNITS) {
        play(&tick_sound);
    }
}

/* A guess is judged before anything moves, so against the picture that the player saw. */
static void tick_play(void) {
    if (now.lock) {
        --now.lock;
    } else {
        move_cursor();
        if (bp_pressed(frame, BP_FIRE) &&
            (BP_8BIT || !frame->pointing || frame->pointer.y < FIELD_HEIGHT)) {
            guess();
        }
    }
    if (now.screen == SCREEN_PLAY) {
        move_field();
        run_clock();
    }
}

static void tick_found(void) {
    move_cursor();
    if (now.screen_age < (now.field.live ? FOUND_TICKS : CLEARED_TICKS)) {
        return;
    }
    if (now.field.live) {
        next_dot();
        show(SCREEN_PLAY);
    } else if (now.level + 1 < level_count(frame->content)) {
        start_level(now.level + 1);
    } else {
        start_screen(SCREEN_WON);
    }
}

/* A shot that comes too late must not dismiss the notice. */
static void tick_failed(void) {
    if (now.lock) {
        --now.lock;
    } else if ((HAS_FIRST_RULES || now.screen_age >= FAILURE_TICKS) && goes_on()) {
        start_level(now.level);
    }
}

static void tick_won(void) {
    if (now.screen_age % FIREWORK_TICKS == 0) {
        next_dot();
        find_dot();
    }
    move_field();
    if (now.screen_age > ENDING_TICKS && goes_on()) {
        start_title();
    }
}

void dothunt_tick(void *state, bp_frame *this_frame) {
    /* By `enum screen`. */
    static void (*const TICK_SCREEN[])(void) = {tick_title, tick_play, tick_found, tick_failed,
                                                tick_won};
    frame = this_frame;
    if (state != &now) { /* then it may be another than the last tick's, as after a rewind */
        take_state(state);
        follow_screen();
    }
    ++now.screen_age;
    ++now.found_age;
    TICK_SCREEN[now.screen]();
    aim_arrows();
    bp_music(frame, tune);
    give_state(state);
}
