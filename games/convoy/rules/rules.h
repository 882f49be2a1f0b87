/* What the rule files share with each other and with the tests. */
#ifndef CONVOY_RULES_H
#define CONVOY_RULES_H

#include "convoy.h"

/* Objects move a whole unit at a time, when their `progress` has paid for the step. A diagonal step
   costs √2 times as much, so speed is the same in every heading. */
enum { STRAIGHT_STEP = 12, DIAGONAL_STEP = 17 };

/* 42, 83 and 167 units a second. */
enum { SLOW = 10, FAST = 20, SHOT_SPEED = 40 };

enum { ALIEN_POINTS = 250, ADVANCE_POINTS = 10, ADVANCE_UNITS = 16, ARRIVAL_POINTS = 1000 };

/* Between shots while fire is held: longer than a tap lasts. */
enum { RELOAD_TICKS = 12 };

/* How long the master stays slow after a bump or a push. */
enum { CONTACT_TICKS = 12 };

/* kinds.c: the tables. */

/* Kinds that meet others in the same way share a role. */
enum role {
    ROLE_NONE,
    ROLE_WALKER,
    ROLE_FLYER,
    ROLE_MINE,
    ROLE_FLAME,
    ROLE_TILE,
    ROLE_GLASS,
    ROLE_BRICK,
    ROLE_BARREL,
    ROLE_BLOCK,
    ROLE_MASTER,
    ROLE_SPARE,
    ROLE_LASERTRON,
    ROLE_SHOT,
    ROLES
};

struct kind_rules {
    const char *name;
    uint8_t role;
    uint8_t speed;                                    /* unless the road file says otherwise */
    uint8_t slide;                                    /* units that a shot moves it */
    uint8_t least_wait, most_wait;                    /* ticks between an alien's turns */
    void (*think)(struct state *, struct object *);   /* each tick, before it moves */
    void (*blocked)(struct state *, struct object *); /* when a step is refused or its range ends */
};

/* What comes of a step into another object. A step that would meet several meets the last in this
   list first, so a wall saves the master from the flame beside it. */
enum meeting { PASS, DIE, KILL, BOTH_DIE, PUSH, ADVANCE, STOP, STRIKE, DESTROY };

extern const struct kind_rules kind_rules[KINDS];
extern const uint8_t meetings[ROLES][ROLES]; /* by the mover's role, then the other's */

/* One step in each heading. */
extern const struct step { int8_t x, y; } heading_steps[HEADINGS];

/* sums.c: small questions. */

uint8_t role_of(const struct object *object);
bool is_alien(const struct object *object);
bool is_vorton(const struct object *object);

/* The same as abs, which a freestanding compiler need not have. */
int magnitude(int value);

bool on_road(int x, int y);

/* Whether the Lasertron could not get past something at this x. */
bool in_centre_lane(uint8_t x);

bool is_diagonal(uint8_t heading);

/* A heading after some eighths of a turn clockwise, or anticlockwise if they are negative. */
uint8_t turned(uint8_t heading, int eighths);

/* 0 on the first lap, 1 on the second, and 2 from then on. */
uint8_t meanness(const struct state *state);

/* objects.c */

/* Makes a record, which is in the order, into a new object. Gives it its place there, and wakes it.
 */
struct object *place_object(struct state *state, int record, const struct placing *placing);

/* Raises an event if the object is on screen. */
void notice(struct state *state, const struct object *object, uint8_t event);

/* motion.c: steps. zx/motion.s is its twin. */

/* Has the ticks visit an object, until it stands still and has nothing to think about. */
void wake(struct state *state, const struct object *object);

/* Moves an object to its place in the order, after its y has changed. */
void restore_order(struct state *state, const struct object *object);

/* What the mover would meet first at (x, y), or NULL if the way is clear. */
struct object *obstacle_at(struct state *state, const struct object *mover, int x, int y);

/* Tries to move an object by one unit, with all that comes of it. */
bool try_step(struct state *state, struct object *mover, uint8_t heading);

