/* Running, jumping, clinging, and the camera that follows. */
#include "scene.h"

// clang-format off
#define FIELD ROWS("E           ", \
                   "            ", \
                   "            ", \
                   "            ", \
                   "            ", \
                   "  P         ", \
                   "############")

#define WALL ROWS("E      ", \
                  "       ", \
                  "       ", \
                  "    |##", \
                  "    |##", \
                  "    |##", \
                  "    |##", \
                  "    |##", \
                  "   P|##", \
                  "#######")

#define LEDGE ROWS("E       ", \
                   "        ", \
                   " P      ", \
                   "###     ", \
                   "###     ", \
                   "###     ", \
                   "########")
// clang-format on

/* How far the feet rise while buttons are held for some ticks and then let go. */
static int height_of(unsigned buttons, int ticks) {
    int ground = feet().y;
    int top = ground;
    for (int tick = 0; tick < SECOND; tick++) {
        hold(tick < ticks ? buttons : 0, 1);
        top = feet().y < top ? feet().y : top;
    }
    return ground - top;
}

static void leave_the_ground(void) {
    while (state->player.body.grounded) {
        hold(BP_RIGHT, 1);
    }
}

TEST(running_builds_up_and_stops_within_half_a_tile) {
    start(FIELD);
    int x = feet().x;
    hold(BP_RIGHT, 4);
    assert_in_range(feet().x - x, 1, 4);
    hold(BP_RIGHT, 10);
    x = feet().x;
    hold(BP_RIGHT, 10);
    assert_int_equal(feet().x - x, 20);
    hold(0, SECOND);
    assert_in_range(feet().x - x, 21, 20 + TILE / 2);
}

TEST(a_held_jump_clears_three_tiles_and_a_tap_about_one) {
    start(FIELD);
    assert_in_range(height_of(BP_JUMP, SECOND), 3 * TILE + 2, 3 * TILE + 8);
    hold(0, 1);
    assert_in_range(height_of(BP_JUMP, 3), TILE, 3 * TILE / 2);
}

TEST(holding_jump_does_not_jump_again) {
    start(FIELD);
    assert_true(hold(BP_JUMP, 1) & EVENT_JUMP);
    assert_false(hold(BP_JUMP, 3 * SECOND) & EVENT_JUMP);
}

TEST(a_running_jump_clears_five_tiles) {
    start(ROWS("E           ", "            ", "            ", " P          ", "####     ###"));
    leave_the_ground();
    assert_false(hold(BP_RIGHT | BP_JUMP, 2 * SECOND) & EVENT_DIE);
    assert_int_equal(feet().y, 4 * TILE);
}

TEST(a_jump_works_just_after_a_ledge_and_not_later) {
    start(LEDGE);
    leave_the_ground();
    hold(BP_RIGHT, 4);
    assert_true(hold(BP_JUMP, 1) & EVENT_JUMP);
    start(LEDGE);
    leave_the_ground();
    hold(BP_RIGHT, 10);
    assert_false(hold(BP_JUMP, 1) & EVENT_JUMP);
}

TEST(a_jump_pressed_just_before_landing_counts_and_an_earlier_one_does_not) {
    start(LEDGE);
    leave_the_ground();
    hold(0, 17);
    assert_false(state->player.body.grounded);
    assert_true(hold(BP_JUMP, 10) & EVENT_JUMP);
    start(LEDGE);
    leave_the_ground();
    hold(0, 9);
    assert_false(hold(BP_JUMP, SECOND) & EVENT_JUMP);
}

TEST(a_head_slips_past_a_corner_that_it_only_clips) {
    const char *const *rows = ROWS("E   ", "    ", "    ", "##  ", "    ", "  P ", "####");
    start(rows);
    state->player.body.x = (2 * TILE - 4) * PIXEL;
    assert_true(height_of(BP_JUMP, SECOND) > 3 * TILE);
    start(rows);
    state->player.body.x = (2 * TILE - 8) * PIXEL;
    assert_int_equal(height_of(BP_JUMP, SECOND), 2 * TILE - PLAYER_HEIGHT);
}

TEST(feet_that_just_miss_a_ledge_land_on_it) {
    start(LEDGE);
    struct body *body = &state->player.body;
    *body = (struct body){.x = 3 * TILE * PIXEL,
                          .y = (3 * TILE + 3 - PLAYER_HEIGHT) * PIXEL,
                          .speed_x = -2 * PIXEL,
                          .width = PLAYER_WIDTH,
                          .height = PLAYER_HEIGHT};
    hold(BP_LEFT, 10);
    assert_int_equal(feet().y, 3 * TILE);
}

