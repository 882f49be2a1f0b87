/* Reads levels from MapMaker's cells. Real maps are working drawings, with scraps and notes among
   the items, so whatever can be played is played and the rest is a warning. */
#include "level_map.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_RADIUS = FIELD_HEIGHT / 2 - MARGIN, LOOP_SIDE = 24, LOOP_PERIOD = 8 * LOOP_SIDE };

enum { UNLETTERED = MAX_DOTS };

enum matter {
    OVERHANG,
    UNSAID_PATH,
    SHRUNK_CIRCLE,
    UNKNOWN_CODE,
    SQUEEZED,
    LEFT_OUT,
    LETTERS,
    OVERLAP,
    FEW_ARROWS,
    MATTERS
};

/* A whole map gets one warning for each matter, which tells of its first case. */
struct cases {
    int count;
    char first[160];
};

/* One screen of a map, on its way to being a level. */
struct sheet {
    struct cases *cases; /* by matter */
    const uint8_t *cells;
    int width, height, pitch;
    bp_point span; /* the last column and row for an item's top left cell, before any squeezing */
    int number;    /* from 1 */
    struct level *level;
    int letters[MAX_DOTS]; /* as the map has them */
    int left_out;
};

/* A screen ends at its edges: the cells beyond belong to another level. */
static int code_at(const struct sheet *sheet, int column, int row) {
    bool inside = column < sheet->width && row < sheet->height;
    return inside ? sheet->cells[(size_t)row * (size_t)sheet->pitch + (size_t)column] : CODE_EMPTY;
}

static bool is_item(int code) {
    return code >= CODE_ARROW && code <= CODE_DOT;
}

static bool is_letter(int code) {
    return code >= CODE_LETTER && code < CODE_LETTER + MAX_DOTS;
}

static bool names_a_path(int code) {
    return code == CODE_ACROSS || code == CODE_UP_DOWN || code == CODE_CIRCLE;
}

static bool is_sign(int code) {
    static const uint8_t UNSAID[] = {CODE_UNSAID, 0x48, 0x49, 0x4A, 0x55, 0x59};
    return names_a_path(code) || memchr(UNSAID, code, sizeof UNSAID);
}

static bool is_known(int code) {
    return code == CODE_EMPTY || code == CODE_STILL || code == CODE_MOVING || is_item(code) ||
           is_letter(code) || is_sign(code);
}

static bp_point from_middle(bp_point home) {
    return (bp_point){home.x - FIELD_WIDTH / 2, home.y - FIELD_HEIGHT / 2};
}

/* At a pixel a tick. */
static struct path line_by(int across, int down) {
    bp_point offset = {across, down};
    return (struct path){.kind = PATH_LINE,
                         .point_count = 1,
                         .points = {offset},
                         .period = 2 * offset_length(offset)};
}

struct path path_of_sign(int sign, bp_point home) {
    bool left = home.x <= FIELD_WIDTH / 2;
    bool top = home.y <= FIELD_HEIGHT / 2;
    if (sign == CODE_ACROSS) {
        return line_by((left ? FIELD_WIDTH - MARGIN : MARGIN) - home.x, 0);
    }
    if (sign == CODE_UP_DOWN) {
        return line_by(0, (top ? FIELD_HEIGHT - MARGIN : MARGIN) - home.y);
    }
    if (sign == CODE_CIRCLE) {
        return (struct path){.kind = PATH_ORBIT,
                             .point_count = 1,
                             .points = {{FIELD_WIDTH / 2, FIELD_HEIGHT / 2}},
                             .radius = bp_min(offset_length(from_middle(home)), MAX_RADIUS),
                             .period = DEFAULT_PERIOD};
    }
    /* A small square towards the middle fits anywhere, and leaves the level much as it is drawn. */
    int across = left ? LOOP_SIDE : -LOOP_SIDE;
    int down = top ? LOOP_SIDE : -LOOP_SIDE;
    return (struct path){.kind = PATH_POLYGON,
                         .point_count = 3,
                         .points = {{across, 0}, {across, down}, {0, down}},
                         .period = LOOP_PERIOD};
}

