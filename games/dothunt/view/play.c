/* A level: the field, drawn as a surveyor's chart, and the panel below it. What seldom changes is
   drawn in parts, and those whose size varies come last. */
#include "view.h"

#include "assets.h"

enum { STATUS_Y = 165, CLOCK_Y = 175, MESSAGE_Y = 180, BLINK_TICKS = 16, OPENING_TICKS = 10 };

enum { PIP_HIDDEN, PIP_LIVE, PIP_FOUND };

/* Of the level's group. */
static uint8_t group(uint8_t kinds) {
    return (uint8_t)((unsigned)now.level / LEVELS_PER_GROUP % kinds);
}

static uint8_t field_hue(void) {
    static const uint8_t HUES[] = {HUE_BLUE, HUE_TEAL, HUE_PLUM, HUE_GREEN, HUE_RUST, HUE_VIOLET};
    return view.level->hue != DEFAULT_HUE ? (uint8_t)view.level->hue : HUES[group(sizeof HUES)];
}

/* Gold stands out from every hue but its neighbours on the wheel. */
static uint8_t contrasting_hue(uint8_t hue) {
    bool warm = (hue >= HUE_GOLD && hue <= HUE_RED) || hue >= HUE_YELLOW - 1;
    return warm ? HUE_SEA : HUE_GOLD;
}

static void colour_field(uint8_t hue) {
    /* The light falls off towards the top and the bottom, by ever closer dark lines. */
    static const uint8_t SHADED[] = {0, 1, 2, 3, 4, 5, 7, 8, 10, 12, 15, 19, 24};
    uint8_t shade = (uint8_t)COLOUR(hue, 0);
    uint8_t paper = shade;
    uint8_t ink = BRIGHTEST;
    uint8_t i;
    bp_set_border(view.display, shade);
    if (now.lock || now.screen != SCREEN_FAILED) {
        shade += (uint8_t)(now.lock / 3 * 2);
        paper = (uint8_t)(shade + 2);
    } else {
        ink = now.screen_age < 15 ? (uint8_t)(BRIGHTEST - now.screen_age / 3 * 2) : 4;
    }
    colour_lines(0, FIELD_HEIGHT, paper, ink);
    for (i = 0; i < (uint8_t)sizeof SHADED; ++i) {
        colour_lines(SHADED[i], 1, shade, ink);
        colour_lines((uint8_t)(FIELD_HEIGHT - 1 - SHADED[i]), 1, shade, ink);
    }
}

/* Each group of levels has its own pattern. */
static void draw_chart(void) {
    enum { RULER = 4 };
    static const bp_point ORIGIN = {0, 0};
    bp_draw_backdrop(view.display, &chart_sprite, group((uint8_t)chart_sprite.frames), ORIGIN);
    overlay(&ruler_across, 0, 0, 0);
    overlay(&ruler_across, 1, 0, FIELD_HEIGHT - RULER);
    overlay(&ruler_down, 0, 0, 0);
    overlay(&ruler_down, 1, FIELD_WIDTH - RULER, 0);
}

static void draw_reading(uint8_t x, const char *label, unsigned number, uint8_t last_x) {
    bp_draw_text(view.display, view.font, x, STATUS_Y, INK, label);
    bp_draw_number(view.display, view.font, last_x, STATUS_Y, INK, number, 2);
}

/* The rule between the panel's rows is the clock too. atari/gauge.s repeats its measures. */
static void draw_clock(void) {
    /* The rule's width and LEVEL_TICKS, over their common factor. */
    enum { FACTOR = 15, WIDTH = (FIELD_WIDTH - 2 * CELL) / FACTOR, TICKS = LEVEL_TICKS / FACTOR };
    static bp_rect bar = {CELL, CLOCK_Y, 0, 2};
    unsigned left = (unsigned)(now.time * TICKS_PER_UNIT + now.unit_ticks - TICKS_PER_UNIT);
    bar.width = (int)(left * WIDTH / TICKS);
    bp_fill_box(view.display, bar, INK);
}

static void draw_status(void) {
    if (bp_begin_part(view.display, (uint16_t)((unsigned)now.level << 4 | now.tries))) {
        draw_reading(1 * CELL, "LEVEL", (unsigned)now.level + 1,
                     now.level < 99 ? 8 * CELL : 9 * CELL);
        draw_reading(12 * CELL, "TRIES", now.tries, 19 * CELL);
        overlay(&clock_rule, 0, CELL, CLOCK_Y + 1);
        bp_end_part(view.display);
    }
    if (bp_begin_part(view.display, now.time)) {
        draw_reading(24 * CELL, "TIME", now.time, 30 * CELL);
        bp_end_part(view.display);
    }
    draw_clock();
}

/* The level's name and a pip for each dot, in the order of play; or, after the last, the score. */
static void draw_message(void) {
    uint8_t dot;
    if (now.field.found == 0) {
        print_centred(MESSAGE_Y, "CLEAR! +%d   SCORE %ld", now.award, (long)now.score);
        return;
    }
    bp_draw_text(view.display, view.font, CELL, MESSAGE_Y, INK, view.level->name);
    for (dot = 0; dot < now.field.dot_count; ++dot) {
        overlay(&pips_sprite,
                dot >= now.field.found  ? PIP_FOUND
                : dot == now.field.live ? PIP_LIVE
                                        : PIP_HIDDEN,
                FIELD_WIDTH - 2 * CELL - dot * CELL, MESSAGE_Y);
    }
}

