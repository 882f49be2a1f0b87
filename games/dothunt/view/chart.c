/* The field as a surveyor's chart: its grid and rulers, and what the hunt has pencilled on it. */
#include "view.h"

#include "assets.h"

static void plot(const struct view *view, int x, int y, int width, int height) {
    bp_fill_box(view->display, (bp_rect){x, y, width, height}, INK);
}

static void draw_rulers(const struct view *view) {
    enum { PITCH = 4 };
    for (int at = 0; at < FIELD_WIDTH; at += PITCH) {
        int length = at % chart_sprite.width == 0 ? 4 : at % CELL == 0 ? 2 : 1;
        plot(view, at, 0, 1, length);
        plot(view, at, FIELD_HEIGHT - length, 1, length);
        plot(view, 0, at, length, 1);
        plot(view, FIELD_WIDTH - length, at, length, 1);
    }
}

/* Each group of levels has its own pattern. */
void draw_chart(const struct view *view) {
    int pattern = view->hunt->level / LEVELS_PER_GROUP % chart_sprite.frames;
    for (int y = 0; y < FIELD_HEIGHT; y += chart_sprite.height) {
        for (int x = 0; x < FIELD_WIDTH; x += chart_sprite.width) {
            bp_blit(view->display, &chart_sprite, pattern, x, y, BP_COPY);
        }
    }
    draw_rulers(view);
}

void draw_misses(const struct view *view) {
    enum { ARM = 3 };
    for (int i = 0; i < view->hunt->miss_count; i++) {
        struct spot at = view->hunt->misses[i];
        for (int step = -ARM; step <= ARM; step++) {
            plot(view, at.x + step - 1, at.y + step, 2, 1);
            plot(view, at.x + step - 1, at.y - step, 2, 1);
        }
    }
}

/* Dashes run from every arrow to the dot, to show how their lines met. */
void draw_sight_lines(const struct view *view) {
    enum { CLEARANCE = 11, DASH = 2, PITCH = 5, GROWTH = 10, DASH_TICKS = 2 };
    const struct hunt *hunt = view->hunt;
    struct spot dot = hunt->field.found_at;
    int march = bp_cycle(hunt->found_age, DASH_TICKS, PITCH);
    for (int i = 0; i < view->level->arrow_count; i++) {
        struct spot from = hunt->field.arrows[i].at;
        bp_point way = {dot.x - from.x, dot.y - from.y};
        int length = offset_length(way);
        int end = bp_min(length - CLEARANCE, CLEARANCE + hunt->found_age * GROWTH);
        for (int along = CLEARANCE; along < end; along++) {
            if ((along - march) % PITCH < DASH) {
                plot(view, from.x + way.x * along / length, from.y + way.y * along / length, 1, 1);
            }
        }
    }
}
