/* Setting out the road for a lap. */
#include "rules.h"

#include <string.h>

/* Where the master stands when he is not in the convoy's way. */
enum { BESIDE_LINE = 24 };

/* The Spectrum's copy of the content's objects. */
extern const bp_bytes road_objects;

/* Distances into the zone. The parade starts spread out, so that it can be seen to line up. In
   other zones there is no barrier ahead, so the master or the chock stands in the convoy's way. */
static const struct formation {
    uint8_t rearmost, spacing, lasertron;
    uint8_t master, master_x;
} PARADE = {4, 16, 84, 104, BESIDE_LINE}, QUEUE = {4, FOOTPRINT, 36, 44, CENTRE_LINE};

static const struct formation *formation_for(uint8_t zone) {
    return zone == FIRST_ZONE ? &PARADE : &QUEUE;
}

static bool is_near(int one, int other) {
    return magnitude(one - other) < FOOTPRINT;
}

bool in_starting_place(const struct placing *object, uint8_t zone) {
    const struct formation *formation = formation_for(zone);
    int distance = object->y - zone_start(zone);
    if (is_near(distance, formation->master) &&
        (is_near(object->x, formation->master_x) || is_near(object->x, BESIDE_LINE))) {
        return true;
    }
    return in_centre_lane(object->x) && distance > formation->rearmost - FOOTPRINT &&
           distance < formation->lasertron + FOOTPRINT;
}

static struct object *add_object(struct state *state, const struct placing *placing) {
    uint16_t record = state->count++;
    state->order[record] = (uint16_t)(record * sizeof(struct object));
    state->objects[record].rank = record;
    struct object *object = place_object(state, record, placing);
    object->phase = (uint8_t)bp_random(&state->seed, UINT8_MAX + 1);
    return object;
}

static void add_to_convoy(struct state *state, enum kind kind, int y) {
    struct placing member = {(int16_t)y, CENTRE_LINE, (uint8_t)kind, AHEAD, kind_rules[kind].speed};
    add_object(state, &member);
}

static void add_convoy(struct state *state, uint8_t zone) {
    const struct formation *formation = formation_for(zone);
    int start = zone_start(zone);
    struct placing master = {(int16_t)(start + formation->master), formation->master_x, KIND_MASTER,
                             AHEAD, 0};
    add_object(state, &master);
    for (uint8_t spare = 0; spare < VORTONS - 1; spare++) {
        add_to_convoy(state, KIND_SPARE, start + formation->rearmost + spare * formation->spacing);
    }
    add_to_convoy(state, KIND_LASERTRON, start + formation->lasertron);
    while (state->count < FIRST_ROAD_OBJECT) {
        add_to_convoy(state, KIND_NONE, 0);
    }
}

/* Practice can start anywhere, so room is made for it, and no alien is at its back. */
static bool is_in_the_way(const struct placing *placing, uint8_t zone) {
    uint8_t role = kind_rules[placing->kind].role;
    return in_starting_place(placing, zone) ||
           ((role == ROLE_WALKER || role == ROLE_FLYER) && zone_at(placing->y) == zone + 1);
}

static void add_to_road(struct state *state, const struct placing *placing, uint8_t zone,
                        bool asleep) {
    uint8_t zones_back = (uint8_t)(zone_at(placing->y) - zone);
    if (zones_back <= 1 && is_in_the_way(placing, zone)) {
        struct placing nothing = {placing->y, 0, KIND_NONE, AHEAD, 0};
        add_object(state, &nothing);
        return;
    }
    struct object *object = add_object(state, placing);
    if (placing->speed > 0) {
        object->asleep = asleep;
        object->height = placing->kind == KIND_DISC ? DISC_LOWEST : 0;
        if (is_alien(object)) {
            object->speed =
                (uint8_t)(object->speed + (uint8_t)(object->speed * meanness(state)) / 4);
        }
    }
}

void lay_out(struct state *state, const struct placing *objects, int count, uint8_t zone,
             bool asleep) {
    memset(state->awake, 0, sizeof state->awake);
    state->count = 0;
    add_convoy(state, zone);
    for (; count > 0; count--) {
        add_to_road(state, objects++, zone, asleep);
    }
    state->time = LAP_TICKS;
    state->master = FIRST_VORTON;
    state->vortons = VORTONS;
    state->shots_ready = SHOTS;
    state->death_pause = 0;
    state->looking = false;
    state->mouse_ticks = 0;
    state->alarm = 0;
    state->fire_wait = RELOAD_TICKS; /* fire may still be down from starting the game */
    state->pointer = POINTER_TICKS;
    state->infested_zones = 0;
    state->furthest_zone = ZONES;
    follow_master(state);
}

void start_lap(struct state *state, const struct content *content, uint8_t zone) {
    const struct placing *objects =
        BP_8BIT ? (const void *)road_objects.data : (const void *)content->objects;
    lay_out(state, objects, content->object_count, zone, true);
}

void park_convoy(struct state *state) {
    struct object *master = &state->objects[state->master];
    struct placing chock = {master->y, master->x, KIND_BRICK, AHEAD, 0};
    place_object(state, CHOCK, &chock);
    master->x = BESIDE_LINE;
    state->looking = true;
    /* The zone's hint follows the one about the chock. */
    state->hint_clock = HINT_PERIOD - HINT_TICKS;
}
