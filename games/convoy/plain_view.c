/* Footprints alone, for a build without presentation.cmake. */
#include "convoy.h"

void convoy_draw(const void *self, const void *content, bp_display *display) {
    (void)content;
    const struct state *state = self;
    bp_clear(display, 0);
    for (int record = 0; record < state->count; record++) {
        const struct object *object = &state->objects[record];
        if (object->kind != KIND_NONE && zone_at(object->y) == state->zone) {
            bp_rect box = {object->y % ZONE_LENGTH + 36, 120 - object->x, FOOTPRINT, FOOTPRINT};
            bp_draw_box(display, box, 1);
        }
    }
}

void convoy_sound(const struct state *state, bp_frame *frame) {
    (void)state;
    (void)frame;
}
