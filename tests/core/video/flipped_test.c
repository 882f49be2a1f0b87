/* Flipped frames and the camera, against the per-pixel model. */
#include "support/model.h"

#include <limits.h>

static const int FLIPS[] = {BP_FLIP_X, BP_FLIP_Y, BP_FLIP_X | BP_FLIP_Y};

TEST(every_flip_of_any_size_through_any_clip) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        uint32_t *seed = &self->seed;
        for (int round = 0; round < 360; round++) {
            bp_sprite sprite = noise_sprite(seed, 1 + round % 150, between(seed, 1, 70), 2,
                                            bp_random(seed, 4) ? self->planes : 5 - self->planes,
                                            bp_random(seed, 3) > 0);
            bp_point at = {between(seed, -90, self->width), between(seed, -70, self->height)};
            int frame = bp_random(seed, 2) | FLIPS[bp_random(seed, 3)];
            bp_blend blend = (bp_blend)bp_random(seed, 4);
            model_clip_at_random(self);
            if (blend == BP_MASKED) {
                bp_draw_sprite(self->display, &sprite, frame, at.x, at.y);
            } else {
                bp_blit(self->display, &sprite, frame, at.x, at.y, blend);
            }
            model_blit(self, &sprite, frame, at.x, at.y, blend);
            free_sprite(sprite);
            if (round % 20 == 19) {
                assert_model(self);
            }
        }
        model_free(self);
    }
}

TEST(a_shape_is_flipped_too) {
    model *self = model_new(EGA_VARIANT);
    for (int masked = 0; masked <= 1; masked++) {
        bp_sprite sprite = noise_sprite(&self->seed, 21, 37, 1, 4, masked);
        bp_draw_shape(self->display, &sprite, BP_FLIP_X, 3 + 40 * masked, 5, 9);
        for (int i = 0; i < 21 * 37; i++) {
            if (sprite_bit(&sprite, 0, 0, 20 - i % 21, i / 21) != masked) {
                model_put(self, 3 + 40 * masked + i % 21, 5 + i / 21, 9);
            }
        }
        free_sprite(sprite);
    }
    assert_model(self);
    model_free(self);
}

TEST(attributes_go_with_their_cells) {
    enum { ATTRIBUTES = 6144 };
    model *self = model_new(ZX_VARIANT);
    bp_sprite sprite = noise_sprite(&self->seed, 16, 16, 2, 1, false);
    sprite.attributes = (const uint8_t[]){0, 0, 0, 0, 1, 2, 3, 4};
    for (int i = 0; i < BP_COUNT(FLIPS); i++) {
        bp_draw_sprite(self->display, &sprite, 1 | FLIPS[i], 16 * i, 0);
    }
    uint8_t vram[6912];
    bp_dump_vram(self->display, vram);
    assert_memory_equal(vram + ATTRIBUTES, "\3\1\2\4\4\2", 6);
    assert_memory_equal(vram + ATTRIBUTES + 32, "\4\2\1\3\3\1", 6);
    free_sprite(sprite);
    model_free(self);
}

TEST(a_player_follows_flips_and_the_camera) {
    static const uint8_t ROWS[2 + BP_SPRITE_SLACK] = {0xC0, 0x10};
    model *self = model_new(ATARI_VARIANT);
    const bp_sprite sprite = {.width = 8, .height = 2, .frames = 1, .planes = 1, .bytes = ROWS};
    bp_set_camera(self->display, (bp_point){100, 50});
    bp_set_player(self->display, 1, &sprite, BP_FLIP_X | BP_FLIP_Y, 120, 60, 0x44);
    const bp_player *player = &self->display->colours.players[1];
    assert_int_equal(player->x, 20);
    assert_memory_equal(player->bits + 9, "\0\x08\x03\0", 4);
    model_free(self);
}

TEST(a_flipped_frame_that_is_missing_or_far_draws_nothing) {
    model *self = model_new(EGA_VARIANT);
    bp_sprite sprite = noise_sprite(&self->seed, 13, 16, 2, 4, true);
    bp_draw_sprite(self->display, &sprite, 2 | BP_FLIP_X, 10, 10);
    bp_draw_sprite(self->display, &sprite, -1, 10, 10);
    bp_draw_sprite(self->display, &sprite, BP_FLIP_X, INT_MIN, 10);
    bp_draw_sprite(self->display, &sprite, BP_FLIP_Y, 10, INT_MAX);
    assert_model(self);
    free_sprite(sprite);
    model_free(self);
}

