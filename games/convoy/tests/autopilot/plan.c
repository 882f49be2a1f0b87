/* A walkthrough of levels/road.txt: what to do, but not when or from where. Objects are named by
   the place where they begin. */
#include "pilot.h"

// clang-format off
#define Y(zone, distance) ((FIRST_ZONE - (zone)) * ZONE_LENGTH + (distance))
#define AT(zone, distance, x) {(x), Y(zone, distance)}

enum { CLEAR_ON_LEFT = CENTRE_LINE + FOOTPRINT, CLEAR_ON_RIGHT = CENTRE_LINE - FOOTPRINT };

#define GO_TO(zone, distance, x) {GO, AT(zone, distance, x), AHEAD, 0}
#define RACE_TO(zone, distance, x) {RACE, AT(zone, distance, x), AHEAD, 0}
#define HUNT_IN(zone) {HUNT, AT(zone, 0, 0), AHEAD, 0}
#define SHOOT(zone, distance, x, heading, goal) {SHOVE, AT(zone, distance, x), heading, goal}
#define SHOOT_LEFT(zone, distance, x) SHOOT(zone, distance, x, LEFT, CLEAR_ON_LEFT)
#define SHOOT_RIGHT(zone, distance, x) SHOOT(zone, distance, x, RIGHT, CLEAR_ON_RIGHT)
#define BREAK_BRICK(zone, distance, x) {BREAK, AT(zone, distance, x), AHEAD, 0}
#define CHECK_MINE(zone, distance, x) {PENNED, AT(zone, distance, x), AHEAD, 0}
#define AWAIT_CONVOY(y) {AWAIT, {0, 0}, AHEAD, y}

const struct task plan[] = {
    /* Leave the convoy at the barrier, and clear the road to beyond the depot. */
    GO_TO(29, 140, 36), HUNT_IN(28),
    GO_TO(26, 40, 20),
    SHOOT_LEFT(26, 68, 14), CHECK_MINE(26, 68, 44),
    SHOOT_RIGHT(26, 124, 58), CHECK_MINE(26, 124, 40),
    HUNT_IN(25), HUNT_IN(24), HUNT_IN(23), HUNT_IN(22),
    SHOOT_LEFT(25, 84, 36),
    BREAK_BRICK(23, 132, 48), BREAK_BRICK(23, 132, 56),
    SHOOT_LEFT(23, 132, 14), CHECK_MINE(23, 132, 30),
    HUNT_IN(21), HUNT_IN(20),

    /* Open the barrier. */
    SHOOT(29, 104, 26, AHEAD, Y(29, 118)), SHOOT(29, 104, 46, AHEAD, Y(29, 118)),
    SHOOT_LEFT(29, 104, 36),

    /* While the convoy rolls to the depot, clear the road to beyond the glade. */
    GO_TO(19, 50, 36),
    BREAK_BRICK(19, 92, 32), BREAK_BRICK(19, 92, 40),
    GO_TO(18, 60, 14),
    SHOOT(18, 86, 14, AHEAD, Y(18, 100)), SHOOT_LEFT(18, 86, 14),
    CHECK_MINE(18, 96, 60), CHECK_MINE(18, 104, 30),
    GO_TO(17, 40, 48),
    SHOOT(17, 62, 48, AHEAD, Y(17, 74)), CHECK_MINE(17, 80, 32),
    GO_TO(17, 100, 24),
    SHOOT(17, 118, 24, AHEAD, Y(17, 130)), CHECK_MINE(17, 136, 50),
    GO_TO(16, 76, 12), HUNT_IN(16),
    SHOOT_LEFT(16, 92, 40), SHOOT(16, 108, 36, AHEAD, Y(16, 114)), SHOOT_LEFT(16, 108, 36),
    HUNT_IN(15), HUNT_IN(14), HUNT_IN(13),
    SHOOT_RIGHT(13, 96, 36),
    SHOOT(13, 124, 50, AHEAD, Y(12, 104)), CHECK_MINE(12, 132, 36),
    HUNT_IN(12),
    SHOOT_LEFT(13, 72, 22), SHOOT(13, 72, 22, AHEAD, Y(12, 40)), CHECK_MINE(12, 68, 36),
    HUNT_IN(11), HUNT_IN(9),

    /* Open the depot. */
    SHOOT(21, 72, 22, AHEAD, Y(21, 86)), SHOOT(21, 72, 50, AHEAD, Y(21, 86)),
    SHOOT_LEFT(21, 72, 36),

    /* While the convoy rolls to the glade, clear the rest. */
    GO_TO(8, 30, 14),
    SHOOT(8, 54, 14, AHEAD, Y(8, 68)), SHOOT_LEFT(8, 54, 14), CHECK_MINE(8, 68, 50),
    BREAK_BRICK(8, 104, 56), BREAK_BRICK(8, 104, 64),
    SHOOT(8, 118, 60, AHEAD, Y(8, 132)), SHOOT_RIGHT(8, 118, 60), CHECK_MINE(8, 132, 40),
    GO_TO(7, 72, 30), HUNT_IN(7), HUNT_IN(6),
    SHOOT(7, 156, 36, AHEAD, Y(5, 92)), SHOOT(7, 156, 36, AHEAD_LEFT, CLEAR_ON_LEFT),
    SHOOT(7, 156, 36, AHEAD, Y(5, 117)), CHECK_MINE(5, 124, 36),
    HUNT_IN(4), HUNT_IN(3),
    SHOOT(3, 140, 14, AHEAD, Y(2, 97)), SHOOT_LEFT(3, 140, 14), CHECK_MINE(2, 104, 44),
    HUNT_IN(1),
    SHOOT(3, 100, 14, AHEAD, Y(2, 61)), SHOOT_LEFT(3, 100, 14),
    CHECK_MINE(2, 60, 30), CHECK_MINE(2, 68, 60),
    SHOOT(1, 52, 14, BACK, Y(2, 147)), SHOOT_LEFT(1, 52, 14),
    CHECK_MINE(2, 140, 56), CHECK_MINE(2, 148, 24),

    /* Let the convoy go, and run ahead to see it arrive. */
    SHOOT_LEFT(10, 120, 36),
    RACE_TO(0, 80, 50), AWAIT_CONVOY(SQUARE_Y),
};
// clang-format on

const int plan_length = BP_COUNT(plan);
