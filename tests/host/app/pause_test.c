#include "core/video/display.h"
#include "host/rig.h"

TEST(a_press_shorter_than_a_tick_counts_once) {
    rig *self = rig_new(BP_ZX);
    rig_tap(self, KEY_SPACE);
    assert_int_equal(rig_state(self)->fires, 1);
    rig_free(self);
}

TEST(the_big_key_jumps_on_ega) {
    rig *self = rig_new(BP_EGA);
    rig_tap(self, KEY_SPACE);
    rig_tap(self, PAD_A);
    assert_int_equal(rig_state(self)->jumps, 2);
    rig_free(self);
}

TEST(a_pad_alone_changes_every_setting) {
    rig *self = rig_new(BP_ATARI);
    rig_tap(self, PAD_START);
    static const char *const LABELS[] = {"Pace", "Sound", "Television", "Scaling", "Full screen"};
    for (int i = 0; i < BP_COUNT(LABELS); i++) {
        rig_choose(self, LABELS[i]);
    }
    rig_find(self, "Volume");
    rig_tap(self, STICK_LEFT);
    rig_choose(self, "Resume");
    assert_contains(disk_text(self->disk, "settings.txt"),
                    "volume 7\nscaling aspect\nfullscreen on\n"
                    "tv ntsc\nmono on\noption pace fast\n");
    assert_int_equal(self->session->display->mode.tv, BP_NTSC);
    assert_int_equal(rig_state(self)->pace, 1);
    /* The press that left the menu did not reach the game. */
    assert_int_equal(rig_state(self)->fires, 0);
    rig_free(self);
}

TEST(the_volume_is_heard) {
    rig *self = rig_new(BP_ZX);
    int before = INT32_MAX;
    for (int volume = 8; volume >= 0; volume--) {
        rig_wait(self, 20);
        assert_true(self->loudest < before);
        before = self->loudest;
        rig_tap(self, KEY_ESCAPE);
        rig_find(self, "Volume");
        rig_tap(self, KEY_LEFT);
        rig_tap(self, KEY_ESCAPE);
    }
    assert_int_equal(before, 0);
    rig_free(self);
}

TEST(restart_and_quit_ask_first) {
    rig *self = rig_new(BP_ZX);
    rig_tap(self, PAD_A);
    rig_wait(self, 50);
    rig_tap(self, PAD_BACK);
    rig_choose(self, "Restart");
    rig_tap(self, PAD_A); /* a second press goes back */
    assert_true(self->app->paused);
    rig_choose(self, "Restart");
    rig_choose(self, "Yes");
    assert_int_equal(rig_state(self)->age, 2);
    assert_int_equal(rig_state(self)->best, 1);

    rig_tap(self, PAD_BACK);
    rig_choose(self, "Quit");
    assert_false(bp_app_take_wish(self->app, WISH_QUIT));
    rig_tap(self, PAD_A);
    assert_true(bp_app_take_wish(self->app, WISH_QUIT));
    rig_free(self);
}

TEST(a_remapped_key_replaces_the_old_ones_and_outranks_the_hosts) {
    rig *self = rig_new(BP_ZX);
    rig_tap(self, KEY_ESCAPE);
    rig_choose(self, "Controls");
    rig_choose(self, "Right");
    rig_tap(self, LETTER_KEY('P'));
    rig_tap(self, PAD_B);
    rig_tap(self, PAD_B);
    rig_hold(self, LETTER_KEY('P'), 3);
    rig_hold(self, KEY_RIGHT, 30);
    rig_hold(self, PAD_RIGHT, 4);
    assert_int_equal(rig_state(self)->x, 7);
    assert_contains(disk_text(self->disk, "settings.txt"), "bind right 19 270\n");

    rig_tap(self, KEY_ESCAPE);
    rig_choose(self, "Controls");
    rig_choose(self, "Use the defaults");
    assert_contains(disk_text(self->disk, "settings.txt"), "bind right 7 79 270\n");
    rig_free(self);
}

TEST(taking_a_buttons_only_control_swaps_the_two) {
    bp_bindings bindings = bp_default_bindings(&bp_this_game);
    bp_bind(&bindings, PAD_UP, BP_DOWN);
    assert_int_equal(bp_bound_button(&bindings, PAD_UP), BP_DOWN);
    assert_int_equal(bp_bound_button(&bindings, PAD_DOWN), BP_UP);
    assert_int_equal(bp_bound_button(&bindings, KEY_DOWN), BP_DOWN);
}

static void assert_hint(rig *self, const char *hint) {
    bp_panel panel;
    bp_pause_describe(&self->app->pause, &panel);
    assert_string_equal(panel.hint, hint);
}

TEST(the_hint_names_a_control_that_still_rewinds) {
    rig *self = rig_new(BP_ZX);
    rig_tap(self, KEY_ESCAPE);
    assert_hint(self, "Hold Backspace to rewind");
    bp_bind(&self->app->settings.bindings, KEY_BACKSPACE, BP_FIRE);
    bp_app_refresh(self->app);
    assert_hint(self, "Hold R in play to rewind");
    bp_bind(&self->app->settings.bindings, LETTER_KEY('R'), BP_JUMP);
    bp_app_refresh(self->app);
    assert_hint(self, "");
    rig_tap(self, PAD_DOWN);
    assert_hint(self, "Hold LB in play to rewind");
    bp_app_use_device(self->app, DEVICE_MOUSE);
    assert_hint(self, "Hold the wheel to rewind");
    bp_app_use_device(self->app, DEVICE_TOUCH);
    assert_hint(self, "Hold << in play to rewind");
    rig_free(self);
}

