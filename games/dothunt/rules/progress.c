#include "progress.h"

enum { KEPT_LEVEL, KEPT_SCORE, KEPT_BEST, KEPT_FINGERPRINT, KEPT_COUNT };

enum { MAX_KEPT_SCORE = 9999999 };

/* Trying out a level file must not cost the player's place in the game itself. */
static const char *kept_name(const struct content *content) {
    return content->fingerprint ? "custom-progress" : "progress";
}

struct progress recall_progress(const bp_frame *frame) {
    const struct content *content = frame->content;
    int32_t kept[KEPT_COUNT] = {0};
    bp_recall(frame, kept_name(content), kept, KEPT_COUNT);
    if (kept[KEPT_FINGERPRINT] != content->fingerprint) {
        return (struct progress){0};
    }
    return (struct progress){.level = bp_clamp(kept[KEPT_LEVEL], 1, content->set.count) - 1,
                             .score = bp_clamp(kept[KEPT_SCORE], 0, MAX_KEPT_SCORE),
                             .best = bp_clamp(kept[KEPT_BEST], 0, MAX_KEPT_SCORE)};
}

void keep_progress(bp_frame *frame, struct progress progress) {
    const struct content *content = frame->content;
    int32_t kept[KEPT_COUNT] = {[KEPT_LEVEL] = progress.level + 1,
                                [KEPT_SCORE] = progress.score,
                                [KEPT_BEST] = progress.best,
                                [KEPT_FINGERPRINT] = content->fingerprint};
    bp_keep(frame, kept_name(content), kept, KEPT_COUNT);
}
