/* What Stardust's rules, view and files share. */
#ifndef STARDUST_H
#define STARDUST_H

#include "content.h"
#include "state.h"

/* A frame for each layer. */
const bp_sprite *sheet_of_backdrop(enum look look);

/* Draws the state on the hidden page, and flips. */
void stardust_draw(const void *state, const void *content, bp_display *display);

/* Plays this tick's events and names its music. */
void stardust_sound(const struct state *state, bp_frame *frame);

#endif
