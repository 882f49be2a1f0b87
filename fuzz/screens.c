/* Every screen format gets the same input, since most refuse it by its size alone. */
#include "fuzz.h"

#include "formats/zx/snapshot.h"
#include "formats/zx/tape.h"

enum { DRAWN_ONE_IN = 32 };

static bool read_tzx(bp_job *job, bp_bytes file, bp_screen *screen) {
    return bp_check_tzx(job, file) && bp_read_tape_screen(job, bp_next_tzx_block, file, 0, screen);
}

static bool read_wide_gr8(bp_job *job, bp_bytes file, bp_screen *screen) {
    return bp_read_gr8(job, file, 320, screen);
}

static bool read_narrow_gr8(bp_job *job, bp_bytes file, bp_screen *screen) {
    return bp_read_gr8(job, file, 256, screen);
}

static bool (*const READERS[])(bp_job *, bp_bytes, bp_screen *) = {
    bp_read_scr, bp_read_tap,        read_tzx,      bp_read_sna,    bp_read_z80,
    bp_read_xex, bp_read_ega_screen, read_wide_gr8, read_narrow_gr8};

bool fuzz(bp_job *job, bp_bytes input) {
    bool drawn = is_one_in(input, DRAWN_ONE_IN);
    for (int i = 0; i < BP_COUNT(READERS); i++) {
        bp_screen screen;
        bp_image image;
        bool read = READERS[i](job, input, &screen);
        insist(read == (job->error[0] == '\0'));
        insist(!read || !drawn || bp_screen_image(job, &screen, &image));
        job->error[0] = '\0';
    }
    return true;
}
