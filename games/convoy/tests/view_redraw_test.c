/* A display that lasts, and so repaints only the cells that changed, against a fresh one. */
#include "convoy.h"
#include "support/replay.h"
#include "support/test.h"

enum { PIXELS = 256 * 192, CELLS = 32 * 24 };

struct comparison {
    bp_display *lasting;
    uint32_t patched[PIXELS], whole[PIXELS];
    uint32_t frames;
    int64_t cells_repainted;
    unsigned screens_seen;
};

static int set_up(void **fixture) {
    struct comparison *comparison = calloc(1, sizeof *comparison);
    assert_non_null(comparison);
    comparison->lasting = bp_display_new((bp_mode){.machine = BP_ZX});
    *fixture = comparison;
    return 0;
}

static int tear_down(void **fixture) {
    struct comparison *comparison = *fixture;
    bp_display_free(comparison->lasting);
    free(comparison);
    return 0;
}

static void compare(struct comparison *comparison, const struct state *state, const void *content) {
    uint32_t frame = ++comparison->frames;
    convoy_draw(state, content, comparison->lasting);
    comparison->cells_repainted += bp_present(comparison->lasting, frame, comparison->patched);

    bp_display *fresh = bp_display_new((bp_mode){.machine = BP_ZX});
    convoy_draw(state, content, fresh);
    assert_int_equal(bp_present(fresh, frame, comparison->whole), CELLS);
    bp_display_free(fresh);

    if (memcmp(comparison->patched, comparison->whole, sizeof comparison->whole) != 0) {
        fail_msg("frame %u differs, on screen %d in zone %d", frame, state->screen, state->zone);
    }
    comparison->screens_seen |= 1U << state->screen;
}

static void changed_cells_equal_a_full_redraw_through_a_whole_game(void **fixture) {
    struct comparison *comparison = *fixture;
    replay *run = replay_open("replays/win.txt");
    while (replay_tick(run)) {
        compare(comparison, replay_state(run), run->session.content);
    }
    assert_int_equal(((const struct state *)replay_state(run))->lap, 2);
    assert_in_range(comparison->cells_repainted / comparison->frames, 1, CELLS / 10);
    replay_close(run);
}

/* The screens that a winner never sees. The clock is cut short to make sure of the defeat. */
static void changed_cells_equal_a_full_redraw_through_the_demo_and_a_defeat(void **fixture) {
    enum {
        ATTRACT_TICKS = TITLE_TICKS + GUIDE_PAGES * GUIDE_PAGE_TICKS + LESSON_TICKS + DEMO_TICKS
    };
    static struct content content;
    static struct state state;
    struct comparison *comparison = *fixture;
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
        compare(comparison, &state, &content);
    }
    unsigned every_screen = (2U << SCREEN_OVER) - 1;
    assert_int_equal(comparison->screens_seen, every_screen & ~(1U << SCREEN_VICTORY));
    bp_job_free(&job);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(changed_cells_equal_a_full_redraw_through_a_whole_game,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            changed_cells_equal_a_full_redraw_through_the_demo_and_a_defeat, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
