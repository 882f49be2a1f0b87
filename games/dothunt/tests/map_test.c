/* Levels in MapMaker's cells. The codes are spelt out here, apart from the game's names for them.
 */
#include "files/level_map.h"
#include "files/level_text.h"
#include "rig_test.h"

#include <math.h>

static uint8_t cells[4 * 40 * 24];
static bp_atrmap map;
static struct level_set set;

/* Two screens by two. */
static void blank_map(int width, int height) {
    memset(cells, 0, sizeof cells);
    map = (bp_atrmap){.screens_across = 2,
                      .screens_down = 2,
                      .screen_width = width,
                      .screen_height = height,
                      .cells = cells};
}

static void put(int column, int row, int code) {
    cells[row * 2 * map.screen_width + column] = (uint8_t)code;
}

static void put_item(int column, int row, int code, int top_right, int below) {
    put(column, row, code);
    put(column + 1, row, top_right);
    put(column, row + 1, below);
    put(column + 1, row + 1, below);
}

/* A first screen that draws no warning. */
static void plain_map(void) {
    blank_map(32, 20);
    put_item(0, 0, 0x01, 0x0E, 0x0E);
    put_item(2, 0, 0x05, 0x0E, 0x0E);
    put_item(4, 0, 0x06, 0x10, 0x0E);
}

static const struct level *first_level(void) {
    assert_true(read_level_map(&rig.job, &map, &set));
    return set.levels[0];
}

static bp_point after(const struct item *item, int ticks) {
    return path_position(&item->path, item->home, ticks);
}

TEST(screens_with_a_dot_are_levels_by_rows_and_others_are_skipped) {
    blank_map(32, 20);
    put_item(3, 3, 0x01, 0x0E, 0x77);
    put_item(32 + 5, 6, 0x06, 0x10, 0x0E);
    put_item(7, 20 + 8, 0x06, 0x10, 0x0E);
    assert_at(first_level()->dots[0].home, 48, 56);
    assert_int_equal(set.count, 2);
    assert_at(set.levels[1]->dots[0].home, 64, 72);
    assert_string_equal(set.levels[1]->name, "SCREEN 3");
    assert_null(strstr(rig.warnings, "screen 1"));
}

TEST(a_map_without_a_dot_is_refused) {
    blank_map(32, 20);
    assert_false(read_level_map(&rig.job, &map, &set));
    assert_contains(rig.job.error, "no screen has a dot");
}

TEST(items_may_be_flush_with_the_edges_or_lack_their_other_cells) {
    plain_map();
    put(30, 18, 0x03);
    put_item(30, 0, 0x06, 0x11, 0);
    const struct level *level = first_level();
    assert_at(level->arrows[2].home, 248, 152);
    assert_int_equal(level->arrows[2].shape, 2);
    assert_int_equal(level->arrows[2].path.kind, PATH_STILL);
    assert_at(level->dots[1].home, 248, 8);
    assert_string_equal(rig.warnings, "");
}

TEST(straight_paths_run_a_pixel_a_tick_to_the_far_side_and_back) {
    plain_map();
    put_item(5, 5, 0x02, 0x10, 0x8E);
    put(6, 7, 0x0D);
    put_item(20, 14, 0x06, 0x11, 0x8E);
    put(22, 15, 0x7C);
    const struct level *level = first_level();
    for (int tick = 0; tick <= 400; tick++) {
        assert_at(after(&level->arrows[2], tick), tick < 200 ? 48 + tick : 448 - tick, 48);
    }
    assert_at(after(&level->dots[1], 112), 168, 8);
    assert_at(after(&level->dots[1], 224), 168, 120);
    assert_string_equal(rig.warnings, "");
}

TEST(circles_take_256_ticks_and_shrink_with_a_warning_to_stay_in_the_field) {
    plain_map();
    put_item(18, 5, 0x02, 0x8E, 0x8E);
    put(19, 7, 0x54);
    const struct item *arrow = &first_level()->arrows[2];
    assert_at(after(arrow, 0), 152, 48);
    assert_at(after(arrow, 64), 160, 104);
    assert_at(after(arrow, 256), 152, 48);
    assert_string_equal(rig.warnings, "");

    put_item(0, 16, 0x02, 0x8E, 0x8E);
    put(2, 17, 0x54);
    arrow = &first_level()->arrows[3];
    for (int tick = 0; tick < 256; tick++) {
        assert_true(fabs(hypot(after(arrow, tick).x - 128, after(arrow, tick).y - 80) - 72) < 1.5);
    }
    assert_contains(rig.warnings, "screen 1: the arrow at column 0, row 16 has its circle shrunk");
}

