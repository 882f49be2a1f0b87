/* What each kind on the road does, and what a shot does to it. */
#include "world.h"

#include <stdio.h>

static const char *const ALIENS[] = {"cyclops", "twoeyes", "bigmouth", "disc"};

/* One object ahead of the master, off the centre lane. */
static struct object *face(const char *kind, int distance) {
    char line[64];
    snprintf(line, sizeof line, "%s %d 16", kind, distance);
    begin_alone(line, 60, 16, AHEAD);
    return road_object(0);
}

/* Holds an alien in open road, so that all its turns are of its own accord. */
static int turns_in_a_minute(const char *kind) {
    struct object *alien = face(kind, 140);
    int turns = 0;
    for (int tick = 0; tick < 60 * SECOND; tick++) {
        int heading = alien->heading;
        move_to(alien, 140, 36);
        hold(0, 1);
        turns += alien->heading != heading;
    }
    return turns;
}

TEST(a_cyclops_never_turns_in_the_open_a_twoeyes_sometimes_and_a_bigmouth_often) {
    assert_int_equal(turns_in_a_minute("cyclops"), 0);
    assert_in_range(turns_in_a_minute("twoeyes"), 20, 60);
    assert_in_range(turns_in_a_minute("bigmouth"), 120, 360);
}

TEST(a_cyclops_turns_at_whatever_it_hits) {
    static const char *const WALLS[] = {"tile", "flame", "glass", "brick", "barrel", "block"};
    for (int i = 0; i < BP_COUNT(WALLS); i++) {
        char lines[64];
        snprintf(lines, sizeof lines, "cyclops 100 16 ahead\n%s 120 16", WALLS[i]);
        begin_alone(lines, 60, 60, AHEAD);
        for (int tick = 0; tick < SECOND && road_object(0)->heading == AHEAD; tick++) {
            hold(0, 1);
        }
        assert_int_equal(distance_of(road_object(0)), 112);
        assert_int_equal(distance_of(road_object(1)), 120);
        assert_int_not_equal(road_object(0)->heading, AHEAD);
    }
}

TEST(aliens_and_mines_move_at_42_or_83_units_a_second) {
    begin_alone("cyclops 100 10 ahead\ncyclops 100 60 ahead fast\nmine 80 0 left", 60, 36, AHEAD);
    hold(0, SECOND);
    assert_within(distance_of(road_object(0)) - 100, 42, 1);
    assert_within(distance_of(road_object(1)) - 100, 83, 1);
    assert_within(road_object(2)->x, 42, 1);
}

TEST(a_shot_kills_any_alien_for_250_points) {
    for (int i = 0; i < BP_COUNT(ALIENS); i++) {
        struct object *alien = face(ALIENS[i], 80);
        tap(BP_FIRE, 5);
        assert_int_equal(alien->kind, KIND_BLAST);
        assert_int_equal(world.state.score, 250);
        hold(0, BLAST_TICKS);
        assert_int_equal(alien->kind, KIND_NONE);
    }
}

TEST(an_alien_dies_with_the_vorton_that_it_kills) {
    for (int i = 0; i < BP_COUNT(ALIENS); i++) {
        struct object *alien = face(ALIENS[i], 70);
        await(EVENT_MASTER_DIES, 10);
        assert_int_equal(alien->kind, KIND_BLAST);
        assert_int_equal(world.state.vortons, 4);
        assert_int_equal(world.state.score, 0);
    }
}

TEST(a_disc_bobs_and_weaves_to_the_master_over_flames_and_tiles) {
    begin_alone("disc 170 8\nflame 130 0 8 16 24\ntile 110 0 8 16 24\n"
                "glass 130 44 56 68\nblock 130 34",
                80, 8, AHEAD);
    const struct object *disc = road_object(0);
    unsigned heights = 0;
    unsigned headings = 0;
    for (int tick = 0; tick < 30 * SECOND && disc->kind == KIND_DISC; tick++) {
        heights |= 1U << disc->height;
        headings |= 1U << disc->heading;
        hold(0, 1);
    }
    assert_int_equal(world.state.vortons, 4);
    assert_int_equal(heights, (2U << DISC_HIGHEST) - (1U << DISC_LOWEST));
    assert_true(__builtin_popcount(headings) >= 3);
}

