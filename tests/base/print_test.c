#include "support/test.h"

#include <bitplane/bitplane.h>

enum { SCREEN_SIZE = 6912 };

static void assert_same_and_free(bp_display *got, bp_display *wanted) {
    static const uint8_t BLANK[6144];
    uint8_t bytes[2][SCREEN_SIZE];
    bp_dump_vram(got, bytes[0]);
    bp_dump_vram(wanted, bytes[1]);
    assert_memory_equal(bytes[0], bytes[1], SCREEN_SIZE);
    assert_memory_not_equal(bytes[0], BLANK, sizeof BLANK);
    bp_display_free(got);
    bp_display_free(wanted);
}

TEST(printing_draws_what_printf_would_write) {
    bp_display *got = bp_display_new((bp_mode){0});
    bp_display *wanted = bp_display_new((bp_mode){0});
    bp_print(got, NULL, 3, 5, 1, "%s %04d\n%d%%", "SCORE", 70, -2);
    bp_draw_text(wanted, NULL, 3, 5, 1, "SCORE 0070\n-2%");
    bp_print_centred(got, NULL, 128, 40, 1, "LEVEL %d\n\nGO", 12);
    bp_draw_text(wanted, NULL, 96, 40, 1, "LEVEL 12\n\n   GO");
    assert_same_and_free(got, wanted);
}

TEST(printing_stops_at_its_limit) {
    bp_display *got = bp_display_new((bp_mode){0});
    bp_display *wanted = bp_display_new((bp_mode){0});
    bp_print(got, NULL, -8 * 2045, 0, 1, "%2049s", "ABCD");
    bp_draw_text(wanted, NULL, 0, 0, 1, "AB");
    assert_same_and_free(got, wanted);
}

TEST(text_is_as_wide_as_its_longest_line) {
    const bp_font narrow = {.glyphs = &(bp_sprite){.width = 5, .height = 7}};
    bp_point size = bp_text_size(&narrow, "a\ncaf\xC3\xA9\nab");
    assert_int_equal(size.x, 4 * 5);
    assert_int_equal(size.y, 3 * 7);
    assert_int_equal(bp_text_size(NULL, "abc").x, 24);
    assert_int_equal(bp_text_size(NULL, "").x, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printing_draws_what_printf_would_write),
        cmocka_unit_test(printing_stops_at_its_limit),
        cmocka_unit_test(text_is_as_wide_as_its_longest_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
