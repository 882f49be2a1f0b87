/* Stardust's state: all that the rules change and the view shows. */
#ifndef STARDUST_STATE_H
#define STARDUST_STATE_H

#include <bitplane/bitplane.h>

/* Positions and speeds are in 256ths of a pixel, from the map's top left. Times are in ticks. */
enum { PIXEL = 256, SECOND = 60 };

enum {
    VIEW_WIDTH = 304,
    VIEW_HEIGHT = 144,
    PLAYER_WIDTH = 12,
    PLAYER_HEIGHT = 26,
    BLAST_RADIUS = 36
};

enum {
    MAX_LEVELS = 32,
    MAX_ACTORS = 500, /* the objects of one map */
    MAX_CHECKPOINTS = 32,
    MAX_MISSILES = 24,
    MAX_EFFECTS = 16,
    MAX_STARS = 99,
    MAX_BOMBS = 9,
    MAX_CELLS = 5,
    SAVE_SLOTS = 3,
    HIGH_SCORES = 5,
    INITIALS = 3,
    GUIDE_PAGES = 4,
    GUIDE_PAGES_1 = 3, /* under rules 1 */
    BOSS_HEALTH = 6,
    STAR_BONUS = 1000
};

/* How long things last. */
enum {
    BANNER_TICKS = 150, /* the level's name, over the start of play */
    NEWS_TICKS = 90,    /* the word over a checkpoint that has just been lit */
    IMMUNE_TICKS = 100,
    FUSE_TICKS = 90,
    EFFECT_TICKS = 40, /* the view may end an effect's picture sooner */
    DYING_TICKS = 100,
    LEAVING_TICKS = 60,
    TALE_TICKS = 240, /* the story or the ending is typed out */
    DEFEAT_TICKS = 30,
    BOSS_DEFEAT_TICKS = 120
};

/* A box that moves. (x, y) is its top left corner. */
struct body {
    int32_t x, y;
    int16_t speed_x, speed_y;
    uint8_t width, height; /* in pixels */
    int8_t facing;         /* -1 left, 1 right */
    uint8_t grounded;
};

/* Rounds down, beyond the map's top and left too. */
static inline int whole_pixels(int32_t position) {
    return (position & -PIXEL) / PIXEL;
}

/* A body's box in whole pixels. A sprite stands on the middle of its lower edge. */
static inline bp_rect box_of(const struct body *body) {
    return (bp_rect){whole_pixels(body->x), whole_pixels(body->y), body->width, body->height};
}

static inline bp_point middle_of(const struct body *body) {
    bp_rect box = box_of(body);
    return (bp_point){box.x + box.width / 2, box.y + box.height / 2};
}

enum pose {
    POSE_STAND,
    POSE_WALK,
    POSE_JUMP,
    POSE_FALL,
    POSE_CLING, /* faces the wall, and climbs it while speed_y is not 0 */
    POSE_LOOK_UP,
    POSE_CROUCH, /* looks down; the box keeps its size */
    POSE_HURT,
    POSE_DEAD, /* tumbles off the screen */
    POSE_CHEER
};

struct player {
    struct body body;
    uint16_t pose_ticks; /* since the pose began */
    uint16_t stride;     /* pixels walked or climbed, for animation; it wraps */
    uint8_t pose;
    uint8_t immune;    /* ticks left, during which the sprite blinks */
    uint8_t reeling;   /* ticks left without control, after a hit */
    uint8_t grace;     /* ticks left in which a jump still works, after leaving the ground */
    uint8_t jump_wish; /* ticks left in which an early press of jump still counts */
    uint8_t can_cut;   /* letting go of jump shortens this rise */
    uint8_t kick;      /* ticks left without steering, after a wall jump */
    uint8_t peel;      /* ticks of pushing away from the wall that is held */
    int8_t wall;       /* the side of the wall that is held, or 0 */
    int8_t last_wall;  /* the side of the wall that `grace` counts from, or 0 for the ground */
    uint8_t chain;     /* pounces since last on the ground */
};

