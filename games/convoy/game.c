/* Convoy, as the host sees it. */
#include "host.h"

static void tick(void *state, bp_frame *frame) {
    convoy_step(state, frame);
    convoy_sound(state, frame);
}

BP_GAME(.title = "Convoy",
        .help = "Four spare robots push the Lasertron from zone 30 to the alien ship in zone 0.\n"
                "Go ahead of them, and clear the road. Shoot the aliens, and pen the mines in\n"
                "with barrels and blocks. Hold a direction to move; up goes up the road. To turn\n"
                "on the spot, hold Turn as well. In classic steering, left and right turn you,\n"
                "and up and down change your speed. With a mouse, hold its button to go to the\n"
                "pointer, and click to fire there. To practise zone N, give --level N.",
        .rules_version = 2, .machine = BP_ZX, .touch = BP_TOUCH_IGNORED, .jump_label = "Turn",
        .state_size = sizeof(struct state), .init = convoy_init, .tick = tick, .draw = convoy_draw,
        .report = report_state, .content_size = sizeof(struct content), .prepare = prepare_road,
        .levels = zone_range, .current_level = current_zone,
        .options = {[OPTION_STEERING] = {"steering",
                                         "choose how the keys steer, as described above",
                                         {"direct", "classic"}}},
        .file_flags = {{"levels", "play the road in this text file", BP_DESKTOP(use_road), false},
                       {"export", "write the game's own road as text, and stop",
                        BP_DESKTOP(export_road), true}})
