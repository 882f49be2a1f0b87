/* Level text: as people type it, what is refused, and writing it out. */
#include "files/level_text.h"
#include "rig_test.h"

#include <ctype.h>
#include <stdio.h>

#define ITEMS "3k@2,1 5+@30,18 A@15,9 B@0,0"
#define LINES "hue 12\nhook shy\nmove k polygon 16 0 16 16 period 90 once-live A"

static struct level_set set;

static bool read_text(const char *text) {
    rig.job.error[0] = '\0';
    return read_level_text(&rig.job, text_bytes(text), &set);
}

static void assert_same_level(const struct level *got, const struct level *wanted) {
    assert_string_equal(got->name, wanted->name);
    assert_int_equal(got->hue, wanted->hue);
    assert_int_equal(got->hook, wanted->hook);
    assert_int_equal(got->dot_count, wanted->dot_count);
    assert_int_equal(got->arrow_count, wanted->arrow_count);
    for (int i = 0; i < item_count(wanted); i++) {
        const struct item *item = item_at(wanted, i);
        assert_at(item_at(got, i)->home, item->home.x, item->home.y);
        assert_int_equal(item_at(got, i)->shape, item->shape);
        assert_true(same_path(&item_at(got, i)->path, &item->path));
        assert_true(item->path.stagger == 0 || item_at(got, i)->rank == item->rank);
    }
}

TEST(an_item_is_centred_on_the_middle_of_its_four_cells) {
    assert_true(read_text(level_text(ITEMS, LINES)));
    const struct level *level = set.levels[0];
    assert_string_equal(level->name, "TRIAL RUN");
    assert_int_equal(level->hue, 12);
    assert_at(level->dots[0].home, 128, 80);
    assert_at(level->dots[1].home, 8, 8);
    assert_at(level->arrows[0].home, 24, 16);
    assert_at(level->arrows[1].home, 248, 152);
    assert_int_equal(level->arrows[0].shape, 2);
    assert_int_equal(level->arrows[0].path.period, 90);
    assert_int_equal(level->arrows[1].path.kind, PATH_STILL);
    assert_string_equal(rig.warnings, "");
}

TEST(line_ends_case_spaces_and_comments_make_no_difference) {
    static const struct {
        const char *start, *line_end, *space, *empty_cell;
        int (*letter_case)(int);
    } HABITS[] = {
        {"\xEF\xBB\xBF", "\r\n", " ", ".", toupper},
        {"\n# mine\n", "  \n\n\t", " \t ", ".", tolower},
        {"", " # a note\r", "\xC2\xA0", " . ", toupper},
    };
    play(ITEMS, LINES);
    for (int i = 0; i < BP_COUNT(HABITS); i++) {
        char typed[8192];
        int length = sprintf(typed, "%s", HABITS[i].start);
        for (const char *at = level_text(ITEMS, LINES); *at; at++) {
            const char plain[] = {(char)HABITS[i].letter_case(*at), '\0'};
            length += sprintf(typed + length, "%s",
                              *at == '\n'  ? HABITS[i].line_end
                              : *at == ' ' ? HABITS[i].space
                              : *at == '.' ? HABITS[i].empty_cell
                                           : plain);
        }
        assert_true(read_text(typed));
        assert_same_level(set.levels[0], rig.content.set.levels[0]);
    }
}

