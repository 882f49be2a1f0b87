/* What the tool itself reads: how it tells a format, and the formats that lie in src/cli. The
   input's last byte picks one of those, or leaves the tool to tell. */
#include "fuzz.h"

#include "cli/convert/format.h"

static const file_format *const FORMATS[] = {
    NULL,           &zx0_format,        &zx_tiles_format, &faces_format, &ch8_format,
    &antic4_format, &cells_format,      &tap_format,      &tzx_format,   &xex_format,
    &z80_format,    &ega_screen_format, &group_format};

enum { DRAWN_ONE_IN = 8, MOST_DRAWN = 1024 };

bool fuzz(bp_job *job, bp_bytes input) {
    if (input.size == 0) {
        return true;
    }
    int choice = input.data[--input.size];
    request asked = {"input", .from = FORMATS[choice % BP_COUNT(FORMATS)], .tile = {8, 8},
                     .face_size = choice / BP_COUNT(FORMATS)};
    save_input(asked.path, input);
    bp_text lines = {0};
    bool done = open_request(job, &asked) && asked.from->describe(job, &asked, &lines);
    bp_text_free(&lines);
    if (!done || !asked.from->draw || asked.file.size > MOST_DRAWN ||
        !is_one_in(input, DRAWN_ONE_IN)) {
        return done;
    }
    bp_image image;
    return asked.from->draw(job, &asked, &image);
}
