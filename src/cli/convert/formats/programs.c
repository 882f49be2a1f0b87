/* Tapes, snapshots and programs, for the screens in them. */
#include "cli/convert/parts.h"

#include "base/path.h"
#include "formats/buffer.h"
#include "formats/picture/screen.h"
#include "formats/zx/snapshot.h"
#include "formats/zx/tape.h"

/* A tape or a program need not hold a screen. */
static void say_if_screen(const request *asked, bp_text *out) {
    bp_job attempt = {0};
    bp_screen screen;
    if (asked->from->read_screen(&attempt, asked, &screen)) {
        say(out, "it holds a screen of %dx%d", screen.picture.width, screen.picture.height);
    }
    bp_job_free(&attempt);
}

static bool is_snapshot(const request *asked) {
    return asked->from == &sna_format || asked->from == &z80_format;
}

static int snapshot_border(const request *asked) {
    return (asked->from == &sna_format ? bp_sna_border : bp_z80_border)(asked->file);
}

/* Spectrum tapes */

/* NULL, with the job's error set, for a tape that cannot be played. */
static bp_tape_player *player_for(bp_job *job, const request *asked) {
    return asked->from == &tap_format       ? bp_next_tap_block
           : bp_check_tzx(job, asked->file) ? bp_next_tzx_block
                                            : NULL;
}

static bool read_tape(bp_job *job, const request *asked, bp_screen *screen) {
    bp_tape_player *next = player_for(job, asked);
    return next && bp_read_tape_screen(job, next, asked->file, asked->screen, screen);
}

static bool describe_tape(bp_job *job, const request *asked, bp_text *out) {
    static const char *const types[] = {"program", "number array", "character array", "code"};
    bp_bytes rest = asked->file;
    bp_tap_block block = {0};
    bp_tape_player *next = player_for(job, asked);
    for (int number = 1; next && next(job, &rest, &block); number++) {
        const char *damage = block.damaged ? ", with a wrong checksum" : "";
        char place[sizeof " at -2147483648"] = "";
        if (!block.header || block.type >= BP_COUNT(types)) {
            say(out, "block %d: %zu bytes of data%s", number, block.payload.size, damage);
            continue;
        }
        if (block.type == BP_TAP_CODE) {
            snprintf(place, sizeof place, " at %d", block.parameter);
        }
        say(out, "block %d: header of %s \"%s\", %d bytes%s%s", number, types[block.type],
            block.name, block.length, place, damage);
    }
    say_if_screen(asked, out);
    return job->error[0] == '\0';
}

/* Whoever makes a tape from a game may expect to play it, but gets only its screen. A block as
   short as the loader that we write is not counted as a game. */
static void warn_of_program(bp_job *job, const request *asked) {
    enum { LONGEST_LOADER = 64 };
    if (is_snapshot(asked) && !asked->screen) {
        bp_warn(job, "the snapshot's program is left out; --screen 1 asks for the screen alone");
    }
    if (asked->from->read_screen != read_tape || asked->screen) {
        return;
    }
    bp_job playing = {0};
    bp_tape_player *next = player_for(&playing, asked);
    bp_bytes rest = asked->file;
    bp_tap_block block;
    for (int number = 1; next && next(&playing, &rest, &block); number++) {
        if (block.payload.size > LONGEST_LOADER && block.payload.size != BP_SCR_SIZE) {
            bp_warn(
                job,
                "its program is left out, first in block %d; --screen 1 asks for the screen alone",
                number);
            return;
        }
    }
}

static bool make_tap(bp_job *job, request *asked, bp_bytes *file) {
    const char *start = bp_base_name(asked->out_path);
    char name[BP_TAP_NAME_SIZE + 1];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "."), start);
    bp_screen screen;
    if (!get_screen(job, asked, &screen)) {
        return false;
    }
    warn_of_program(job, asked);
    int border = is_snapshot(asked) ? snapshot_border(asked) : bp_edge_colour(&screen.picture);
    return bp_write_bordered_tap(job, &screen, border, name, file);
}

