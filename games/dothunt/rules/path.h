/* The field's measures, and the closed paths along which arrows and dots move in it. */
#ifndef DOTHUNT_PATH_H
#define DOTHUNT_PATH_H

#include <bitplane/bitplane.h>

enum {
    CELL = 8,
    GRID_COLUMNS = 32,
    GRID_ROWS = 20,
    FIELD_WIDTH = GRID_COLUMNS * CELL,
    FIELD_HEIGHT = GRID_ROWS * CELL,
    ITEM_SIZE = 2 * CELL,
    MARGIN = ITEM_SIZE / 2 /* how close an item's centre comes to an edge */
};

enum path_kind {
    PATH_LINE = 1, /* to the offset points[0] and back, at an even speed */
    PATH_POLYGON,  /* through the offsets in `points` and back, at an even speed */
    PATH_SINE,     /* swings to the offset points[0] and back, swaying from side to side */
    PATH_CIRCLE,   /* round the offset points[0] */
    PATH_ORBIT     /* round the place points[0] at `radius`, starting on the item's side of it */
};

enum { PATH_STILL = 0, MAX_POINTS = 11, DEFAULT_PERIOD = 256 };

/* All zeros is a path that stays at home. */
struct path {
    int kind;
    int point_count;
    bp_point points[MAX_POINTS];
    int radius;
    int sway, waves; /* pixels to each side, and times in a period */
    int period;      /* in ticks, as are the next two */
    int phase;
    int stagger;   /* more phase for each further arrow on this path */
    int reverse;   /* 1 to run backwards */
    int once_live; /* 0, or the dot (1 for A) that must become live before the path starts */
};

/* Where an item is after `ticks` on a path. It follows from the time alone, so no error can build
   up from lap to lap. */
bp_point path_position(const struct path *path, bp_point home, int ticks);

/* Whether an item on this path is always wholly inside the field. */
bool path_fits(const struct path *path, bp_point home);

bool same_path(const struct path *one, const struct path *other);

/* The nearest place at which an item is wholly inside the field. */
bp_point keep_in_field(bp_point centre);

/* The length of an offset, to the nearest pixel. */
int offset_length(bp_point offset);

#endif
