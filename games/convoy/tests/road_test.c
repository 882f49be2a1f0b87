/* The road file: what it can say, its mistakes, and the road that ships. */
#include "world.h"

#include <stdio.h>

#define START "convoy-road 1\nzone 5 lake\n"

static struct content content;

static const char *error_in(const char *text) {
    static bp_job job;
    job = (bp_job){.file = "road.txt"};
    bool read = read_road(&content, text_bytes(text), &job);
    assert_int_equal(read, job.error[0] == '\0');
    return job.error;
}

TEST(a_line_places_a_row_with_a_heading_and_a_speed) {
    assert_string_equal(error_in("convoy-road 1\nzone 29 bridge The Old Bridge # a remark\n"
                                 "Hint Mind the Gap\n"
                                 "twoeyes 10 0 72 fast ahead-left\n"),
                        "");
    assert_string_equal(content.zones[29].name, "The Old Bridge");
    assert_string_equal(content.zones[29].hint, "Mind the Gap");
    assert_int_equal(content.zones[29].scenery, SCENERY_BRIDGE);
    assert_int_equal(content.object_count, 2);
    const struct placing *second = &content.objects[1];
    assert_int_equal(second->kind, KIND_TWOEYES);
    assert_int_equal(second->y, 186);
    assert_int_equal(second->x, 72);
    assert_int_equal(second->heading, AHEAD_LEFT);
    assert_int_equal(second->speed, FAST);
}

TEST(the_way_that_it_was_typed_and_saved_makes_no_difference) {
    assert_string_equal(error_in(START "mine 80 20 right fast\n"), "");
    struct content clean = content;
    assert_string_equal(
        error_in("\xEF\xBB\xBF\r\nConvoy-Road 1\r\n\r\n ZONE\t5 Lake \r\nMine  80 20 Right FAST"),
        "");
    assert_memory_equal(&content, &clean, sizeof content);
}

TEST(a_sign_breaks_its_lines_between_words_and_an_arrow_has_a_heading) {
    assert_string_equal(error_in(START "sign 7 Nineteen letters go on each of its lines\n"
                                       "arrow 9 20 back-left\n"),
                        "");
    assert_int_equal(content.signs[0].y, 25 * 176 + 7);
    assert_string_equal(content.signs[0].text, "Nineteen letters go\non each of its\nlines");
    assert_int_equal(content.arrows[0].y, 25 * 176 + 9);
    assert_int_equal(content.arrows[0].x, 20);
    assert_int_equal(content.arrows[0].heading, BACK_LEFT);
}

TEST(a_road_holds_16_signs_and_32_arrows) {
    static const struct {
        const char *word, *rest, *error;
        int most;
    } KINDS_OF_LINE[] = {{"sign", "Stop", "at most 16 signs", 16},
                         {"arrow", "5 left", "at most 32 arrows", 32}};
    for (int i = 0; i < BP_COUNT(KINDS_OF_LINE); i++) {
        char text[1024] = START;
        for (int count = 0; count <= KINDS_OF_LINE[i].most; count++) {
            assert_string_equal(error_in(text), "");
            size_t length = strlen(text);
            snprintf(text + length, sizeof text - length, "%s %d %s\n", KINDS_OF_LINE[i].word,
                     count, KINDS_OF_LINE[i].rest);
        }
        const char *error = error_in(text);
        assert_contains(error, KINDS_OF_LINE[i].error);
    }
}

TEST(following_the_arrows_of_zone_29_passes_the_barrels_without_moving_one) {
    begin_game(FIRST_ZONE, 1);
    const struct content *road = &world.content;
    for (int i = 0; i < road->object_count; i++) {
        for (int arrow = 0; arrow < road->arrow_count; arrow++) {
            assert_true(abs(road->objects[i].x - road->arrows[arrow].x) >= FOOTPRINT ||
                        abs(road->objects[i].y - road->arrows[arrow].y) >= FOOTPRINT);
        }
    }
    while (master()->y < road->arrows[0].y) {
        hold(BP_UP, 1);
    }
    hold(buttons_for_heading(road->arrows[0].heading), SECOND / 2);
    assert_false(world.events & EVENT_PUSH);
    hold(buttons_for_heading(road->arrows[1].heading), SECOND);
    assert_false(world.events & (EVENT_PUSH | EVENT_BUMP));
    assert_true(master()->y > zone_start(29) + 116);
}

TEST(a_disc_may_start_above_a_flame_or_a_tile) {
    assert_string_equal(error_in(START "flame 80 20\ndisc 80 20 50\ntile 80 50"), "");
}

