#include "fuzz.h"

bool fuzz(bp_job *job, bp_bytes input) {
    bp_group group;
    bp_group again;
    bp_bytes written;
    bp_status_bar bar;
    if (!bp_read_group(job, input, &group) || !bp_write_group(job, &group, &written)) {
        return false;
    }
    insist(bp_read_group(job, written, &again) && again.count == group.count);
    if (!bp_read_status_bar(job, input, &bar)) {
        return false;
    }
    bp_display *display = bp_display_new((bp_mode){.machine = BP_EGA});
    bp_draw_static_screen(display, &bar, (bp_status){.score = 1234567890, .health = 3, .cells = 5});
    bp_display_free(display);
    return true;
}
