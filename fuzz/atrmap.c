#include "fuzz.h"

#include <string.h>

bool fuzz(bp_job *job, bp_bytes input) {
    bp_atrmap map;
    bp_atrmap again;
    bp_image image;
    bp_bytes cells;
    bp_bytes written;
    if (!bp_read_atrmap(job, input, &map) || !bp_draw_atrmap(job, &map, &image) ||
        !bp_atrmap_screens(job, &map, &cells) || !bp_write_atrmap(job, &map, &written)) {
        return false;
    }
    insist(bp_read_atrmap(job, written, &again) && memcmp(map.cells, again.cells, cells.size) == 0);
    return true;
}
