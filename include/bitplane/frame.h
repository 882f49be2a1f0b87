/* What a tick gets from the host, and what it gives back: buttons, sounds and saves. */
#ifndef BITPLANE_FRAME_H
#define BITPLANE_FRAME_H

#include <bitplane/geometry.h>
#include <bitplane/sound.h>

/* The buttons, as bits. A mouse button or a tap is BP_FIRE. Players can press BP_BACK only on a
   screen that calls bp_go_back. */
enum {
    BP_UP = 1,
    BP_DOWN = 2,
    BP_LEFT = 4,
    BP_RIGHT = 8,
    BP_FIRE = 16,
    BP_JUMP = 32,
    BP_START = 64,
    BP_BACK = 128
};

/* The buttons of player 1 or 2, in a game that has `two_players`: BP_PLAYER(2, BP_LEFT | BP_RIGHT).
   Use it in any call that takes buttons. Buttons without it are player 1's. */
#define BP_PLAYER(player, buttons) ((unsigned)(buttons) << ((player) == 2 ? 16 : 0))

/* The most options that a game has, and the most effects that one tick starts. */
enum { BP_MAX_OPTIONS = 8, BP_MAX_EFFECTS = 8 };

/* A frame's `level` when the game is to start at its title. */
enum { BP_NO_LEVEL = -1 };

/* The numbers that a game keeps between runs. */
typedef struct bp_store bp_store;

/* The input and output of one call to `init` or `tick`. The host fills it in. A test may make its
   own and leave members zero, but note that a `level` of zero means level 0, not BP_NO_LEVEL. */
typedef struct bp_frame {
    /* In. */
    const void *content; /* what `prepare` and the file flags made */
    uint32_t seed;       /* for `init` to copy into the state; the same on every tick */
    int level; /* where to start: --level's number, checked against `levels`, or BP_NO_LEVEL */
    unsigned held, pressed; /* the buttons that are down, and those that just went down */
    bool pointing;          /* a mouse or finger is in use on this tick, at `pointer` */
    bp_point pointer;
    uint8_t options[BP_MAX_OPTIONS]; /* for each of the game's options, the index of its choice */
    bp_store *store;

    /* Out: what bp_music and bp_play were given. */
    const bp_sound *music;
    const bp_sound *effects[BP_MAX_EFFECTS];
    int effect_count;

    /* In: the version of the rules that is played, from 1 to the game's `rules_version`. It is the
       same on every tick. Live play has the newest, and a recording has its own. */
    int rules;

    uint8_t page, slips; /* private: what the engine tells the host */
    char typed;          /* private: for bp_typed */
} bp_frame;

/* Whether any of these buttons is down. */
static inline bool bp_held(const bp_frame *frame, unsigned buttons) {
    return (frame->held & buttons) != 0;
}

/* Whether any of these buttons went down on this tick. */
static inline bool bp_pressed(const bp_frame *frame, unsigned buttons) {
    return (frame->pressed & buttons) != 0;
}

/* Returns -1 if player 1 holds left, 1 for right, and 0 for neither or both. */
static inline int bp_axis_x(const bp_frame *frame) {
    return bp_held(frame, BP_RIGHT) - bp_held(frame, BP_LEFT);
}

/* Returns -1 if player 1 holds up, 1 for down, and 0 for neither or both. */
static inline int bp_axis_y(const bp_frame *frame) {
    return bp_held(frame, BP_DOWN) - bp_held(frame, BP_UP);
}

/* Starts a sound effect, unless one of higher priority is sounding. One tick can start
   BP_MAX_EFFECTS, and further ones are dropped. */
void bp_play(bp_frame *frame, const bp_sound *effect);

/* Plays a tune. Call this on every tick: the tune stops at the first tick that does not. That way,
   the right music plays after a rewind too. */
void bp_music(bp_frame *frame, const bp_sound *tune);

/* The most names that the store holds, and the most numbers under one name. A name is up to 23
   lower-case letters, digits, '-' and '_'. */
enum { BP_MAX_KEPT = 64, BP_MAX_KEPT_NUMBERS = 32 };

/* Stores a copy of `count` numbers under a name, for this run and later ones: a saved game, for
   example. A count of 0 removes the name. Returns false if the name is not valid, if the store's
   limits would be passed, or if the frame has no store. */
bool bp_keep(bp_frame *frame, const char *name, const int32_t *numbers, int count);

/* Like bp_keep, for numbers that only rise, such as a high score. They replace the stored ones only
   if they are higher: the first number decides, then the second, and so on. So a rewind, or another
   copy of the game, cannot lower a record. It is cheap enough to call on every tick. */
bool bp_keep_record(bp_frame *frame, const char *name, const int32_t *numbers, int count);

/* Reads up to `count` stored numbers into `numbers`, and returns how many it found. The rest of the
   array is left alone. The numbers come from a file that people can edit, so check their range.
   They can change between ticks, because a rewind does not undo a save, and another copy of the
   game may save too. */
int bp_recall(const bp_frame *frame, const char *name, int32_t *numbers, int count);

#endif
