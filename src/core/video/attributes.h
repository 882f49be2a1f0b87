/* The Spectrum's attributes. */
#ifndef CORE_ATTRIBUTES_H
#define CORE_ATTRIBUTES_H

#include "core/video/display.h"

/* Gives a frame's attributes to the cells nearest to it, within the clip. The frame exists, and may
   be flipped. `at` is on the screen: the camera has been taken off. */
void bp_draw_attributes(bp_display *display, const bp_sprite *sprite, int frame, bp_point at);

#endif
