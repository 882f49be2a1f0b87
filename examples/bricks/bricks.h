/* Bricks: a whole small game, with levels in a text file, an option and a best score. */
#ifndef BRICKS_H
#define BRICKS_H

#include "assets.h"

enum { COLUMNS = 12, ROWS = 8, MAX_WALLS = 32 };

/* How many hits each brick can take: 0, 1 or 2. */
typedef struct wall {
    uint8_t bricks[ROWS][COLUMNS];
} wall;

typedef struct walls {
    int count;
    wall each[MAX_WALLS];
} walls;

bool read_built_in_walls(void *content, bp_job *job);
bool read_wall_file(void *content, const char *path, bp_job *job);

#endif
