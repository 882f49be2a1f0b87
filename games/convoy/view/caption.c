/* The row between the road and the panel's boxes. As a rule it has a caption on the left and a map
   of the road on the right; advice takes the whole of it. */
#include "view.h"

enum {
    CAPTION_ROW = ROAD_HEIGHT / CELL,
    CAPTION_COLUMNS = 15,
    ROUTE_X = 120,
    ROUTE_ZONE_WIDTH = 4,
    DEMO_CAPTION_TICKS = 100
};

/* A pixel down, to stand clear of the road. Small letters' tails then reach the boxes' cells, which
   is why all but capitals have the boxes' colour. */
enum { TEXT_Y = ROAD_HEIGHT + 1 };

enum marker { MARKER_LASERTRON, MARKER_MASTER, MARKER_ALIEN };

enum message {
    ADVISE_END,
    ADVISE_LOOKING,
    ADVISE_CHOCK,
    ADVISE_MEANER,
    ADVISE_HINT,
    ADVISE_NAME,
    ADVISE_CONTROLS,
    ADVISE_MENU,
    NO_ADVICE,
    NEWS_INVITATION = NO_ADVICE,
    NEWS_DEMO,
    NEWS_TAKE_OVER,
    NEWS_NO_SPARE,
    NEWS_SPARE_LOST,
    NEWS_LOW_TIME,
    NEWS_DANGER,
    NEWS_ZONE,
    MESSAGES
};

/* News with no colour is urgent, and blinks. Where there is no text, it is made up below. */
static const struct {
    const char *text;
    uint8_t colour;
} WORDINGS[MESSAGES] = {
    [ADVISE_END] = {BP_8BIT ? NULL : "Up: practise the furthest zone. Fire: end", CYAN},
    [ADVISE_LOOKING] = {"Take a look. Move or fire to begin", CYAN},
    [ADVISE_CHOCK] = {"The brick on your left holds the convoy", CYAN},
    [ADVISE_MEANER] = {"This time the aliens are faster and meaner", CYAN},
    [NEWS_INVITATION] = {BP_8BIT ? NULL : "PRESS FIRE TO PLAY", GREEN},
    [NEWS_DEMO] = {"DEMONSTRATION", GREEN},
    [NEWS_TAKE_OVER] = {"A SPARE TAKES OVER", RED},
    [NEWS_NO_SPARE] = {"NO SPARE IS LEFT", RED},
    [NEWS_SPARE_LOST] = {"A SPARE IS LOST!", 0},
    [NEWS_LOW_TIME] = {"   SECONDS LEFT!", 0},
    [NEWS_DANGER] = {"ALIENS NEAR CONVOY!", YELLOW},
    [NEWS_ZONE] = {NULL, CYAN},
};

/* The zone's name comes first, and the change draws the eye. */
static bool is_hint_time(uint16_t ticks) {
    return ticks >= TICKS_PER_SECOND / 2 && ticks < HINT_TICKS;
}

static uint8_t advice_before_practice(const struct state *state, const struct zone *zone) {
    static const uint8_t TURNS[] = {ADVISE_LOOKING, ADVISE_HINT, ADVISE_LOOKING, ADVISE_CHOCK};
    uint8_t turn = TURNS[bp_cycle(state->screen_ticks, HINT_TICKS / 2, BP_COUNT(TURNS))];
    if (turn != ADVISE_HINT || zone->hint[0]) {
        return turn;
    }
    return zone->name[0] ? ADVISE_NAME : NO_ADVICE;
}

static bool is_early(const struct state *state) {
    return state->screen_ticks < HINT_TICKS;
}

static bool has_just_begun(const struct state *state) {
    return is_early(state) && is_hint_time((uint16_t)state->screen_ticks);
}

/* The first zone holds no danger. */
static uint8_t advice_of_last_resort(const struct state *state) {
    if (state->furthest_zone == FIRST_ZONE && !is_early(state) && !FIRST_RULES(state)) {
        return ADVISE_CONTROLS;
    }
    return NO_ADVICE;
}

/* What a player who is in no trouble is being told. */
static uint8_t advice_in_play(const struct state *state, const struct zone *zone) {
    if (state->looking) {
        uint8_t advice = advice_before_practice(state, zone);
        if (advice != NO_ADVICE) {
            return advice;
        }
    } else if (state->lap > 1) {
        return has_just_begun(state) ? ADVISE_MEANER : NO_ADVICE;
    } else if (state->objects[CHOCK].kind == KIND_BRICK && has_just_begun(state)) {
        return ADVISE_CHOCK;
    } else if (zone->hint[0] && state->zone == state->furthest_zone &&
               is_hint_time(state->hint_clock)) {
        return ADVISE_HINT;
    }
    return advice_of_last_resort(state);
}

/* Whether there are aliens in a zone, or in the next either way. */
static bool has_aliens_near(const struct state *state, uint8_t zone) {
    return ((uint8_t)(state->infested_zones >> (uint8_t)(zone - 1)) & 7) != 0;
}

static bool has_aliens(const struct state *state) {
    return state->infested_zones != 0;
}

/* While the master is too far off to see them. */
static bool convoy_in_danger(const struct state *state) {
    if (!has_aliens(state)) {
        return false;
    }
    uint8_t zone = zone_at(state->objects[LASERTRON].y);
    return zone > state->zone + 1 && has_aliens_near(state, zone);
}