TEST(a_fault_in_a_level_names_its_line_and_cause) {
    static const char *const FAULTS[][3] = {
        {"1@0,0", "", "line 2: level 1 has no dot"},
        {"A@0,0 C@4,4", "", "line 3: dots are lettered from A without gaps, and B is missing"},
        {"A@0,0 a@4,4", "", "line 8: dot A is already on line 4"},
        {"A@0,0 6@4,4", "", "line 8: a cell is '.', '+', 1 to 5 or a letter, not '6'"},
        {"A@0,0 \xE2\x80\xA6@4,4", "", "line 8: the grid has a character that is not ASCII"},
        {"A@0,0 k@0,4", "", "line 8: the tag K must follow an arrow"},
        {"A@0,0 1k@4,4", "", "line 8: the tag K has no move line"},
        {"A@31,0", "", "line 4: an item takes 2x2 cells, so 'A' cannot be in the last column"},
        {"A@0,0 1@0,19", "", "line 23: an item takes 2x2 cells, so '1' cannot be in the last row"},
        {"A@0,0 ..@31,2", "", "line 6: this row has 65 cells, not 32"},
        {"A@0,0", "....", "line 24: the grid has more than 20 rows"},
        {"A@0,0", "grid", "line 24: the level already has a grid, on line 3"},
        {"A@0,0", "level", "line 24: level 2 has no grid"},
        {"A@0,0", "level\ngrid\nmove a line 1 1", "line 26: the grid ends after 0 of its 20 rows"},
        {"A@0,0", "level a name that is far too long", "line 24: a level's name has at most 20"},
        {"A@0,0", "colour 3", "line 24: expected level, hue, hook, grid or move, not 'colour'"},
        {"A@0,0", "hue 16", "line 24: the hue must be a whole number from 0 to 15"},
        {"A@0,0", "hook jump", "line 24: the hook must be one of billiards,"},
        {"A@0,0", "hook hop\nhook shy", "line 25: a level has one hook at most"},
        {"A@0,0", "move 1 line 8 8", "line 24: move needs a letter"},
        {"A@0,0", "move b line 8 8", "line 24: the grid has no B"},
        {"A@0,0", "move a line 8 8\nmove a line 8 8", "line 25: A already has a path, on line 24"},
        {"A@0,0", "move a spiral 8 8", "line 24: the path must be one of line,"},
        {"A@0,0", "move a polygon 8 8 9", "line 24: y is missing"},
        {"A@0,0", "move a line 8 8 period 0", "line 24: period must be a whole number from 2"},
        {"A@0,0", "move a line 8 8 sway 3", "line 24: only a sine has 'sway'"},
        {"A@0,0", "move a line 8 8 fast", "line 24: expected period,"},
        {"A@0,0", "move a line -1 0", "line 24: the path takes the item at column 0, row 0 out"},
        {"A@0,0", "move a circle 20 0", "out of the field"},
        {"A@0,0", "move a sine 40 0 sway 1", "out of the field"},
        {"A@0,0", "move a orbit 128 81 72", "out of the field"},
        {"A@0,0", "move a polygon 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "at most 11"},
        {"A@0,0 1k@4,4", "move k line 8 8 once-live", "line 24: for arrows, once-live needs"},
        {"A@0,0 1k@4,4", "move k line 8 8 once-live b", "line 24: the grid has no dot B"},
    };
    for (int i = 0; i < BP_COUNT(FAULTS); i++) {
        assert_false(read_text(level_text(FAULTS[i][0], FAULTS[i][1])));
        assert_contains(rig.job.error, FAULTS[i][2]);
    }
}

TEST(a_file_that_is_not_level_text_is_told_so) {
    static const char *const FAULTS[][2] = {
        {"", "must start with the line 'dothunt-levels 1'"},
        {"{\"MapData\": []}", "whose name does not end in .atrmap or .dat"},
        {"dothunt-levels 2", "version 2 needs a newer release"},
        {"dothunt-levels 1", "there are no levels"},
        {"dothunt-levels 1\ngrid", "line 2: a level line must come before 'grid'"},
        {"dothunt-levels 1\nlevel\ngrid", "the grid ends after 0 of its 20 rows"},
    };
    for (int i = 0; i < BP_COUNT(FAULTS); i++) {
        assert_false(read_text(FAULTS[i][0]));
        assert_contains(rig.job.error, FAULTS[i][1]);
    }
}

TEST(overlaps_and_too_few_arrows_are_warnings) {
    assert_true(read_text(level_text("A@4,4 1@5,5", "")));
    assert_contains(rig.warnings, "line 2: level 1: the item at column 5, row 5 overlaps another");
    assert_contains(rig.warnings, "it takes two arrows");
}

TEST(a_level_holds_a_full_field_of_arrows_and_no_more) {
    char items[2000] = "A@30,18";
    for (int i = 0; i <= 160; i++) {
        assert_true(read_text(level_text(items, "")));
        assert_int_equal(set.levels[0]->arrow_count, i);
        sprintf(items + strlen(items), " 1@%d,%d", i % 20, i / 20);
    }
    assert_false(read_text(level_text(items, "")));
    assert_contains(rig.job.error, "at most 160 arrows");
}

TEST(written_text_reads_back_as_the_same_levels) {
    bp_bytes text;
    assert_true(write_level_text(&rig.job, &rig.content.set, &text));
    assert_true(read_level_text(&rig.job, text, &set));
    assert_string_equal(rig.warnings, "");
    assert_int_equal(set.count, rig.content.set.count);
    for (int i = 0; i < set.count; i++) {
        assert_same_level(set.levels[i], rig.content.set.levels[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_item_is_centred_on_the_middle_of_its_four_cells),
        RIG_TEST(line_ends_case_spaces_and_comments_make_no_difference),
        RIG_TEST(a_fault_in_a_level_names_its_line_and_cause),
        RIG_TEST(a_file_that_is_not_level_text_is_told_so),
        RIG_TEST(overlaps_and_too_few_arrows_are_warnings),
        RIG_TEST(a_level_holds_a_full_field_of_arrows_and_no_more),
        RIG_TEST(written_text_reads_back_as_the_same_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
