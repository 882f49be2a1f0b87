#include "bricks.h"

#include <string.h>

enum { LEFT = 16, RIGHT = 304, TOP = 16, WALL_Y = 40, BAT_Y = 180, BOTTOM = 192 };
enum { UNIT = 256, STEPS = 4, BALLS = 3, BAT_SPEED = 5, UP = 192, SPEED_OPTION = 0 };

typedef struct game {
    wall wall;
    int level, balls, bat_x, hits;
    int x, y, dx, dy; /* the ball, in 256ths of a pixel; it rests on the bat while dy is 0 */
    int32_t score, best;
} game;

static void start_level(game *g, const walls *all, int level) {
    g->level = level;
    g->wall = all->each[(level - 1) % all->count];
    g->dy = g->hits = 0;
}

static void init(void *state, bp_frame *frame) {
    game *g = state;
    *g = (game){.balls = BALLS, .bat_x = (LEFT + RIGHT - bat.width) / 2};
    start_level(g, frame->content, frame->level == BP_NO_LEVEL ? 1 : frame->level);
}

static bp_rect ball_box(const game *g) {
    return (bp_rect){g->x / UNIT, g->y / UNIT, ball.width, ball.height};
}

static bp_rect brick_box(int row, int column) {
    return (bp_rect){LEFT + column * brick_sprite.width, WALL_Y + row * brick_sprite.height,
                     brick_sprite.width, brick_sprite.height};
}

/* Whether the ball is in something that turns it back. A brick takes the hit. */
static bool strike(game *g, bp_frame *frame) {
    bp_rect box = ball_box(g);
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        uint8_t *brick = &g->wall.bricks[i / COLUMNS][i % COLUMNS];
        if (*brick && bp_overlap(box, brick_box(i / COLUMNS, i % COLUMNS))) {
            --*brick;
            g->hits++;
            g->score += 10 * (ROWS - i / COLUMNS);
            bp_keep_record(frame, "best", &g->score, 1);
            bp_play(frame, &brick_sound);
            return true;
        }
    }
    return box.x < LEFT || box.x + box.width > RIGHT || box.y < TOP;
}

/* The farther from the bat's middle, the flatter the ball leaves it. */
static void bat_away(game *g, bp_frame *frame) {
    int offset = g->x / UNIT + ball.width / 2 - (g->bat_x + bat.width / 2);
    int speed =
        bp_clamp(120 + 50 * frame->options[SPEED_OPTION] + 10 * g->level + g->hits, 0, UNIT);
    g->dx = bp_cos(UP + 2 * offset) * speed / BP_ONE;
    g->dy = bp_sin(UP + 2 * offset) * speed / BP_ONE;
    bp_play(frame, &bat_sound);
}

/* At most a pixel, and one axis at a time, so that the ball knows which side it has hit. */
static void step(game *g, bp_frame *frame) {
    g->x += g->dx;
    if (strike(g, frame)) {
        g->dx = -g->dx;
        g->x += g->dx;
    }
    g->y += g->dy;
    if (strike(g, frame)) {
        g->dy = -g->dy;
        g->y += g->dy;
    }
    if (g->dy > 0 && bp_overlap(ball_box(g), (bp_rect){g->bat_x, BAT_Y, bat.width, bat.height})) {
        bat_away(g, frame);
    }
}

static void tick(void *state, bp_frame *frame) {
    game *g = state;
    bp_recall(frame, "best", &g->best, 1);
    int x = frame->pointing ? frame->pointer.x - bat.width / 2 : g->bat_x;
    g->bat_x = bp_clamp(x + BAT_SPEED * bp_axis_x(frame), LEFT, RIGHT - bat.width);
    if (g->dy == 0) {
        g->x = (g->bat_x + bat.width * 5 / 8) * UNIT;
        g->y = (BAT_Y - ball.height) * UNIT;
        if (g->balls > 0 && bp_pressed(frame, BP_FIRE)) {
            bat_away(g, frame);
        } else if (g->balls == 0 && bp_go_on(frame)) {
            init(g, frame);
        }
        return;
    }
    for (int i = 0; i < STEPS; i++) {
        step(g, frame);
    }
    if (memcmp(&g->wall, &(wall){0}, sizeof(wall)) == 0) {
        start_level(g, frame->content, g->level + 1);
        bp_play(frame, &cleared_sound);
    } else if (g->y > BOTTOM * UNIT) {
        g->dy = 0;
        g->balls--;
        bp_play(frame, &lost_sound);
    }
}

static void draw(const void *state, const void *content, bp_display *display) {
    static const int HUES[ROWS] = {0x50, 0x30, 0x20, 0x10, 0xD0, 0xB0, 0x90, 0x70};
    const game *g = state;
    bp_clear(display, 0);
    bp_set_line_colours(display, 0, TOP, 0x84, 14);
    bp_set_line_colours(display, TOP, BOTTOM - TOP, 0x00, 12);
    for (int y = TOP; y < BOTTOM; y += pillar.height) {
        bp_draw_sprite(display, &pillar, 0, LEFT - pillar.width, y);
        bp_draw_sprite(display, &pillar, 0, RIGHT, y);
    }
    for (int row = 0; row < ROWS; row++) {
        bp_set_line_colours(display, brick_box(row, 0).y, brick_sprite.height, HUES[row], 8);
        for (int column = 0; column < COLUMNS; column++) {
            bp_rect box = brick_box(row, column);
            int hits_left = g->wall.bricks[row][column];
            if (hits_left > 0) {
                bp_draw_sprite(display, &brick_sprite, hits_left - 1, box.x, box.y);
            }
        }
    }
    bp_draw_sprite(display, &bat, 0, g->bat_x, BAT_Y);
    if (g->balls > 0) {
        bp_draw_sprite(display, &ball, 0, ball_box(g).x, ball_box(g).y);
    }
    if (g->dy == 0) {
        bp_print_centred(display, NULL, 160, 132, 1,
                         g->balls > 0 ? "%s to serve" : "GAME OVER\n\n%s to play again",
                         bp_prompt(display));
    }
    bp_print_centred(display, NULL, 160, 4, 1, "%05d  WALL %d  BALLS %d  BEST %05d", g->score,
                     g->level, g->balls, bp_max(g->best, g->score));
}

static void report(const void *state, const void *content, bp_report *out) {
    const game *g = state;
    bp_report_number(out, "level", g->level);
    bp_report_number(out, "balls", g->balls);
    bp_report_number(out, "score", g->score);
    bp_report_number(out, "x", ball_box(g).x);
}

static bp_level_range levels(const void *content) {
    return (bp_level_range){1, ((const walls *)content)->count};
}

BP_GAME(.title = "Bricks", .help = "Move the bat with the arrows or the pointer. Fire serves.",
        .machine = BP_ATARI, .pointer = true, .state_size = sizeof(game), .init = init,
        .tick = tick, .draw = draw, .report = report, .content_size = sizeof(walls),
        .prepare = read_built_in_walls, .levels = levels,
        .options = {{"speed", "how fast the ball flies", {"steady", "fast"}}},
        .file_flags = {{"levels", "play the walls in this file", read_wall_file, false}})
