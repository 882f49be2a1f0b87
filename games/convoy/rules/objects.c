/* Making an object, and hearing from it. */
#include "rules.h"

#include <string.h>

struct object *place_object(struct state *state, int record, const struct placing *placing) {
    struct object *object = &state->objects[record];
    uint16_t rank = object->rank;
    memset(object, 0, sizeof *object);
    object->rank = rank;
    object->y = placing->y;
    object->x = placing->x;
    object->kind = placing->kind;
    object->heading = placing->heading;
    object->speed = placing->speed;
    restore_order(state, object);
    if (object->speed > 0 || record < LASERTRON) {
        wake(state, object);
    }
    return object;
}

void notice(struct state *state, const struct object *object, uint8_t event) {
    if (zone_at(object->y) == state->zone) {
        state->events |= event;
    }
}