/* One tick in the life of one object, unless it sleeps. */
void update_object(struct state *state, int record);

/* The same for all, once the master has woken those who are near. */
void update_road(struct state *state);

/* Lets blasts and sparks burn out while all else stands still. */
void fade_remains(struct state *state);

/* meetings.c */

/* Settles a meeting, and returns whether the other is now out of the mover's way. */
bool meet(struct state *state, struct object *mover, struct object *other, uint8_t heading);

/* Turns an object into a blast. */
void blow_up(struct state *state, struct object *object);

/* behaviour.c: what the table of kinds points to. */

void wander(struct state *state, struct object *alien);
void hover(struct state *state, struct object *disc);
void fade(struct state *state, struct object *remains);
void bounce(struct state *state, struct object *alien);
void reverse(struct state *state, struct object *mine);
void come_to_rest(struct state *state, struct object *object);
void vanish(struct state *state, struct object *shot);

/* The nearest of the eight headings to an offset, and to the way from one object to another. */
uint8_t nearest_heading(int x, int y);
uint8_t heading_towards(const struct object *from, const struct object *to);

/* controls.c */

/* The buttons that are down, and those of them that were not a tick ago. */
struct buttons {
    uint8_t held, pressed;
};

/* Steers the master and fires his shots. */
void control_master(struct state *state, const struct buttons *buttons);

/* What the master does when a step is refused. */
void bump(struct state *state, struct object *master);

/* The buttons that ask for a heading in direct steering. */
uint8_t buttons_for_heading(uint8_t heading);

/* hosted/mouse.c */

/* While the mouse steers, replaces the buttons with those that do what it asks. */
void read_mouse(struct state *state, const bp_frame *frame, struct buttons *buttons);

/* lap.c */

/* Restores the road, the clock and the Vortons, with the convoy at the start of a zone. */
void start_lap(struct state *state, const struct content *content, uint8_t zone);

/* The same for a road with only these objects. Those that move may sleep until the master is near.
 */
void lay_out(struct state *state, const struct placing *objects, int count, uint8_t zone,
             bool asleep);

/* Puts a brick in the convoy's way and the master beside it, so that he is free to go ahead.
   Nothing moves until the player has had a look, and presses a button. */
void park_convoy(struct state *state);

/* Whether an object is where the master or the convoy would start in a zone. */
bool in_starting_place(const struct placing *object, uint8_t zone);

/* play.c */

/* Turns the camera to the master's zone. */
void follow_master(struct state *state);

enum outcome { PLAYING, ARRIVED, LOST };

/* One tick on the road. */
enum outcome play(struct state *state, const struct buttons *buttons);

/* screens.c */

/* Starts a screen, with its first item selected. */
void show(struct state *state, enum screen screen);

/* From any zone but the first, the game is practice. */
void start_game(struct state *state, const struct content *content, uint8_t zone);

/* hosted/first_rules.c: what rules 1 have in place of menus. */

void attract_without_menus(struct state *state, const bp_frame *frame);
void end_without_menus(struct state *state, const bp_frame *frame);

/* menus.c */

/* One tick of the screen's menu. */
void work_menus(struct state *state, bp_frame *frame);

/* hosted/kept.c */

/* Raises the state's records to those that are kept. */
void recall_records(struct state *state, const bp_frame *frame);

void keep_best_zone(const struct state *state, bp_frame *frame);
void keep_high_score(const struct state *state, bp_frame *frame, bool has_risen);

/* records.c */

#define MAX_SCORE INT32_C(999999) /* what the panel has room for */

/* Keeps the records that this tick has set. The demo and other roads set none. */
void track_records(struct state *state, bp_frame *frame);

/* victory.c */

void begin_victory(struct state *state);
void celebrate(struct state *state);

/* lesson.c */

/* One tick of the lesson. */
void play_lesson(struct state *state);

/* demo.c */

/* One tick of the attract demo. */
void play_demo(struct state *state, const struct content *content);

#endif
