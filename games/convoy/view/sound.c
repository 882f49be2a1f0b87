/* What is heard. The beeper has one voice, so each effect's file gives it a priority. */
#include "assets.h"
#include "convoy.h"

/* Every event has one. */
static const struct effect {
    uint32_t event;
    const bp_sound *sound;
} EFFECTS[] = {
    {EVENT_GAME_OVER, &game_over_sound},
    {EVENT_ARRIVAL, &arrival_sound},
    {EVENT_MASTER_DIES, &master_dies_sound},
    {EVENT_SPARE_LOST, &spare_lost_sound},
    {EVENT_START, &start_sound},
    {EVENT_TAKE_OVER, &take_over_sound},
    {EVENT_BONUS, &bonus_sound},
    {EVENT_LOW_TIME, &low_time_sound},
    {EVENT_ALIEN_DIES, &alien_dies_sound},
    {EVENT_BRICK_FALLS, &brick_falls_sound},
    {EVENT_BRICK_HIT, &brick_hit_sound},
    {EVENT_SLIDE, &slide_sound},
    {EVENT_ABSORBED, &absorbed_sound},
    {EVENT_FAR_HIT, &far_hit_sound},
    {EVENT_FIRE, &fire_sound},
    {EVENT_BUMP, &bump_sound},
    {EVENT_NEW_ZONE, &new_zone_sound},
    {EVENT_PUSH, &push_sound},
    {EVENT_ADVANCE, &advance_sound},
};

static void sound_victory(int ticks, bp_frame *frame) {
    if (ticks == VICTORY_FIRE) {
        bp_play(frame, &beam_sound);
    } else if (ticks == VICTORY_SHIP_HIT) {
        bp_play(frame, &ship_sound);
    } else if (ticks >= VICTORY_SHIP_GONE) {
        bp_music(frame, &victory_sound);
    }
}

void convoy_sound(const struct state *state, bp_frame *frame) {
    if (state->screen == SCREEN_TITLE || state->screen == SCREEN_GUIDE ||
        state->screen == SCREEN_ZONES) {
        bp_music(frame, &title_sound);
        return;
    }
    if (state->screen == SCREEN_VICTORY) {
        sound_victory((int)state->screen_ticks, frame);
    }
    /* The most urgent come first, and only one can be heard. */
    if (state->events) {
        const struct effect *effect = EFFECTS;
        while (!(state->events & effect->event)) {
            effect++;
        }
        bp_play(frame, effect->sound);
    }
}