static void draw_everything(bp_display *display, const bp_sprite *sprite, int x, int y) {
    bp_draw_sprite(display, sprite, 0, x + 5, y + 7);
    bp_draw_sprite(display, sprite, BP_FLIP_X, x + 35, y - 3);
    bp_blit(display, sprite, 0, x + 65, y + 7, BP_XOR);
    bp_draw_shape(display, sprite, 0, x + 95, y + 7, 3);
    bp_fill_box(display, (bp_rect){x - 4, y + 40, 30, 9}, 5);
    bp_draw_box(display, (bp_rect){x + 40, y + 40, 30, 9}, 7);
    bp_draw_line(display, x, y + 60, x + 90, y + 70, 9);
    bp_fill_circle(display, x + 130, y + 60, 12, 11);
    bp_print_centred(display, NULL, x + 60, y + 80, 13, "a\nbc");
    bp_draw_number(display, NULL, x + 60, y + 100, 1, 42, 3);
    bp_draw_wrapped(display, NULL, (bp_rect){x + 100, y + 100, 40, 16}, 1, "one two");
}

static void assert_same_memory(const bp_display *a, const bp_display *b) {
    size_t size = bp_dump_vram(a, NULL);
    uint8_t *both = malloc(2 * size);
    bp_dump_vram(a, both);
    bp_dump_vram(b, both + size);
    assert_memory_equal(both, both + size, size);
    free(both);
}

TEST(the_camera_moves_all_drawing_but_not_the_clip) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *both[] = {model_new(variant), model_new(variant)};
        bp_sprite sprite = noise_sprite(&both[0]->seed, 24, 20, 1, both[0]->planes, true);
        bp_point camera = {70000 - variant, variant - 300};
        assert_int_equal(bp_set_camera(both[1]->display, camera).x, 0);
        for (int i = 0; i < 2; i++) {
            model_clip(both[i], (bp_rect){9, 2, 130, 110});
            draw_everything(both[i]->display, &sprite, i * camera.x, i * camera.y);
        }
        assert_same_memory(both[0]->display, both[1]->display);
        assert_int_equal(bp_set_camera(both[1]->display, (bp_point){0, 0}).y, camera.y);
        free_sprite(sprite);
        model_free(both[0]);
        model_free(both[1]);
    }
}

TEST(the_camera_leaves_the_status_bar_and_scrolled_layers) {
    model *both[] = {model_new(EGA_VARIANT), model_new(EGA_VARIANT)};
    bp_sprite sprite = noise_sprite(&both[0]->seed, 16, 16, 1, 4, true);
    const bp_map map = {.width = 1,
                        .height = 1,
                        .solid = {.width = 16, .height = 16},
                        .masked = sprite,
                        .layer_count = 1,
                        .layers = &(bp_layer){.cells = (const uint16_t[]){1}}};
    for (int i = 0; i < 2; i++) {
        bp_display *display = both[i]->display;
        bp_clear(display, 1);
        bp_set_camera(display, (bp_point){13 * i, 7 * i});
        bp_show_status(display, NULL, (bp_status){.score = 123, .health = 3, .cells = 3});
        bp_fill_box(display, (bp_rect){13 * i, 7 * i, 320, 100}, 2);
        bp_clear_game_screen(display);
        bp_draw_backdrop(display, &sprite, 0, (bp_point){3, 4});
        bp_draw_layer(display, &map, 0, (bp_point){-20, -20});
        assert_int_equal(bp_set_camera(display, (bp_point){0, 0}).x, 13 * i);
    }
    assert_same_memory(both[0]->display, both[1]->display);
    free_sprite(sprite);
    model_free(both[0]);
    model_free(both[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_flip_of_any_size_through_any_clip),
        cmocka_unit_test(a_shape_is_flipped_too),
        cmocka_unit_test(attributes_go_with_their_cells),
        cmocka_unit_test(a_player_follows_flips_and_the_camera),
        cmocka_unit_test(a_flipped_frame_that_is_missing_or_far_draws_nothing),
        cmocka_unit_test(the_camera_moves_all_drawing_but_not_the_clip),
        cmocka_unit_test(the_camera_leaves_the_status_bar_and_scrolled_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
