/* The game's own levels can be won by looking and steering, and they get harder. */
#include "player.h"
#include "rig_test.h"

#include <math.h>

/* The widest angle at which the lines from two arrows cross at the live dot, up to 90°. An arrow
   right on top of the dot says nothing. */
static double best_crossing(const struct level *level) {
    const double degrees = 180 / acos(-1);
    struct spot dot = live_dot(&rig);
    double bearings[MAX_ARROWS];
    int count = 0;
    double best = 0;
    for (int i = 0; i < level->arrow_count; i++) {
        struct spot arrow = rig.hunt.field.arrows[i].at;
        if (hypot(dot.x - arrow.x, dot.y - arrow.y) >= 8) {
            bearings[count++] = atan2(dot.y - arrow.y, dot.x - arrow.x);
        }
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            best = fmax(best, fabs(sin(bearings[i] - bearings[j])));
        }
    }
    return asin(best) * degrees;
}

TEST(two_arrows_always_cross_at_the_dot_at_25_degrees_or_more) {
    for (int number = 1; number <= rig.content.set.count; number++) {
        const struct level *level = rig.content.set.levels[number - 1];
        for (int dot = level->dot_count - 1; dot >= 0; dot--) {
            start_rig(&rig, number, 1);
            while (rig.hunt.field.live > dot) {
                find_live_dot(&rig);
            }
            for (; rig.hunt.screen == SCREEN_PLAY; hold(&rig, 0, 7)) {
                if (best_crossing(level) < 25) {
                    fail_msg("level %d, dot %c, tick %d: %.0f degrees", number, 'A' + dot,
                             rig.hunt.field.age, best_crossing(level));
                }
            }
        }
    }
}

static bool level_is_over(void) {
    return rig.hunt.screen == SCREEN_FAILED ||
           (rig.hunt.screen == SCREEN_FOUND && rig.hunt.field.live == 0);
}

/* The cursor stays where the last level left it, so each corner is tried, with its own seed. */
TEST(a_player_who_sees_only_the_arrows_clears_each_level_by_keys_with_time_to_spare) {
    for (int number = 1; number <= rig.content.set.count; number++) {
        for (int corner = 0; corner < 4; corner++) {
            struct player player = {0};
            start_rig(&rig, number, (uint32_t)corner);
            rig.hunt.field.cursor = (struct spot){corner % 2 ? 255 : 0, corner / 2 ? 159 : 0};
            while (!level_is_over()) {
                hold(&rig, choose_buttons(&player, &rig), 1);
            }
            if (rig.hunt.screen == SCREEN_FAILED || rig.hunt.time < 20) {
                fail_msg("level %d from corner %d: %d tries and %d time left", number, corner,
                         rig.hunt.tries, rig.hunt.time);
            }
        }
    }
}

TEST(everything_stays_inside_the_field) {
    for (int number = 1; number <= rig.content.set.count; number++) {
        const struct level *level = rig.content.set.levels[number - 1];
        start_rig(&rig, number, 3);
        for (uint32_t seed = 5; rig.hunt.screen == SCREEN_PLAY;) {
            hold(&rig, (unsigned)bp_random(&seed, BP_FIRE), 40);
            for (int i = 0; i <= level->arrow_count; i++) {
                struct spot at = i ? rig.hunt.field.arrows[i - 1].at : live_dot(&rig);
                assert_in_range(at.x, 8, 248);
                assert_in_range(at.y, 8, 152);
            }
        }
    }
}

static int movers(const struct item *items, int count) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += items[i].path.kind != PATH_STILL;
    }
    return total;
}

TEST(levels_rise_from_four_still_arrows_to_a_crowd_with_five_moving_dots) {
    const struct level_set *set = &rig.content.set;
    const struct level *first = set->levels[0];
    const struct level *last = set->levels[set->count - 1];
    assert_string_equal(rig.warnings, "");
    assert_true(set->count >= 24);
    assert_int_equal(first->arrow_count, 4);
    assert_int_equal(first->dot_count, 1);
    assert_int_equal(movers(first->arrows, 4) + movers(first->dots, 1), 0);
    assert_true(last->arrow_count >= 28);
    assert_true(movers(last->dots, last->dot_count) >= 5);
}

enum { ROUGH_RUNS = 40 };

/* By a player who misreads each arrow by up to 8°, and is a tenth of a second slow to fire. */
static int rough_failures(int number) {
    int failures = 0;
    for (uint32_t run = 0; run < ROUGH_RUNS; run++) {
        struct player player = {.error = 3, .lag = 5, .seed = run};
        start_rig(&rig, number, run);
        while (!level_is_over()) {
            hold(&rig, choose_buttons(&player, &rig), 1);
        }
        failures += rig.hunt.screen == SCREEN_FAILED;
    }
    return failures;
}

TEST(a_rough_player_can_clear_every_level_and_fails_more_often_in_each_group) {
    int before = 0;
    for (int first = 1; first <= rig.content.set.count; first += LEVELS_PER_GROUP) {
        int in_group = 0;
        for (int number = first; number < first + LEVELS_PER_GROUP; number++) {
            int failures = rough_failures(number);
            if (failures > ROUGH_RUNS * 2 / 3) {
                fail_msg("level %d is failed in %d of %d runs", number, failures, ROUGH_RUNS);
            }
            in_group += failures;
        }
        if (in_group <= before) {
            fail_msg("%d failures from level %d, after %d", in_group, first, before);
        }
        before = in_group;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(two_arrows_always_cross_at_the_dot_at_25_degrees_or_more),
        RIG_TEST(a_player_who_sees_only_the_arrows_clears_each_level_by_keys_with_time_to_spare),
        RIG_TEST(everything_stays_inside_the_field),
        RIG_TEST(levels_rise_from_four_still_arrows_to_a_crowd_with_five_moving_dots),
        RIG_TEST(a_rough_player_can_clear_every_level_and_fails_more_often_in_each_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
