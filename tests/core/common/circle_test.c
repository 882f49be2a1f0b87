/* Circles, against the per-pixel model. */
#include "support/model.h"

#include <limits.h>

static bool is_inside(int x, int y, int radius) {
    return radius >= 0 && 4.0 * x * x + 4.0 * y * y < (2.0 * radius + 1) * (2.0 * radius + 1);
}

static void draw_both(model *self, bp_point middle, int radius, int colour, bool filled) {
    (filled ? bp_fill_circle : bp_draw_circle)(self->display, middle.x, middle.y, radius, colour);
    for (int i = 0; i < self->width * self->height; i++) {
        int x = i % self->width - middle.x;
        int y = i / self->width - middle.y;
        if (is_inside(x, y, radius) &&
            (filled || !is_inside(abs(x) + 1, y, radius) || !is_inside(x, abs(y) + 1, radius))) {
            model_put(self, middle.x + x, middle.y + y, colour);
        }
    }
}

TEST(every_small_radius_through_any_clip) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant += MODEL_PATHS) {
        model *self = model_new(variant);
        for (int round = -4; round < 120; round++) {
            bp_point middle = {between(&self->seed, 0, 256), between(&self->seed, 0, 168)};
            model_clip_at_random(self);
            draw_both(self, middle, round / 2, bp_random(&self->seed, 16), round % 2);
            assert_model(self);
        }
        model_free(self);
    }
}

TEST(the_largest_circle_and_those_far_away) {
    model *self = model_new(EGA_VARIANT);
    draw_both(self, (bp_point){-5700, -5700}, 8191, 3, true);
    draw_both(self, (bp_point){100, 8300}, 8191, 4, false);
    bp_fill_circle(self->display, INT_MAX, INT_MIN, INT_MAX, 1);
    bp_fill_circle(self->display, 10, 10, INT_MIN, 1);
    assert_model(self);
    model_free(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_radius_through_any_clip),
        cmocka_unit_test(the_largest_circle_and_those_far_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
