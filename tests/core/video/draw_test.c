/* Every way of drawing, on every path, against the per-pixel model. */
#include "support/model.h"

#include <limits.h>

static void draw_both(model *self, const bp_sprite *sprite, int frame, int x, int y, int blend) {
    if (blend == BP_MASKED) {
        bp_draw_sprite(self->display, sprite, frame, x, y);
    } else {
        bp_blit(self->display, sprite, frame, x, y, (bp_blend)blend);
    }
    model_blit(self, sprite, frame, x, y, (bp_blend)blend);
}

TEST(every_blend_at_every_shift_and_edge) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        bp_sprite sprite = noise_sprite(&self->seed, 24, 24, 2, self->planes, true);
        for (int blend = BP_MASKED; blend <= BP_XOR; blend++) {
            /* Positions walk in over each side, far enough apart not to hide one another. */
            for (int step = 0; step <= 33; step++) {
                int along = 30 + step % 4 * 27;
                draw_both(self, &sprite, 1, step - 25, along, blend);
                draw_both(self, &sprite, 0, self->width + 1 - step, along, blend);
                draw_both(self, &sprite, 1, along + 40 + step, step - 25, blend);
                draw_both(self, &sprite, 1, along + 40 + step, self->height + 1 - step, blend);
                if (step % 4 == 3 || step == 33) {
                    assert_model(self);
                }
            }
        }
        free_sprite(sprite);
        model_free(self);
    }
}

TEST(sprites_of_any_size_through_any_clip) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        uint32_t *seed = &self->seed;
        for (int round = 0; round < 1200; round++) {
            int width = round % 2 ? between(seed, 1, 70) : 8 * between(seed, 1, 9);
            bp_sprite sprite = noise_sprite(seed, width, 1 + round % 70, 2,
                                            bp_random(seed, 4) ? self->planes : 5 - self->planes,
                                            bp_random(seed, 3) > 0);
            int x = between(seed, -70, self->width) & (bp_random(seed, 3) ? ~0 : ~7);
            model_clip_at_random(self);
            draw_both(self, &sprite, bp_random(seed, 2), x, between(seed, -70, self->height),
                      bp_random(seed, 2) ? BP_MASKED : bp_random(seed, 4));
            free_sprite(sprite);
            if (round % 20 == 19) {
                assert_model(self);
            }
        }
        model_free(self);
    }
}

TEST(a_picture_of_any_height_on_whole_columns) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        for (int height = 1; height <= self->height; height++) {
            bp_sprite picture = noise_sprite(&self->seed, 16, height, 1, self->planes, false);
            draw_both(self, &picture, 0, height % 16 * 16,
                      between(&self->seed, 0, self->height - height), BP_COPY);
            free_sprite(picture);
            if (height % 16 == 0 || height == self->height) {
                assert_model(self);
            }
        }
        model_free(self);
    }
}

TEST(a_picture_larger_than_the_screen) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        bp_sprite picture = noise_sprite(&self->seed, 400, 300, 1, self->planes, false);
        for (int x = -16; x <= -13; x += 3) {
            draw_both(self, &picture, 0, x, -21, BP_MASKED);
            assert_model(self);
        }
        free_sprite(picture);
        model_free(self);
    }
}

TEST(a_shape_takes_one_colour) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        uint32_t *seed = &self->seed;
        for (int round = 0; round < 100; round++) {
            bp_sprite sprite = noise_sprite(seed, between(seed, 1, 40), between(seed, 1, 40), 1,
                                            self->planes, round % 2);
            bp_point at = {between(seed, -40, self->width), between(seed, -40, self->height)};
            int colour = bp_random(seed, 16);
            model_clip_at_random(self);
            bp_draw_shape(self->display, &sprite, 0, at.x, at.y, colour);
            for (int y = 0; y < sprite.height; y++) {
                for (int x = 0; x < sprite.width; x++) {
                    if (sprite_bit(&sprite, 0, 0, x, y) != sprite.masked) {
                        model_put(self, at.x + x, at.y + y, colour);
                    }
                }
            }
            free_sprite(sprite);
        }
        assert_model(self);
        model_free(self);
    }
}

