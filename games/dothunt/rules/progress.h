/* The furthest level and the best score, kept between runs. */
#ifndef DOTHUNT_PROGRESS_H
#define DOTHUNT_PROGRESS_H

#include "dothunt.h"

/* What was kept for the levels in play, or zeros. */
struct progress recall_progress(const bp_frame *frame);

void keep_progress(bp_frame *frame, struct progress progress);

#endif
