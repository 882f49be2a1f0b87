#include "core/video/tile_memory.h"
#include "support/model.h"

enum { WIDTH = 30, HEIGHT = 20, SOLID = 5, MASKED = 3 };

TEST(a_layer_scrolls_within_the_clip_window) {
    for (int variant = 0; variant < MODEL_VARIANTS; variant++) {
        model *self = model_new(variant);
        uint32_t *seed = &self->seed;
        for (int round = 0; round < 8; round++) {
            bp_point size = round % 2 ? (bp_point){16, 16} : (bp_point){5 + round, 7};
            uint16_t cells[HEIGHT * WIDTH];
            bp_map map = {.width = WIDTH,
                          .height = HEIGHT,
                          .solid = noise_sprite(seed, size.x, size.y, SOLID, self->planes, false),
                          .masked = noise_sprite(seed, size.x, size.y, MASKED, self->planes, true),
                          .layer_count = 1,
                          .layers = &(bp_layer){.cells = cells}};
            bp_point scroll = {between(seed, -60, 200), between(seed, -60, 120)};
            bp_rect window = {between(seed, 0, 20), between(seed, 0, 20), 200, 130};
            model_clip(self, window);
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                int tile = bp_random(seed, 1 + SOLID + MASKED);
                cells[i] = (uint16_t)tile;
                if (tile > 0) {
                    model_blit(self, tile > SOLID ? &map.masked : &map.solid, (tile - 1) % SOLID,
                               window.x + i % WIDTH * size.x - scroll.x,
                               window.y + i / WIDTH * size.y - scroll.y, BP_MASKED);
                }
            }
            bp_draw_layer(self->display, &map, 0, scroll);
            bp_draw_layer(self->display, &map, 0, (bp_point){INT32_MAX, INT32_MIN});
            assert_model(self);
            /* Loading other tiles makes the display forget these, whose memory may be reused. */
            bp_load_tiles(self->display, EGA_MAP_TILES, &map.masked);
            free_sprite(map.solid);
            free_sprite(map.masked);
        }
        model_free(self);
    }
}

TEST(a_backdrop_repeats_both_ways) {
    model *self = model_new(EGA_VARIANT);
    bp_sprite picture = noise_sprite(&self->seed, 50, 30, 1, 4, false);
    model_clip(self, BP_GAME_WINDOW);
    bp_draw_backdrop(self->display, &picture, 0, (bp_point){-7, 95});
    for (int y = 0; y < 144; y++) {
        for (int x = 0; x < 304; x++) {
            model_put(self, 8 + x, 8 + y, sprite_colour(&picture, 0, (x + 43) % 50, (y + 95) % 30));
        }
    }
    assert_model(self);
    free_sprite(picture);
    model_free(self);
}

TEST(tiles_lie_in_video_memory_and_are_copied_from_there) {
    model *self = model_new(EGA_VARIANT);
    bp_sprite tiles = noise_sprite(&self->seed, 8, 8, 3, 4, false);
    assert_false(bp_load_tiles(self->display, 0x3FF8, &tiles));
    assert_false(bp_load_tiles(self->display, 0xFFF0, &tiles));
    assert_true(bp_load_tiles(self->display, 0xFFE8, &tiles));

    uint8_t *vram = malloc(bp_dump_vram(self->display, NULL));
    assert_int_equal(bp_dump_vram(self->display, vram), 262144);
    for (int plane = 0; plane < 4; plane++) {
        assert_memory_equal(vram + plane * 0x10000 + 0xFFF8, tiles.bytes + 2 * 32 + plane * 8, 8);
    }
    bp_copy_tile(self->display, 0xFFF8, (bp_rect){312, 192, 8, 8});
    model_blit(self, &tiles, 2, 312, 192, BP_COPY);
    assert_model(self);
    free(vram);
    free_sprite(tiles);
    model_free(self);
}

TEST(a_property_is_found_in_any_letter_case) {
    const bp_property properties[] = {{"Looks", "no"}, {"Look", "cave"}, {0}};
    assert_string_equal(bp_find_property(properties, "LOOK"), "cave");
    assert_null(bp_find_property(properties, "loo"));
}

TEST(a_pixel_has_the_type_of_its_tile) {
    const bp_map map = {.width = 2,
                        .height = 2,
                        .solid = {.width = 16, .height = 8},
                        .tile_types = (const char *const[]){"", "rock", "lava"},
                        .layer_count = 1,
                        .layers = &(bp_layer){.cells = (const uint16_t[]){1, 0, 1, 2}}};
    assert_string_equal(bp_tile_type_at(&map, 0, 15, 7), "rock");
    assert_string_equal(bp_tile_type_at(&map, 0, 16, 7), "");
    assert_string_equal(bp_tile_type_at(&map, 0, 16, 8), "lava");
    const int outside[][3] = {{0, -1, 0}, {0, 0, -1}, {0, 32, 0},
                              {0, 0, 16}, {1, 0, 0},  {-1, 0, 0}};
    for (int i = 0; i < BP_COUNT(outside); i++) {
        assert_string_equal(bp_tile_type_at(&map, outside[i][0], outside[i][1], outside[i][2]), "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_scrolls_within_the_clip_window),
        cmocka_unit_test(a_backdrop_repeats_both_ways),
        cmocka_unit_test(tiles_lie_in_video_memory_and_are_copied_from_there),
        cmocka_unit_test(a_property_is_found_in_any_letter_case),
        cmocka_unit_test(a_pixel_has_the_type_of_its_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