/* The sign of the item at a cell, or CODE_EMPTY if it has none. */
static int sign_of_item(const struct sheet *sheet, int column, int row) {
    int below = code_at(sheet, column + 1, row + 2);
    int right = code_at(sheet, column + 2, row + 1);
    if (names_a_path(right) && !names_a_path(below)) {
        return right;
    }
    return is_sign(below) ? below : is_sign(right) ? right : CODE_EMPTY;
}

/* An item's other cells say whether it moves. If they were left out, a sign says that it does. */
static bool item_moves(const struct sheet *sheet, int column, int row) {
    bool still = false;
    for (int i = 1; i < 4; i++) {
        int code = code_at(sheet, column + i % 2, row + i / 2);
        if (code == CODE_MOVING) {
            return true;
        }
        still = still || code == CODE_STILL;
    }
    return !still && sign_of_item(sheet, column, row) != CODE_EMPTY;
}

__attribute__((format(printf, 3, 4))) static void
note(const struct sheet *sheet, enum matter matter, const char *format, ...) {
    struct cases *cases = &sheet->cases[matter];
    if (cases->count++ == 0) {
        int used = snprintf(cases->first, sizeof cases->first, "screen %d: ", sheet->number);
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(cases->first + used, sizeof cases->first - (size_t)used, format, arguments);
        va_end(arguments);
    }
}

static void warn_of_cases(bp_job *job, const struct cases *cases) {
    if (cases->count == 1) {
        bp_warn(job, "%s", cases->first);
    } else if (cases->count > 1) {
        bp_warn(job, "%s (%d in all)", cases->first, cases->count);
    }
}

static void note_item(const struct sheet *sheet, enum matter matter, int column, int row,
                      const char *what) {
    note(sheet, matter, "the %s at column %d, row %d %s",
         code_at(sheet, column, row) == CODE_DOT ? "dot" : "arrow", column, row, what);
}

static struct item read_item(const struct sheet *sheet, int column, int row) {
    bp_point centre = centre_of_cell(column * (GRID_COLUMNS - 2) / sheet->span.x,
                                     row * (GRID_ROWS - 2) / sheet->span.y);
    struct item item = {.home = keep_in_field(centre)};
    if (item.home.x != centre.x || item.home.y != centre.y) {
        note_item(sheet, OVERHANG, column, row, "hangs over the edge, and is moved in by a cell");
    }
    if (item_moves(sheet, column, row)) {
        int sign = sign_of_item(sheet, column, row);
        item.path = path_of_sign(sign, item.home);
        if (!names_a_path(sign)) {
            note_item(sheet, UNSAID_PATH, column, row,
                      "moves, but the map does not say how; it goes round a small square");
        } else if (sign == CODE_CIRCLE && offset_length(from_middle(item.home)) > MAX_RADIUS) {
            note_item(sheet, SHRUNK_CIRCLE, column, row,
                      "has its circle shrunk to stay in the field");
        }
    }
    return item;
}

/* Dots are kept in the order of their letters, with equal letters in reading order. */
static void add_dot(struct sheet *sheet, int column, int row) {
    struct level *level = sheet->level;
    int code = code_at(sheet, column + 1, row);
    int letter = is_letter(code) ? code - CODE_LETTER : UNLETTERED;
    int index = level->dot_count++;
    for (; index > 0 && sheet->letters[index - 1] > letter; index--) {
        sheet->letters[index] = sheet->letters[index - 1];
        level->dots[index] = level->dots[index - 1];
    }
    sheet->letters[index] = letter;
    level->dots[index] = read_item(sheet, column, row);
}

static void add_item(struct sheet *sheet, int column, int row) {
    struct level *level = sheet->level;
    int code = code_at(sheet, column, row);
    if (code == CODE_DOT && level->dot_count < MAX_DOTS) {
        add_dot(sheet, column, row);
    } else if (code != CODE_DOT && level->arrow_count < MAX_ARROWS) {
        struct item *arrow = &level->arrows[level->arrow_count++];
        *arrow = read_item(sheet, column, row);
        arrow->shape = code - CODE_ARROW;
    } else {
        sheet->left_out++;
    }
}

