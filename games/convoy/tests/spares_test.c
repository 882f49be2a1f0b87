/* The spares and the Lasertron, and what follows a death. */
#include "world.h"

static void step_aside(void) {
    move_to(master(), 44, 10);
}

static void lose_the_spares(void) {
    for (int record = FIRST_VORTON + 1; record < LASERTRON; record++) {
        blow_up(&world.state, &world.state.objects[record]);
    }
}

TEST(the_parade_lines_up_and_sets_off_and_the_barrier_halts_it) {
    begin_game(FIRST_ZONE, 1);
    int start = lasertron()->y;
    hold(0, SECOND / 2);
    assert_int_equal(lasertron()->y, start);
    hold(0, 6 * SECOND);
    assert_int_equal(zone_at(lasertron()->y), 29);
    int halt = lasertron()->y;
    hold(0, 60 * SECOND);
    assert_int_equal(lasertron()->y, halt);
    for (int spare = 1; spare <= 4; spare++) {
        assert_int_equal(world.state.objects[LASERTRON - spare].y, halt - 8 * spare);
        assert_int_equal(world.state.objects[LASERTRON - spare].x, 36);
    }
}

TEST(the_convoy_rolls_at_42_units_a_second_whenever_the_way_is_clear) {
    begin_in(TEST_ZONE, "");
    hold(0, SECOND);
    assert_int_equal(distance_of(lasertron()), 36);
    step_aside();
    hold(0, 6 * SECOND);
    assert_within(distance_of(lasertron()) - 36, 250, 1);
    assert_int_equal(lasertron()->x, 36);
}

TEST(the_lasertron_scores_10_for_each_16_units) {
    begin_in(TEST_ZONE, "barrel 124 36");
    step_aside();
    hold(0, 3 * SECOND);
    assert_int_equal(distance_of(lasertron()) - 36, 80);
    assert_int_equal(world.state.score, 50);
}

TEST(the_lasertron_stops_at_anything_solid_and_shoves_nothing) {
    static const char *const OBSTACLES[] = {"barrel 80 43", "block 80 29", "brick 80 36"};
    for (int i = 0; i < BP_COUNT(OBSTACLES); i++) {
        begin_in(TEST_ZONE, OBSTACLES[i]);
        step_aside();
        hold(0, 3 * SECOND);
        assert_int_equal(distance_of(lasertron()), 72);
        assert_int_equal(distance_of(road_object(0)), 80);
    }
}

TEST(the_lasertron_cannot_be_destroyed_and_moves_only_when_pushed) {
    begin_alone("mine 100 0\ncyclops 140 36 back", 20, 60, AHEAD);
    lose_the_spares();
    move_to(lasertron(), 100, 36);
    hold(0, SECOND);
    assert_int_equal(road_object(0)->heading, RIGHT);
    assert_int_equal(road_object(1)->kind, KIND_CYCLOPS);
    assert_int_equal(lasertron()->kind, KIND_LASERTRON);
    assert_int_equal(distance_of(lasertron()), 100);
}

static int pushed_by_the_master(int distance, int x, unsigned buttons) {
    begin_alone("", distance, x, AHEAD);
    move_to(lasertron(), 100, 36);
    hold(buttons, SECOND);
    assert_int_equal(lasertron()->x, 36);
    return distance_of(lasertron()) - 100;
}

TEST(the_master_pushes_the_lasertron_from_a_little_off_centre_and_only_forwards) {
    assert_within(pushed_by_the_master(92, 36, BP_UP), 42, 4);
    assert_within(pushed_by_the_master(92, 40, BP_UP), 42, 4);
    assert_int_equal(pushed_by_the_master(92, 43, BP_UP), 0);
    assert_int_equal(pushed_by_the_master(108, 36, BP_DOWN), 0);
    assert_int_equal(pushed_by_the_master(100, 20, BP_LEFT), 0);
    assert_int_equal(pushed_by_the_master(90, 26, BP_UP | BP_LEFT), 0);
}

TEST(pushing_off_centre_risks_the_flames_beside_the_line) {
    begin_alone("flame 120 46", 92, 40, AHEAD);
    move_to(lasertron(), 100, 36);
    hold(BP_UP, SECOND);
    assert_int_equal(world.state.vortons, 4);
}

TEST(a_spare_dies_off_screen_too_and_the_panel_tells) {
    static const char *const KILLERS[] = {"cyclops 20 60 right", "mine 20 60 right"};
    for (int i = 0; i < BP_COUNT(KILLERS); i++) {
        begin_alone(KILLERS[i], 180, 10, AHEAD);
        await(EVENT_SPARE_LOST, SECOND);
        assert_int_equal(world.state.vortons, 4);
        assert_int_equal(count_of(KIND_SPARE), 3);
        assert_true(world.state.alarm > 0);
        assert_int_not_equal(world.state.zone, TEST_ZONE);
    }
}

TEST(the_rearmost_spare_takes_over_where_it_stands) {
    begin_alone("zone 19 forest\nflame 60 10", 220, 10, AHEAD);
    hold(BP_UP, 1);
    await(EVENT_MASTER_DIES, SECOND);
    int time = world.state.time;
    hold(0, 1);
    assert_int_equal(world.state.zone, 19);
    await(EVENT_TAKE_OVER, 2 * SECOND);
    assert_int_equal(world.state.time, time);
    assert_int_equal(master()->kind, KIND_MASTER);
    assert_int_equal(distance_of(master()), 4);
    assert_int_equal(world.state.zone, TEST_ZONE);
    assert_int_equal(count_of(KIND_SPARE), 3);
}

TEST(the_game_ends_with_the_last_vorton) {
    begin_alone("flame 80 10", 60, 10, AHEAD);
    lose_the_spares();
    hold(BP_UP, 1);
    await(EVENT_GAME_OVER, 2 * SECOND);
    assert_int_equal(world.state.screen, SCREEN_OVER);
    assert_int_equal(world.state.vortons, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parade_lines_up_and_sets_off_and_the_barrier_halts_it),
        cmocka_unit_test(the_convoy_rolls_at_42_units_a_second_whenever_the_way_is_clear),
        cmocka_unit_test(the_lasertron_scores_10_for_each_16_units),
        cmocka_unit_test(the_lasertron_stops_at_anything_solid_and_shoves_nothing),
        cmocka_unit_test(the_lasertron_cannot_be_destroyed_and_moves_only_when_pushed),
        cmocka_unit_test(
            the_master_pushes_the_lasertron_from_a_little_off_centre_and_only_forwards),
        cmocka_unit_test(pushing_off_centre_risks_the_flames_beside_the_line),
        cmocka_unit_test(a_spare_dies_off_screen_too_and_the_panel_tells),
        cmocka_unit_test(the_rearmost_spare_takes_over_where_it_stands),
        cmocka_unit_test(the_game_ends_with_the_last_vorton),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
