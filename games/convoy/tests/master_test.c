/* Steering and shots. */
#include "world.h"

static void begin_classic(const char *lines) {
    begin_alone(lines, 60, CENTRE_LINE, AHEAD);
    world.steering = STEERING_CLASSIC;
}

static int units_in_a_second(unsigned buttons) {
    int before = master()->y;
    hold(buttons, SECOND);
    return master()->y - before;
}

TEST(classic_up_and_down_choose_0_42_or_83_units_a_second_without_friction) {
    begin_classic("");
    tap(BP_UP, 1);
    assert_within(units_in_a_second(0), 42, 1);
    tap(BP_UP, 1);
    assert_within(units_in_a_second(0), 83, 1);
    assert_within(units_in_a_second(BP_UP), 83, 1);
    tap(BP_DOWN, 1);
    assert_within(units_in_a_second(0), 42, 1);
    tap(BP_DOWN, 1);
    assert_int_equal(units_in_a_second(0), 0);
}

TEST(classic_has_no_reverse) {
    begin_classic("");
    assert_int_equal(units_in_a_second(BP_DOWN), 0);
}

TEST(classic_turns_an_eighth_at_once_and_then_ten_times_a_second) {
    begin_classic("");
    tap(BP_LEFT, 1);
    assert_int_equal(master()->heading, AHEAD_LEFT);
    hold(BP_RIGHT, 9); /* a slow tap */
    assert_int_equal(master()->heading, AHEAD);
    hold(BP_RIGHT, 25);
    assert_int_equal(master()->heading, BACK_LEFT);
}

TEST(a_bump_halves_speed) {
    begin_classic("block 120 36");
    hold(BP_UP, 15);
    await(EVENT_BUMP, SECOND);
    assert_int_equal(distance_of(master()), 112);
    road_object(0)->kind = KIND_NONE;
    assert_within(units_in_a_second(0), 42, 1);
}

TEST(direct_steering_goes_the_way_that_is_held_and_stops_when_let_go) {
    static const struct {
        unsigned buttons;
        int x, y;
    } WAYS[] = {{BP_UP, 0, 1},     {BP_UP | BP_RIGHT, -1, 1},
                {BP_RIGHT, -1, 0}, {BP_DOWN | BP_RIGHT, -1, -1},
                {BP_DOWN, 0, -1},  {BP_DOWN | BP_LEFT, 1, -1},
                {BP_LEFT, 1, 0},   {BP_UP | BP_LEFT, 1, 1}};
    for (int heading = 0; heading < HEADINGS; heading++) {
        begin_alone("", 100, 36, AHEAD);
        hold(WAYS[heading].buttons, 15);
        struct object moved = *master();
        assert_int_equal(moved.heading, heading);
        assert_int_equal(bp_clamp(moved.x - 36, -1, 1), WAYS[heading].x);
        assert_int_equal(bp_clamp(distance_of(&moved) - 100, -1, 1), WAYS[heading].y);
        hold(0, 10);
        assert_true(master()->x == moved.x && master()->y == moved.y);
    }
}

TEST(direct_steering_is_fine_for_a_tap_and_reaches_83_units_a_second) {
    begin_alone("", 60, 36, AHEAD);
    hold(BP_LEFT, 4);
    assert_in_range(master()->x, 37, 38);
    hold(BP_UP, 10);
    assert_within(units_in_a_second(BP_UP), 83, 1);
}

TEST(a_diagonal_is_no_faster_than_a_straight) {
    begin_alone("", 60, 0, AHEAD);
    master()->speed = FAST;
    assert_within(units_in_a_second(BP_UP | BP_LEFT), 59, 1); /* 83 / √2 */
}

TEST(a_diagonal_survives_an_uneven_release_but_not_a_deliberate_one) {
    begin_alone("", 60, 10, AHEAD);
    hold(BP_UP | BP_LEFT, 10);
    hold(BP_UP, 3);
    hold(0, 5);
    assert_int_equal(master()->heading, AHEAD_LEFT);
    hold(BP_UP | BP_LEFT, 10);
    hold(BP_UP, 6);
    assert_int_equal(master()->heading, AHEAD);
}

TEST(holding_jump_turns_him_on_the_spot) {
    begin_alone("", 100, 36, AHEAD);
    hold(BP_DOWN | BP_JUMP, SECOND);
    assert_int_equal(master()->heading, BACK);
    assert_int_equal(distance_of(master()), 100);
}

TEST(the_road_is_0_to_72_across) {
    begin_alone("", 100, 36, AHEAD);
    hold(BP_LEFT, 2 * SECOND);
    assert_int_equal(master()->x, 72);
    hold(BP_RIGHT, 2 * SECOND);
    assert_int_equal(master()->x, 0);
}

TEST(footprints_are_8_units_square) {
    begin_classic("glass 100 20");
    master()->x = 27;
    hold(BP_UP, SECOND);
    assert_int_equal(distance_of(master()), 92);
    master()->x = 28;
    hold(BP_UP, SECOND);
    assert_true(distance_of(master()) > 108);
}

TEST(the_camera_flips_to_his_zone) {
    begin_alone("", 170, 10, AHEAD);
    hold(BP_UP, 1);
    await(EVENT_NEW_ZONE, SECOND);
    assert_int_equal(world.state.zone, TEST_ZONE - 1);
    assert_within(distance_of(master()), 176, 1);
    hold(BP_DOWN, 10);
    assert_int_equal(world.state.zone, TEST_ZONE);
}

