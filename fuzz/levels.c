/* A game's --levels file. Some of those accepted are then played, with random buttons. */
#include "game.h"

#include "host/session/session.h"

enum { TICKS = 300, TICKS_HELD = 30, PLAYED_ONE_IN = 16 };

static void play(bp_session *session, uint32_t seed) {
    bp_level_range range = session->game->levels(session->content);
    session->setup.level = range.first + bp_random(&seed, range.last - range.first + 1);
    bp_input input = {.restart = true};
    for (int tick = 0; tick < TICKS; tick++) {
        bp_session_step(session, &input);
        input.restart = false;
        if (tick % TICKS_HELD == 0) {
            input.buttons = (uint8_t)bp_random(&seed, BP_START);
            bp_session_draw(session);
        }
    }
}

bool fuzz(bp_job *job, bp_bytes input) {
    bp_setup setup = {.rules = bp_this_game.rules_version, .level = BP_NO_LEVEL};
    setup.files[bp_find_file_flag(&bp_this_game, "levels")] = FILE_NAME;
    save_input(FILE_NAME, input);
    bp_session session;
    bool opened = bp_session_open(&session, prepared_game(), &setup, job);
    if (opened && is_one_in(input, PLAYED_ONE_IN)) {
        play(&session, (uint32_t)input.size);
    }
    bp_session_close(&session);
    return opened;
}
