/* A flood fill, which tells the search which way its goal lies. */
#include "bot.h"

struct distances measure_from(bp_job *job, const struct world *world, int actor) {
    int columns = world->level->width / CELL;
    int rows = world->level->height / CELL;
    int *cells = bp_alloc(job, (size_t)columns * (size_t)rows, sizeof *cells);
    int *queue = bp_alloc(job, (size_t)columns * (size_t)rows, sizeof *queue);
    if (!cells || !queue) {
        return (struct distances){0};
    }
    for (int i = 0; i < columns * rows; i++) {
        cells[i] = UNREACHED;
    }
    bp_rect box = box_of(&world->state->actors[actor].body);
    bp_point start = middle_of(&world->state->actors[actor].body);
    int count = 1;
    queue[0] =
        bp_clamp(start.y / CELL, 0, rows - 1) * columns + bp_clamp(start.x / CELL, 0, columns - 1);
    cells[queue[0]] = 0;
    for (int next = 0; next < count; next++) {
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int x = bp_clamp(queue[next] % columns + neighbour % 3 - 1, 0, columns - 1);
            int y = bp_clamp(queue[next] / columns + neighbour / 3 - 1, 0, rows - 1);
            bp_rect cell = {x * CELL, y * CELL, CELL, CELL};
            if (cells[y * columns + x] == UNREACHED &&
                (bp_overlap(cell, box) || !in_wall(world, cell))) {
                cells[y * columns + x] = cells[queue[next]] + 1;
                queue[count++] = y * columns + x;
            }
        }
    }
    return (struct distances){columns, rows, cells};
}

int distance_at(const struct distances *distances, bp_point point) {
    int x = bp_clamp(point.x / CELL, 0, distances->columns - 1);
    int y = bp_clamp(point.y / CELL, 0, distances->rows - 1);
    return distances->cells[y * distances->columns + x];
}