TEST(a_mover_whose_path_is_not_said_gets_one_that_fits_and_a_warning) {
    static const int SIGNS[] = {0x47, 0x48, 0x49, 0x4A, 0x55, 0x59, 0};
    for (int i = 0; i < BP_COUNT(SIGNS); i++) {
        plain_map();
        put_item(30, 17, 0x02, 0x8E, 0x8E);
        put(31, 19, SIGNS[i]);
        put(32, 18, 0x0D); /* on the next screen, so it is no sign of this arrow's */
        rig.warnings[0] = '\0';
        const struct item *arrow = &first_level()->arrows[2];
        assert_true(path_fits(&arrow->path, arrow->home));
        assert_true(after(arrow, 20).x != arrow->home.x);
        assert_contains(rig.warnings, "column 30, row 17 moves, but the map does not say how");
        assert_null(strstr(rig.warnings, "unknown"));
    }
}

TEST(a_sign_moves_an_item_without_other_cells_but_not_a_still_one) {
    plain_map();
    put(1, 2, 0x0D);
    put(10, 10, 0x01);
    put(11, 12, 0x0D);
    const struct level *level = first_level();
    assert_int_equal(level->arrows[0].path.kind, PATH_STILL);
    assert_int_equal(level->arrows[2].path.kind, PATH_LINE);
}

TEST(overlaps_unknown_codes_and_overhangs_are_warnings) {
    plain_map();
    put_item(1, 1, 0x02, 0x0E, 0x0E);
    put(9, 9, 0x33);
    put(9, 12, 0xFF);
    put(31, 19, 0x04);
    assert_at(first_level()->arrows[3].home, 248, 152);
    assert_contains(rig.warnings, "screen 1: the item at column 1, row 1 overlaps another");
    assert_contains(rig.warnings, "unknown code $33 at column 9, row 9 is ignored (2 in all)");
    assert_contains(rig.warnings, "column 31, row 19 hangs over the edge");
}

TEST(dots_with_missing_or_repeated_letters_are_lettered_afresh_in_order) {
    blank_map(32, 20);
    put_item(0, 0, 0x06, 0x0E, 0x0E);
    put_item(2, 0, 0x06, 0x15, 0x0E);
    put_item(4, 0, 0x06, 0x12, 0x0E);
    put_item(6, 0, 0x06, 0x12, 0x0E);
    static const int WANTED[] = {40, 56, 24, 8};
    const struct level *level = first_level();
    for (int dot = 0; dot < BP_COUNT(WANTED); dot++) {
        assert_int_equal(level->dots[dot].home.x, WANTED[dot]);
    }
    assert_contains(rig.warnings, "the dots get new letters");
}

TEST(items_past_the_limits_are_left_out_with_a_warning) {
    blank_map(32, 20);
    for (int i = 0; i < 200; i++) {
        put(i % 20, i / 20, i < 12 ? 0x06 : 0x01);
    }
    assert_int_equal(item_count(first_level()), 170);
    assert_contains(rig.warnings, "items left out: 30");
}

TEST(other_screen_sizes_keep_their_cells_unless_items_lie_outside_the_field) {
    blank_map(16, 10);
    put_item(16 + 14, 8, 0x06, 0x10, 0x0E);
    assert_at(first_level()->dots[0].home, 120, 72);
    blank_map(40, 24);
    put_item(19, 11, 0x06, 0x10, 0x0E);
    assert_at(first_level()->dots[0].home, 160, 96);
    assert_null(strstr(rig.warnings, "closer"));
    put_item(38, 22, 0x01, 0x0E, 0x0E);
    assert_at(first_level()->dots[0].home, 128, 80);
    assert_at(first_level()->arrows[0].home, 248, 152);
    assert_contains(rig.warnings, "all are moved closer together");
}

TEST(a_map_is_written_with_the_codes_that_it_was_read_from) {
    plain_map();
    put_item(5, 5, 0x06, 0x11, 0x8E);
    put(6, 7, 0x0D);
    put_item(20, 18, 0x03, 0x8E, 0x8E);
    put(22, 19, 0x7C);
    put_item(18, 5, 0x02, 0x8E, 0x8E);
    put(19, 7, 0x54);
    first_level();
    bp_atrmap written;
    assert_true(write_level_map(&rig.job, &set, 5, &written));
    assert_int_equal(written.screens_across * written.screens_down, 1);
    for (size_t row = 0; row < 20; row++) {
        assert_memory_equal(&written.cells[row * 32], &cells[row * 64], 32);
    }
    assert_string_equal(rig.warnings, "");
}