TEST(a_mine_shuttles_between_whatever_blocks_it) {
    begin_alone("mine 100 40\nbarrel 100 20", 60, 36, AHEAD);
    int least = LEFT_EDGE;
    int most = 0;
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        hold(0, 1);
        least = road_object(0)->x < least ? road_object(0)->x : least;
        most = road_object(0)->x > most ? road_object(0)->x : most;
        assert_int_equal(distance_of(road_object(0)), 100);
    }
    assert_int_equal(least, 28);
    assert_int_equal(most, 72);
}

TEST(a_diagonal_mine_comes_back_along_its_own_track) {
    begin_alone("mine 140 40 ahead-left", 60, 36, AHEAD);
    hold(0, 2 * SECOND);
    assert_int_equal(road_object(0)->heading, BACK_RIGHT);
    assert_int_equal(distance_of(road_object(0)) - road_object(0)->x, 100);
}

TEST(a_mine_absorbs_shots) {
    struct object *mine = face("mine", 72);
    tap(BP_FIRE, 3);
    assert_true(world.events & EVENT_ABSORBED);
    assert_int_equal(mine->kind, KIND_MINE);
}

TEST(a_mine_outlives_the_vorton_that_it_kills) {
    begin_alone("mine 100 0", 100, 30, AHEAD);
    await(EVENT_MASTER_DIES, SECOND);
    assert_int_equal(road_object(0)->kind, KIND_MINE);
}

TEST(a_flame_kills_and_burns_on) {
    struct object *flame = face("flame", 80);
    hold(BP_UP, 30);
    assert_int_equal(world.state.vortons, 4);
    assert_int_equal(flame->kind, KIND_FLAME);
}

TEST(tiles_glass_bricks_and_blocks_stop_the_master_unharmed_and_stay_put) {
    static const char *const WALLS[] = {"tile", "glass", "brick", "block"};
    for (int i = 0; i < BP_COUNT(WALLS); i++) {
        struct object *wall = face(WALLS[i], 80);
        hold(BP_UP, SECOND);
        assert_int_equal(distance_of(master()), 72);
        assert_int_equal(distance_of(wall), 80);
        assert_int_equal(world.state.vortons, 5);
    }
}

TEST(shots_pass_flames_and_tiles_and_end_at_glass) {
    begin_alone("flame 80 16\ntile 90 16\nglass 100 16\nbrick 110 16", 60, 16, AHEAD);
    tap(BP_FIRE, SECOND);
    assert_true(world.events & EVENT_ABSORBED);
    assert_int_equal(count_of(KIND_FLAME) + count_of(KIND_TILE) + count_of(KIND_GLASS), 3);
    assert_int_equal(road_object(3)->stage, 0);
}

TEST(a_brick_crumbles_over_four_hits) {
    struct object *brick = face("brick", 80);
    for (int hits = 1; hits < 4; hits++) {
        tap(BP_FIRE, 10);
        assert_int_equal(brick->kind, KIND_BRICK);
        assert_int_equal(brick->stage, hits);
    }
    tap(BP_FIRE, 10);
    assert_true(world.events & EVENT_BRICK_FALLS);
    hold(BP_UP, 30);
    assert_true(distance_of(master()) > 80);
}

TEST(a_barrel_slides_while_it_is_pushed_but_moves_no_other) {
    begin_alone("barrel 80 16\nbarrel 120 16", 60, 16, AHEAD);
    hold(BP_UP, 30);
    assert_true(world.events & EVENT_PUSH);
    hold(0, 10);
    assert_int_equal(road_object(0)->y, master()->y + 8);
    hold(BP_UP, 2 * SECOND);
    assert_int_equal(distance_of(road_object(0)), 112);
    assert_int_equal(distance_of(road_object(1)), 120);
}

TEST(a_shot_slides_a_barrel_14_units_and_a_block_6) {
    struct object *barrel = face("barrel", 100);
    tap(BP_FIRE, SECOND);
    assert_int_equal(distance_of(barrel), 114);
    struct object *block = face("block", 100);
    tap(BP_FIRE, SECOND);
    assert_int_equal(distance_of(block), 106);
}

