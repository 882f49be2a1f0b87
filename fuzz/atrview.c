#include "fuzz.h"

bool fuzz(bp_job *job, bp_bytes input) {
    bp_atrview view;
    bp_image image;
    return bp_read_atrview(job, input, &view) && bp_draw_atrview(job, &view, 0, &image) &&
           bp_draw_atrview(job, &view, view.page_count - 1, &image);
}
