/* Stardust's content: its levels, which the rules and the view only read. */
#ifndef STARDUST_CONTENT_H
#define STARDUST_CONTENT_H

#include "state.h"

enum look { LOOK_GARDEN, LOOK_NIGHT, LOOK_CAVERN, LOOK_MAGMA, LOOK_STATION, LOOK_COUNT };

/* The backdrop is drawn in upright strips, and only in those slices of a strip that can be seen.
   Both sizes are in pixels. */
enum { STRIP = 16, SLICE = 4 };

/* A bit for each slice from the top. Zeros are always safe: the slice is drawn, and hides nothing.
 */
struct slices {
    uint64_t clear, opaque;
};

enum { BACKDROP_LAYERS = 4, BACKDROP_COLUMNS = 40 };

/* For each layer in front of the sky, what holds for any strip that starts in a column of 8 pixels.
 */
struct backdrop {
    struct slices strips[BACKDROP_LAYERS - 1][BACKDROP_COLUMNS];
};

/* Bytes after each column of a level's `cover`, so that a window's worth can be read anywhere. */
enum { COVER_SLACK = 6 };

/* What its name makes of a tile layer. */
enum role {
    ROLE_STILL,
    ROLE_FLOW, /* its tiles' pictures drift, as liquid */
    ROLE_FRONT /* it lies over the player, and is only a picture */
};

/* A sign's text is broken into lines by '\n', and fits this box of characters. */
enum { SIGN_COLUMNS = 34, SIGN_LINES = 3, NAME_COLUMNS = 30 };

/* A checkpoint is not an actor, so that the actors of a map are the same under rules 1. */
struct checkpoint {
    struct body start; /* where the player comes back */
    bp_rect reach;     /* touching this lights it */
};

static inline bp_point lantern_of(const struct checkpoint *checkpoint) {
    enum { OVER_HEAD = 12 };
    return (bp_point){middle_of(&checkpoint->start).x, box_of(&checkpoint->start).y - OVER_HEAD};
}

struct sign {
    const char *text, *text_1; /* the second is for rules 1 */
};

struct level {
    bp_map map;
    const char *name; /* ASCII, up to NAME_COLUMNS long; may be empty */
    enum look look;
    int width, height; /* in pixels */
    int star_count;
    struct body start;
    int actor_count;
    const struct actor *actors; /* as the level begins */
    const struct sign *signs;   /* by actor */
    int checkpoint_count;
    const struct checkpoint *checkpoints;
    const enum role *roles;  /* by layer */
    const uint16_t *terrain; /* for the rules: a value for each 8×8 cell, by rows */
    const uint8_t *cover;    /* down each column of tiles, a bit for each slice that they hide */
    int cover_step;          /* from one column to the next */
};

static inline bool shows_as(const struct level *level, int layer, enum role role) {
    return !level->map.layers[layer].hidden && level->roles[layer] == role;
}

static inline bool is_behind_front(const struct level *level, int x, int y) {
    for (int layer = 0; layer < level->map.layer_count; layer++) {
        if (shows_as(level, layer, ROLE_FRONT) && bp_tile_at(&level->map, NULL, layer, x, y)) {
            return true;
        }
    }
    return false;
}

struct content {
    int level_count;
    struct level levels[MAX_LEVELS];
    struct backdrop backdrops[LOOK_COUNT];
    bp_status_bar bar; /* all NULL, for the engine's own, unless --hud was given */
    bool custom;       /* from --levels: such a game has no saves or high scores */
};

#endif
