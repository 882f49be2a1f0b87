#include "support/model.h"

static const struct {
    int columns;
    const char *text, *lines;
} CASES[] = {
    {7, "one two three", "one two\nthree"},
    {6, "one two three", "one\ntwo\nthree"},
    {4, "ab    cd", "ab\ncd"},
    {4, "abcdefghij k", "abcd\nefgh\nij k"},
    {4, "a bcdefg", "a\nbcde\nfg"},
    {4, "abcd\n\n  ef\n", "abcd\n\n  ef\n"},
    {4, "abcd  \nef", "abcd\nef"},
    {4, "abcd ", "abcd"},
    {5, "caf\xC3\xA9s \xC3\xA9t\xC3\xA9", "caf\xC3\xA9s\n\xC3\xA9t\xC3\xA9"},
    {45, "a line that is longer than a piece, whole and more",
     "a line that is longer than a piece, whole and\nmore"},
    {0, "a bc", "a\nb\nc"},
    {4, "", ""},
};

TEST(lines_break_at_spaces_and_inside_long_words) {
    for (int i = 0; i < BP_COUNT(CASES); i++) {
        char lines[60];
        bp_wrap_text(NULL, CASES[i].columns * 8 + 7, CASES[i].text, lines, sizeof lines);
        assert_string_equal(lines, CASES[i].lines);
    }
}

TEST(the_copy_is_cut_off_to_fit) {
    static const char WHOLE[] = "ab\ncdef\ngh";
    for (size_t size = 0; size <= sizeof WHOLE; size++) {
        char lines[sizeof WHOLE + 1];
        memset(lines, '*', sizeof lines);
        bp_wrap_text(NULL, 32, "ab cdefgh", lines, size);
        assert_int_equal(lines[size], '*');
        assert_true(size == 0 ||
                    (strlen(lines) == size - 1 && memcmp(lines, WHOLE, size - 1) == 0));
    }
}

TEST(a_box_shows_those_lines_in_any_font) {
    for (int i = 0; i < BP_COUNT(CASES); i++) {
        model *self = model_new(EGA_VARIANT);
        bp_sprite glyphs = noise_sprite(&self->seed, 5, 9, 96, 4, true);
        bp_rect box = {11, 13, CASES[i].columns * 5 + 4, 100};
        assert_string_equal(bp_draw_wrapped(self->display, &(bp_font){&glyphs, BP_ORDER_ASCII}, box,
                                            1, CASES[i].text),
                            "");
        bp_point at = {box.x, box.y};
        for (const unsigned char *code = (const unsigned char *)CASES[i].lines; *code; code++) {
            if (*code >= ' ' && *code < 128) {
                model_blit(self, &glyphs, *code - ' ', at.x, at.y, BP_MASKED);
            }
            at = *code == '\n' ? (bp_point){box.x, at.y + 9}
                               : (bp_point){at.x + (*code == 0xA9 ? 0 : 5), at.y};
        }
        assert_model(self);
        free_sprite(glyphs);
        model_free(self);
    }
}

TEST(what_has_no_room_is_returned) {
    model *self = model_new(ZX_VARIANT);
    const char *text = "one two three four";
    assert_ptr_equal(bp_draw_wrapped(self->display, NULL, (bp_rect){0, 0, 40, 7}, 1, text), text);
    assert_model(self);
    assert_string_equal(bp_draw_wrapped(self->display, NULL, (bp_rect){0, 0, 40, 23}, 1, text),
                        "three four");
    model_free(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_inside_long_words),
        cmocka_unit_test(the_copy_is_cut_off_to_fit),
        cmocka_unit_test(a_box_shows_those_lines_in_any_font),
        cmocka_unit_test(what_has_no_room_is_returned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
