#include "formats/aseprite/builder.h"
#include "formats/job_fixture.h"

#include "formats/aseprite/aseprite.h"

static char warnings[2048];
static bp_image image;
static bp_animation animation;

static void keep_warning(void *user, const char *message) {
    (void)user;
    size_t length = strlen(warnings);
    snprintf(warnings + length, sizeof warnings - length, "%s\n", message);
}

static bool read_layers(builder *b, const char *layers) {
    warnings[0] = '\0';
    job.warn = keep_warning;
    return bp_read_picture(&job, built(b), layers, &image, &animation);
}

static bool read_file(builder *b) {
    return read_layers(b, NULL);
}

/* Each pixel is opaque and of that grey, or transparent where that is 0. */
static void assert_greys(bp_bytes greys) {
    assert_int_equal(image.width * image.height, greys.size);
    for (size_t i = 0; i < greys.size; i++) {
        uint8_t grey = greys.data[i];
        assert_memory_equal(&image.pixels[i], BYTES(grey, grey, grey, grey ? 255 : 0).data, 4);
    }
}

/* An indexed file in which each index is also its grey. */
static builder new_greys(int width, int height, int flags) {
    uint8_t greys[256];
    for (int i = 0; i < 256; i++) {
        greys[i] = (uint8_t)i;
    }
    builder b = new_file(&job, width, height, INDEXED, flags);
    add_palette(&b, 0, (bp_bytes){greys, sizeof greys});
    return b;
}

static void add_dot(builder *b, int layer_index, int x, uint8_t index) {
    add_cel(b, (cel){layer_index, 1, 1, BYTES(index), .x = x});
}

TEST(every_depth_is_read) {
    builder b = new_file(&job, 2, 1, RGB, 0);
    add_layer(&b, (layer){0});
    add_cel(&b, (cel){0, 2, 1, BYTES(1, 2, 3, 255, 4, 5, 6, 99), .raw = true});
    assert_true(read_file(&b));
    assert_memory_equal(image.pixels, BYTES(1, 2, 3, 255, 4, 5, 6, 99).data, 8);

    b = new_file(&job, 2, 1, GREY, 0);
    add_layer(&b, (layer){0});
    add_cel(&b, (cel){0, 2, 1, .pixels = BYTES(7, 255, 8, 99)});
    assert_true(read_file(&b));
    assert_memory_equal(image.pixels, BYTES(7, 7, 7, 255, 8, 8, 8, 99).data, 8);

    for (int background = 0; background < 2; background++) {
        b = new_greys(2, 1, 0);
        add_layer(&b, (layer){.background = background});
        add_cel(&b, (cel){0, 2, 1, .pixels = BYTES(2, 9)});
        assert_true(read_file(&b));
        assert_greys(BYTES(background ? 2 : 0, 9));
    }
    assert_string_equal(warnings, "");
}

TEST(old_palettes_are_read_and_a_frame_can_change_colours) {
    builder b = new_file(&job, 2, 1, INDEXED, 0);
    add_chunk(&b, 0x0004);
    put(&b, "wbbbbbbbbbb", 2, 1, 1, 10, 10, 10, 1, 1, 30, 30, 30);
    add_layer(&b, (layer){0});
    add_cel(&b, (cel){0, 2, 1, .pixels = BYTES(1, 3)});
    add_frame(&b, 0);
    add_chunk(&b, 0x0011);
    put(&b, "wbbbbb", 1, 1, 1, 63, 63, 63);
    add_link(&b, (cel){0}, 0);
    add_frame(&b, 0);
    add_palette(&b, 3, BYTES(50));
    add_chunk(&b, 0x0004);
    put(&b, "wbbbbb", 1, 3, 1, 99, 99, 99);
    add_link(&b, (cel){0}, 1);
    assert_true(read_file(&b));
    assert_greys(BYTES(10, 30, 255, 30, 255, 50));
}

TEST(frames_lie_in_a_row_and_cels_stay_inside_their_own) {
    builder b = new_greys(2, 2, 0);
    add_layer(&b, (layer){0});
    add_cel(&b, (cel){0, 2, 2, BYTES(5, 6, 7, 8), .x = 1, .y = 1});
    add_frame(&b, 30);
    add_frame(&b, 500);
    add_link(&b, (cel){.x = -1, .y = -1}, 0);
    assert_true(read_file(&b));
    assert_greys(BYTES(0, 0, 0, 0, 8, 0, /**/ 0, 5, 0, 0, 0, 0));
    assert_int_equal(image.width, 6);
    assert_int_equal(animation.width, 2);
    assert_int_equal(animation.frames, 3);
    assert_memory_equal(animation.milliseconds, ((int[]){70, 30, 500}), 3 * sizeof(int));
}

