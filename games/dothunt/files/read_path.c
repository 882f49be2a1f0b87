/* The path in a `move` line: its kind, its size, then settings in any order. */
#include "level_text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_TICKS = 9999, MAX_WAVES = 32 };

const char *const path_names[PATH_ORBIT] = {"line", "polygon", "sine", "circle", "orbit"};

static bool is_number(const char *word) {
    return word && (isdigit((unsigned char)word[0]) || word[0] == '-' || word[0] == '+');
}

/* Reads a pair of numbers, of which the first is already split off. */
static bool read_point(bp_reader *reader, const char *first, struct path *path) {
    if (path->point_count == MAX_POINTS) {
        return bp_fail(reader->job, "a polygon has at most %d corners after its first", MAX_POINTS);
    }
    bp_point *point = &path->points[path->point_count++];
    return bp_parse_number(reader->job, first, "x", -FIELD_WIDTH, FIELD_WIDTH, &point->x) &&
           bp_next_number(reader, "y", -FIELD_HEIGHT, FIELD_HEIGHT, &point->y);
}

/* A dot waits for its own turn. An arrow has to say for whose. */
static bool read_once_live(bp_reader *reader, int dot, struct path *path) {
    if (dot == 0) {
        const char *word = bp_next_word(reader);
        if (!word || word[1] || word[0] < 'a' || word[0] >= 'a' + MAX_DOTS) {
            return bp_fail(reader->job, "for arrows, once-live needs a dot's letter, A to J");
        }
        dot = word[0] - 'a' + 1;
    }
    path->once_live = dot;
    return true;
}

static bool read_setting(bp_reader *reader, const char *word, int dot, struct path *path) {
    const struct {
        const char *name;
        int *value;
        int low, high;
        bool sine_only;
    } numbers[] = {
        {"period", &path->period, 2, MAX_TICKS, false},
        {"phase", &path->phase, 0, MAX_TICKS, false},
        {"stagger", &path->stagger, 0, MAX_TICKS, false},
        {"sway", &path->sway, -FIELD_WIDTH / 2, FIELD_WIDTH / 2, true},
        {"waves", &path->waves, 1, MAX_WAVES, true},
    };
    for (int i = 0; i < BP_COUNT(numbers); i++) {
        if (strcmp(word, numbers[i].name) != 0) {
            continue;
        }
        if (numbers[i].sine_only && path->kind != PATH_SINE) {
            return bp_fail(reader->job, "only a sine has '%s'", word);
        }
        return bp_next_number(reader, word, numbers[i].low, numbers[i].high, numbers[i].value);
    }
    if (strcmp(word, "reverse") == 0) {
        path->reverse = 1;
        return true;
    }
    if (strcmp(word, "once-live") == 0) {
        return read_once_live(reader, dot, path);
    }
    return bp_fail(reader->job,
                   "expected period, phase, stagger, sway, waves, reverse or once-live, "
                   "not '%.40s'",
                   word);
}

bool read_path_text(bp_reader *reader, int dot, struct path *path) {
    int name = 0;
    if (!bp_next_choice(reader, "the path", path_names, PATH_ORBIT, &name)) {
        return false;
    }
    *path = (struct path){.kind = PATH_LINE + name, .period = DEFAULT_PERIOD};
    path->waves = path->kind == PATH_SINE ? 1 : 0;
    bool good = read_point(reader, bp_next_word(reader), path);
    if (good && path->kind == PATH_ORBIT) {
        good = bp_next_number(reader, "the radius", 0, FIELD_HEIGHT / 2 - MARGIN, &path->radius);
    }
    for (const char *word = bp_next_word(reader); good && word; word = bp_next_word(reader)) {
        good = path->kind == PATH_POLYGON && is_number(word)
                   ? read_point(reader, word, path)
                   : read_setting(reader, word, dot, path);
    }
    return good;
}