static void draw_misses(void) {
    enum { MARK_LEFT = 4, MARK_TOP = 3 }; /* from its middle */
    const struct spot *at = now.misses;
    uint8_t count;
    for (count = now.miss_count; count; --count, ++at) {
        overlay(&miss_sprite, 0, at->x - MARK_LEFT, at->y - MARK_TOP);
    }
}

/* Colour goes by whole lines, so a notice is a band right across the dimmed field. It opens from
   its middle, and what is drawn next is clipped to it. False while it is still shut. */
bool open_notice(uint8_t hue, uint8_t height) {
    static bp_rect band = {0, 0, FIELD_WIDTH, 0};
    uint8_t top;
    if (now.screen_age <= LOCK_TICKS) {
        return false;
    }
    if (now.screen_age < LOCK_TICKS + OPENING_TICKS) {
        height = (uint8_t)(height * (now.screen_age - LOCK_TICKS) / OPENING_TICKS);
    }
    top = (uint8_t)((unsigned)(FIELD_HEIGHT - height) / 2);
    colour_lines(top, height, (uint8_t)COLOUR(hue, 10), BRIGHTEST);
    colour_lines((uint8_t)(top + 1), (uint8_t)(height - 2), (uint8_t)COLOUR(hue, 2), BRIGHTEST);
    band.y = top;
    band.height = height;
    bp_set_clip(view.display, band);
    bp_fill_box(view.display, band, PAPER);
    return true;
}

void print_cause(uint8_t y) {
    write_centred(y, now.tries ? "OUT OF TIME" : "OUT OF TRIES");
}

bool prompt_is_lit(tick_count age) {
    return age / BLINK_TICKS % 4 != 3;
}

static void draw_failure(uint8_t hue) {
    enum { HEIGHT = 80, TOP = (FIELD_HEIGHT - HEIGHT) / 2, COST_Y = TOP + 30, LINE = 12 };
    if (!open_notice(hue, HEIGHT)) {
        return;
    }
    print_cause(TOP + 10);
    print_centred(COST_Y,
                  now.failures == 1 ? "THIS LEVEL NOW SCORES HALF" : "THIS LEVEL NOW SCORES 1/%u",
                  (unsigned)now.failures + 1);
    print_centred(COST_Y + LINE,
                  now.score ? "YOU KEEP YOUR %ld POINTS" : "THE NEXT WILL SCORE IN FULL",
                  (long)now.score);
    if (now.screen_age >= FAILURE_TICKS && prompt_is_lit(now.screen_age - FAILURE_TICKS)) {
        print_in_capitals(TOP + HEIGHT - 18, bp_prompt(view.display), " TO TRY AGAIN");
    }
}

/* What the field's colours depend on: the flash after a miss, or how far a failure has got. */
static uint8_t light(void) {
    enum { FAILING = 16, SETTLED = LOCK_TICKS + OPENING_TICKS };
    if (now.lock || now.screen != SCREEN_FAILED) {
        return now.lock / 3;
    }
    return (uint8_t)(FAILING + (now.screen_age < SETTLED ? now.screen_age : SETTLED));
}

bool is_hurrying(void) {
    return now.time <= HURRY_UNITS && now.screen == SCREEN_PLAY &&
           now.unit_ticks > TICKS_PER_UNIT - BLINK_TICKS;
}

void draw_play(void) {
    static uint8_t accent; /* the hue of the panel and the cursor: the first part finds it */
    static const bp_rect FIELD = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
    static const bp_rect WHOLE = {0, 0, FIELD_WIDTH, SCREEN_HEIGHT};
    bool hurry = is_hurrying();
    uint16_t level_key = (uint16_t)(now.level << 6);
    if (bp_begin_part(view.display, level_key | light())) {
        uint8_t hue = field_hue();
        accent = contrasting_hue(hue);
        colour_field(hue);
        bp_end_part(view.display);
    }
    if (bp_begin_part(view.display, level_key | hurry)) {
        colour_panel(hurry ? HUE_RED : accent);
        bp_end_part(view.display);
    }
    draw_status();
    if (bp_begin_part(view.display, level_key)) {
        bp_set_clip(view.display, FIELD);
        draw_chart();
        bp_set_clip(view.display, WHOLE);
        bp_end_part(view.display);
    }
    draw_arrows();
    if (bp_begin_part(view.display,
                      (uint16_t)(level_key | now.field.live << 1 | (now.screen == SCREEN_FOUND)))) {
        draw_message();
        bp_end_part(view.display);
    }

    bp_set_clip(view.display, FIELD);
    if (now.screen == SCREEN_FOUND) {
        draw_sight_lines();
    }
    draw_misses();
    if (now.screen != SCREEN_FAILED || now.lock) {
        draw_find(accent);
        draw_cursor(accent);
    } else if (HAS_FIRST_RULES) {
        draw_first_failure(accent);
    } else {
        draw_failure(accent);
    }
}
