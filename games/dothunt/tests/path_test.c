/* Paths and hooks. */
#include "rig_test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Dot A is at (128, 80), and the arrow with tag K at (88, 80). */
#define ITEMS "1k@10,9 2@0,0 A@15,9"

static bp_point arrow_after(int ticks) {
    const struct item *arrow = &rig.content.set.levels[0]->arrows[1];
    return path_position(&arrow->path, arrow->home, ticks);
}

TEST(a_line_goes_out_and_back_at_an_even_speed) {
    play(ITEMS, "move k line 60 -30 period 120");
    assert_at(arrow_after(0), 88, 80);
    assert_at(arrow_after(20), 108, 70);
    assert_at(arrow_after(60), 148, 50);
    assert_at(arrow_after(110), 98, 75);
}

TEST(a_polygon_gives_each_side_time_by_its_length) {
    play(ITEMS, "move k polygon 40 0 40 30 period 120");
    assert_at(arrow_after(40), 128, 80);
    assert_at(arrow_after(70), 128, 110);
    assert_at(arrow_after(95), 108, 95);
}

TEST(circles_and_sines_are_within_a_pixel_of_trigonometry) {
    for (int tick = 0; tick < 1000; tick += 7) {
        double turn = 2 * acos(-1) * tick / 1000;
        play(ITEMS, "move k circle 70 0 period 1000");
        bp_point at = arrow_after(tick);
        assert_true(hypot(at.x - (158 - 70 * cos(turn)), at.y - (80 - 70 * sin(turn))) < 1);
        play(ITEMS, "move k orbit 88 60 50 period 1000 reverse");
        at = arrow_after(tick);
        assert_true(hypot(at.x - (88 + 50 * sin(turn)), at.y - (60 + 50 * cos(turn))) < 1);
        play(ITEMS, "move k sine 100 0 sway 30 waves 3 period 1000");
        at = arrow_after(tick);
        assert_true(hypot(at.x - (138 - 50 * cos(turn)), at.y - (80 + 30 * sin(3 * turn))) < 1);
    }
}

TEST(every_path_closes_exactly_without_a_jump) {
    static const char *const PATHS[] = {"line 71 -33", "polygon 31 7 -20 55 -41 -13",
                                        "sine 53 21 sway 17 waves 3", "circle 23 -19",
                                        "orbit 128 80 40"};
    for (int i = 0; i < BP_COUNT(PATHS); i++) {
        char line[100];
        snprintf(line, sizeof line, "move k %s period 211", PATHS[i]);
        play(ITEMS, line);
        for (int lap = 0; lap < 10; lap++) {
            assert_at(rig.hunt.field.arrows[1].at, 88, 80);
            for (int tick = 0; tick < 211; tick++) {
                struct spot before = rig.hunt.field.arrows[1].at;
                hold(&rig, 0, 1);
                struct spot after = rig.hunt.field.arrows[1].at;
                assert_true(abs(after.x - before.x) <= 3 && abs(after.y - before.y) <= 3);
            }
        }
        assert_at(arrow_after(211 * 1000000), 88, 80);
    }
}

TEST(paths_of_no_size_stay_at_home) {
    play("1k@1,1 1l@4,1 1m@7,1 A@15,9",
         "move k line 0 0\nmove l sine 0 0 sway 9\nmove m circle 0 0\nmove a orbit 128 80 0");
    hold(&rig, 0, 77);
    assert_at(rig.hunt.field.arrows[0].at, 16, 16);
    assert_at(rig.hunt.field.arrows[1].at, 40, 16);
    assert_at(rig.hunt.field.arrows[2].at, 64, 16);
    assert_at(live_dot(&rig), 128, 80);
}

TEST(phase_starts_all_further_on_and_stagger_each_next_arrow) {
    play("1k@0,0 1k@0,4 1k@0,8 A@15,9", "move k line 100 0 period 200 phase 5 stagger 20");
    assert_at(rig.hunt.field.arrows[0].at, 13, 8);
    assert_at(rig.hunt.field.arrows[1].at, 33, 40);
    assert_at(rig.hunt.field.arrows[2].at, 53, 72);
}

TEST(a_once_live_path_starts_from_home_when_its_dot_becomes_live) {
    play(ITEMS " B@3,3",
         "move a line 50 0 period 100 once-live\nmove k line 0 50 period 100 once-live a");
    hold(&rig, 0, 33);
    assert_at(rig.hunt.field.arrows[1].at, 88, 80);
    find_live_dot(&rig);
    assert_at(live_dot(&rig), 128, 80);
    hold(&rig, 0, 10);
    assert_at(live_dot(&rig), 138, 80);
    assert_at(rig.hunt.field.arrows[1].at, 88, 90);
}

TEST(billiards_rolls_what_has_no_path_and_bounces_it_off_the_edges) {
    play(ITEMS, "hook billiards\nmove k line 0 0");
    hold(&rig, 0, 30);
    assert_int_equal(abs(live_dot(&rig).x - 128), 10);
    assert_int_equal(abs(live_dot(&rig).y - 80), 10);
    assert_at(rig.hunt.field.arrows[1].at, 88, 80);
    assert_in_range(rig.hunt.field.arrows[0].at.x, 17, 18);
    assert_in_range(rig.hunt.field.arrows[0].at.y, 17, 18);
}

TEST(ducklings_line_up_behind_the_cursor) {
    play("1@4,9 1@0,9 A@15,2", "hook ducklings");
    hold(&rig, 0, 200);
    assert_at(rig.hunt.field.arrows[0].at, 128 - 22, 80);
    assert_at(rig.hunt.field.arrows[1].at, 128 - 44, 80);
}

TEST(a_hopping_dot_sits_for_five_seconds_between_hops) {
    play("1@4,9 1@0,0 A@15,9", "hook hop");
    struct spot first = live_dot(&rig);
    assert_true(first.x != 128 || first.y != 80);
    hold(&rig, 0, 249);
    assert_at(live_dot(&rig), first.x, first.y);
    hold(&rig, 0, 1);
    assert_true(live_dot(&rig).x != first.x || live_dot(&rig).y != first.y);
}

TEST(a_shy_dot_backs_away_from_the_cursor_and_returns) {
    play("1@4,9 1@0,0 A@17,9", "hook shy");
    hold(&rig, 0, 200);
    assert_at(live_dot(&rig), 128 + 40, 80);
    hold(&rig, BP_LEFT, 200);
    assert_at(live_dot(&rig), 144, 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_line_goes_out_and_back_at_an_even_speed),
        RIG_TEST(a_polygon_gives_each_side_time_by_its_length),
        RIG_TEST(circles_and_sines_are_within_a_pixel_of_trigonometry),
        RIG_TEST(every_path_closes_exactly_without_a_jump),
        RIG_TEST(paths_of_no_size_stay_at_home),
        RIG_TEST(phase_starts_all_further_on_and_stagger_each_next_arrow),
        RIG_TEST(a_once_live_path_starts_from_home_when_its_dot_becomes_live),
        RIG_TEST(billiards_rolls_what_has_no_path_and_bounces_it_off_the_edges),
        RIG_TEST(ducklings_line_up_behind_the_cursor),
        RIG_TEST(a_hopping_dot_sits_for_five_seconds_between_hops),
        RIG_TEST(a_shy_dot_backs_away_from_the_cursor_and_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
