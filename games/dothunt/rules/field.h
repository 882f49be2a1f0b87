/* A level in motion: where its arrows, its dots and the cursor are. */
#ifndef DOTHUNT_FIELD_H
#define DOTHUNT_FIELD_H

#include "level.h"

enum { NO_DOT = -1 };

/* A place in the state, where integers have a fixed width. */
struct spot {
    int16_t x, y;
};

struct mover {
    struct spot at;
    struct spot drift; /* for hooks */
    bp_angle angle;    /* where an arrow points */
};

struct field {
    uint32_t seed;
    int32_t age; /* in ticks */
    int32_t live_since[MAX_DOTS];
    int16_t live;  /* the dot that the arrows point at: 0 is A */
    int16_t found; /* the last dot found, or NO_DOT */
    struct spot found_at;
    struct spot cursor;
    struct mover dots[MAX_DOTS];
    struct mover arrows[MAX_ARROWS];
};

static inline struct spot spot_at(bp_point point) {
    return (struct spot){(int16_t)point.x, (int16_t)point.y};
}

/* Sets a level up. The seed and the cursor carry over. */
void start_field(struct field *field, const struct level *level);

/* Moves everything on by a tick. */
void move_field(struct field *field, const struct level *level);

/* Turns each arrow some way towards the live dot. */
void aim_arrows(struct field *field, const struct level *level);

/* Moves the cursor by a tick of the keys. Each axis is -1, 0 or 1. */
void steer_cursor(struct field *field, int across, int down);

/* Puts the cursor as near to a place as the field allows. */
void place_cursor(struct field *field, bp_point place);

/* Whether a guess would find the live dot. */
bool cursor_on_dot(const struct field *field);

/* Brings the live dot into view. */
void reveal_dot(struct field *field);

/* Makes another dot the live one. */
void make_live(struct field *field, int dot);

/* Which of its 128 faces an arrow shows. */
int arrow_face(const struct mover *arrow);

#endif
