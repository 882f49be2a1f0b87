#include "support/test.h"

#include <bitplane/iso.h>
#include <bitplane/maths.h>

#include <limits.h>
#include <math.h>
#include <stdlib.h>

static double angle_error(int y, int x) {
    return fabs(remainder(bp_atan2(y, x) - atan2(y, x) * 128 / M_PI, 256));
}

TEST(atan2_is_within_one_unit_for_every_offset_on_screen) {
    double worst = 0;
    for (int y = -240; y <= 240; y++) {
        for (int x = -320; x <= 320; x++) {
            worst = fmax(worst, angle_error(y, x));
        }
    }
    print_message("worst error: %.3f/256\n", worst);
    assert_true(worst < 1);
}

TEST(atan2_is_within_one_unit_far_beyond_it) {
    uint32_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        int x = (bp_random(&seed, INT_MAX) - INT_MAX / 2) / (1 << bp_random(&seed, 24));
        int y = (bp_random(&seed, INT_MAX) - INT_MAX / 2) / (1 << bp_random(&seed, 24));
        assert_true(angle_error(y, x) < 1);
    }
    assert_int_equal(bp_atan2(INT_MIN, INT_MIN), 160);
}

TEST(atan2_is_exact_on_axes_and_diagonals) {
    static const int STEPS[8][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                    {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int distance = 1; distance < 2000; distance++) {
        for (int i = 0; i < 8; i++) {
            assert_int_equal(bp_atan2(STEPS[i][1] * distance, STEPS[i][0] * distance), 32 * i);
        }
    }
}

TEST(sine_and_cosine_are_libm_rounded) {
    for (int angle = -600; angle < 600; angle++) {
        assert_int_equal(bp_sin(angle), lround(BP_ONE * sin(angle * M_PI / 128)));
        assert_int_equal(bp_cos(angle), lround(BP_ONE * cos(angle * M_PI / 128)));
    }
}

TEST(random_pairs_are_spread_evenly) {
    int counts[100] = {0};
    uint32_t seed = 0;
    for (int i = 0; i < 100000; i++) {
        int tens = bp_random(&seed, 10);
        counts[tens * 10 + bp_random(&seed, 10)]++;
    }
    double chi_squared = 0;
    for (int i = 0; i < 100; i++) {
        chi_squared += pow(counts[i] - 1000, 2) / 1000;
    }
    /* The 0.1 % and 99.9 % points for 99 degrees of freedom. */
    assert_true(chi_squared > 61 && chi_squared < 149);
    assert_int_equal(bp_random(&seed, 0), 0);
}

TEST(random_numbers_never_change) {
    /* MurmurHash3 of no bytes is its finaliser: with seed 1 that is 514E28B7h. */
    uint32_t seed = 1 - 0x9E3779B9U;
    assert_int_equal(bp_random(&seed, 1 << 30), 0x514E28B7 >> 2);
    assert_int_equal(seed, 1);
}

TEST(the_projection_is_two_to_one) {
    bp_point place = bp_iso_project((bp_point){76, 140}, 100, 36, 5);
    assert_int_equal(place.x, 100 - 36 + 76);
    assert_int_equal(place.y, 140 - (100 + 36) / 2 - 5);
    assert_int_equal(bp_iso_project((bp_point){0, 0}, -1, 0, 0).y, 1);
}

static int compare_items(const void *first, const void *second) {
    const bp_iso_item *a = first;
    const bp_iso_item *b = second;
    int nearer = (b->along + b->across) - (a->along + a->across);
    return nearer ? nearer : a->id - b->id;
}

TEST(items_are_sorted_far_to_near_then_by_id) {
    uint32_t seed = 1;
    bp_iso_item items[700];
    bp_iso_item wanted[700];
    for (int count = 0; count <= BP_COUNT(items); count += 1 + count / 3) {
        for (int i = 0; i < count; i++) {
            wanted[i].along = bp_random(&seed, 40) - 20;
            wanted[i].across = bp_random(&seed, 9);
            wanted[i].id = i * 37 % 701;
            items[i] = wanted[i];
        }
        bp_iso_sort(items, count);
        qsort(wanted, (size_t)count, sizeof *wanted, compare_items);
        assert_memory_equal(items, wanted, (size_t)count * sizeof *items);
    }
}

TEST(phases_take_turns_at_their_pace) {
    static const int PHASES[] = {0, 0, 1, 1, 2, 2, 0, 0, 1};
    for (int ticks = 0; ticks < BP_COUNT(PHASES); ticks++) {
        assert_int_equal(bp_cycle(ticks, 2, 3), PHASES[ticks]);
        assert_in_range(bp_cycle(-ticks, 2, 3), 0, 2);
    }
    assert_int_equal(bp_cycle(UINT32_MAX, 1, 10), 5);
    assert_int_equal(bp_cycle(7, 0, 3), 0);
    assert_int_equal(bp_cycle(7, 1, 0), 0);
}

TEST(a_timer_runs_for_its_ticks_and_then_stays_at_zero) {
    uint8_t timer = 3;
    for (int tick = 0; tick < 5; tick++) {
        assert_int_equal(bp_count_down(&timer), tick < 3);
    }
    assert_int_equal(timer, 0);
}

TEST(signs_and_extremes_hold_for_any_int) {
    assert_int_equal(bp_sign(INT32_MIN), -1);
    assert_int_equal(bp_sign(0), 0);
    assert_int_equal(bp_sign(INT32_MAX), 1);
    assert_int_equal(bp_min(INT32_MAX, INT32_MIN), INT32_MIN);
    assert_int_equal(bp_max(INT32_MIN, INT32_MAX), INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(atan2_is_within_one_unit_for_every_offset_on_screen),
        cmocka_unit_test(atan2_is_within_one_unit_far_beyond_it),
        cmocka_unit_test(atan2_is_exact_on_axes_and_diagonals),
        cmocka_unit_test(sine_and_cosine_are_libm_rounded),
        cmocka_unit_test(random_pairs_are_spread_evenly),
        cmocka_unit_test(random_numbers_never_change),
        cmocka_unit_test(the_projection_is_two_to_one),
        cmocka_unit_test(items_are_sorted_far_to_near_then_by_id),
        cmocka_unit_test(phases_take_turns_at_their_pace),
        cmocka_unit_test(a_timer_runs_for_its_ticks_and_then_stays_at_zero),
        cmocka_unit_test(signs_and_extremes_hold_for_any_int),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