static uint8_t message_of(const struct state *state, const struct zone *zone) {
    if (state->screen == SCREEN_OVER && FIRST_RULES(state)) {
        return ADVISE_END;
    }
    if (state->screen == SCREEN_DEMO) {
        if (bp_cycle(state->screen_ticks, DEMO_CAPTION_TICKS, 2) == 0) {
            return NEWS_DEMO;
        }
        return FIRST_RULES(state) ? NEWS_INVITATION : ADVISE_MENU;
    }
    if (state->death_pause > 0) {
        return state->vortons > 0 ? NEWS_TAKE_OVER : NEWS_NO_SPARE;
    }
    if (state->alarm > 0) {
        return NEWS_SPARE_LOST;
    }
    if (state->screen == SCREEN_PLAY) {
        if (state->time <= LOW_TIME) {
            return NEWS_LOW_TIME;
        }
        uint8_t advice = advice_in_play(state, zone);
        if (advice != NO_ADVICE) {
            return advice;
        }
    }
    return convoy_in_danger(state) ? NEWS_DANGER : NEWS_ZONE;
}

static void write_advice(bp_display *display, uint8_t advice, const struct zone *zone) {
    struct line line;
    if (advice == ADVISE_CONTROLS && !BP_8BIT && plays_by_mouse(display)) {
        start_line(&line, BP_8BIT ? "" : "Hold the button to go, and click to shoot");
    } else if (advice == ADVISE_CONTROLS) {
        start_line(&line, bp_control_name(display, DIRECTIONS));
        add_text(&line, " to go, ");
        add_text(&line, bp_control_name(display, BP_FIRE));
        add_text(&line, " to shoot");
    } else if (advice == ADVISE_MENU) {
        start_line(&line, bp_prompt(display));
        add_text(&line, " for the menu");
    } else {
        start_line(&line, advice == ADVISE_HINT   ? zone->hint
                          : advice == ADVISE_NAME ? zone->name
                                                  : WORDINGS[advice].text);
    }
    clear_cells(display, CYAN, 0, CAPTION_ROW, COLUMNS, 1);
    write_around(display, &text_font, MIDDLE, TEXT_Y, INK, line.text);
}

static void write_news(bp_display *display, uint8_t news, const struct zone *zone, bool is_lit) {
    uint8_t colour = WORDINGS[news].colour;
    colour_cells(display,
                 colour   ? colour
                 : is_lit ? RED
                          : WHITE,
                 0, CAPTION_ROW, CAPTION_COLUMNS, 1);
    bp_draw_text(display, &text_font, 1, TEXT_Y, INK,
                 news == NEWS_ZONE ? zone->name : WORDINGS[news].text);
}

static void draw_marker(bp_display *display, uint8_t marker, uint8_t distance) {
    bp_draw_sprite(display, &marker_sprite, marker, ROUTE_X + distance, ROAD_HEIGHT);
}

/* How far along the map an object is. */
static uint8_t distance_of(const struct object *object) {
    enum { UNITS_IN_PIXEL = ZONE_LENGTH / ROUTE_ZONE_WIDTH };
    uint8_t zone = zone_at(object->y);
    uint8_t distance = (uint8_t)((FIRST_ZONE - zone) * ROUTE_ZONE_WIDTH);
    for (uint8_t rest = (uint8_t)(object->y - zone_start(zone)); rest >= UNITS_IN_PIXEL;
         rest -= UNITS_IN_PIXEL) {
        distance++;
    }
    return distance;
}

static void mark_aliens_behind(bp_display *display, const struct state *state) {
    uint8_t distance =
        (uint8_t)((FIRST_ZONE - state->zone) * ROUTE_ZONE_WIDTH + ROUTE_ZONE_WIDTH / 2);
    for (uint32_t behind = state->infested_zones >> state->zone; (behind >>= 1) != 0;) {
        distance -= ROUTE_ZONE_WIDTH;
        if (behind & 1) {
            draw_marker(display, MARKER_ALIEN, distance);
        }
    }
}

/* Aliens that got past the master blink, for they will find the convoy sooner or later. */
static void draw_route(bp_display *display, const struct state *state) {
    draw_marker(display, MARKER_LASERTRON, distance_of(&state->objects[LASERTRON]));
    draw_marker(display, MARKER_MASTER, distance_of(&state->objects[state->master]));
    if (BLINKS(state) && has_aliens(state)) {
        mark_aliens_behind(display, state);
    }
}

void draw_caption(bp_display *display, const struct state *state, const struct zone *zone) {
    uint8_t message = message_of(state, zone);
    bool is_lit = (message == NEWS_SPARE_LOST || message == NEWS_LOW_TIME) && BLINKS(state);
    if (bp_begin_part(display, (uint16_t)(state->zone << 8 | (uint8_t)(message << 1 | is_lit)))) {
        if (message < NO_ADVICE) {
            write_advice(display, message, zone);
        } else {
            write_news(display, message, zone, is_lit);
        }
        bp_end_part(display);
    }
    if (message == NEWS_LOW_TIME) {
        unsigned seconds = ((unsigned)state->time + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        bp_draw_number(display, &text_font, 1 + text_glyphs.width, TEXT_Y, INK, seconds, 2);
    }
    if (message >= NO_ADVICE) {
        draw_route(display, state);
    }
}