TEST(tags_are_kept_and_what_is_not_is_named) {
    builder b = new_greys(1, 1, 0);
    start_tags(&b, 3);
    put_tag(&b, "walk", 0, 1, 2, 300);
    put_tag(&b, "stale", 5, 6, 0, 0);
    put_tag(&b, "jump", 2, 9, 1, 0);
    add_chunk(&b, 0x2020);
    put(&b, "dd", 2, 0); /* only a colour */
    add_frame(&b, 0);
    add_frame(&b, 0);
    assert_true(read_file(&b));
    assert_int_equal(animation.tag_count, 2);
    assert_string_equal(animation.tags[0].name, "walk");
    assert_int_equal(animation.tags[0].count, 2);
    assert_int_equal(animation.tags[0].playing, BP_PING_PONG);
    assert_int_equal(animation.tags[0].repeat, 300);
    assert_int_equal(animation.tags[1].repeat, 0);
    assert_int_equal(animation.tags[1].first, 2);
    assert_int_equal(animation.tags[1].count, 1);
    assert_string_equal(warnings, "the tag 'stale' has no frames, so it is left out\n");

    add_chunk(&b, 0x2022);
    put(&b, "ddds", 0, 0, 0, "hitbox");
    add_chunk(&b, 0x2020);
    put(&b, "ds", 1, "speed=3");
    assert_true(read_file(&b));
    assert_contains(warnings, "slices are left out, the first being 'hitbox'");
    assert_contains(warnings, "user data");
}

TEST(hidden_layers_are_named_and_can_be_chosen) {
    builder b = new_greys(5, 1, 0);
    add_layer(&b, (layer){.name = "body"});
    add_layer(&b, (layer){.name = "Hats, old", GROUP, .hidden = true});
    add_layer(&b, (layer){.name = "cap", .level = 1});
    add_layer(&b, (layer){.name = "crown", .level = 1, .hidden = true});
    add_layer(&b, (layer){.name = "photo", .reference = true});
    add_layer(&b, (layer){.name = "Body"});
    for (int i = 0; i < 5; i++) {
        add_dot(&b, i + (i > 0), i, (uint8_t)(10 + i));
    }
    assert_true(read_file(&b));
    assert_greys(BYTES(10, 0, 0, 0, 14));
    assert_contains(warnings, "3 hidden layers are left out, the first being 'cap'; --layer");
    assert_true(read_layers(&b, "Hats, old"));
    assert_greys(BYTES(0, 11, 0, 0, 0));
    assert_true(read_layers(&b, "body, CROWN"));
    assert_greys(BYTES(10, 0, 12, 0, 0));
    assert_string_equal(warnings, "");
    assert_refused(read_layers(&b, "body,boots"), "no layer called 'boots'");
}

/* The top of three layers, of which the middle one is in a group, when one has a z-index. */
static int top_grey(int flags, int moved, int z) {
    builder b = new_greys(1, 1, flags);
    add_layer(&b, (layer){0});
    add_layer(&b, (layer){.kind = GROUP});
    add_layer(&b, (layer){.level = 1});
    add_layer(&b, (layer){0});
    for (int i = 0; i < 3; i++) {
        add_cel(&b, (cel){i + (i > 0), 1, 1, BYTES((uint8_t)(10 + i)), .z = i == moved ? z : 0});
    }
    assert_true(read_file(&b));
    return image.pixels->r;
}

TEST(a_z_index_moves_a_cel_past_so_many_layers) {
    assert_int_equal(top_grey(0, 0, 2), 12);
    assert_int_equal(top_grey(0, 0, 3), 10);
    assert_int_equal(top_grey(0, 1, 1), 11);
    assert_int_equal(top_grey(0, 2, -1), 11);
    /* A composed group counts as one layer, and keeps its cels. */
    assert_int_equal(top_grey(COMPOSES_GROUPS, 0, 2), 10);
    assert_int_equal(top_grey(COMPOSES_GROUPS, 1, 9), 12);
}

