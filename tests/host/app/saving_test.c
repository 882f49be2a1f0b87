/* Records, saves and the game in progress, across rewinds, restarts and copies of the game. */
#include "host/rig.h"

/* Start goes from the title into a game and back. `x` is the score, and a jump saves it. */
static void tick(void *state, bp_frame *frame) {
    probe *self = state;
    self->age++;
    self->starts += bp_pressed(frame, BP_START);
    self->rules = frame->rules;
    self->x += bp_axis_x(frame);
    bp_keep_record(frame, "best", &self->x, 1);
    if (bp_pressed(frame, BP_JUMP)) {
        bp_keep(frame, bp_held(frame, BP_DOWN) ? "slot2" : "slot1", &self->x, 1);
    }
    self->y = -1;
    bp_recall(frame, "slot1", &self->y, 1);
    bp_recall(frame, "best", &self->best, 1);
    self->history = self->history * 31 + (uint32_t)(self->y + self->best);
}

static int current_level(const void *state) {
    return ((const probe *)state)->starts % 2 ? 1 : BP_NO_LEVEL;
}

static rig *launch(disk *shared) {
    bp_game game = bp_this_game;
    game.tick = tick;
    game.current_level = current_level;
    return rig_open(game, shared, APP_RESUMES);
}

static rig *play(disk *shared, int score) {
    rig *self = launch(shared);
    if (bp_app_view(self->app).paused) {
        rig_choose(self, "Go to the title");
    }
    rig_tap(self, KEY_ENTER);
    rig_hold(self, KEY_RIGHT, score);
    return self;
}

static int make_disk(void **fixture) {
    *fixture = calloc(1, sizeof(disk));
    return *fixture == NULL;
}

static int clear_disk(void **fixture) {
    disk_free(*fixture);
    free(*fixture);
    return 0;
}

static void a_record_is_stored_on_pause_and_every_few_seconds(void **fixture) {
    disk *shared = *fixture;
    rig *self = play(shared, 36);
    rig_tap(self, KEY_ESCAPE);
    assert_contains(disk_text(shared, "saves.txt"), "kept best 36\n");
    rig_tap(self, KEY_ESCAPE);
    shared->writes = 0;
    rig_hold(self, KEY_RIGHT, 500);
    rig_wait(self, 200);
    assert_contains(disk_text(shared, "saves.txt"), "kept best 536\n");
    assert_in_range(shared->writes, 4, 12);
    rig_free(self);
}

static void a_rewind_lowers_no_record_and_undoes_no_save(void **fixture) {
    rig *self = play(*fixture, 100);
    rig_tap(self, LETTER_KEY('Z'));
    rig_hold(self, KEY_BACKSPACE, 20);
    rig_hold(self, KEY_RIGHT, 5);
    assert_in_range(rig_state(self)->x, 60, 70);
    assert_int_equal(rig_state(self)->best, 100);
    rig_tap(self, KEY_ESCAPE);
    rig_choose(self, "Restart");
    rig_choose(self, "Yes");
    assert_int_equal(rig_state(self)->x, 0);
    assert_int_equal(rig_state(self)->y, 100);
    rig_quit(self);
    assert_contains(disk_text(*fixture, "saves.txt"), "kept best 100\nkept slot1 100\n");
}

static void two_copies_keep_each_others_saves_and_settings(void **fixture) {
    rig *second = launch(*fixture);
    rig *first = play(*fixture, 320);
    rig_tap(first, LETTER_KEY('Z'));
    rig_tap(first, KEY_ESCAPE);
    rig_choose(first, "Volume");
    rig_quit(first);

    rig_tap(second, KEY_ENTER);
    rig_hold(second, KEY_RIGHT, 65);
    bp_app_control(second->app, KEY_DOWN, true);
    rig_tap(second, LETTER_KEY('Z'));
    assert_int_equal(rig_state(second)->y, 320);
    rig_tap(second, KEY_ESCAPE);
    rig_choose(second, "Pace");
    rig_quit(second);
    assert_contains(disk_text(*fixture, "saves.txt"), "best 320\nkept slot1 320\nkept slot2 65\n");
    assert_contains(disk_text(*fixture, "settings.txt"), "volume 9\n");
    assert_contains(disk_text(*fixture, "settings.txt"), "option pace fast\n");
}

static void a_setting_reaches_another_copy_when_the_player_comes_back_to_it(void **fixture) {
    rig *own = play(*fixture, 10);
    bp_app_focus(own->app, false);
    rig *watched = rig_open(bp_this_game, *fixture, APP_SCRIPTED);
    rig_tap(watched, KEY_ESCAPE);
    rig_choose(watched, "Volume");
    rig_choose(watched, "Full screen");
    rig_free(watched);
    bp_app_focus(own->app, true);
    assert_int_equal(own->app->settings.volume, 9);
    assert_false(own->app->settings.fullscreen);
    assert_contains(disk_text(*fixture, "settings.txt"), "fullscreen on\n");
    rig_free(own);
}

