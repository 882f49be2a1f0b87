/* Which format an input has. */
#include "cli/convert/format.h"

#include "base/system.h"
#include "cli/midi/midi.h"
#include "formats/aseprite/aseprite.h"
#include "formats/ega/duke.h"
#include "formats/json.h"
#include "formats/strangers.h"
#include "formats/zx/plus3.h"
#include "formats/zx/tape.h"

static const file_format *by_signature(bp_bytes file) {
    return bp_is_png(file)        ? &png_format
           : bp_is_aseprite(file) ? &aseprite_format
           : bp_is_tzx(file)      ? &tzx_format
           : bp_is_midi(file)     ? &midi_format
           : is_sound_text(file)  ? &sound_format
                                  : NULL;
}

/* All kinds of file are called .dat, so one with an EGA screen's size is still taken for that. */
static const file_format *by_size(bp_bytes file, bool named_dat) {
    enum { SPECTRUM_FONT_SIZE = 768 };
    if (file.size == BP_EGA_SCREEN_SIZE || file.size == BP_DUKE_SCREEN_SIZE) {
        return &ega_screen_format;
    }
    bool saved_by_spectrum = bp_has_plus3_header(file);
    bp_job attempt = {0};
    if ((named_dat && !saved_by_spectrum) || !bp_skip_plus3_header(&attempt, &file)) {
        return NULL;
    }
    return file.size == BP_SCR_SIZE                               ? &scr_format
           : file.size == SPECTRUM_FONT_SIZE && saved_by_spectrum ? &ch8_format
                                                                  : NULL;
}

static void identify(request *asked) {
    const file_format *named = format_of_path(asked->path);
    asked->from = by_signature(asked->file);
    if (!asked->from && (named ? named == &dat_format : !bp_stranger_by_name(asked->path))) {
        asked->from = by_size(asked->file, named != NULL);
        asked->guessed = asked->from != NULL;
    }
    asked->from = asked->from ? asked->from : named;
}

static bool fail_to_identify(bp_job *job, const char *path, bp_bytes file) {
    const char *advice = bp_stranger_by_name(path);
    advice = advice ? advice : bp_stranger_by_content(file);
    if (advice) {
        return bp_fail(job, "%s", advice);
    }
    if (form_of(path) == AS_SOURCE) {
        return bp_fail(
            job,
            "source code cannot be read: assemble it, and name the result's format with --from");
    }
    return bp_skip_plus3_header(job, &file) &&
           bp_fail(job, "its name and its %zu bytes do not tell its format; give that with --from",
                   file.size);
}

/* The readers of screens, fonts and tiles know the header themselves. */
static bool skip_disk_header(bp_job *job, request *asked) {
    const file_format *from = asked->from;
    return !(from->bare == &scr_format || from == &cells_format || from == &dat_format) ||
           bp_skip_plus3_header(job, &asked->file);
}

bool open_request(bp_job *job, request *asked) {
    asked->path = input_path(asked->path);
    const file_format *likely = asked->from ? asked->from : format_of_path(asked->path);
    if (!(likely && likely->document ? bp_read_document : bp_read_file)(job, asked->path,
                                                                        &asked->file)) {
        return false;
    }
    if (asked->file.size == 0) {
        bp_fail(job, "it is empty");
        return false;
    }
    if (likely == &tiled_format && bp_look_at(asked->path).kind == SPECIAL_FILE) {
        return bp_fail(
            job, "give a Tiled map by its path, not through a pipe, since it names other files");
    }
    if (has_packed_input(asked) && !unpack_input(job, asked)) {
        return false;
    }
    if (!asked->from) {
        identify(asked);
    }
    if (!asked->from && asked->unpacked.used && !asked->out_path) {
        asked->from = &bin_format; /* `info` can still tell of the packing */
    }
    if (!asked->from && asked->out_path && format_of_path(asked->out_path) == &wav_format &&
        !bp_stranger_by_name(asked->path)) {
        asked->from = &sound_format; /* whose reader says what is wrong */
    }
    if (asked->from == &wav_format) {
        return bp_fail(
            job, "a WAV file cannot be read, since the sound chips play notes and not recordings");
    }
    if (!asked->from) {
        fail_to_identify(job, asked->path, asked->file);
    }
    return asked->from && skip_disk_header(job, asked);
}
