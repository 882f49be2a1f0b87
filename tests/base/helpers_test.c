/* The small calls that every game wants: formatted text, collisions and the tile at a place. */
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

static bp_rect random_box(uint32_t *seed) {
    int numbers[4];
    for (int i = 0; i < BP_COUNT(numbers); i++) {
        numbers[i] = bp_random(seed, 24);
    }
    return (bp_rect){numbers[0] - 12, numbers[1] - 12, numbers[2] - 2, numbers[3] - 2};
}

static bool holds(bp_rect box, int x, int y) {
    return x >= box.x && x - box.x < box.width && y >= box.y && y - box.y < box.height;
}

static bool share_a_pixel(bp_rect a, bp_rect b) {
    for (int y = a.y; y < a.y + a.height; y++) {
        for (int x = a.x; x < a.x + a.width; x++) {
            if (holds(b, x, y)) {
                return true;
            }
        }
    }
    return false;
}

TEST(overlaps_and_cells_agree_with_a_search_of_the_pixels) {
    uint32_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        bp_rect a = random_box(&seed);
        bp_rect b = random_box(&seed);
        assert_int_equal(bp_overlap(a, b), share_a_pixel(a, b));
        for (int row = -3; row < 6; row++) {
            for (int column = -3; column < 6; column++) {
                assert_int_equal(holds(bp_cells(a), column, row),
                                 share_a_pixel((bp_rect){column * 8, row * 8, 8, 8}, a));
            }
        }
    }
}

TEST(a_pixel_has_the_type_of_its_tile) {
    const bp_map map = {.width = 2,
                        .height = 2,
                        .solid = {.width = 16, .height = 8},
                        .tile_types = (const char *const[]){"", "rock", "lava"},
                        .layer_count = 1,
                        .layers = &(bp_layer){.cells = (const uint16_t[]){1, 0, 1, 2}}};
    assert_string_equal(bp_tile_type_at(&map, 0, 15, 7), "rock");
    assert_string_equal(bp_tile_type_at(&map, 0, 16, 7), "");
    assert_string_equal(bp_tile_type_at(&map, 0, 16, 8), "lava");
    const int outside[][3] = {{0, -1, 0}, {0, 0, -1}, {0, 32, 0},
                              {0, 0, 16}, {1, 0, 0},  {-1, 0, 0}};
    for (int i = 0; i < BP_COUNT(outside); i++) {
        assert_string_equal(bp_tile_type_at(&map, outside[i][0], outside[i][1], outside[i][2]), "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printing_draws_what_printf_would_write),
        cmocka_unit_test(printing_stops_at_its_limit),
        cmocka_unit_test(text_is_as_wide_as_its_longest_line),
        cmocka_unit_test(overlaps_and_cells_agree_with_a_search_of_the_pixels),
        cmocka_unit_test(a_pixel_has_the_type_of_its_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