TEST(a_shot_flies_167_units_a_second_for_the_length_of_a_zone) {
    begin_alone("", 60, 36, AHEAD);
    tap(BP_FIRE, SECOND - 1);
    const struct object *shot = &world.state.objects[FIRST_SHOT];
    while (shot->kind != KIND_SHOT) {
        shot++;
    }
    assert_within(distance_of(shot) - 60, 167, 1);
    hold(0, 5);
    assert_int_equal(count_of(KIND_SHOT), 0);
    assert_int_equal(distance_of(shot) - 60, 176);
    assert_int_equal(world.state.shots_ready, 3);
}

TEST(three_shots_fly_at_once) {
    begin_alone("", 60, 36, AHEAD);
    for (int press = 0; press < 5; press++) {
        tap(BP_FIRE, 1);
    }
    assert_int_equal(count_of(KIND_SHOT), 3);
    assert_int_equal(world.state.shots_ready, 0);
}

TEST(a_shot_is_ready_again_as_soon_as_it_hits) {
    begin_alone("glass 100 10", 60, 10, AHEAD);
    tap(BP_FIRE, 0);
    assert_int_equal(world.state.shots_ready, 2);
    await(EVENT_ABSORBED, 12);
    assert_int_equal(world.state.shots_ready, 3);
}

TEST(fire_repeats_when_held_but_not_within_a_slow_tap) {
    begin_alone("", 60, 36, AHEAD);
    hold(BP_FIRE, 10);
    assert_int_equal(count_of(KIND_SHOT), 1);
    hold(BP_FIRE, 20);
    assert_int_equal(count_of(KIND_SHOT), 3);
}

TEST(a_hit_in_the_next_zone_is_heard) {
    begin_alone("zone 19 forest\nbrick 40 36", 120, 36, AHEAD);
    tap(BP_FIRE, SECOND);
    assert_int_equal(road_object(0)->stage, 1);
    assert_int_equal(world.events & (EVENT_FAR_HIT | EVENT_BRICK_HIT), EVENT_FAR_HIT);
}

TEST(shots_pass_through_the_convoy_and_hurt_no_one) {
    begin_alone("zone 21 forest\nbrick 150 36", 60, 36, BACK);
    tap(BP_FIRE, SECOND);
    assert_int_equal(world.state.vortons, 5);
    assert_int_equal(road_object(0)->stage, 1);
}

TEST(a_shot_between_two_things_hits_the_nearer) {
    begin_alone("brick 100 32 40", 60, 38, AHEAD);
    tap(BP_FIRE, SECOND);
    assert_int_equal(road_object(0)->stage, 0);
    assert_int_equal(road_object(1)->stage, 1);
}

TEST(direct_steering_slips_round_a_corner_that_he_would_clip_by_2_units) {
    for (int x = 12; x <= 28; x++) {
        begin_alone("glass 100 20", 60, x, AHEAD);
        hold(BP_UP, SECOND);
        assert_int_equal(distance_of(master()) > 108, x <= 14 || x >= 26);
        assert_int_equal(master()->x, x <= 14 ? 12 : x >= 26 ? 28 : x);
    }
}

TEST(a_blocked_diagonal_slides_along_the_wall_and_ends_in_a_corner) {
    begin_alone("glass 120 56 64 72", 60, 66, AHEAD);
    hold(BP_UP | BP_LEFT, 2 * SECOND);
    assert_int_equal(master()->x, 72);
    assert_int_equal(distance_of(master()), 112);
}

TEST(he_is_never_slipped_into_a_flame_or_against_a_barrel) {
    static const char *const ROADS[] = {"glass 100 12\nflame 92 26", "glass 100 12\nbarrel 92 26"};
    for (int i = 0; i < BP_COUNT(ROADS); i++) {
        begin_alone(ROADS[i], 60, 18, AHEAD);
        hold(BP_UP, SECOND);
        assert_int_equal(master()->kind, KIND_MASTER);
        assert_int_equal(distance_of(master()), 92);
        assert_int_equal(road_object(1)->x, 26);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_up_and_down_choose_0_42_or_83_units_a_second_without_friction),
        cmocka_unit_test(classic_has_no_reverse),
        cmocka_unit_test(classic_turns_an_eighth_at_once_and_then_ten_times_a_second),
        cmocka_unit_test(a_bump_halves_speed),
        cmocka_unit_test(direct_steering_goes_the_way_that_is_held_and_stops_when_let_go),
        cmocka_unit_test(direct_steering_is_fine_for_a_tap_and_reaches_83_units_a_second),
        cmocka_unit_test(a_diagonal_is_no_faster_than_a_straight),
        cmocka_unit_test(a_diagonal_survives_an_uneven_release_but_not_a_deliberate_one),
        cmocka_unit_test(holding_jump_turns_him_on_the_spot),
        cmocka_unit_test(the_road_is_0_to_72_across),
        cmocka_unit_test(footprints_are_8_units_square),
        cmocka_unit_test(the_camera_flips_to_his_zone),
        cmocka_unit_test(a_shot_flies_167_units_a_second_for_the_length_of_a_zone),
        cmocka_unit_test(three_shots_fly_at_once),
        cmocka_unit_test(a_shot_is_ready_again_as_soon_as_it_hits),
        cmocka_unit_test(fire_repeats_when_held_but_not_within_a_slow_tap),
        cmocka_unit_test(a_hit_in_the_next_zone_is_heard),
        cmocka_unit_test(shots_pass_through_the_convoy_and_hurt_no_one),
        cmocka_unit_test(a_shot_between_two_things_hits_the_nearer),
        cmocka_unit_test(direct_steering_slips_round_a_corner_that_he_would_clip_by_2_units),
        cmocka_unit_test(a_blocked_diagonal_slides_along_the_wall_and_ends_in_a_corner),
        cmocka_unit_test(he_is_never_slipped_into_a_flame_or_against_a_barrel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