enum kind {
    KIND_NONE,      /* collected, destroyed or unused */
    KIND_EXIT,      /* 16×32; ACT_IDLE is shut while a boss lives, ACT_MOVE is open */
    KIND_STAR,      /* 16×16, like all below with no size given */
    KIND_BOMB,      /* to collect */
    KIND_POWERUP,   /* restores health */
    KIND_HAMBURGER, /* adds a cell */
    KIND_CRACKED,   /* a wall, until a blast opens it */
    KIND_SPRING,    /* ACT_ATTACK just after it throws the player */
    KIND_SIGN,      /* its text is in the level's `signs` */
    KIND_GATE,      /* 16×32; open in ACT_IDLE, and a wall in ACT_MOVE */
    KIND_CRAWLER,   /* ACT_MOVE */
    KIND_HOPPER,    /* ACT_IDLE, ACT_WIND_UP, ACT_LEAP */
    KIND_FLITTER,   /* ACT_MOVE */
    KIND_SPITTER,   /* 16×24; ACT_IDLE, ACT_WIND_UP, ACT_ATTACK */
    KIND_BOSS,      /* 40×40; every act. It can be pounced on only in ACT_DAZED */
    KIND_LIT_BOMB,  /* a missile, 12×12; it goes off when `ticks` reaches FUSE_TICKS */
    KIND_SHOT,      /* a missile, 6×6, from a spitter or the boss */
    KIND_COUNT
};

enum act {
    ACT_IDLE,
    ACT_MOVE,
    ACT_WIND_UP, /* the warning before a leap or a shot */
    ACT_LEAP,
    ACT_ATTACK,
    ACT_DAZED,
    ACT_HURT,    /* the boss flashes */
    ACT_DEFEATED /* harmless, and gone after DEFEAT_TICKS or BOSS_DEFEAT_TICKS */
};

struct actor {
    struct body body;
    uint16_t ticks; /* since the act began */
    uint8_t kind, act;
    uint8_t health; /* the hits that it can still take */
    uint8_t awake;  /* it has come near the window; the boss: the fight has begun */
};

enum effect_kind {
    EFFECT_NONE,
    EFFECT_BLAST,
    EFFECT_POINTS, /* `points` floats up */
    EFFECT_SPARKLE,
    EFFECT_DUST, /* at the feet, on a hard landing or a wall jump */
    EFFECT_RUBBLE,
    EFFECT_SPLAT /* a shot ends, or a pounce lands */
};

/* Something only to be seen. It stays where it began; the view animates it by its age. */
struct effect {
    int16_t x, y; /* its middle, in pixels */
    uint16_t points;
    uint8_t kind, age;
};

struct camera {
    int32_t x, y;     /* the window's top left on the map, in 256ths of a pixel; never negative */
    int32_t followed; /* the player's x a tick ago, in pixels */
    int32_t lead;     /* the player's latest steps, summed; they tell which way to look */
    int32_t floor;    /* the height of the ground that it rests on, in pixels */
    uint8_t peephole; /* its radius in pixels, while a front layer would hide the player */
    uint8_t plunging; /* it is running ahead of a fall */
    uint8_t shake; /* ticks left, after a blast or the boss's landing; the view does the shaking */
};

enum screen {
    SCREEN_TITLE,    /* `cursor` is an enum title_choice */
    SCREEN_LOAD,     /* `cursor` is a slot, or SAVE_SLOTS for "back" */
    SCREEN_SCORES,   /* marks `rank` */
    SCREEN_STORY,    /* waits for a button */
    SCREEN_GUIDE,    /* `page` is shown, and `cursor` is an enum turn */
    SCREEN_PLAY,     /* shows the level's name while `ticks` < BANNER_TICKS */
    SCREEN_DYING,    /* the level still shows; status.health is 0 */
    SCREEN_LEAVING,  /* the level still shows; the player cheers at the exit */
    SCREEN_TALLY,    /* status.stars counts down as `tallied` counts up */
    SCREEN_SAVE,     /* `cursor` is a slot, or SAVE_SLOTS for "do not save" */
    SCREEN_REPLACE,  /* asks before saving over the slot `page`; `cursor` is an enum answer */
    SCREEN_ENDING,   /* waits for a button */
    SCREEN_INITIALS, /* `cursor` is a letter from A, or an enum key; under rules 1, an initial */
    SCREEN_COUNT
};

enum title_choice {
    CHOICE_NEW_GAME,
    CHOICE_LOAD,
    CHOICE_SCORES,
    CHOICE_STORY,
    CHOICE_GUIDE,
    CHOICE_COUNT
};

enum turn { TURN_NEXT, TURN_BACK, TURN_COUNT };
enum answer { ANSWER_KEEP, ANSWER_REPLACE, ANSWER_COUNT };
enum key { KEY_ERASE = 'Z' - 'A' + 1, KEY_DONE, KEY_COUNT };

