/* A display that lasts, and so repaints only the cells that changed, against a fresh one. */
#include "convoy.h"
#include "support/monitor.h"
#include "support/replay.h"

TEST(changed_cells_equal_a_full_redraw_through_a_whole_game) {
    enum { CELLS = 32 * 24 };
    monitor *screen = monitor_new();
    int64_t cells_repainted = 0;
    replay *run = replay_open("replays/win.txt");
    while (replay_tick(run)) {
        cells_repainted += monitor_show(screen, replay_state(run), run->session.content);
        assert_equals_a_redraw(screen, replay_state(run), run->session.content);
    }
    assert_int_equal(((const struct state *)replay_state(run))->lap, 2);
    assert_in_range(cells_repainted / screen->frames, 1, CELLS / 10);
    replay_close(run);
    monitor_free(screen);
}

/* The screens that a winner never sees. The clock is cut short to make sure of the defeat. */
TEST(changed_cells_equal_a_full_redraw_through_the_demo_and_a_defeat) {
    enum {
        ATTRACT_TICKS = TITLE_TICKS + GUIDE_PAGES * GUIDE_PAGE_TICKS + LESSON_TICKS + DEMO_TICKS
    };
    static struct content content;
    static struct state state;
    monitor *screen = monitor_new();
    unsigned screens_seen = 0;
    bp_job job = {0};
    assert_true(bp_this_game.prepare(&content, &job));
    bp_this_game.init(&state, &(bp_frame){.content = &content, .level = BP_NO_LEVEL});
    for (int tick = 0; tick <= ATTRACT_TICKS || state.screen != SCREEN_TITLE; tick++) {
        bp_frame frame = {.content = &content};
        frame.pressed = tick == ATTRACT_TICKS ? BP_START : 0;
        frame.held = state.screen == SCREEN_PLAY ? BP_UP : 0;
        if (state.screen == SCREEN_PLAY && state.time > LOW_TIME) {
            state.time = LOW_TIME;
        }
        bp_this_game.tick(&state, &frame);
        monitor_show(screen, &state, &content);
        assert_equals_a_redraw(screen, &state, &content);
        screens_seen |= 1U << state.screen;
    }
    unsigned every_screen = (2U << SCREEN_OVER) - 1;
    assert_int_equal(screens_seen, every_screen & ~(1U << SCREEN_VICTORY));
    bp_job_free(&job);
    monitor_free(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changed_cells_equal_a_full_redraw_through_a_whole_game),
        cmocka_unit_test(changed_cells_equal_a_full_redraw_through_the_demo_and_a_defeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
