/* Dot Hunt's state and content, and the rules that take the state from tick to tick. */
#ifndef DOTHUNT_H
#define DOTHUNT_H

#include "rules/field.h"

enum screen { SCREEN_TITLE, SCREEN_PLAY, SCREEN_FOUND, SCREEN_FAILED, SCREEN_WON };

enum {
    SCREEN_HEIGHT = 192,
    TIME_UNITS = 45,
    TICKS_PER_UNIT = 51,
    LEVEL_TICKS = TIME_UNITS * TICKS_PER_UNIT,
    HURRY_UNITS = 10,                /* the clock ticks aloud from here on */
    LOCK_TICKS = 10,                 /* after a miss */
    BURST_TICKS = 24,                /* from a hit until the dot shows */
    FAILURE_TICKS = LOCK_TICKS + 50, /* a second of the notice, before a button dismisses it */
    ENDING_TICKS = 100               /* before a button leaves the ending */
};

/* How long play rests after a dot, and after a level's last. */
enum { FOUND_TICKS = 60, CLEARED_TICKS = 135 };

/* The title's choices, and their places: each has half of the panel. */
enum choice { CHOICE_NEW_GAME, CHOICE_CONTINUE, CHOICES };
extern const bp_rect choice_places[CHOICES];

struct content {
    struct level_set set;
    const struct level *title, *ending; /* what the arrows do on those screens */
    int32_t fingerprint;                /* of the file behind --levels; 0 for our own levels */
    bp_sprite glyphs;                   /* from --font; no frames without it */
};

/* The rules and the view reach the content through these, since the Atari keeps it in another
   form. Levels count from 0. */
enum { TITLE_SCENE = -2, ENDING_SCENE = -1 };
const struct level *level_at(const struct content *content, int level);
int level_count(const struct content *content);

/* What is kept between runs. */
struct progress {
    int16_t level; /* the furthest one reached, from 0 */
    int32_t score; /* on reaching it */
    int32_t best;
};

struct hunt {
    uint8_t rules; /* their version, for the view */
    uint8_t screen;
    uint8_t choice; /* on the title */
    bool practice;  /* begun by --level, so nothing is kept */
    bool new_best;
    uint8_t lock; /* ticks until input counts again */
    uint8_t tries;
    uint8_t time;       /* the clock as the player reads it, */
    uint8_t unit_ticks; /* and the ticks until that falls */
    uint8_t miss_count; /* at the live dot */
    struct spot misses[MAX_DOTS + 1];
    int16_t level;    /* from 0 */
    int16_t failures; /* on this level */
    int16_t award;    /* for the level just cleared */
    tick_count screen_age;
    tick_count found_age; /* since the last hit */
    int32_t score;
    struct progress progress;
    struct field field;
};

/* The state that is being ticked or drawn. A 6502 reaches a variable in a third of the code that it
   needs for a pointer. So on the Atari this is the state itself, and elsewhere it is a copy. */
extern struct hunt now;
void take_state(const void *state);
void give_state(void *state);

/* During a tick, the shown_level of `now`. */
extern const struct level *now_level;

/* Rules 1 are for old recordings, which the Atari does not play. */
#define HAS_FIRST_RULES (!BP_8BIT && now.rules < 2)

void dothunt_init(void *state, bp_frame *frame);
void dothunt_tick(void *state, bp_frame *frame);

/* The level that the field shows: the one being played, or the title's or the ending's. */
const struct level *shown_level(const struct hunt *hunt, const struct content *content);

/* The title's menu under rules 1. Returns true when the player has chosen. */
bool work_first_menu(const bp_frame *frame);

#endif