TEST(a_platform_is_passed_from_below_and_dropped_through_with_down_and_jump) {
    start(ROWS("E  ", "   ", "   ", "---", "   ", " P ", "###"));
    hold(BP_JUMP, SECOND);
    assert_int_equal(feet().y, 3 * TILE);
    hold(BP_DOWN, SECOND);
    assert_int_equal(feet().y, 3 * TILE);
    hold(BP_DOWN | BP_JUMP, SECOND);
    assert_int_equal(feet().y, 6 * TILE);
}

TEST(a_marked_wall_holds_with_no_button_down_and_a_plain_one_does_not) {
    start(WALL);
    hold_until(BP_RIGHT | BP_JUMP, EVENT_CLING);
    int height = feet().y;
    hold(0, 2 * SECOND);
    assert_int_equal(feet().y, height);
    assert_int_equal(state->player.pose, POSE_CLING);
    hold(BP_LEFT, SECOND);
    assert_int_equal(feet().y, 9 * TILE);

    start(ROWS("E   #", "    #", "    #", "    #", "    #", "   P#", "#####"));
    assert_false(hold(BP_RIGHT | BP_JUMP, SECOND) & EVENT_CLING);
}

TEST(climbing_ends_on_top_of_the_wall) {
    start(WALL);
    hold_until(BP_RIGHT | BP_JUMP, EVENT_CLING);
    hold(BP_UP, 2 * SECOND);
    assert_true(state->player.body.grounded);
    assert_int_equal(feet().y, 3 * TILE);
}

TEST(a_vault_lands_on_a_post_one_tile_wide) {
    const unsigned ways[] = {BP_UP, BP_UP | BP_RIGHT};
    for (int i = 0; i < BP_COUNT(ways); i++) {
        start(
            ROWS("E    ", "     ", "  |  ", "  |  ", "  |  ", "  |  ", "  |  ", " P|  ", "#####"));
        hold_until(BP_RIGHT | BP_JUMP, EVENT_CLING);
        while (!state->player.body.grounded) {
            hold(ways[i], 1);
        }
        hold(0, ways[i] == BP_UP ? SECOND : 0);
        assert_int_equal(feet().y, 2 * TILE);
    }
}

TEST(a_wall_jump_goes_away_or_straight_up) {
    start(WALL);
    hold_until(BP_RIGHT | BP_JUMP, EVENT_CLING);
    const struct state clinging = *state;
    bp_point from = feet();
    tap(BP_JUMP);
    hold(BP_JUMP, 15);
    assert_true(feet().x < from.x - TILE && feet().y < from.y - 2 * TILE);

    *state = clinging;
    tap(BP_JUMP | BP_RIGHT);
    hold(BP_JUMP | BP_RIGHT, 12);
    assert_true(feet().x == from.x && feet().y < from.y - 2 * TILE);
}

TEST(a_wall_jump_works_when_away_is_pressed_a_little_before_jump) {
    start(WALL);
    hold_until(BP_RIGHT | BP_JUMP, EVENT_CLING);
    hold(BP_LEFT, SECOND / 4);
    assert_true(hold(BP_LEFT | BP_JUMP, 1) & EVENT_JUMP);
}

TEST(a_spring_throws_six_tiles_high_and_can_be_walked_past) {
    start(ROWS("E   ", "    ", "PS  ", "####"));
    assert_false(hold(BP_RIGHT, SECOND) & EVENT_SPRING);
    state->player.body.x = TILE * PIXEL;
    hold_until(BP_JUMP, EVENT_SPRING);
    assert_in_range(height_of(0, 0), 6 * TILE + 8, 7 * TILE);
}

TEST(the_sides_of_the_map_are_walls) {
    start(FIELD);
    hold(BP_LEFT, SECOND);
    assert_int_equal(box_of(&state->player.body).x, 0);
    hold(BP_RIGHT, 3 * SECOND);
    assert_int_equal(box_of(&state->player.body).x, 12 * TILE - PLAYER_WIDTH);
}

/* A shelf, far from every edge of the map, over a drop of 20 tiles. */
static void start_on_a_shelf(void) {
    enum { WIDTH = 80, HEIGHT = 40, SHELF = 15, GROUND = 35 };
    static char text[HEIGHT][WIDTH + 1];
    const char *rows[HEIGHT + 1] = {0};
    for (int y = 0; y < HEIGHT; y++) {
        memset(text[y], y == GROUND ? '#' : ' ', WIDTH);
        rows[y] = text[y];
    }
    memset(text[SHELF], '#', 50);
    text[0][0] = 'E';
    text[SHELF - 1][30] = 'P';
    start(rows);
}