#define SPECTRUM_SCREEN BP_ZX, ZX_COLOURS, .bare = &scr_format, .draw = draw_screen

const file_format tap_format = {
    "tap",
    "Spectrum tape",
    "tape",
    {"*.TAP"},
    SPECTRUM_SCREEN,
    .read_flags = HEEDS_SCREEN,
    .write_flags = ZX_SCREEN_FLAGS,
    .describe = describe_tape,
    .read_screen = read_tape,
    .make = make_tap,
};

const file_format tzx_format = {
    "tzx",
    "Spectrum tape",
    "tape",
    {"*.TZX"},
    SPECTRUM_SCREEN,
    .read_flags = HEEDS_SCREEN,
    .describe = describe_tape,
    .read_screen = read_tape,
};

/* Spectrum snapshots */

static const char *const border_names[] = {"black", "blue", "red",    "magenta",
                                           "green", "cyan", "yellow", "white"};

/* A border in the colour of the screen's edge is no loss, since a tape of the screen gets that. */
static bool read_snapshot(bp_job *job, const request *asked, bp_screen *screen) {
    if (asked->screen > 1) {
        return bp_fail(job, "a snapshot has no screen %d, only the one on show", asked->screen);
    }
    if (!(asked->from == &sna_format ? bp_read_sna : bp_read_z80)(job, asked->file, screen)) {
        return false;
    }
    int border = snapshot_border(asked);
    if (asked->to && asked->to != &tap_format && !asked->screen &&
        border != bp_edge_colour(&screen->picture)) {
        bp_warn(job,
                "its %s border is lost; a .tap keeps it, and --screen 1 asks for the screen alone",
                border_names[border]);
    }
    return true;
}

static bool describe_snapshot(bp_job *job, const request *asked, bp_text *out) {
    if (!describe_screen(job, asked, out)) {
        return false;
    }
    say(out, "a %s border (%d)", border_names[snapshot_border(asked)], snapshot_border(asked));
    return true;
}

#define SNAPSHOT                                                                                   \
    SPECTRUM_SCREEN, .read_flags = HEEDS_SCREEN, .describe = describe_snapshot,                    \
                     .read_screen = read_snapshot

const file_format sna_format = {"sna", "Spectrum snapshot", "screen", {"*.SNA"}, SNAPSHOT};
const file_format z80_format = {"z80", "Spectrum snapshot", "screen", {"*.Z80"}, SNAPSHOT};

/* Atari programs */

static bool read_xex(bp_job *job, const request *asked, bp_screen *screen) {
    return bp_read_xex(job, asked->file, screen);
}

static bool make_xex(bp_job *job, request *asked, bp_bytes *file) {
    bp_screen screen;
    return get_screen(job, asked, &screen) && bp_write_xex(job, &screen, file);
}

static bool describe_xex(bp_job *job, const request *asked, bp_text *out) {
    bp_bytes rest = asked->file;
    bp_xex_segment segment = {0};
    if (!bp_check_xex(job, rest)) {
        return false;
    }
    while (bp_next_xex_segment(job, &rest, &segment)) {
        bp_bytes bytes = segment.bytes;
        if (bytes.size == 2 && (segment.address == BP_XEX_RUN || segment.address == BP_XEX_INIT)) {
            say(out, "%s $%04X", segment.address == BP_XEX_RUN ? "runs from" : "calls",
                bp_word_at(bytes.data));
        } else {
            say(out, "$%04X-$%04X: %zu byte%s", segment.address,
                segment.address + (int)bytes.size - 1, bytes.size, plural(bytes.size));
        }
    }
    say_if_screen(asked, out);
    return job->error[0] == '\0';
}

const file_format xex_format = {
    "xex",
    "Atari program",
    "program",
    {"*.XEX"},
    BP_ATARI,
    ONE_BIT,
    .write_flags = ATARI_SCREEN_FLAGS,
    .bare = &gr8_format,
    .describe = describe_xex,
    .draw = draw_screen,
    .read_screen = read_xex,
    .make = make_xex,
};