TEST(boxes_filled_and_outlined) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant += MODEL_PATHS) {
        model *self = model_new(variant);
        uint32_t *seed = &self->seed;
        for (int round = 0; round < 300; round++) {
            bp_rect box = {between(seed, -40, 320), between(seed, -40, 240), between(seed, -2, 90),
                           between(seed, -2, 90)};
            bp_rect hole = {box.x + 1, box.y + 1, round % 2 * (box.width - 2), box.height - 2};
            int colour = bp_random(seed, 16);
            model_clip_at_random(self);
            (round % 2 ? bp_draw_box : bp_fill_box)(self->display, box, colour);
            for (int y = box.y; y < box.y + box.height; y++) {
                for (int x = box.x; x < box.x + box.width; x++) {
                    if (!contains(hole, x, y)) {
                        model_put(self, x, y, colour);
                    }
                }
            }
        }
        assert_model(self);
        model_free(self);
    }
}

TEST(a_line_has_one_pixel_a_step_within_half_a_pixel_of_true) {
    model *self = model_new(ZX_VARIANT);
    uint8_t vram[6912];
    for (int round = 0; round < 60; round++) {
        bp_point from = {between(&self->seed, 0, 63), between(&self->seed, 0, 63)};
        bp_point to = {between(&self->seed, 0, 63), between(&self->seed, 0, 63)};
        int steps = bp_max(abs(to.x - from.x), abs(to.y - from.y));
        bp_clear(self->display, 0);
        bp_draw_line(self->display, from.x, from.y, to.x, to.y, 1);
        bp_dump_vram(self->display, vram);
        int count = 0;
        for (int i = 0; i < 70 * 70; i++) {
            if (vram_pixel(vram, self->display->mode, 0, i % 70, i / 70)) {
                int off = (i % 70 - from.x) * (to.y - from.y) - (i / 70 - from.y) * (to.x - from.x);
                assert_true(2 * abs(off) <= steps);
                count++;
            }
        }
        assert_int_equal(count, steps + 1);
        assert_true(vram_pixel(vram, self->display->mode, 0, from.x, from.y));
        assert_true(vram_pixel(vram, self->display->mode, 0, to.x, to.y));
    }
    model_free(self);
}

TEST(far_places_and_missing_frames_draw_nothing) {
    static const int FAR[] = {INT_MIN, -100000, 100000, INT_MAX};
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        bp_sprite sprite = noise_sprite(&self->seed, 16, 16, 2, self->planes, true);
        for (int i = 0; i < BP_COUNT(FAR); i++) {
            bp_draw_sprite(self->display, &sprite, 0, FAR[i], 10);
            bp_draw_sprite(self->display, &sprite, 0, 10, FAR[i]);
            bp_draw_sprite(self->display, &sprite, FAR[i], 10, 10);
            bp_fill_box(self->display, (bp_rect){FAR[i], FAR[i], FAR[i], FAR[i]}, 1);
            bp_draw_box(self->display, (bp_rect){-5, -5, INT_MAX, INT_MAX}, 1);
            bp_draw_line(self->display, FAR[i], -1, 10, -1, 1);
        }
        bp_blit(self->display, &sprite, 2, 0, 0, BP_COPY);
        assert_model(self);
        free_sprite(sprite);
        model_free(self);
    }
}