TEST(opacity_counts_where_the_header_says_so) {
    static const int flags[] = {0, HAS_OPACITY, HAS_OPACITY | COMPOSES_GROUPS};
    static const int alphas[] = {204, 204 * 3 / 5, 204 * 3 / 5 / 3 + 1};
    for (int i = 0; i < BP_COUNT(flags); i++) {
        builder b = new_greys(1, 1, flags[i]);
        add_layer(&b, (layer){.kind = GROUP, .faded = 170});
        add_layer(&b, (layer){.level = 1, .faded = 102});
        add_cel(&b, (cel){1, 1, 1, BYTES(9), .faded = 51});
        assert_true(read_file(&b));
        assert_memory_equal(image.pixels, BYTES(9, 9, 9, (uint8_t)alphas[i]).data, 4);
    }
}

TEST(a_composed_group_is_flattened_before_it_is_blended) {
    builder b = new_greys(2, 1, HAS_OPACITY | COMPOSES_GROUPS);
    add_layer(&b, (layer){0});
    for (int group = 0; group < 2; group++) {
        add_layer(&b, (layer){.kind = GROUP, .blend = 16}); /* Addition */
        add_layer(&b, (layer){.kind = GROUP, .level = 1});
        add_layer(&b, (layer){.level = 2});
        add_layer(&b, (layer){.level = 1});
    }
    add_cel(&b, (cel){0, 2, 1, .pixels = BYTES(100, 100)});
    add_cel(&b, (cel){3, 2, 1, .pixels = BYTES(10, 10)});
    add_dot(&b, 4, 1, 20);
    add_dot(&b, 7, 1, 5);
    assert_true(read_file(&b));
    assert_greys(BYTES(110, 125));
}

static bool read_blend(int mode, bp_bytes under, bp_bytes over, bool hidden) {
    builder b = new_file(&job, 1, 1, RGB, 0);
    add_layer(&b, (layer){0});
    add_layer(&b, (layer){"Shade", .blend = mode, .hidden = hidden});
    add_cel(&b, (cel){0, 1, 1, .pixels = under});
    add_cel(&b, (cel){1, 1, 1, .pixels = over});
    return read_file(&b);
}

/* The W3C's formulas for compositing, worked for 0.2, 0.8 and 0.4 under 0.6, 0.6 and 0.2. */
TEST(blend_modes_follow_their_formulas) {
    static const double wanted[][3] = {
        {.6, .6, .2},       {.12, .48, .08},       {.68, .92, .52}, {.24, .84, .16},
        {.2, .6, .2},       {.6, .8, .4},          {.5, 1, .5},     {0, .667, 0},
        {.36, .84, .16},    {.2496, .8189, .2560}, {.4, .2, .2},    {.56, .44, .44},
        {.642, .642, .042}, {.3253, .7253, .4587}, {.62, .62, .22}, {.18, .78, .38},
        {.8, 1, .6},        {0, .2, .2},           {.333, 1, 1}};
    for (int mode = 0; mode < BP_COUNT(wanted); mode++) {
        assert_true(read_blend(mode, BYTES(51, 204, 102, 255), BYTES(153, 153, 51, 255), false));
        assert_within(image.pixels->r, 255 * wanted[mode][0], 1.01);
        assert_within(image.pixels->g, 255 * wanted[mode][1], 1.01);
        assert_within(image.pixels->b, 255 * wanted[mode][2], 1.01);
    }
    assert_true(read_blend(0, BYTES(0, 0, 200, 255), BYTES(100, 0, 0, 51), false));
    assert_memory_equal(image.pixels, BYTES(20, 0, 160, 255).data, 4);
    assert_true(read_blend(1, BYTES(9, 9, 9, 0), BYTES(1, 2, 3, 200), false));
    assert_memory_equal(image.pixels, BYTES(1, 2, 3, 200).data, 4);
}

/* Red has a luminosity of 0.3. At 0.8 its other levels are 0.5 / 0.7, and at 0.2 it is 2/3 red. */
TEST(a_luminosity_out_of_a_colours_reach_fades_it) {
    enum { LUMINOSITY = 15 };
    assert_true(read_blend(LUMINOSITY, BYTES(255, 0, 0, 255), BYTES(204, 204, 204, 255), false));
    assert_within(image.pixels->r, 255, 1);
    assert_within(image.pixels->g, 255 * 0.5 / 0.7, 1);
    assert_true(read_blend(LUMINOSITY, BYTES(255, 0, 0, 255), BYTES(51, 51, 51, 255), false));
    assert_within(image.pixels->r, 170, 1);
    assert_int_equal(image.pixels->g, 0);
}