/* A screen's buttons, in the order of its `cursor`. Rules 1 has lines of text instead. */
struct menu {
    const bp_rect *buttons;
    int count;
};

extern const struct menu menus[SCREEN_COUNT];

/* What happened on this tick, as bits, for the sound. */
enum event {
    EVENT_JUMP = 1 << 0,
    EVENT_LAND = 1 << 1,
    EVENT_CLING = 1 << 2,
    EVENT_SPRING = 1 << 3,
    EVENT_POUNCE = 1 << 4,
    EVENT_STAR = 1 << 5,
    EVENT_BOMB = 1 << 6, /* collected */
    EVENT_POWERUP = 1 << 7,
    EVENT_HAMBURGER = 1 << 8,
    EVENT_DROP = 1 << 9,
    EVENT_BLAST = 1 << 10,
    EVENT_HURT = 1 << 11,
    EVENT_DIE = 1 << 12,
    EVENT_EXIT = 1 << 13,
    EVENT_SHOT = 1 << 14,
    EVENT_HOP = 1 << 15,
    EVENT_CLANG = 1 << 16, /* a pounce on the boss's armour */
    EVENT_BOSS_LAND = 1 << 17,
    EVENT_BOSS_HURT = 1 << 18,
    EVENT_BOSS_DEFEATED = 1 << 19,
    EVENT_TALLY = 1 << 20, /* one star counted */
    EVENT_CURSOR = 1 << 21,
    EVENT_CHOOSE = 1 << 22,
    EVENT_REFUSE = 1 << 23, /* no bomb to drop; an empty slot */
    EVENT_BEGIN = 1 << 24,  /* a level starts */
    EVENT_WON = 1 << 25,
    EVENT_CHECKPOINT = 1 << 26
};

/* A game at the start of a level. */
struct save {
    uint8_t used;
    uint8_t level; /* from 0 */
    bp_status status;
};

struct high_score {
    uint32_t score;              /* 0 for an empty line */
    char initials[INITIALS + 1]; /* A to Z or spaces, and a zero byte */
    int32_t game;                /* tells equal scores apart */
};

/* The initials of a winner who gives none. */
#define UNSIGNED "PIP"

/* The level as it was when the player last passed a checkpoint. */
struct progress {
    uint8_t checkpoint; /* from 1, or 0 for none */
    uint8_t news;       /* ticks left of announcing it */
    int8_t facing;
    bp_status status;
    uint8_t gone[(MAX_ACTORS + 7) / 8]; /* a bit for each actor that was collected or beaten */
};

enum { NO_SIGN = -1, NO_RANK = -1, NO_BOSS = -1 };

struct state {
    uint32_t clock;  /* ticks since the program began, for animation */
    uint32_t ticks;  /* since the screen began */
    uint32_t events; /* of this tick */
    uint32_t seed;
    int32_t game;  /* a number that another game is unlikely to have */
    uint8_t rules; /* the frame's, for the view too */
    uint8_t screen;
    uint8_t fade;   /* for bp_set_fade */
    uint8_t fading; /* ticks left of fading in */
    uint8_t cursor, page;
    uint8_t typed;   /* the initials of `entry` that the player has given */
    uint8_t level;   /* from 0 */
    uint8_t tallied; /* stars counted so far on SCREEN_TALLY */
    uint8_t slot;    /* where this game was saved, or SAVE_SLOTS */
    int8_t rank;     /* the line of `scores` that this game earned, or NO_RANK */
    bp_status status;
    bp_status at_start; /* as the level began */
    struct progress progress;
    struct save saved;       /* what this game left in its slot, or found there */
    struct high_score entry; /* this game's, once it is won */

    /* Copies of what is stored, for the view. */
    struct save saves[SAVE_SLOTS];
    struct high_score scores[HIGH_SCORES]; /* the best first */

    struct player player;
    struct camera camera;
    int16_t sign;    /* the actor whose text shows, or NO_SIGN */
    int16_t boss;    /* the actor that is being fought, or NO_BOSS */
    uint8_t shut_in; /* a gate has shut behind the player */
    uint16_t actor_count;
    struct effect effects[MAX_EFFECTS];
    struct actor missiles[MAX_MISSILES];
    struct actor actors[MAX_ACTORS];
};

/* Rules 1 has no checkpoints, and no use for the pointer. Its camera ignores the boss. */
static inline bool plays_rules_1(const struct state *state) {
    return state->rules < 2;
}

#endif
