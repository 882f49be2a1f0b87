/* Rotated faces: the build turns one fish into 128, and a shoal swims after the pointer. */
#include "assets.h"

enum { FISH = 20, UNIT = 256, TURN_RATE = 2 };

typedef struct swimmer {
    int x, y; /* in 256ths of a pixel */
    bp_angle heading;
} swimmer;

typedef struct sea {
    int ticks;
    bp_point bait;
    swimmer shoal[FISH];
} sea;

static void init(void *state, bp_frame *frame) {
    sea *s = state;
    uint32_t seed = frame->seed;
    for (swimmer *one = s->shoal; one < s->shoal + FISH; one++) {
        one->x = bp_random(&seed, 320 * UNIT);
        one->y = bp_random(&seed, 160 * UNIT);
        one->heading = (bp_angle)bp_random(&seed, 256);
    }
}

static void tick(void *state, bp_frame *frame) {
    sea *s = state;
    s->ticks++;
    bp_point drift = {160 + 80 * bp_cos(s->ticks / 2) / BP_ONE,
                      76 + 40 * bp_sin(s->ticks) / BP_ONE};
    s->bait = frame->pointing ? frame->pointer : drift;
    for (int i = 0; i < FISH; i++) {
        swimmer *one = &s->shoal[i];
        int radius = 24 + 4 * i; /* each heads for a place of its own around the bait */
        int x = s->bait.x + radius * bp_cos(98 * i + s->ticks) / BP_ONE;
        int y = s->bait.y + radius * bp_sin(98 * i + s->ticks) / BP_ONE / 2;
        bp_angle wanted = bp_atan2(y - one->y / UNIT, x - one->x / UNIT);
        /* As a signed byte, the difference of two angles is the shorter way round. */
        int turn = bp_clamp((int8_t)(wanted - one->heading), -TURN_RATE, TURN_RATE);
        int speed = UNIT * 3 / 4 + 12 * i;
        one->heading = (bp_angle)(one->heading + turn);
        one->x += bp_cos(one->heading) * speed / BP_ONE;
        one->y += bp_sin(one->heading) * speed / BP_ONE;
    }
}

static void draw(const void *state, const void *content, bp_display *display) {
    static const int DEPTHS[] = {0x96, 0x94, 0x84, 0x84, 0x82, 0x82, 0x80, 0x70};
    const sea *s = state;
    bp_clear(display, 0);
    for (int i = 0; i < 8; i++) {
        bp_set_line_colours(display, 24 * i, 24, DEPTHS[i], i < 6 ? 14 : 10);
    }
    bp_draw_sprite(display, &seabed, 0, 0, 144);
    bp_draw_sprite(display, &seabed, 0, 160, 144);
    for (const swimmer *one = s->shoal; one < s->shoal + FISH; one++) {
        int face = one->heading * fish.frames / 256;
        bp_blit(display, &fish, face, one->x / UNIT - 12, one->y / UNIT - 12, BP_OR);
    }
    bp_draw_line(display, s->bait.x, 0, s->bait.x, s->bait.y - 3, 1);
    bp_print_centred(display, NULL, s->bait.x, s->bait.y - 4, 1, "*");
}

BP_GAME(.title = "Rotated faces", .machine = BP_ATARI, .pointer = true, .state_size = sizeof(sea),
        .init = init, .tick = tick, .draw = draw)
