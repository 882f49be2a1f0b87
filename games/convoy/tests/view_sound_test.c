/* Which sounds a state asks for. */
#include "convoy.h"
#include "support/test.h"

static bp_frame heard(enum screen screen, uint32_t ticks, uint32_t events) {
    static struct state state;
    state.screen = (uint8_t)screen;
    state.screen_ticks = ticks;
    state.events = events;
    bp_frame frame = {0};
    convoy_sound(&state, &frame);
    return frame;
}

static const bp_sound *effect_for(uint32_t events) {
    bp_frame frame = heard(SCREEN_PLAY, 0, events);
    assert_int_equal(frame.effect_count, 1);
    return frame.effects[0];
}

TEST(every_event_has_a_sound_of_its_own) {
    for (uint32_t event = 1; event <= EVENT_GAME_OVER; event <<= 1) {
        const bp_sound *sound = effect_for(event);
        for (uint32_t earlier = 1; earlier < event; earlier <<= 1) {
            const bp_sound *other = effect_for(earlier);
            assert_true(sound->size != other->size ||
                        memcmp(sound->bytes, other->bytes, sound->size) != 0);
        }
    }
}

TEST(a_lost_spare_is_heard_over_a_fight) {
    assert_ptr_equal(effect_for(EVENT_FIRE | EVENT_ALIEN_DIES | EVENT_SPARE_LOST | EVENT_ADVANCE),
                     effect_for(EVENT_SPARE_LOST));
}

TEST(the_tune_runs_on_through_the_guide_and_a_quiet_road_is_silent) {
    assert_non_null(heard(SCREEN_TITLE, 0, 0).music);
    assert_ptr_equal(heard(SCREEN_GUIDE, 0, 0).music, heard(SCREEN_TITLE, 0, 0).music);
    assert_null(heard(SCREEN_PLAY, 0, 0).music);
    assert_int_equal(heard(SCREEN_PLAY, 0, 0).effect_count, 0);
}

TEST(victory_has_the_beam_then_the_ship_then_a_tune) {
    assert_int_equal(heard(SCREEN_VICTORY, VICTORY_FIRE, 0).effect_count, 1);
    assert_int_equal(heard(SCREEN_VICTORY, VICTORY_SHIP_HIT, 0).effect_count, 1);
    assert_null(heard(SCREEN_VICTORY, VICTORY_SHIP_GONE - 1, 0).music);
    assert_non_null(heard(SCREEN_VICTORY, VICTORY_TICKS - 1, 0).music);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_has_a_sound_of_its_own),
        cmocka_unit_test(a_lost_spare_is_heard_over_a_fight),
        cmocka_unit_test(the_tune_runs_on_through_the_guide_and_a_quiet_road_is_silent),
        cmocka_unit_test(victory_has_the_beam_then_the_ship_then_a_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
