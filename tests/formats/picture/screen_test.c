/* Screens: their files, and the choice of colours. */
#include "formats/job_fixture.h"

#include <bitplane/formats.h>

#include <math.h>

#include <stdlib.h>

enum { BITMAP = 6144, SCR = 6912 };

static const bp_rgba black = {0, 0, 0, 255};
static const bp_rgba white = {255, 255, 255, 255};

static char warning[sizeof job.error];

static void keep_warning(void *user, const char *message) {
    (void)user;
    snprintf(warning, sizeof warning, "%s", message);
}

static bp_image plain(int width, int height, bp_rgba colour) {
    bp_image image;
    assert_true(bp_new_image(&job, width, height, &image));
    for (int i = 0; i < width * height; i++) {
        image.pixels[i] = colour;
    }
    return image;
}

/* Video memory as a Spectrum shows it, with normal colours at any level. */
static bp_image as_shown(bp_bytes scr, int normal) {
    bp_image image = plain(256, 192, black);
    for (int y = 0; y < 192; y++) {
        for (int x = 0; x < 256; x++) {
            int byte = scr.data[(y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2 | x >> 3];
            int attribute = scr.data[BITMAP + y / 8 * 32 + x / 8];
            int hue = byte & 0x80 >> x % 8 ? attribute : attribute >> 3;
            int level = attribute & 0x40 ? 255 : normal;
            image.pixels[y * 256 + x] =
                (bp_rgba){(uint8_t)(hue & 2 ? level : 0), (uint8_t)(hue & 4 ? level : 0),
                          (uint8_t)(hue & 1 ? level : 0), 255};
        }
    }
    return image;
}

static void assert_same_image(bp_image a, bp_image b) {
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    assert_memory_equal(a.pixels, b.pixels, (size_t)a.width * (size_t)a.height * sizeof(bp_rgba));
}

static bp_bytes to_scr(bp_image image, bp_dither dither) {
    bp_screen screen;
    bp_bytes file = {0};
    warning[0] = '\0';
    job.warn = keep_warning;
    assert_true(bp_make_screen(&job, &image, &(bp_recipe){BP_ZX, .dither = dither}, &screen));
    assert_true(bp_write_scr(&job, &screen, &file));
    return file;
}

static bp_image converted(bp_image image, bp_machine machine, bp_dither dither) {
    bp_screen screen;
    assert_true(bp_make_screen(&job, &image, &(bp_recipe){machine, .dither = dither}, &screen));
    assert_true(bp_screen_image(&job, &screen, &image));
    return image;
}

TEST(a_scr_is_drawn_as_the_spectrum_shows_it) {
    bp_bytes scr = noise(SCR);
    bp_screen screen;
    bp_image image;
    assert_true(bp_read_scr(&job, scr, &screen));
    assert_true(bp_screen_image(&job, &screen, &image));
    assert_same_image(image, as_shown(scr, 215));
}

TEST(spectrum_art_is_exact_in_any_tools_palette_and_under_any_dither) {
    static const int levels[] = {170, 192, 205, 215, 238};
    bp_bytes scr = noise(SCR);
    for (int i = 0; i < BP_COUNT(levels); i++) {
        bp_bytes back = to_scr(as_shown(scr, levels[i]), (bp_dither)(i % 3));
        assert_same_image(as_shown(back, 215), as_shown(scr, 215));
        assert_string_equal(warning, "");
    }
}

TEST(ink_and_paper_stay_as_a_cell_is_painted_over) {
    bp_image image = plain(256, 192, (bp_rgba){0, 0, 215, 255});
    for (int painted = 0; painted < 63; painted++) {
        image.pixels[painted / 8 * 256 + painted % 8] = (bp_rgba){215, 215, 0, 255};
        assert_int_equal(to_scr(image, BP_DITHER_NONE).data[BITMAP], 1 << 3 | 6);
    }
}

TEST(a_clash_is_located_and_keeps_the_commonest_colours) {
    bp_image image = plain(256, 192, black);
    for (int x = 24; x < 32; x++) {
        image.pixels[16 * 256 + x] = (bp_rgba){0, 215, 0, 255};
    }
    image.pixels[17 * 256 + 24] = (bp_rgba){215, 0, 0, 255};
    image.pixels[191 * 256 + 254] = white;
    image.pixels[191 * 256 + 255] = (bp_rgba){215, 215, 215, 255};
    assert_int_equal(to_scr(image, BP_DITHER_NONE).data[BITMAP + 2 * 32 + 3], 4);
    assert_contains(warning, "2 cells, at column,row 3,2 (pixel 24,16), 31,23 (pixel 248,184)");
}

static void assert_mean_near(bp_image image, bp_rgba wanted, int tolerance) {
    int count = image.width * image.height;
    int sums[3] = {0};
    for (int i = 0; i < count; i++) {
        sums[0] += image.pixels[i].r - wanted.r;
        sums[1] += image.pixels[i].g - wanted.g;
        sums[2] += image.pixels[i].b - wanted.b;
    }
    for (int channel = 0; channel < 3; channel++) {
        assert_in_range(abs(sums[channel] / count), 0, tolerance);
    }
}

TEST(a_dither_averages_to_the_shade_that_it_stands_for) {
    const bp_rgba sea = {60, 120, 130, 255};
    for (bp_dither dither = BP_DITHER_ORDERED; dither <= BP_DITHER_DIFFUSE; dither++) {
        for (int level = 20; level < 255; level += 45) {
            bp_rgba grey = {(uint8_t)level, (uint8_t)level, (uint8_t)level, 255};
            uint8_t light = (uint8_t)lround(255 * pow(level / 255.0, 1.5));
            assert_mean_near(converted(plain(320, 64, grey), BP_ATARI, dither),
                             (bp_rgba){light, light, light, 255}, 3);
        }
        assert_mean_near(converted(plain(320, 200, sea), BP_EGA, dither), sea, 8);
    }
}

TEST(spectrum_dots_mix_as_light_so_a_deep_colour_keeps_its_hue) {
    const bp_rgba wine = {140, 50, 45, 255};
    for (bp_dither dither = BP_DITHER_ORDERED; dither <= BP_DITHER_DIFFUSE; dither++) {
        bp_bytes scr = to_scr(plain(256, 192, wine), dither);
        assert_int_equal(scr.data[BITMAP + 400] & 077, BP_ATTRIBUTE(BP_ZX_RED, BP_ZX_BLACK));
    }
}

TEST(two_dark_colours_are_still_paper_and_ink_on_the_atari) {
    bp_image image = plain(320, 1, (bp_rgba){0, 0, 90, 255});
    image.pixels[1] = (bp_rgba){60, 60, 200, 255};
    bp_screen screen;
    bp_bytes file;
    assert_true(bp_make_screen(&job, &image, &(bp_recipe){.machine = BP_ATARI}, &screen));
    assert_true(bp_write_gr8(&job, &screen, &file));
    assert_int_equal(file.size, 40);
    assert_memory_equal(file.data, "\x40\0", 2);
    assert_true(screen.paper >> 4 != 0 && (screen.paper & 15) < screen.ink);
}

TEST(a_gr8_of_any_usual_size_comes_back_from_an_xex) {
    static const int sizes[][3] = {
        {7680, 320, 192}, {3840, 320, 96}, {7682, 320, 192}, {6144, 256, 192}, {9560, 320, 239}};
    for (int i = 0; i < BP_COUNT(sizes); i++) {
        bp_bytes gr8 = noise((size_t)sizes[i][0]);
        bp_screen screen;
        bp_bytes file;
        assert_true(bp_read_gr8(&job, gr8, 0, &screen));
        assert_int_equal(screen.picture.width, sizes[i][1]);
        assert_int_equal(screen.picture.height, sizes[i][2]);
        assert_true(bp_write_xex(&job, &screen, &file));
        assert_true(bp_read_xex(&job, file, &screen));
        assert_true(bp_write_gr8(&job, &screen, &file));
        assert_int_equal(file.size, gr8.size);
        assert_memory_equal(file.data, gr8.data, gr8.size);
    }
}

TEST(an_ega_screen_is_whole_planes) {
    static uint8_t planes[32000] = {[40] = 0x80, [8040] = 0x40, [16040] = 0x20, [24040] = 0x10};
    const bp_rgba line[] = {
        {0, 0, 0xAA, 255}, {0, 0xAA, 0, 255}, {0xAA, 0, 0, 255}, {0x55, 0x55, 0x55, 255}, black};
    bp_screen screen;
    bp_image image;
    assert_true(bp_read_ega_screen(&job, (bp_bytes){planes, sizeof planes}, &screen));
    assert_true(bp_screen_image(&job, &screen, &image));
    assert_memory_equal(image.pixels + 320, line, sizeof line);
}

TEST(no_tape_or_program_that_is_cut_short_gives_a_screen) {
    bp_screen screen;
    bp_bytes tape;
    bp_bytes program;
    assert_true(bp_read_scr(&job, noise(SCR), &screen));
    assert_true(bp_write_tap(&job, &screen, "name", &tape));
    assert_refused(bp_write_xex(&job, &screen, &program), "not an Atari screen");
    assert_true(bp_read_gr8(&job, noise(7680), 0, &screen));
    assert_true(bp_write_xex(&job, &screen, &program));
    for (size_t size = 0; size < tape.size; size += 7) {
        assert_refused(bp_read_tap(&job, (bp_bytes){tape.data, size}, &screen), "tap");
        assert_false(bp_read_xex(&job, (bp_bytes){program.data, size}, &screen));
        assert_true(size == 0 || strstr(job.error, "segment") || strstr(job.error, "whole .xex"));
        job.error[0] = '\0';
    }
}

TEST(other_kinds_of_scr_are_named) {
    bp_screen screen;
    assert_refused(bp_read_scr(&job, noise(6976), &screen), "ULAplus");
    assert_refused(bp_read_scr(&job, noise(12288), &screen), "Timex");
    assert_refused(bp_read_scr(&job, noise(6911), &screen), "6911 bytes");
}

TEST(fitting_pads_crops_or_centres) {
    const bp_rgba grey = {128, 128, 128, 255};
    const bp_rgba clear = {0};
    bp_rgba pixels[] = {black, white, white, white, black, white, white, white};
    bp_image image = {4, 2, pixels};
    bp_image fitted;
    assert_true(bp_fit_image(&job, &image, 2, 3, BP_FIT_INSIDE, &fitted));
    assert_same_image(fitted,
                      (bp_image){2, 3, (bp_rgba[]){clear, clear, grey, white, clear, clear}});
    assert_true(bp_fit_image(&job, &image, 1, 1, BP_FIT_COVER, &fitted));
    assert_memory_equal(fitted.pixels, &white, sizeof white);
    assert_true(bp_fit_image(&job, &image, 6, 1, BP_FIT_CENTRE, &fitted));
    assert_same_image(fitted,
                      (bp_image){6, 1, (bp_rgba[]){clear, black, white, white, white, clear}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_scr_is_drawn_as_the_spectrum_shows_it),
        CASE(spectrum_art_is_exact_in_any_tools_palette_and_under_any_dither),
        CASE(ink_and_paper_stay_as_a_cell_is_painted_over),
        CASE(a_clash_is_located_and_keeps_the_commonest_colours),
        CASE(a_dither_averages_to_the_shade_that_it_stands_for),
        CASE(spectrum_dots_mix_as_light_so_a_deep_colour_keeps_its_hue),
        CASE(two_dark_colours_are_still_paper_and_ink_on_the_atari),
        CASE(a_gr8_of_any_usual_size_comes_back_from_an_xex),
        CASE(an_ega_screen_is_whole_planes),
        CASE(no_tape_or_program_that_is_cut_short_gives_a_screen),
        CASE(other_kinds_of_scr_are_named),
        CASE(fitting_pads_crops_or_centres),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