TEST(the_pointer_works_the_menu) {
    rig *self = rig_new(BP_ZX);
    rig_tap(self, KEY_ESCAPE);
    bp_app_point(self->app, (bp_point){2, 2});
    rig_tap(self, POINTER_BUTTON);
    assert_true(self->app->paused);
    /* Eight lines of 10 pixels start at 52, and the option is the second. */
    bp_app_point(self->app, (bp_point){128, 66});
    rig_tap(self, POINTER_BUTTON);
    assert_int_equal(self->app->settings.options[0], 1);
    rig_free(self);
}

TEST(on_a_title_the_pads_start_starts) {
    rig *self = rig_new(BP_ZX);
    void *state = self->session->now->state;
    ((probe *)state)->level = BP_NO_LEVEL;
    rig_tap(self, PAD_START);
    assert_int_equal(rig_state(self)->starts, 1);
    rig_free(self);
}

TEST(a_flags_setting_is_not_stored_with_the_others) {
    rig *self = rig_new(BP_ZX);
    self->app->settings.options[0] = self->app->profile.settled.options[0] = 1;
    bp_app_control(self->app, KEY_LEFT_ALT, true);
    rig_tap(self, KEY_ENTER);
    assert_contains(disk_text(self->disk, "settings.txt"), "fullscreen on\noption pace slow\n");
    assert_int_equal(rig_state(self)->starts, 0);
    rig_tap(self, FUNCTION_KEY(11));
    assert_false(self->app->settings.fullscreen);
    rig_free(self);
}

TEST(kept_numbers_are_stored_once_and_a_failure_is_shown) {
    rig *self = rig_new(BP_ZX);
    rig_tap(self, PAD_A);
    rig_wait(self, 100);
    assert_string_equal(disk_text(self->disk, "saves.txt"), "bitplane-store 1\nkept best 1\nend\n");
    assert_int_equal(self->disk->writes, 1);
    self->disk->is_full = true;
    rig_tap(self, PAD_A);
    assert_string_equal(
        self->app->notice,
        "Your saves and records could not be stored: the disk may be full or read-only.");
    assert_contains(self->disk->log, "the disk is full");
    assert_int_equal(rig_state(self)->fires, 2);
    rig_free(self);
}

static int count_differences(const uint32_t *a, const uint32_t *b, bp_rect size) {
    int count = 0;
    for (int i = 0; i < size.width * size.height; i++) {
        count += a[i] != b[i];
    }
    return count;
}

TEST(the_menu_and_overlay_leave_the_games_picture_alone) {
    for (bp_machine machine = BP_ZX; machine <= BP_EGA; machine++) {
        rig *self = rig_new(machine);
        bp_rect size = bp_bounds(self->session->display);
        size_t bytes = (size_t)(size.width * size.height) * sizeof(uint32_t);
        rig_wait(self, 1);
        uint32_t *plain = memcpy(malloc(bytes), bp_app_picture(self->app), bytes);
        rig_tap(self, KEY_ESCAPE);
        assert_true(count_differences(plain, bp_app_picture(self->app), size) > 10000);
        assert_int_equal(count_differences(plain, self->session->pixels, size), 0);
        rig_tap(self, KEY_ESCAPE);
        assert_int_equal(count_differences(plain, bp_app_picture(self->app), size), 0);

        /* The probe's box goes from the first cell to the one at (5, 5). */
        rig_tap(self, FUNCTION_KEY(4));
        bp_app_point(self->app, (bp_point){40, 40});
        rig_wait(self, 1);
        assert_int_equal(self->timeline.changed_cells, 2);
        assert_int_equal(bp_app_picture(self->app)[40 * size.width + 40], 0xFFFF00FF);
        assert_int_equal(bp_app_picture(self->app)[40 * size.width + 48], plain[8]);
        free(plain);
        rig_free(self);
    }
}

TEST(scaling_is_whole_or_of_the_true_shape) {
    bp_mode zx = {BP_ZX, 256, 192, BP_PAL};
    bp_mode ega = {BP_EGA, 320, 200, BP_PAL};
    bp_rect place = bp_fit_picture(zx, SCALING_WHOLE, (bp_point){1920, 1080});
    assert_memory_equal(&place, (&(bp_rect){320, 60, 1280, 960}), sizeof place);
    place = bp_fit_picture(ega, SCALING_ASPECT, (bp_point){3840, 2160});
    assert_memory_equal(&place, (&(bp_rect){480, 0, 2880, 2160}), sizeof place);
    place = bp_fit_picture(ega, SCALING_WHOLE, (bp_point){160, 900});
    assert_memory_equal(&place, (&(bp_rect){0, 400, 160, 100}), sizeof place);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_shorter_than_a_tick_counts_once),
        cmocka_unit_test(the_big_key_jumps_on_ega),
        cmocka_unit_test(a_pad_alone_changes_every_setting),
        cmocka_unit_test(the_volume_is_heard),
        cmocka_unit_test(restart_and_quit_ask_first),
        cmocka_unit_test(a_remapped_key_replaces_the_old_ones_and_outranks_the_hosts),
        cmocka_unit_test(taking_a_buttons_only_control_swaps_the_two),
        cmocka_unit_test(the_hint_names_a_control_that_still_rewinds),
        cmocka_unit_test(the_pointer_works_the_menu),
        cmocka_unit_test(on_a_title_the_pads_start_starts),
        cmocka_unit_test(a_flags_setting_is_not_stored_with_the_others),
        cmocka_unit_test(kept_numbers_are_stored_once_and_a_failure_is_shown),
        cmocka_unit_test(the_menu_and_overlay_leave_the_games_picture_alone),
        cmocka_unit_test(scaling_is_whole_or_of_the_true_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