TEST(our_levels_keep_their_items_in_a_map_and_the_loss_is_told) {
    assert_true(write_level_map(&rig.job, &rig.content.set, 4, &map));
    assert_contains(rig.warnings, "hooks lost: 4");
    first_level();
    assert_int_equal(set.count, rig.content.set.count);
    for (int number = 0; number < set.count; number++) {
        const struct level *ours = rig.content.set.levels[number];
        assert_int_equal(item_count(set.levels[number]), item_count(ours));
        for (int i = 0; i < item_count(ours); i++) {
            const struct item *item = item_at(set.levels[number], i);
            assert_at(item->home, item_at(ours, i)->home.x, item_at(ours, i)->home.y);
            assert_int_equal(item->shape, item_at(ours, i)->shape);
            assert_int_equal(item->path.kind == PATH_STILL,
                             item_at(ours, i)->path.kind == PATH_STILL);
        }
    }
}

TEST(the_legend_has_a_glyph_for_every_code_that_is_written) {
    static const uint8_t BLANK[8] = {0};
    assert_true(write_level_map(&rig.job, &rig.content.set, 1, &map));
    for (int i = 0; i < rig.content.set.count * 640; i++) {
        bool is_blank = memcmp(&map.font[(size_t)(map.cells[i] & 0x7F) * 8], BLANK, 8) == 0;
        assert_int_equal(is_blank, map.cells[i] == 0);
    }
}

TEST(text_has_tags_for_16_paths_and_says_when_a_map_has_more) {
    plain_map();
    for (int i = 0; i < 18; i++) {
        put_item(i, 3 + i % 4 * 4, 0x01, 0x8E, 0x8E);
        put(i + 1, 5 + i % 4 * 4, 0x0D);
    }
    first_level();
    bp_bytes text;
    assert_true(write_level_text(&rig.job, &set, &text));
    assert_contains(rig.warnings, "no free cell to put one in (2 in all)");
    assert_true(read_level_text(&rig.job, text, &set));
    assert_at(after(&set.levels[0]->arrows[2], 10), 18, 32);
}

TEST(a_whole_map_has_one_warning_for_each_matter) {
    plain_map();
    put_item(10, 4, 0x02, 0x8E, 0x8E);
    put_item(14, 4, 0x02, 0x8E, 0x8E);
    put_item(32, 0, 0x01, 0x0E, 0x0E);
    put_item(36, 4, 0x02, 0x8E, 0x8E);
    put_item(40, 8, 0x06, 0x10, 0x0E);
    first_level();
    assert_string_equal(rig.warnings,
                        "screen 1: the arrow at column 10, row 4 moves, but the map does not say "
                        "how; it goes round a small square (3 in all)\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(screens_with_a_dot_are_levels_by_rows_and_others_are_skipped),
        RIG_TEST(a_map_without_a_dot_is_refused),
        RIG_TEST(items_may_be_flush_with_the_edges_or_lack_their_other_cells),
        RIG_TEST(straight_paths_run_a_pixel_a_tick_to_the_far_side_and_back),
        RIG_TEST(circles_take_256_ticks_and_shrink_with_a_warning_to_stay_in_the_field),
        RIG_TEST(a_mover_whose_path_is_not_said_gets_one_that_fits_and_a_warning),
        RIG_TEST(a_sign_moves_an_item_without_other_cells_but_not_a_still_one),
        RIG_TEST(overlaps_unknown_codes_and_overhangs_are_warnings),
        RIG_TEST(dots_with_missing_or_repeated_letters_are_lettered_afresh_in_order),
        RIG_TEST(items_past_the_limits_are_left_out_with_a_warning),
        RIG_TEST(other_screen_sizes_keep_their_cells_unless_items_lie_outside_the_field),
        RIG_TEST(a_map_is_written_with_the_codes_that_it_was_read_from),
        RIG_TEST(our_levels_keep_their_items_in_a_map_and_the_loss_is_told),
        RIG_TEST(the_legend_has_a_glyph_for_every_code_that_is_written),
        RIG_TEST(text_has_tags_for_16_paths_and_says_when_a_map_has_more),
        RIG_TEST(a_whole_map_has_one_warning_for_each_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