static void a_setting_that_was_not_stored_holds_and_goes_with_the_next(void **fixture) {
    disk *shared = *fixture;
    rig *self = play(shared, 10);
    rig_tap(self, KEY_ESCAPE);
    rig_choose(self, "Volume");
    shared->is_full = true;
    rig_choose(self, "Volume");
    bp_app_hide(self->app, true);
    bp_app_hide(self->app, false);
    assert_int_equal(self->app->settings.volume, 10);
    shared->is_full = false;
    rig_choose(self, "Scaling");
    assert_contains(disk_text(shared, "settings.txt"), "volume 10\nscaling aspect\n");
    rig_free(self);
}

/* A snapshot of that moment has the save, so the recording must have it too. */
static void a_save_that_came_just_before_the_last_moment_is_recorded(void **fixture) {
    rig *self = play(*fixture, 10);
    disk_put(self->disk, "saves.txt", "bitplane-store 1\nkept slot1 7\nend\n");
    bp_app_read_saves(self->app);
    rig_wait(self, 1);
    assert_int_equal(bp_timeline_back(&self->timeline, 1), 1);
    assert_non_null(bp_store_find(&self->session->now->store, "slot1"));
    rig_quit(self);
    self = launch(*fixture);
    assert_non_null(bp_store_find(&self->session->now->store, "slot1"));
    rig_free(self);
}

static void a_save_that_failed_is_tried_again(void **fixture) {
    disk *shared = *fixture;
    shared->is_full = true;
    rig *self = play(shared, 10);
    rig_tap(self, LETTER_KEY('Z'));
    shared->is_full = false;
    rig_quit(self);
    assert_contains(disk_text(shared, "saves.txt"), "kept slot1 10\n");
}

/* Meanwhile another copy saves, so the recording must hold what this one was handed. */
static void a_game_comes_back_exactly_whatever_happened_in_it(void **fixture) {
    static const int KEYS[] = {KEY_LEFT, KEY_RIGHT, KEY_RIGHT, LETTER_KEY('Z'), KEY_BACKSPACE};
    uint32_t seed = 1;
    rig *self = play(*fixture, 300);
    for (int round = 0; round < 20; round++) {
        for (int deed = 0; deed < 10; deed++) {
            rig_hold(self, KEYS[bp_random(&seed, BP_COUNT(KEYS))], bp_random(&seed, 20));
            rig_wait(self, 1);
        }
        char others[80];
        snprintf(others, sizeof others, "bitplane-store 1\nkept slot1 %d\nend\n", round);
        disk_put(*fixture, "saves.txt", others);
        bp_app_hide(self->app, true);
        bp_app_hide(self->app, false);
        rig_wait(self, 2);
        probe left = *rig_state(self);
        assert_int_equal(left.y, round);
        rig_quit(self);

        self = launch(*fixture);
        rig_wait(self, 10);
        assert_memory_equal(rig_state(self), &left, sizeof left);
        rig_choose(self, "Go on");
        assert_int_equal(rig_state(self)->age, left.age + 2);
    }
    rig_free(self);
}

static void a_game_that_is_killed_loses_a_few_seconds_at_most(void **fixture) {
    rig_free(play(*fixture, 1000));
    rig *self = launch(*fixture);
    assert_in_range(rig_state(self)->x, 1000 - 4 * 50, 1000);
    rig_free(self);
}

static void a_game_that_ended_or_was_given_up_does_not_come_back(void **fixture) {
    rig_quit(play(*fixture, 10));
    rig *self = launch(*fixture);
    rig_choose(self, "Go to the title");
    assert_int_equal(rig_state(self)->starts, 0);
    assert_int_equal(rig_state(self)->best, 10);
    assert_string_equal(disk_text(*fixture, "resume.txt"), "");
    rig_tap(self, KEY_ENTER);
    bp_app_save(self->app);
    assert_contains(disk_text(*fixture, "resume.txt"), "\nend 4\n");
    rig_tap(self, KEY_ENTER);
    rig_quit(self);
    assert_string_equal(disk_text(*fixture, "resume.txt"), "");
}

