/* From video memory to pixels: what makes a cell change besides its bits, and the players. */
#include "core/kernels.h"

#include <string.h>

enum { FLASH_TICKS = 16, PLAYER_WIDTH = 16 };

static uint64_t all_columns(const bp_display *display) {
    return (UINT64_C(1) << display->columns) - 1;
}

static void mark_everything(bp_display *display) {
    for (int row = 0; row < display->rows; row++) {
        display->shown.changed[row] = all_columns(display);
    }
}

static void follow_flash(bp_display *display, uint32_t tick) {
    bool flashed = bp_cycle(tick, FLASH_TICKS, 2) == 1;
    if (flashed == display->shown.flashed) {
        return;
    }
    display->shown.flashed = flashed;
    for (int column = 0; column < display->columns; column++) {
        for (int row = 0; row < display->rows; row++) {
            uint64_t flashes = display->colours.attributes[column][row] / BP_ZX_FLASH;
            display->shown.changed[row] |= flashes << column;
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
            display->shown.changed[y / CELL] = all_columns(display);
        }
    }
    memcpy(before->paper, now->paper, sizeof now->paper);
    memcpy(before->ink, now->ink, sizeof now->ink);
}

static void mark_player(bp_display *display, const bp_player *player) {
    uint64_t columns = 0;
    for (int x = bp_max(player->x, 0); x < player->x + PLAYER_WIDTH; x++) {
        columns |= UINT64_C(1) << (x / CELL);
    }
    for (int y = 0; y < display->mode.height; y++) {
        if (player->bits[y]) {
            display->shown.changed[y / CELL] |= columns & all_columns(display);
        }
    }
}

static void follow_players(bp_display *display) {
    for (int i = 0; i < PLAYERS; i++) {
        const bp_player *now = &display->colours.players[i];
        bp_player *before = &display->shown.colours.players[i];
        if (memcmp(now, before, sizeof *now) != 0) {
            mark_player(display, before);
            mark_player(display, now);
            *before = *now;
        }
    }
}

/* In this mode GTIA gives ink the hue of whatever lies behind it, players included. */
static void overlay_line(const bp_display *display, const bp_player *player, int y,
                         uint32_t *line) {
    int right = bp_min(player->x + PLAYER_WIDTH, display->mode.width);
    for (int x = bp_max(player->x, 0); x < right; x++) {
        if ((player->bits[y] << (x - player->x) / 2 & 0x80) &&
            (display->shown.changed[y / CELL] >> (x / CELL) & 1)) {
            bool ink =
                display->pages[0].planes[0][x / CELL * display->stride + y] << x % CELL & 0x80;
            int tinted_ink = (player->colour & 0xF0) | (display->colours.ink[y] & 0x0F);
            line[x] = display->rgb[ink ? tinted_ink : player->colour];
        }
    }
}

static void overlay_players(const bp_display *display, uint32_t *pixels) {
    for (int i = PLAYERS - 1; i >= 0; i--) {
        const bp_player *player = &display->colours.players[i];
        for (int y = 0; y < display->mode.height; y++) {
            if (player->bits[y]) {
                overlay_line(display, player, y, pixels + y * display->mode.width);
            }
        }
    }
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
        follow_players(display);
    }
    display->kernels->find_changes(display);
    int count = display->kernels->expand(display, pixels);
    if (display->mode.machine == BP_ATARI) {
        overlay_players(display, pixels);
    }
    return count;
}
