/* Small questions. They are not inline, because SDCC would put a copy of each into every file. */
#include "rules.h"

uint8_t role_of(const struct object *object) {
    return kind_rules[object->kind].role;
}

bool is_alien(const struct object *object) {
    uint8_t role = role_of(object);
    return role == ROLE_WALKER || role == ROLE_FLYER;
}

bool is_vorton(const struct object *object) {
    return object->kind == KIND_MASTER || object->kind == KIND_SPARE;
}

int magnitude(int value) {
    return value < 0 ? -value : value;
}

bool on_road(int x, int y) {
    return x >= 0 && x <= LEFT_EDGE && y >= 0 && y <= ROAD_END;
}

bool in_centre_lane(uint8_t x) {
    return x > CENTRE_LINE - FOOTPRINT && x < CENTRE_LINE + FOOTPRINT;
}

bool is_diagonal(uint8_t heading) {
    return heading & 1;
}

uint8_t turned(uint8_t heading, int eighths) {
    return (uint8_t)(heading + eighths) % HEADINGS;
}

uint8_t meanness(const struct state *state) {
    return state->lap > 2 ? 2 : state->lap == 2;
}