TEST(each_mistake_is_reported_with_its_line) {
    static const char *const MISTAKES[][2] = {
        {"", "road.txt: a road file must start with the line 'convoy-road 2'"},
        {"zone 30 forest", ":1: a road file must start with"},
        {"convoy-road 3", ":1: version 3 needs a newer"},
        {"convoy-road 1\nmine 80 20", ":2: a line such as 'zone 30 forest' must come before"},
        {"convoy-road 1\nzone 31 lake", ":2: the zone must be a whole number from 0 to 30"},
        {"convoy-road 1\nzone 3 moon", ":2: the scenery must be one of forest, crops"},
        {"convoy-road 1\nzone 3 lake abcdefghijklmnopqrstu", ":2: a zone's name is at most 20"},
        {"convoy-road 1\nzone 3 lake Caf\xC3\xA9", ":2: a zone's name is at most 20 ASCII"},
        {START "hint a\nhint b", ":4: zone 5 already has a hint"},
        {START "hint 1234567890123456789012345678901234567890123", ":3: a hint is at most 42"},
        {"convoy-road 1\nhint a", ":2: a line such as 'zone 30 forest' must come before"},
        {START "sign 10", ":3: the sign's text is missing"},
        {START "sign 10 Twenty_letters_in_it", ":3: a sign's words must fit on 3 lines of 19"},
        {START "sign 10 One_to_a_line two_to_a_line three_to_it and_four_more",
         ":3: a sign's words must fit"},
        {START "sign 10 a\nsign 10 b", ":4: a sign must be further into the zone"},
        {START "arrow 10 73 left", ":3: x must be a whole number from 0 to 72"},
        {START "arrow 10 20 up", ":3: the heading must be one of ahead,"},
        {START "arrow 10 20 left fast", "fast"},
        {START "zone 5 city", ":3: zone 5 already began on line 2"},
        {START "master 80 20", ":3: the first word must be one of zone, cyclops"},
        {START "mine 80", ":3: x is missing"},
        {START "mine 80 73", ":3: x must be a whole number from 0 to 72, not '73'"},
        {START "mine 80 20 -1", ":3: x must be a whole number from 0 to 72, not '-1'"},
        {START "mine 176 20",
         ":3: the distance into the zone must be a whole number from 0 to 175"},
        {START "zone 0 base\nmine 125 20", ":4: the distance into the zone must be a whole number"},
        {START "mine 80 20 back", ":3: a mine moves across the road or diagonally"},
        {START "mine 80 20 quick", ":3: 'quick' is not slow, fast, or a heading"},
        {START "barrel 80 20 left", ":3: a barrel does not move by itself"},
        {START "brick 9 0 1 2 3 4 5 6 7 8 9 10", ":3: only 10 objects fit across"},
        {START "tile 80 29", ":3: the tile at x 29 would bar the centre lane"},
        {START "flame 80 43", ":3: the flame at x 43 would bar the centre lane"},
        {START "glass 80 36", ":3: the glass at x 36 would bar the centre lane"},
        {START "mine 80 20\n\nblock 87 27", ":5: the block at x 27 overlaps the mine on line 3"},
        {START "mine 175 20\nzone 4 lake\nblock 0 20", ":5: the block at x 20 overlaps the mine"},
        {START "zone 30 lake\nblock 91 36", ":4: the block at x 36 is where the convoy starts"},
        {START "zone 30 lake\nblock 100 20", ":4: the block at x 20 is where the convoy starts"},
    };
    for (int i = 0; i < BP_COUNT(MISTAKES); i++) {
        const char *error = error_in(MISTAKES[i][0]);
        assert_contains(error, MISTAKES[i][1]);
    }
}

TEST(a_road_holds_400_objects) {
    char text[4096] = "convoy-road 1\n";
    for (int zone = 0; zone < 20; zone++) {
        size_t length = strlen(text);
        snprintf(text + length, sizeof text - length,
                 "zone %d city\nbrick 80 0 8 16 24 32 40 48 56 64 72\n"
                 "brick 88 0 8 16 24 32 40 48 56 64 72\n",
                 zone);
    }
    assert_string_equal(error_in(text), "");
    size_t length = strlen(text);
    snprintf(text + length, sizeof text - length, "brick 0 0\n");
    assert_string_equal(error_in(text), "road.txt:62: a road holds at most 400 objects");
}

TEST(the_shipped_road_has_every_kind_every_scenery_and_260_objects) {
    begin_game(FIRST_ZONE, 1);
    assert_true(world.content.object_count >= 260);
    for (int kind = KIND_CYCLOPS; kind <= KIND_BLOCK; kind++) {
        assert_true(count_of((enum kind)kind) > 0);
    }
    unsigned sceneries = 0;
    for (int zone = 0; zone < ZONES; zone++) {
        assert_string_not_equal(world.content.zones[zone].name, "");
        sceneries |= 1U << world.content.zones[zone].scenery;
    }
    assert_int_equal(sceneries, (1U << SCENERIES) - 1);
    assert_int_equal(world.content.zones[9].scenery, SCENERY_BRIDGE);
    assert_int_equal(world.content.zones[0].scenery, SCENERY_BASE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_places_a_row_with_a_heading_and_a_speed),
        cmocka_unit_test(the_way_that_it_was_typed_and_saved_makes_no_difference),
        cmocka_unit_test(a_sign_breaks_its_lines_between_words_and_an_arrow_has_a_heading),
        cmocka_unit_test(a_road_holds_16_signs_and_32_arrows),
        cmocka_unit_test(following_the_arrows_of_zone_29_passes_the_barrels_without_moving_one),
        cmocka_unit_test(a_disc_may_start_above_a_flame_or_a_tile),
        cmocka_unit_test(each_mistake_is_reported_with_its_line),
        cmocka_unit_test(a_road_holds_400_objects),
        cmocka_unit_test(the_shipped_road_has_every_kind_every_scenery_and_260_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