TEST(each_font_order_finds_its_glyphs) {
    static const struct {
        bp_glyph_order order;
        int glyphs[3]; /* of "0Aa" */
    } ORDERS[] = {{BP_ORDER_ASCII, {16, 33, 65}},
                  {BP_ORDER_ATARI, {16, 33, 97}},
                  {BP_ORDER_APOGEE, {26, 43, 69}}};
    model *self = model_new(EGA_VARIANT);
    bp_sprite glyphs = noise_sprite(&self->seed, 8, 8, 128, 4, true);
    for (int i = 0; i < BP_COUNT(ORDERS); i++) {
        bp_draw_text(self->display, &(bp_font){&glyphs, ORDERS[i].order}, 3, 20 * i, 1,
                     "0\xC3\xA9"
                     "A\na");
        model_blit(self, &glyphs, ORDERS[i].glyphs[0], 3, 20 * i, BP_MASKED);
        model_blit(self, &glyphs, ORDERS[i].glyphs[1], 19, 20 * i, BP_MASKED);
        model_blit(self, &glyphs, ORDERS[i].glyphs[2], 3, 20 * i + 8, BP_MASKED);
    }
    assert_model(self);
    free_sprite(glyphs);
    model_free(self);
}

static void model_text(model *self, const bp_sprite *glyphs, bp_point at, int colour,
                       const char *text) {
    for (; *text; text++, at.x += glyphs->width) {
        for (int i = 0; *text - ' ' < glyphs->frames && i < glyphs->width * glyphs->height; i++) {
            if (sprite_bit(glyphs, *text - ' ', 0, i % glyphs->width, i / glyphs->width)) {
                model_put(self, at.x + i % glyphs->width, at.y + i / glyphs->width, colour);
            }
        }
    }
}

TEST(text_of_any_size_through_any_clip) {
    enum { GLYPHS = 90 };
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        uint32_t *seed = &self->seed;
        for (int round = 0; round < 200; round++) {
            bool fills_columns = round % 5 == 0;
            int width = fills_columns ? 8 : between(seed, 1, 9);
            bp_sprite glyphs = noise_sprite(seed, width, between(seed, 1, 9), GLYPHS, 1, false);
            char text[150] = "";
            int letters = GLYPHS + round % 2 * 5; /* every other text has some that are missing */
            for (int i = bp_random(seed, (int)sizeof text / width); i > 0; i--) {
                text[i - 1] = (char)(' ' + bp_random(seed, letters));
            }
            bp_point at = {between(seed, -9, 200) & (fills_columns ? ~7 : ~0),
                           between(seed, -9, self->height)};
            int colour = bp_random(seed, 16);
            model_clip_at_random(self);
            bp_draw_text(self->display, &(bp_font){&glyphs, BP_ORDER_ASCII}, at.x, at.y, colour,
                         text);
            model_text(self, &glyphs, at, colour, text);
            free_sprite(glyphs);
        }
        assert_model(self);
        model_free(self);
    }
}

TEST(numbers_lie_flush_right) {
    bp_display *displays[2] = {bp_display_new((bp_mode){0}), bp_display_new((bp_mode){0})};
    uint8_t vram[2][6912];
    bp_draw_number(displays[0], NULL, 100, 0, 1, UINT32_MAX, 1);
    bp_draw_number(displays[0], NULL, 100, 8, 1, 7, 3);
    bp_draw_number(displays[0], NULL, 100, 16, 1, 0, 0);
    bp_draw_text(displays[1], NULL, 28, 0, 1, "4294967295\n       007\n         0");
    for (int i = 0; i < 2; i++) {
        bp_dump_vram(displays[i], vram[i]);
        bp_display_free(displays[i]);
    }
    assert_memory_equal(vram[0], vram[1], sizeof vram[0]);
    assert_int_not_equal(vram[0][12] | vram[0][13], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_blend_at_every_shift_and_edge),
        cmocka_unit_test(sprites_of_any_size_through_any_clip),
        cmocka_unit_test(a_picture_of_any_height_on_whole_columns),
        cmocka_unit_test(a_picture_larger_than_the_screen),
        cmocka_unit_test(a_shape_takes_one_colour),
        cmocka_unit_test(boxes_filled_and_outlined),
        cmocka_unit_test(a_line_has_one_pixel_a_step_within_half_a_pixel_of_true),
        cmocka_unit_test(far_places_and_missing_frames_draw_nothing),
        cmocka_unit_test(each_font_order_finds_its_glyphs),
        cmocka_unit_test(text_of_any_size_through_any_clip),
        cmocka_unit_test(numbers_lie_flush_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