/* Returns whether the screen has a dot. Items beyond the field's size widen the span. */
static bool survey(struct sheet *sheet) {
    bool has_dot = false;
    sheet->span = (bp_point){GRID_COLUMNS - 2, GRID_ROWS - 2};
    for (int row = 0; row < sheet->height; row++) {
        for (int column = 0; column < sheet->width; column++) {
            int code = code_at(sheet, column, row);
            has_dot = has_dot || code == CODE_DOT;
            if (is_item(code) && column >= GRID_COLUMNS) {
                sheet->span.x = bp_max(column, sheet->span.x);
            }
            if (is_item(code) && row >= GRID_ROWS) {
                sheet->span.y = row;
            }
        }
    }
    return has_dot;
}

static void read_cells(struct sheet *sheet) {
    for (int row = 0; row < sheet->height; row++) {
        for (int column = 0; column < sheet->width; column++) {
            int code = code_at(sheet, column, row);
            if (is_item(code)) {
                add_item(sheet, column, row);
            } else if (!is_known(code)) {
                note(sheet, UNKNOWN_CODE, "unknown code $%02X at column %d, row %d is ignored",
                     (unsigned)code, column, row);
            }
        }
    }
}

static void read_sheet(struct sheet *sheet) {
    if (sheet->span.x > GRID_COLUMNS - 2 || sheet->span.y > GRID_ROWS - 2) {
        note(sheet, SQUEEZED, "items lie outside %dx%d cells, so all are moved closer together",
             GRID_COLUMNS, GRID_ROWS);
    }
    read_cells(sheet);
    if (sheet->left_out > 0) {
        note(sheet, LEFT_OUT, "a level has at most %d dots and %d arrows; items left out: %d",
             MAX_DOTS, MAX_ARROWS, sheet->left_out);
    }
    for (int dot = 0; dot < sheet->level->dot_count; dot++) {
        if (sheet->letters[dot] != dot) {
            note(sheet, LETTERS, "letters are missing or repeated, so the dots get new letters");
            break;
        }
    }
    const struct item *overlap = first_overlap(sheet->level);
    if (overlap) {
        bp_point cell = cell_of_item(overlap);
        sheet->level->overlaps = true;
        note(sheet, OVERLAP, "the item at column %d, row %d overlaps another", cell.x, cell.y);
    }
    if (sheet->level->arrow_count < 2) {
        note(sheet, FEW_ARROWS, "it takes two arrows to pin down a dot");
    }
}

bool read_level_map(bp_job *job, const bp_atrmap *map, struct level_set *set) {
    int pitch = map->screens_across * map->screen_width;
    struct cases cases[MATTERS] = {{0}};
    set->count = 0;
    for (int screen = 0; screen < map->screens_across * map->screens_down; screen++) {
        size_t top = (size_t)(screen / map->screens_across) * (size_t)map->screen_height;
        size_t left = (size_t)(screen % map->screens_across) * (size_t)map->screen_width;
        struct sheet sheet = {.cases = cases,
                              .number = screen + 1,
                              .cells = map->cells + top * (size_t)pitch + left,
                              .width = map->screen_width,
                              .height = map->screen_height,
                              .pitch = pitch};
        if (!survey(&sheet)) {
            continue;
        }
        sheet.level = add_level(set, job);
        if (!sheet.level) {
            return false;
        }
        snprintf(sheet.level->name, sizeof sheet.level->name, "SCREEN %d", screen + 1);
        read_sheet(&sheet);
    }
    for (int matter = 0; matter < MATTERS; matter++) {
        warn_of_cases(job, &cases[matter]);
    }
    return set->count > 0 ||
           bp_fail(job, "no screen has a dot (code $%02X), so there are no levels", CODE_DOT);
}
