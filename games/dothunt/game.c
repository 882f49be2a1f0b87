/* Dot Hunt, as the host sees it. Arrows point at an invisible dot; the player works out where. */
#include "files/flags.h"
#include "files/host.h"
#include "view/view.h"

BP_GAME(.title = "Dot Hunt",
        .help = "Every arrow points at one invisible dot. Move the cursor to where their lines\n"
                "cross, and fire. Find dot A to clear the level.",
        .rules_version = 2, .machine = BP_ATARI, .width = FIELD_WIDTH, .height = SCREEN_HEIGHT,
        .pointer = true, .touch = BP_TOUCH_AIMS, .state_size = sizeof(struct hunt),
        .init = dothunt_init, .tick = dothunt_tick, .draw = dothunt_draw, .report = report_hunt,
        .content_size = sizeof(struct content), .prepare = prepare, .levels = level_range,
        .current_level = current_level,
        .file_flags = {
            {.name = "levels",
             .help = "play a .txt, or MapMaker's .atrmap or .dat",
             .use = BP_DESKTOP(load_levels)},
            {.name = "font",
             .help = "show all text in this Atari .fnt font",
             .use = BP_DESKTOP(load_font)},
            {.name = "export",
             .help = "save the levels (.txt, .atrmap, .dat), and stop",
             .use = BP_DESKTOP(export_levels),
             .exits = true},
        })
