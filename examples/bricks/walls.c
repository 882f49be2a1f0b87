/* Reads walls.txt, or the file that --levels names. */
#include "bricks.h"

#include <string.h>

static bool read_row(bp_job *job, const char *word, uint8_t *bricks) {
    static const char KINDS[] = ".=@";
    if (strlen(word) != COLUMNS || strspn(word, KINDS) != COLUMNS) {
        return bp_fail(job, "a row is %d of the signs %s, not '%s'", COLUMNS, KINDS, word);
    }
    for (int column = 0; column < COLUMNS; column++) {
        bricks[column] = (uint8_t)(strchr(KINDS, word[column]) - KINDS);
    }
    return true;
}

static bool read_walls(walls *all, bp_bytes text, bp_job *job) {
    bp_reader reader = {.job = job, .rest = text};
    if (!bp_read_header(&reader, "a file of walls", "bricks-walls", 1)) {
        return false;
    }
    int rows = 0;
    for (; bp_next_line(&reader); rows++) {
        if (rows == MAX_WALLS * ROWS) {
            return bp_fail(job, "there is room for %d walls", MAX_WALLS);
        }
        uint8_t *bricks = all->each[rows / ROWS].bricks[rows % ROWS];
        if (!read_row(job, bp_next_word(&reader), bricks) || !bp_end_of_line(&reader)) {
            return false;
        }
    }
    all->count = rows / ROWS;
    if (job->error[0] || rows == 0 || rows % ROWS != 0) {
        return bp_fail(job, "a wall has %d rows, and the last has %d", ROWS, rows % ROWS);
    }
    return true;
}

bool read_built_in_walls(void *content, bp_job *job) {
    return read_walls(content, walls_text, job);
}

bool read_wall_file(void *content, const char *path, bp_job *job) {
    bp_bytes text;
    return bp_read_file(job, path, &text) && read_walls(content, text, job);
}
