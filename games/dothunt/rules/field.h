/* A level in motion: where its arrows, its dots and the cursor are. */
#ifndef DOTHUNT_FIELD_H
#define DOTHUNT_FIELD_H

#include "level.h"

enum { NO_DOT = 255 };

/* An age. On the Atari it has 16 bits, and only the title and the ending last the 21 minutes that
   it takes to wrap. */
typedef unsigned tick_count;

/* A place in the field. */
struct spot {
    uint8_t x, y;
};

/* atari/field.inc repeats the layout of these two. */
struct mover {
    struct spot at;
    bp_angle angle; /* where an arrow points */
    bool is_free;   /* it has no path, so a hook may move it */
    uint8_t drift;  /* for hooks: direction buttons */
};

struct field {
    uint32_t seed;
    struct spot cursor;
    tick_count age;
    uint8_t dot_count, arrow_count;
    uint8_t live;  /* the dot that the arrows point at: 0 is A */
    uint8_t found; /* the last dot found, or NO_DOT */
    struct spot found_at;
    uint8_t beat; /* for hooks: ticks since they last acted */
    tick_count live_since[MAX_DOTS];
    struct spot homes[MAX_DOTS]; /* of the free dots */
    struct mover dots[MAX_DOTS];
    struct mover arrows[MAX_ARROWS];
};

/* These work on now.field and now_level, which dothunt.h declares. */

/* Sets the level up. The seed and the cursor carry over. */
void start_field(void);

/* Moves everything on by a tick. */
void move_field(void);

/* Moves the cursor by a tick of these direction buttons. */
void steer_cursor(uint8_t buttons);

/* The dot that the arrows point at. */
struct mover *live_mover(void);

/* Whether a guess would find the live dot. */
bool cursor_on_dot(void);

/* Makes another dot the live one. */
void make_live(uint8_t dot);

/* The rest is motion.c, whose twin is atari/motion.s. */

/* Puts each item where it starts, and says whether it is free. */
void place_movers(void);

/* Puts each item that has a path where the field's age has it. */
void follow_paths(void);

/* Turns each arrow some way towards the live dot. */
void aim_arrows(void);

/* Which of its 128 faces an arrow shows. */
uint8_t arrow_face(const struct mover *arrow);

#endif
