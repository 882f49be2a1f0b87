/* Writes levels as the text that read_text.c reads. */
#include "level_text.h"

#include "rules/hooks.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Room for a level: its grid, and a move line of the greatest length for every letter. */
enum { MAX_LINE = 256, LEVEL_ROOM = (GRID_ROWS + LETTERS) * MAX_LINE };

struct page {
    char *text;
    size_t length, room;
};

/* A level as it will be written. */
struct sketch {
    char grid[GRID_ROWS][GRID_COLUMNS];
    const struct path *paths[LETTERS];
    int sharers[LETTERS];
};

__attribute__((format(printf, 2, 3))) static void print(struct page *page, const char *format,
                                                        ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(page->text + page->length, page->room - page->length, format, arguments);
    va_end(arguments);
    page->length += strlen(page->text + page->length);
}

static void print_setting(struct page *page, const char *name, int value) {
    if (value != 0) {
        print(page, " %s %d", name, value);
    }
}

static void print_move(struct page *page, int letter, const struct path *path) {
    print(page, "move %c %s", 'A' + letter, path_names[path->kind - PATH_LINE]);
    for (int i = 0; i < path->point_count; i++) {
        print(page, " %d %d", path->points[i].x, path->points[i].y);
    }
    if (path->kind == PATH_ORBIT) {
        print(page, " %d", path->radius);
    }
    print_setting(page, "sway", path->sway);
    print_setting(page, "waves", path->waves > 1 ? path->waves : 0);
    print_setting(page, "period", path->period);
    print_setting(page, "phase", path->phase);
    print_setting(page, "stagger", path->stagger);
    print(page, "%s%s", path->reverse ? " reverse" : "", path->once_live ? " once-live" : "");
    if (path->once_live && letter >= FIRST_TAG) {
        print(page, " %c", 'A' + path->once_live - 1);
    }
    print(page, "\n");
}

/* Gives a moving arrow a tag, if one is left and the cell for it is free. */
static bool tag_arrow(struct sketch *sketch, const struct item *arrow) {
    bp_point cell = cell_of_item(arrow);
    char *place = &sketch->grid[cell.y][cell.x + 1];
    for (int tag = FIRST_TAG; *place == '+' && tag < LETTERS; tag++) {
        bool in_turn = arrow->path.stagger == 0 || arrow->rank == sketch->sharers[tag];
        if (!sketch->paths[tag] || (in_turn && same_path(sketch->paths[tag], &arrow->path))) {
            sketch->paths[tag] = &arrow->path;
            sketch->sharers[tag]++;
            *place = (char)('A' + tag);
            return true;
        }
    }
    return false;
}

static void sketch_level(bp_job *job, const struct level *level, int number,
                         struct sketch *sketch) {
    memset(sketch->grid, '.', sizeof sketch->grid);
    for (int i = 0; i < item_count(level); i++) {
        bp_point cell = cell_of_item(item_at(level, i));
        memset(&sketch->grid[cell.y][cell.x], '+', 2);
        memset(&sketch->grid[cell.y + 1][cell.x], '+', 2);
    }
    for (int i = 0; i < item_count(level); i++) {
        const struct item *item = item_at(level, i);
        bp_point cell = cell_of_item(item);
        sketch->grid[cell.y][cell.x] = (char)(i < level->dot_count ? 'A' + i : '1' + item->shape);
        if (i < level->dot_count && item->path.kind != PATH_STILL) {
            sketch->paths[i] = &item->path;
        }
    }
    int stilled = 0;
    for (int i = 0; i < level->arrow_count; i++) {
        const struct item *arrow = &level->arrows[i];
        stilled += arrow->path.kind != PATH_STILL && !tag_arrow(sketch, arrow);
    }
    if (stilled > 0) {
        bp_warn(job,
                "level %d: some moving arrows are written as still, because there is no free tag, "
                "or no free cell to put one in (%d in all)",
                number, stilled);
    }
}

static void print_level(struct page *page, const struct level *level, const struct sketch *sketch) {
    print(page, "\nlevel%s%s\n", level->name[0] ? " " : "", level->name);
    if (level->hue != DEFAULT_HUE) {
        print(page, "hue %d\n", level->hue);
    }
    if (level->hook) {
        print(page, "hook %s\n", hooks[level->hook - 1].name);
    }
    print(page, "grid\n");
    for (int row = 0; row < GRID_ROWS; row++) {
        print(page, "%.*s\n", GRID_COLUMNS, sketch->grid[row]);
    }
    for (int letter = 0; letter < LETTERS; letter++) {
        if (sketch->paths[letter]) {
            print_move(page, letter, sketch->paths[letter]);
        }
    }
}

bool write_level_text(bp_job *job, const struct level_set *set, bp_bytes *text) {
    struct page page = {.room = (size_t)set->count * LEVEL_ROOM + MAX_LINE};
    page.text = bp_alloc(job, page.room, 1);
    if (!page.text) {
        return false;
    }
    print(&page, "%s %d\n", LEVEL_TEXT_NAME, LEVEL_TEXT_VERSION);
    for (int i = 0; i < set->count; i++) {
        struct sketch sketch = {0};
        sketch_level(job, set->levels[i], i + 1, &sketch);
        print_level(&page, set->levels[i], &sketch);
    }
    *text = (bp_bytes){(const uint8_t *)page.text, page.length};
    return true;
}