TEST(what_aseprites_versions_draw_differently_is_refused) {
    enum { HUE = 12, SATURATION };
    bp_bytes pink = BYTES(200, 90, 90, 255);
    bp_bytes red = BYTES(200, 0, 0, 255);
    assert_refused(read_blend(HUE, red, pink, false), "'Shade' has the blend mode Hue on colours");
    assert_refused(read_blend(SATURATION, pink, red, false), "blend mode Saturation on colours");
    assert_true(read_blend(HUE, pink, red, false));
    assert_true(read_blend(SATURATION, red, pink, false));
}

TEST(a_file_of_greys_has_no_hues_to_blend) {
    builder b = new_file(&job, 1, 1, GREY, 0);
    add_layer(&b, (layer){0});
    add_layer(&b, (layer){.blend = 12}); /* Hue */
    add_cel(&b, (cel){0, 1, 1, .pixels = BYTES(10, 255)});
    add_cel(&b, (cel){1, 1, 1, .pixels = BYTES(200, 255)});
    assert_true(read_file(&b));
    assert_greys(BYTES(200));
}

TEST(an_unknown_blend_mode_is_refused_unless_hidden) {
    bp_bytes dot = BYTES(1, 2, 3, 255);
    assert_refused(read_blend(19, dot, dot, false), "'Shade' has blend mode 19");
    assert_true(read_blend(19, dot, dot, true));
    assert_contains(warnings, "the hidden layer 'Shade' is left out");
}

static builder new_tilemap(void) {
    builder b = new_greys(6, 4, 0);
    add_tileset(&b, 2, 2, BYTES(9, 9, 9, 9, /**/ 5, 6, 7, 8));
    add_layer(&b, (layer){.kind = TILEMAP});
    add_tilemap(&b, (cel){0, 3, 2,
                          .pixels = BYTES(1, 0, 1, FLIP_X >> 8, 1, FLIP_Y >> 8, /**/ 0, 0, 1,
                                          FLIP_DIAGONAL >> 8, 1, (FLIP_DIAGONAL | FLIP_X) >> 8)});
    return b;
}

TEST(tiles_are_laid_out_and_flipped) {
    builder b = new_tilemap();
    assert_true(read_file(&b));
    assert_greys(BYTES(5, 6, 6, 5, 7, 8, /**/ 7, 8, 8, 7, 5, 6, /**/
                       0, 0, 5, 7, 7, 5, /**/ 0, 0, 6, 8, 8, 6));
}

TEST(indices_are_those_of_the_topmost_colour) {
    const uint8_t *indices = NULL;
    const bp_rgba *palette = NULL;
    builder b = new_file(&job, 3, 1, INDEXED, HAS_OPACITY);
    add_palette(&b, 0, BYTES(40, 40, 50, 40));
    add_layer(&b, (layer){0});
    add_layer(&b, (layer){"Glow", .faded = 9});
    add_cel(&b, (cel){0, 2, 1, .pixels = BYTES(0, 1)});
    add_cel(&b, (cel){1, 2, 1, .pixels = BYTES(2, 3)});
    job.warn = keep_warning;
    assert_true(bp_read_aseprite_indices(&job, built(&b), NULL, &image, &indices, &palette));
    assert_memory_equal(indices, BYTES(0, 3, 2).data, 3);
    assert_int_equal(palette[2].r, 50);
    assert_contains(warnings, "'Glow' is blended");
    b = new_file(&job, 1, 1, RGB, 0);
    assert_refused(bp_read_aseprite_indices(&job, built(&b), NULL, &image, &indices, &palette),
                   "not Indexed");
}

TEST(a_file_cut_anywhere_is_refused) {
    builder b = new_tilemap();
    for (bp_bytes file = built(&b); --file.size >= 6;) {
        assert_refused(bp_read_picture(&job, file, NULL, &image, NULL), "cut short");
    }
    assert_refused(bp_read_aseprite(&job, text_bytes("ASEF...."), NULL, &image, NULL), "Adobe");
}

