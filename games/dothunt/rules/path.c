#include "path.h"

#include <string.h>

/* Slow movers need finer steps than whole pixels and bp_angle give. */
enum { FINE = 256, FINE_TURN = 256 * FINE };

static int divide_rounded(int64_t dividend, int64_t divisor) {
    return (int)((dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor);
}

/* In 1/FINE of a pixel. The root is found a bit at a time; no offset reaches 1,024 pixels. */
static int fine_length(bp_point offset) {
    int64_t square = (int64_t)(offset.x * offset.x + offset.y * offset.y) * FINE * FINE;
    int root = 0;
    for (int bit = 512 * FINE; bit > 0; bit /= 2) {
        if ((int64_t)(root + bit) * (root + bit) <= square) {
            root += bit;
        }
    }
    return root;
}

int offset_length(bp_point offset) {
    return divide_rounded(fine_length(offset), FINE);
}

static int fine_sine(int turn) {
    int before = bp_sin((bp_angle)(turn / FINE));
    int after = bp_sin((bp_angle)(turn / FINE + 1));
    return before + (after - before) * (turn % FINE) / FINE;
}

static int fine_cosine(int turn) {
    return fine_sine(turn + FINE_TURN / 4);
}

static bp_point plus(bp_point one, bp_point other) {
    return (bp_point){one.x + other.x, one.y + other.y};
}

static bp_point minus(bp_point one, bp_point other) {
    return (bp_point){one.x - other.x, one.y - other.y};
}

/* An offset times part / whole. An offset of no length has no direction, and stays as it is. */
static bp_point scaled(bp_point offset, int64_t part, int64_t whole) {
    if (whole == 0) {
        return offset;
    }
    return (bp_point){divide_rounded(offset.x * part, whole),
                      divide_rounded(offset.y * part, whole)};
}

static bp_point turned(bp_point arm, int turn) {
    int sine = fine_sine(turn);
    int cosine = fine_cosine(turn);
    return (bp_point){divide_rounded(arm.x * cosine - arm.y * sine, BP_ONE),
                      divide_rounded(arm.x * sine + arm.y * cosine, BP_ONE)};
}

/* A polygon's corners begin and end at home. */
static bp_point corner(const struct path *path, int index) {
    return index > 0 && index <= path->point_count ? path->points[index - 1] : (bp_point){0, 0};
}

static bp_point side(const struct path *path, int index) {
    return minus(corner(path, index + 1), corner(path, index));
}

static bp_point polygon_offset(const struct path *path, int step) {
    int64_t perimeter = 0;
    for (int i = 0; i <= path->point_count; i++) {
        perimeter += fine_length(side(path, i));
    }
    int64_t distance = perimeter * step / path->period;
    for (int i = 0; i <= path->point_count; i++) {
        int length = fine_length(side(path, i));
        if (distance < length) {
            return plus(corner(path, i), scaled(side(path, i), distance, length));
        }
        distance -= length;
    }
    return (bp_point){0, 0};
}

/* How far a sine path is to the side of its line, when the sway's own sine is `sine`. */
static bp_point sway_offset(const struct path *path, int sine) {
    bp_point across = {-path->points[0].y, path->points[0].x};
    return scaled(across, (int64_t)path->sway * sine * FINE, (int64_t)fine_length(across) * BP_ONE);
}

static bp_point sine_offset(const struct path *path, int turn) {
    bp_point along = scaled(path->points[0], BP_ONE - fine_cosine(turn), 2 * BP_ONE);
    return plus(along, sway_offset(path, fine_sine(turn * path->waves)));
}

static bp_point orbit_position(const struct path *path, bp_point home, int turn) {
    bp_point arm = minus(home, path->points[0]);
    arm = scaled(arm, path->radius * FINE, fine_length(arm));
    return plus(path->points[0], turned(arm, turn));
}

static bp_point position_at_step(const struct path *path, bp_point home, int step) {
    int turn = step * FINE_TURN / path->period;
    switch (path->kind) {
    case PATH_SINE:
        return plus(home, sine_offset(path, turn));
    case PATH_CIRCLE:
        return minus(plus(home, path->points[0]), turned(path->points[0], turn));
    case PATH_ORBIT:
        return orbit_position(path, home, turn);
    default:
        return plus(home, polygon_offset(path, step));
    }
}

bp_point path_position(const struct path *path, bp_point home, int ticks) {
    if (path->kind == PATH_STILL) {
        return home;
    }
    int step = (ticks + path->phase) % path->period;
    if (path->reverse) {
        step = (path->period - step) % path->period;
    }
    /* Rounding can carry a circle that touches the edge a pixel past it. */
    return keep_in_field(position_at_step(path, home, step));
}

bp_point keep_in_field(bp_point centre) {
    return (bp_point){bp_clamp(centre.x, MARGIN, FIELD_WIDTH - MARGIN),
                      bp_clamp(centre.y, MARGIN, FIELD_HEIGHT - MARGIN)};
}

static bool in_field(bp_point centre) {
    bp_point nearest = keep_in_field(centre);
    return nearest.x == centre.x && nearest.y == centre.y;
}

static bool reach_fits(bp_point centre, bp_point reach) {
    return in_field(plus(centre, reach)) && in_field(minus(centre, reach));
}

bool path_fits(const struct path *path, bp_point home) {
    if (path->kind == PATH_ORBIT) {
        return reach_fits(path->points[0], (bp_point){path->radius, path->radius});
    }
    if (path->kind == PATH_CIRCLE) {
        int radius = offset_length(path->points[0]);
        return reach_fits(plus(home, path->points[0]), (bp_point){radius, radius});
    }
    bool fits = true;
    for (int i = 0; i <= path->point_count; i++) {
        fits = fits && reach_fits(plus(home, corner(path, i)), sway_offset(path, BP_ONE));
    }
    return fits;
}

bool same_path(const struct path *one, const struct path *other) {
    return memcmp(one, other, sizeof *one) == 0;
}
