/* Updates against full redraws. tests/cli holds the bar against the real game's pictures. */
#include "core/video/tile_memory.h"
#include "support/model.h"

enum { VRAM_SIZE = 262144, PLANE = 0x10000, PAGE = 0x2000, PAGE_SIZE = 8000 };

static uint32_t any_length(uint32_t *seed) {
    uint32_t number = (uint32_t)bp_random(seed, INT32_MAX) * 2;
    return number >> bp_random(seed, 32);
}

static void update_one_field(bp_display *display, bp_status *status, uint32_t *seed) {
    switch (bp_random(seed, 4)) {
    case 0:
        status->score = any_length(seed);
        bp_show_score(display, status->score);
        break;
    case 1:
        status->stars = (uint16_t)any_length(seed);
        bp_show_stars(display, status->stars);
        break;
    case 2:
        status->bombs = (uint16_t)any_length(seed);
        bp_show_bombs(display, status->bombs);
        break;
    default:
        status->health = (uint16_t)bp_random(seed, 11);
        status->cells = (uint16_t)bp_random(seed, 11);
        bp_show_health(display, status->health, status->cells);
    }
}

static void check_series(const bp_status_layout *layout) {
    uint32_t seed = 1;
    bp_sprite background = noise_sprite(&seed, 8, 8, 228, 4, false);
    bp_sprite font = noise_sprite(&seed, 8, 8, 100, 4, true);
    bp_status_bar bar = {&background, &font, layout};
    bp_display *updated = bp_display_new((bp_mode){.machine = BP_EGA});
    bp_display *redrawn = bp_display_new((bp_mode){.machine = BP_EGA});
    uint8_t *vram = malloc(2 * (size_t)VRAM_SIZE);
    bp_status status = {0};
    bp_show_status(updated, &bar, status);
    for (int round = 0; round < 150; round++) {
        /* Fields change one at a time by their own calls, or together by bp_show_status. */
        for (int i = 0; i <= round % 3; i++) {
            update_one_field(round % 2 ? updated : redrawn, &status, &seed);
        }
        if (round % 2 == 0) {
            bp_show_status(updated, &bar, status);
        }
        if (bp_random(&seed, 2)) {
            bp_flip(updated);
        }
        bp_draw_static_screen(redrawn, &bar, status);
        bp_dump_vram(updated, vram);
        bp_dump_vram(redrawn, vram + VRAM_SIZE);
        assert_true(memcmp(vram, vram + VRAM_SIZE, VRAM_SIZE) == 0);
        for (int plane = 0; plane < 4; plane++) {
            assert_true(memcmp(vram + plane * PLANE, vram + plane * PLANE + PAGE, PAGE_SIZE) == 0);
        }
    }
    free(vram);
    bp_display_free(updated);
    bp_display_free(redrawn);
    free_sprite(background);
    free_sprite(font);
}

TEST(after_any_updates_and_flips_both_pages_equal_a_full_redraw) {
    check_series(NULL);
}

TEST(so_they_do_when_fields_overlap_and_leave_the_bar) {
    check_series(&(bp_status_layout){{5, 20}, {7, 20}, {6, 21}, {2, 0}});
}

TEST(an_update_draws_its_own_field_alone) {
    model *self = model_new(EGA_VARIANT);
    uint8_t *vram = malloc(VRAM_SIZE);
    bp_show_status(self->display, NULL, (bp_status){.score = 10});
    bp_fill_box(self->display, bp_bounds(self->display), BP_EGA_LIGHT_MAGENTA);
    bp_show_status(self->display, NULL, (bp_status){.score = 9});
    bp_dump_vram(self->display, vram);
    for (int i = 0; i < 320 * 200; i++) {
        assert_int_equal(vram_pixel(vram, self->display->mode, 0, i % 320, i / 320) !=
                             BP_EGA_LIGHT_MAGENTA,
                         contains((bp_rect){64, 176, 16, 8}, i % 320, i / 320));
    }
    free(vram);
    model_free(self);
}

TEST(the_game_window_never_draws_outside_its_cells) {
    model *self = model_new(EGA_VARIANT);
    uint8_t *vram = malloc(2 * (size_t)VRAM_SIZE);
    bp_sprite sprite = noise_sprite(&self->seed, 40, 40, 1, 4, true);
    bp_draw_static_screen(self->display, NULL, (bp_status){.health = 4, .cells = 3});
    bp_dump_vram(self->display, vram);
    bp_clear_game_screen(self->display);
    bp_show_score(self->display, 0);
    for (int i = 0; i < 2000; i++) {
        int x = between(&self->seed, -40, 320);
        int y = between(&self->seed, -40, 200);
        bp_draw_sprite(self->display, &sprite, 0, x, y);
        bp_draw_text(self->display, NULL, x, y, BP_EGA_WHITE, "#");
        bp_copy_tile(self->display, EGA_STATUS_TILES, (bp_rect){x, y, 8, 8});
        bp_draw_line(self->display, x, y, 160, 100, BP_EGA_RED);
        bp_flip(self->display);
    }
    bp_dump_vram(self->display, vram + VRAM_SIZE);
    int changed = 0;
    for (int i = 0; i < 2 * 320 * 200; i++) {
        bp_point at = {i / 2 % 320, i / 2 / 320};
        if (vram_pixel(vram, self->display->mode, i % 2, at.x, at.y) !=
            vram_pixel(vram + VRAM_SIZE, self->display->mode, i % 2, at.x, at.y)) {
            assert_true(contains((bp_rect){8, 8, 38 * 8, 18 * 8}, at.x, at.y));
            changed++;
        }
    }
    assert_true(changed > 304 * 144);
    free(vram);
    free_sprite(sprite);
    model_free(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_any_updates_and_flips_both_pages_equal_a_full_redraw),
        cmocka_unit_test(so_they_do_when_fields_overlap_and_leave_the_bar),
        cmocka_unit_test(an_update_draws_its_own_field_alone),
        cmocka_unit_test(the_game_window_never_draws_outside_its_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