static void other_copies_leave_the_game_that_was_played_last(void **fixture) {
    rig *idle = launch(*fixture);
    rig *earlier = play(*fixture, 10);
    rig_tap(earlier, KEY_ESCAPE);
    rig_quit(play(*fixture, 20));
    rig_quit(earlier);
    rig_wait(idle, 300);
    rig_quit(idle);
    rig *at_a_level = rig_open(bp_this_game, *fixture, 0);
    rig_hold(at_a_level, KEY_RIGHT, 300);
    rig_quit(at_a_level);
    rig *self = launch(*fixture);
    assert_int_equal(rig_state(self)->x, 20);
    rig_free(self);
}

static void a_paused_game_is_kept_though_another_copy_gave_it_up(void **fixture) {
    rig *paused = play(*fixture, 10);
    rig_tap(paused, KEY_ESCAPE);
    rig *only_opened = launch(*fixture);
    rig *other = launch(*fixture);
    rig_choose(other, "Go to the title");
    rig_quit(other);
    rig_quit(only_opened);
    assert_string_equal(disk_text(*fixture, "resume.txt"), "");
    rig_quit(paused);
    rig *self = launch(*fixture);
    assert_int_equal(rig_state(self)->x, 10);
    rig_free(self);
}

static void a_game_keeps_its_rules_until_a_restart(void **fixture) {
    disk_put(*fixture, "resume.txt", "bitplane-input 2\nrules 1\n1 start\n9 right\nend 10\n");
    rig *self = launch(*fixture);
    rig_choose(self, "Go on");
    assert_int_equal(rig_state(self)->rules, 1);
    rig_tap(self, KEY_ESCAPE);
    rig_choose(self, "Restart");
    rig_choose(self, "Yes");
    assert_int_equal(rig_state(self)->rules, 2);
    rig_free(self);
}

static void assert_is_set_aside(disk *shared, const char *text) {
    disk_put(shared, "resume.txt", text);
    rig *self = launch(shared);
    assert_string_equal(self->app->notice, "Your unfinished game could not be read. The file was "
                                           "kept as resume.txt.damaged-1.");
    assert_string_equal(disk_text(shared, "resume.txt.damaged-1"), text);
    assert_null(disk_find(shared, "resume.txt")->text);
    assert_false(bp_app_view(self->app).paused);
    assert_int_equal(self->session->now->tick, 0);
    rig_free(self);
    disk_free(shared);
}

static void a_damaged_game_is_set_aside(void **fixture) {
    char text[] = "bitplane-input 2\nrules 2\n1 start\n90 right\nend 91";
    disk_put(*fixture, "resume.txt.opening", "\n");
    assert_is_set_aside(*fixture, text);
    for (size_t length = strlen(text); length-- > 0;) {
        text[length] = '\0';
        assert_is_set_aside(*fixture, text);
    }
    assert_is_set_aside(*fixture, "1 start\n9 right\nend 91\n");
    assert_is_set_aside(*fixture, "level 7\n1 start\nend 1\n");
    assert_is_set_aside(*fixture, "1000000000 start\nend 1000000000\n");
}

static void a_newer_games_is_left_alone(void **fixture) {
    static const char *const NEWER[] = {"bitplane-input 3\n?\n", "rules 3\n1 start\nend 1\n"};
    for (int i = 0; i < BP_COUNT(NEWER); i++) {
        disk_put(*fixture, "resume.txt", NEWER[i]);
        rig *self = play(*fixture, 10);
        assert_contains(self->app->notice, "newer version");
        rig_quit(self);
        assert_string_equal(disk_text(*fixture, "resume.txt"), NEWER[i]);
    }
}

#define ON_A_DISK(test) cmocka_unit_test_setup_teardown(test, make_disk, clear_disk)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_DISK(a_record_is_stored_on_pause_and_every_few_seconds),
        ON_A_DISK(a_rewind_lowers_no_record_and_undoes_no_save),
        ON_A_DISK(two_copies_keep_each_others_saves_and_settings),
        ON_A_DISK(a_setting_reaches_another_copy_when_the_player_comes_back_to_it),
        ON_A_DISK(a_setting_that_was_not_stored_holds_and_goes_with_the_next),
        ON_A_DISK(a_save_that_came_just_before_the_last_moment_is_recorded),
        ON_A_DISK(a_save_that_failed_is_tried_again),
        ON_A_DISK(a_game_comes_back_exactly_whatever_happened_in_it),
        ON_A_DISK(a_game_that_is_killed_loses_a_few_seconds_at_most),
        ON_A_DISK(a_game_that_ended_or_was_given_up_does_not_come_back),
        ON_A_DISK(other_copies_leave_the_game_that_was_played_last),
        ON_A_DISK(a_paused_game_is_kept_though_another_copy_gave_it_up),
        ON_A_DISK(a_game_keeps_its_rules_until_a_restart),
        ON_A_DISK(a_damaged_game_is_set_aside),
        ON_A_DISK(a_newer_games_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
