/* The sounds that a tick hands to the host. */
#include <bitplane/frame.h>

void bp_play(bp_frame *frame, const bp_sound *effect) {
    if (effect && frame->effect_count < BP_MAX_EFFECTS) {
        frame->effects[frame->effect_count++] = effect;
    }
}

void bp_music(bp_frame *frame, const bp_sound *tune) {
    frame->music = tune;
}
