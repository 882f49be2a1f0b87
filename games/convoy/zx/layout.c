/* Holds the C to the numbers in convoy.inc. */
#include "rules/rules.h"

#define CHECK(fact) _Static_assert(fact, "zx/convoy.inc must change too")
#define IN_STATE(member) offsetof(struct state, member)
#define OBJECT(member) offsetof(struct object, member)
#define RULES(member) offsetof(struct kind_rules, member)

CHECK(IN_STATE(screen_ticks) == 0 && IN_STATE(infested_zones) == 24);
CHECK(IN_STATE(zone) == 40 && IN_STATE(master) == 45 && IN_STATE(count) == 61 &&
      IN_STATE(order) == 63);
CHECK(MAX_OBJECTS == 312 && IN_STATE(objects) == 63 + 2 * 312 && IN_STATE(awake) == 63 + 18 * 312);

CHECK(OBJECT(y) == 0 && OBJECT(x) == 2 && OBJECT(kind) == 3 && OBJECT(rank) == 4);
CHECK(OBJECT(heading) == 6 && OBJECT(speed) == 7 && OBJECT(progress) == 8 && OBJECT(range) == 9);
CHECK(OBJECT(timer) == 10 && OBJECT(stage) == 11 && OBJECT(phase) == 12 && OBJECT(height) == 13);
CHECK(OBJECT(asleep) == 14 && OBJECT(was) == 15);

CHECK(LASERTRON == 5 && FIRST_ZONE == 30 && ZONE_LENGTH == 176 && LEFT_EDGE == 72);
CHECK(ROAD_END == 5404 && FOOTPRINT == 8);
CHECK(KIND_DISC == 4 && KIND_MINE == 5 && KIND_TILE == 7 && KIND_BRICK == 9);
CHECK(KIND_MASTER == 12 && KIND_BLAST == 16);

CHECK(sizeof(struct kind_rules) == 11 && RULES(role) == 2 && RULES(think) == 7 &&
      RULES(blocked) == 9);
CHECK(KIND_SPARE == 13 && ROLE_MINE == 3 && LEFT == 6 && RIGHT == 2);
CHECK(ROLES == 14 && STOP == 6 && STRAIGHT_STEP == 12 && DIAGONAL_STEP == 17);