TEST(damage_is_named) {
    builder b = new_tilemap();
    b.file.data[b.file.size - 1] ^= 1;
    assert_refused(read_file(&b), "frame 1: the pixels of the layer 'Layer' are garbled");
    b = new_tilemap();
    add_frame(&b, 0);
    add_link(&b, (cel){0}, 1);
    assert_refused(read_file(&b), "frame 2: a cel is linked to one that is not there");
    b = new_tilemap();
    add_dot(&b, 0, 0, 1);
    assert_refused(read_file(&b), "not of its layer's kind");
    b = new_greys(1, 1, 0);
    add_dot(&b, 0, 0, 1);
    assert_refused(read_file(&b), "a layer that is not there");
    b = new_greys(1, 1, 0);
    add_layer(&b, (layer){.level = 1});
    assert_refused(read_file(&b), "a group that is not there");
    b = new_greys(1, 1, 0);
    add_layer(&b, (layer){.kind = TILEMAP});
    assert_refused(read_file(&b), "has no tileset");
    b = new_file(&job, 1, 1, INDEXED, 0);
    assert_refused(read_file(&b), "no palette");
    for (int raw = 0; raw < 2; raw++) {
        b = new_greys(1, 1, 0);
        add_layer(&b, (layer){0});
        add_cel(&b, (cel){0, 2, 1, BYTES(1), .raw = raw});
        assert_refused(read_file(&b), "are cut short");
    }
}

TEST(what_is_too_large_is_refused_before_it_is_drawn) {
    builder b = new_greys(40000, 1, 0);
    add_frame(&b, 0);
    assert_refused(read_file(&b), "in a row pass the limit of 65536");
    b = new_greys(9000, 9000, 0);
    assert_refused(read_file(&b), "past the limit");

    b = new_greys(1, 1, 0);
    add_layer(&b, (layer){0});
    add_cel(&b, (cel){0, 9000, 9000, .pixels = BYTES(1)});
    assert_refused(read_file(&b), "passes the limit of 67108864");

    b = new_greys(1, 1, 0);
    add_layer(&b, (layer){0});
    add_cel(&b, (cel){0, 1024, 1024, .pixels = {bp_alloc(&job, 1024, 1024), 1 << 20}});
    for (int frame = 0; frame < 1024; frame++) {
        add_frame(&b, 0);
        add_link(&b, (cel){0}, 0);
    }
    assert_refused(read_file(&b), "cels together pass the limit");

    b = new_greys(4096, 4096, COMPOSES_GROUPS);
    for (int level = 0; level < 6; level++) {
        add_layer(&b, (layer){.kind = level < 5, .level = level});
    }
    add_dot(&b, 5, 0, 1);
    assert_refused(read_file(&b), "nested groups together");
}

TEST(counts_past_their_limits_are_refused) {
    builder b = new_greys(1, 1, 0);
    for (int level = 0; level <= 33; level++) {
        assert_true(read_file(&b));
        add_layer(&b, (layer){.kind = GROUP, .level = level});
    }
    assert_refused(read_file(&b), "nested past the limit of 32");

    static const struct {
        int type, most;
        const char *message;
    } limits[] = {{0x2004, 65536, "layers pass"},
                  {0x2005, 1 << 20, "cels pass"},
                  {0x2023, 1024, "tilesets pass"}};
    for (int i = 0; i < BP_COUNT(limits); i++) {
        b = new_greys(1, 1, 0);
        for (int count = 0; count <= limits[i].most; count++) {
            if (count % 60000 == 0) {
                add_frame(&b, 0);
            }
            add_chunk(&b, limits[i].type);
        }
        assert_refused(read_file(&b), limits[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_depth_is_read),
        CASE(old_palettes_are_read_and_a_frame_can_change_colours),
        CASE(frames_lie_in_a_row_and_cels_stay_inside_their_own),
        CASE(tags_are_kept_and_what_is_not_is_named),
        CASE(hidden_layers_are_named_and_can_be_chosen),
        CASE(a_z_index_moves_a_cel_past_so_many_layers),
        CASE(opacity_counts_where_the_header_says_so),
        CASE(a_composed_group_is_flattened_before_it_is_blended),
        CASE(blend_modes_follow_their_formulas),
        CASE(a_luminosity_out_of_a_colours_reach_fades_it),
        CASE(what_aseprites_versions_draw_differently_is_refused),
        CASE(a_file_of_greys_has_no_hues_to_blend),
        CASE(an_unknown_blend_mode_is_refused_unless_hidden),
        CASE(tiles_are_laid_out_and_flipped),
        CASE(indices_are_those_of_the_topmost_colour),
        CASE(a_file_cut_anywhere_is_refused),
        CASE(damage_is_named),
        CASE(what_is_too_large_is_refused_before_it_is_drawn),
        CASE(counts_past_their_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