TEST(the_camera_ignores_a_jump_and_a_step_back) {
    start_on_a_shelf();
    bp_rect before = window_of(&state->camera);
    for (int tick = 0; tick < SECOND; tick++) {
        hold(tick < 10 ? BP_LEFT | BP_JUMP : BP_JUMP, 1);
        bp_rect now = window_of(&state->camera);
        assert_true(now.x == before.x && now.y == before.y);
    }
}

TEST(the_camera_shows_more_ahead_than_behind) {
    start_on_a_shelf();
    hold(BP_RIGHT, SECOND);
    assert_in_range(feet().x - window_of(&state->camera).x, 100, VIEW_WIDTH / 2 - TILE);
    hold(BP_LEFT, 2 * SECOND);
    assert_in_range(feet().x - window_of(&state->camera).x, VIEW_WIDTH / 2 + TILE, 204);
}

TEST(the_camera_shows_a_landing_a_quarter_of_a_second_before_it_comes) {
    start_on_a_shelf();
    leave_the_ground();
    int shown = 0;
    while (!state->player.body.grounded) {
        hold(0, 1);
        bp_rect window = window_of(&state->camera);
        assert_true(box_of(&state->player.body).y >= window.y);
        shown += window.y + window.height > 35 * TILE;
    }
    assert_true(shown >= SECOND / 4);
}

TEST(the_camera_shows_the_foot_of_a_step_before_the_player_leaves_its_top) {
    start(ROWS("E           ", "            ", "            ", "            ", "            ",
               "            ", "            ", "P           ", "######      ", "######      ",
               "######      ", "######      ", "############", "############", "############"));
    assert_true(window_of(&state->camera).y + VIEW_HEIGHT < 12 * TILE);
    hold(BP_RIGHT, 40);
    hold(0, SECOND / 2);
    assert_int_equal(feet().y, 8 * TILE);
    assert_true(window_of(&state->camera).y + VIEW_HEIGHT > 12 * TILE);
}

TEST(holding_down_looks_below) {
    start_on_a_shelf();
    int y = window_of(&state->camera).y;
    hold(BP_DOWN, 2 * SECOND);
    assert_int_equal(window_of(&state->camera).y, y + 3 * TILE);
    hold(0, 2 * SECOND);
    assert_int_equal(window_of(&state->camera).y, y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_builds_up_and_stops_within_half_a_tile),
        cmocka_unit_test(a_held_jump_clears_three_tiles_and_a_tap_about_one),
        cmocka_unit_test(holding_jump_does_not_jump_again),
        cmocka_unit_test(a_running_jump_clears_five_tiles),
        cmocka_unit_test(a_jump_works_just_after_a_ledge_and_not_later),
        cmocka_unit_test(a_jump_pressed_just_before_landing_counts_and_an_earlier_one_does_not),
        cmocka_unit_test(a_head_slips_past_a_corner_that_it_only_clips),
        cmocka_unit_test(feet_that_just_miss_a_ledge_land_on_it),
        cmocka_unit_test(a_platform_is_passed_from_below_and_dropped_through_with_down_and_jump),
        cmocka_unit_test(a_marked_wall_holds_with_no_button_down_and_a_plain_one_does_not),
        cmocka_unit_test(climbing_ends_on_top_of_the_wall),
        cmocka_unit_test(a_vault_lands_on_a_post_one_tile_wide),
        cmocka_unit_test(a_wall_jump_goes_away_or_straight_up),
        cmocka_unit_test(a_wall_jump_works_when_away_is_pressed_a_little_before_jump),
        cmocka_unit_test(a_spring_throws_six_tiles_high_and_can_be_walked_past),
        cmocka_unit_test(the_sides_of_the_map_are_walls),
        cmocka_unit_test(the_camera_ignores_a_jump_and_a_step_back),
        cmocka_unit_test(the_camera_shows_more_ahead_than_behind),
        cmocka_unit_test(the_camera_shows_a_landing_a_quarter_of_a_second_before_it_comes),
        cmocka_unit_test(the_camera_shows_the_foot_of_a_step_before_the_player_leaves_its_top),
        cmocka_unit_test(holding_down_looks_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
