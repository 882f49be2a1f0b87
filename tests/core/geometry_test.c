#include "support/test.h"

#include <bitplane/geometry.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlaps_and_cells_agree_with_a_search_of_the_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
