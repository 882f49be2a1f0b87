/* bitplane statusbar */
#include "cli/commands.h"
#include "cli/files.h"
#include "formats/ega/status_art.h"
#include "formats/picture/colour.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct art_paths {
    const char *group, *background, *font;
} art_paths;

/* What is not named stays NULL, which is the engine's own. */
static bool load_art(bp_job *job, art_paths paths, bp_status_bar *bar) {
    bp_bytes file;
    if (paths.group) {
        return read_input(job, paths.group, &file) && bp_read_status_bar(job, file, bar);
    }
    if (paths.background && read_input(job, paths.background, &file)) {
        bar->background = bp_read_status_background(job, file);
    }
    if (paths.font && read_input(job, paths.font, &file)) {
        bar->font = bp_read_status_font(job, file);
    }
    return job->error[0] == '\0';
}

static bool draw(bp_job *job, const bp_status_bar *bar, bp_status status, bp_image *image) {
    bp_display *display = bp_display_new((bp_mode){.machine = BP_EGA});
    if (!display) {
        return bp_fail(job, "out of memory");
    }
    bp_rect screen = bp_bounds(display);
    uint32_t *pixels = bp_alloc(job, (size_t)screen.width * (size_t)screen.height, sizeof *pixels);
    bool done = pixels && bp_new_image(job, screen.width, screen.height, image);
    if (done) {
        bp_draw_static_screen(display, bar, status);
        bp_present(display, 0, pixels);
        for (int index = 0; index < screen.width * screen.height; index++) {
            image->pixels[index] = bp_unpack(pixels[index]);
        }
    }
    bp_display_free(display);
    return done;
}

/* A score has more bits than the `int` of a flag. */
static uint32_t parse_score(const char *text) {
    char *end = NULL;
    unsigned long long score = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end || score > UINT32_MAX) {
        misuse("--score must be a whole number from 0 to %u, not '%s'", UINT32_MAX, text);
    }
    return (uint32_t)score;
}

static const char about[] =
    "Draws a 320x200 EGA screen that shows the status bar with the numbers that you give. The art\n"
    "comes from an archive or from loose files. Art that you do not name is Bitplane's own.\n";

static const char examples[] =
    "  bitplane statusbar --score 12800 --stars 9 -o bar.png\n"
    "  bitplane statusbar --group COSMO1.STN --health 2 --cells 5 --bombs 3 -o bar.png\n"
    "  bitplane statusbar --status STATUS.MNI --font FONTS.MNI -o bar.png\n";

bool run_statusbar(bp_job *job, int argc, char **argv) {
    const char *out = NULL;
    const char *score = "0";
    art_paths paths = {0};
    int health = 4;
    int cells = 3;
    int bombs = 0;
    int stars = 0;
    const flag flags[] = {
        {"output", "OUT.png", "the picture to write", 'o', .text = &out},
        {"group", "FILE", "an archive that holds STATUS.MNI and FONTS.MNI", .text = &paths.group},
        {"status", "FILE", "the background, as in STATUS.MNI", .text = &paths.background},
        {"font", "FILE", "the font, as in FONTS.MNI", .text = &paths.font},
        {"score", "N", "the score, up to 4294967295 (0)", .text = &score},
        {"health", "N", "the number of full health cells, plus 1 (4)", .number = &health,
         .high = UINT16_MAX},
        {"cells", "N", "the number of health cells; up to 8 are drawn (3)", .number = &cells,
         .high = UINT16_MAX},
        {"bombs", "N", "bombs held (0)", .number = &bombs, .high = UINT16_MAX},
        {"stars", "N", "stars collected (0)", .number = &stars, .high = UINT16_MAX},
        {0}};
    const usage command = {"statusbar [FLAG...] -o OUT.png", about, examples, flags, 0, 0};
    parse_arguments(job, &command, argc, argv);
    if (!out || !(strcmp(out, "-") == 0 || bp_has_extension(out, ".png"))) {
        misuse("name the picture to write with -o FILE.png");
    }
    if (paths.group && (paths.background || paths.font)) {
        misuse("--group names all the art, so it does not go with --status or --font");
    }
    bp_status status = {parse_score(score), (uint16_t)health, (uint16_t)cells, (uint16_t)bombs,
                        (uint16_t)stars};
    bp_status_bar bar = {0};
    bp_image image;
    return load_art(job, paths, &bar) && draw(job, &bar, status, &image) &&
           save_png(job, output_path(out), &image);
}