TEST(a_diagonal_shot_slides_a_barrel_diagonally) {
    begin_alone("barrel 100 40", 80, 20, AHEAD_LEFT);
    tap(BP_FIRE, SECOND);
    assert_int_equal(road_object(0)->x, 50); /* 14 / √2 each way */
    assert_int_equal(distance_of(road_object(0)), 110);
}

TEST(barrels_and_blocks_cross_zone_edges_both_ways_and_stay_there) {
    begin_alone("barrel 170 16\nblock 2 60", 140, 16, AHEAD);
    tap(BP_FIRE, SECOND);
    move_to(master(), 40, 60);
    tap(BP_DOWN | BP_JUMP | BP_FIRE, SECOND);
    move_to(master(), 1000, 60);
    hold(0, SECOND);
    assert_int_equal(distance_of(road_object(0)), 184);
    assert_int_equal(distance_of(road_object(1)), -4);
}

TEST(aliens_and_mines_sleep_until_the_master_is_within_a_zone_and_then_stay_awake) {
    begin_alone("zone 18 forest\ncyclops 0 60 ahead\nmine 0 10", 175, 10, AHEAD);
    hold(0, SECOND);
    assert_int_equal(distance_of(road_object(0)), 352);
    assert_int_equal(road_object(1)->x, 10);
    move_to(master(), 176, 10);
    hold(0, 1);
    move_to(master(), -1000, 10);
    hold(0, SECOND);
    assert_within(distance_of(road_object(0)) - 352, 42, 1);
    assert_within(road_object(1)->x - 10, 42, 1);
}

TEST(a_zone_is_infested_while_it_holds_an_alien_who_is_awake) {
    begin_alone("cyclops 170 10 back\nmine 100 60\nzone 10 lake\ndisc 100 36", 150, 10, AHEAD);
    hold(0, 1);
    assert_int_equal(world.state.infested_zones, 1U << TEST_ZONE);
    await(EVENT_MASTER_DIES, SECOND);
    hold(0, DEATH_PAUSE_TICKS + 1);
    assert_int_equal(world.state.infested_zones, 0);
}

TEST(a_barrel_at_the_edge_comes_away_with_a_diagonal_shot) {
    begin_alone("barrel 100 0", 92, 0, AHEAD_LEFT);
    tap(BP_FIRE, SECOND);
    assert_true(road_object(0)->x >= FOOTPRINT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_cyclops_never_turns_in_the_open_a_twoeyes_sometimes_and_a_bigmouth_often),
        cmocka_unit_test(a_cyclops_turns_at_whatever_it_hits),
        cmocka_unit_test(aliens_and_mines_move_at_42_or_83_units_a_second),
        cmocka_unit_test(a_shot_kills_any_alien_for_250_points),
        cmocka_unit_test(an_alien_dies_with_the_vorton_that_it_kills),
        cmocka_unit_test(a_disc_bobs_and_weaves_to_the_master_over_flames_and_tiles),
        cmocka_unit_test(a_mine_shuttles_between_whatever_blocks_it),
        cmocka_unit_test(a_diagonal_mine_comes_back_along_its_own_track),
        cmocka_unit_test(a_mine_absorbs_shots),
        cmocka_unit_test(a_mine_outlives_the_vorton_that_it_kills),
        cmocka_unit_test(a_flame_kills_and_burns_on),
        cmocka_unit_test(tiles_glass_bricks_and_blocks_stop_the_master_unharmed_and_stay_put),
        cmocka_unit_test(shots_pass_flames_and_tiles_and_end_at_glass),
        cmocka_unit_test(a_brick_crumbles_over_four_hits),
        cmocka_unit_test(a_barrel_slides_while_it_is_pushed_but_moves_no_other),
        cmocka_unit_test(a_shot_slides_a_barrel_14_units_and_a_block_6),
        cmocka_unit_test(a_diagonal_shot_slides_a_barrel_diagonally),
        cmocka_unit_test(barrels_and_blocks_cross_zone_edges_both_ways_and_stay_there),
        cmocka_unit_test(
            aliens_and_mines_sleep_until_the_master_is_within_a_zone_and_then_stay_awake),
        cmocka_unit_test(a_zone_is_infested_while_it_holds_an_alien_who_is_awake),
        cmocka_unit_test(a_barrel_at_the_edge_comes_away_with_a_diagonal_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
