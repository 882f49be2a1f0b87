/* Writes levels as MapMaker's cells, with a font that shows what each code means. */
#include "level_map.h"

#include "assets.h"

/* MapMaker's PF2 shows still items, and PF3 the inverse code of moving ones. */
enum { LEGEND_STILL = 0x0C, LEGEND_MOVING = 0x28, LEGEND_PAPER = 0x80 };

struct screen_cells {
    uint8_t *first;
    int pitch;
};

static uint8_t *cell_at(struct screen_cells screen, int column, int row) {
    return &screen.first[row * screen.pitch + column];
}

/* The sign whose path is most like this one. */
static uint8_t sign_of_path(const struct path *path) {
    if (path->kind == PATH_ORBIT && path->points[0].x == FIELD_WIDTH / 2 &&
        path->points[0].y == FIELD_HEIGHT / 2) {
        return CODE_CIRCLE;
    }
    if (path->kind != PATH_LINE && path->kind != PATH_SINE) {
        return CODE_UNSAID;
    }
    return path->points[0].y == 0   ? CODE_ACROSS
           : path->points[0].x == 0 ? CODE_UP_DOWN
                                    : CODE_UNSAID;
}

/* Returns whether the path will be read back as it is. */
static bool write_sign(struct screen_cells screen, const struct item *item) {
    bp_point cell = cell_of_item(item);
    const bp_point places[] = {{cell.x + 1, cell.y + 2}, {cell.x + 2, cell.y + 1}};
    uint8_t sign = sign_of_path(&item->path);
    uint8_t written = CODE_EMPTY;
    for (int i = 0; i < 2 && written == CODE_EMPTY; i++) {
        if (places[i].x < GRID_COLUMNS && places[i].y < GRID_ROWS &&
            *cell_at(screen, places[i].x, places[i].y) == CODE_EMPTY) {
            *cell_at(screen, places[i].x, places[i].y) = sign;
            written = sign;
        }
    }
    struct path read_back = path_of_sign(written, item->home);
    return same_path(&read_back, &item->path);
}

/* Where items overlap, the cells that say more are written later. Returns how many paths change. */
static int write_screen(struct screen_cells screen, const struct level *level) {
    for (int i = 0; i < item_count(level); i++) {
        const struct item *item = item_at(level, i);
        bp_point cell = cell_of_item(item);
        for (int part = 0; part < 4; part++) {
            *cell_at(screen, cell.x + part % 2, cell.y + part / 2) =
                item->path.kind == PATH_STILL ? CODE_STILL : CODE_MOVING;
        }
    }
    for (int dot = 0; dot < level->dot_count; dot++) {
        bp_point cell = cell_of_item(&level->dots[dot]);
        *cell_at(screen, cell.x + 1, cell.y) = (uint8_t)(CODE_LETTER + dot);
    }
    int changed = 0;
    for (int i = 0; i < item_count(level); i++) {
        const struct item *item = item_at(level, i);
        bp_point cell = cell_of_item(item);
        *cell_at(screen, cell.x, cell.y) =
            (uint8_t)(i < level->dot_count ? CODE_DOT : CODE_ARROW + item->shape);
        changed += item->path.kind != PATH_STILL && !write_sign(screen, item);
    }
    return changed;
}

bool write_level_map(bp_job *job, const struct level_set *set, int across, bp_atrmap *map) {
    across = bp_clamp(across, 1, set->count);
    int down = (set->count + across - 1) / across;
    int pitch = across * GRID_COLUMNS;
    uint8_t *cells = bp_alloc(job, (size_t)pitch, (size_t)down * GRID_ROWS);
    if (!cells) {
        return false;
    }
    int changed_paths = 0;
    int lost_hooks = 0;
    for (int i = 0; i < set->count; i++) {
        uint8_t *first = &cells[i / across * GRID_ROWS * pitch + i % across * GRID_COLUMNS];
        changed_paths += write_screen((struct screen_cells){first, pitch}, set->levels[i]);
        lost_hooks += set->levels[i]->hook != NO_HOOK;
    }
    if (changed_paths > 0 || lost_hooks > 0) {
        bp_warn(job,
                "a MapMaker file cannot hold hooks, names, hues, or a path's size and speed "
                "(paths changed: %d, hooks lost: %d); a .txt file holds them all",
                changed_paths, lost_hooks);
    }
    *map = (bp_atrmap){
        .screens_across = across,
        .screens_down = down,
        .screen_width = GRID_COLUMNS,
        .screen_height = GRID_ROWS,
        .cells = cells,
        .font = legend_font.bytes, /* frames of 8×8 in one plane are laid out as a .fnt is */
        .colours = {LEGEND_STILL, LEGEND_STILL, LEGEND_STILL, LEGEND_MOVING, LEGEND_PAPER}};
    return true;
}
