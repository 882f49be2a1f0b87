/* The direction of random offsets on an Atari screen. */
#include "bench.h"

#include <math.h>

enum { OFFSETS = 100000, WIDTH = 320, HEIGHT = 240 };

typedef struct scene {
    bp_point offsets[OFFSETS];
    bp_angle ours[OFFSETS];
    float radians[OFFSETS];
} scene;

static void ours(void *data) {
    scene *self = data;
    for (int i = 0; i < OFFSETS; i++) {
        self->ours[i] = bp_atan2(self->offsets[i].y, self->offsets[i].x);
    }
}

static void libm(void *data) {
    scene *self = data;
    for (int i = 0; i < OFFSETS; i++) {
        self->radians[i] = atan2f((float)self->offsets[i].y, (float)self->offsets[i].x);
    }
}

void race_angles(void) {
    static scene self;
    uint32_t seed = 1;
    for (int i = 0; i < OFFSETS; i++) {
        self.offsets[i].x = bp_random(&seed, 2 * WIDTH) - WIDTH;
        self.offsets[i].y = bp_random(&seed, 2 * HEIGHT) - HEIGHT;
    }
    ours(&self);
    libm(&self);
    for (int i = 0; i < OFFSETS; i++) {
        require(fabs(remainder(self.ours[i] - self.radians[i] * 128 / M_PI, 256)) <= 1,
                "both sides give the same angles");
    }
    publish("atan2", "atan2f", race(ours, libm, &self, OFFSETS));
}
