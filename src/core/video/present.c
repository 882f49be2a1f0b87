/* From video memory to pixels, and what makes a cell change besides its bits. */
#include "core/video/kernels.h"
#include "core/video/players.h"

#include <string.h>

enum { FLASH_TICKS = 16 };

static void mark_everything(bp_display *display) {
    for (int row = 0; row < display->rows; row++) {
        display->shown.changed[row] = bp_all_columns(display);
    }
}

/* When the flash turns, the copy forgets each attribute that flashes. It then counts as changed. */
static void follow_flash(bp_display *display, uint32_t tick) {
    bool flashed = bp_cycle(tick, FLASH_TICKS, 2) == 1;
    if (flashed == display->shown.flashed) {
        return;
    }
    display->shown.flashed = flashed;
    for (int column = 0; column < ZX_COLUMNS; column++) {
        uint8_t *copy = display->shown.colours.attributes[column];
        const uint8_t *now = display->colours.attributes[column];
        for (int row = 0; row < WIDEST_VECTOR; row++) {
            copy[row] = now[row] & BP_ZX_FLASH ? 0 : copy[row];
        }
    }
}

static void follow_palette(bp_display *display) {
    for (int i = 0; i < EGA_COLOURS; i++) {
        uint8_t colour = (uint8_t)bp_faded_colour(display, i);
        if (colour != display->shown.colours.palette[i]) {
            display->shown.colours.palette[i] = colour;
            mark_everything(display);
        }
    }
}

static void follow_lines(bp_display *display) {
    const bp_colours *now = &display->colours;
    bp_colours *before = &display->shown.colours;
    for (int y = 0; y < display->mode.height; y += CELL) {
        if (memcmp(now->paper + y, before->paper + y, CELL) != 0 ||
            memcmp(now->ink + y, before->ink + y, CELL) != 0) {
            display->shown.changed[y / CELL] = bp_all_columns(display);
        }
    }
    memcpy(before->paper, now->paper, sizeof now->paper);
    memcpy(before->ink, now->ink, sizeof now->ink);
}

int bp_present(bp_display *display, uint32_t tick, uint32_t *pixels) {
    bp_shown *shown = &display->shown;
    memset(shown->changed, 0, sizeof shown->changed);
    if (!shown->valid) {
        mark_everything(display);
        shown->valid = true;
    }
    if (display->mode.machine == BP_ZX) {
        follow_flash(display, tick);
    } else if (display->mode.machine == BP_EGA) {
        follow_palette(display);
    } else {
        follow_lines(display);
        bp_follow_players(display);
    }
    display->kernels->find_changes(display);
    int count = display->kernels->expand(display, pixels);
    if (display->mode.machine == BP_ATARI) {
        bp_overlay_players(display, pixels);
    }
    return count;
}
