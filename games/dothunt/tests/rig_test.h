/* Tests that each get a fresh rig. */
#ifndef DOTHUNT_TESTS_RIG_TEST_H
#define DOTHUNT_TESTS_RIG_TEST_H

#include "rig.h"
#include "support/test.h"

static struct rig rig;

static inline int set_up_rig(void **fixture) {
    (void)fixture;
    return open_rig(&rig) ? 0 : -1;
}

static inline int tear_down_rig(void **fixture) {
    (void)fixture;
    close_rig(&rig);
    return 0;
}

#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, set_up_rig, tear_down_rig)

#define assert_at(place, wanted_x, wanted_y)                                                       \
    do {                                                                                           \
        assert_int_equal((place).x, wanted_x);                                                     \
        assert_int_equal((place).y, wanted_y);                                                     \
    } while (0)

static inline void play(const char *items, const char *lines) {
    if (!play_level(&rig, items, lines)) {
        fail_msg("%s", rig.job.error);
    }
}

#endif
