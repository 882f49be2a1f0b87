/* How Dot Hunt shares out the Atari's time. The cursor and the clock come first, then the arrows,
   and `draw` runs only when the rest of the picture changes. */
#include "view/view.h"

/* field.inc must change with these. */
typedef char check_layout[(sizeof(struct mover) == 5) & (offsetof(struct field, arrows) == 105) &
                          (offsetof(struct hunt, field) == 56)];

/* The assembler in this folder has these. */
enum sights { HIDDEN, RESTING, MARCHING };
extern uint8_t sight_lines;
void erase_sight_lines(void);
void shorten_clock(void);
bool turn_arrows(void);

/* Erasing the sight lines means composing the whole field, so that starts before play goes on. */
enum { ERASING_TICKS = 15 };

/* With more lines than this, their steps would be too seldom to look like marching. */
enum { MOST_MARCHING = 20 };

void bp8_after_tick(void) {
    static uint8_t x, y;
    if (now.field.cursor.x != x || now.field.cursor.y != y) {
        x = now.field.cursor.x;
        y = now.field.cursor.y;
        bp8_move_player(PLAYER_CURSOR, x - PLAYER_WIDTH / 2, y - CURSOR_HEIGHT / 2);
    }
}

static void pace_sight_lines(void) {
    uint8_t age = (uint8_t)now.screen_age;
    uint8_t last = now.field.live ? FOUND_TICKS - ERASING_TICKS : CLEARED_TICKS - ERASING_TICKS;
    if (now.screen != SCREEN_FOUND || age >= last) {
        if (sight_lines) {
            erase_sight_lines();
        }
        sight_lines = HIDDEN;
    } else if (age < BURST_TICKS || now.field.arrow_count > MOST_MARCHING) {
        sight_lines = RESTING;
    } else {
        sight_lines = MARCHING;
    }
}

/* While this stays the same, so does all that `draw` is needed for. RESTLESS never does. */
enum { RESTLESS = 0, HURRYING = 64, LOOKING = 128 };

static uint8_t picture_key(void) {
    if (now.screen == SCREEN_PLAY && !now.lock) {
        return is_hurrying() ? now.time | HURRYING : now.time;
    }
    if (sight_lines && now.screen_age >= BURST_TICKS) {
        return cursor_on_dot() ? LOOKING : LOOKING + 1;
    }
    return RESTLESS;
}

static uint8_t key_drawn;

/* draw_arrows calls this. */
void note_picture(void) {
    key_drawn = picture_key();
}

void bp8_spare_time(void) {
    uint8_t key;
    do {
        if (now.screen == SCREEN_PLAY && !sight_lines) {
            shorten_clock();
        } else {
            pace_sight_lines();
        }
        if (!turn_arrows()) {
            return;
        }
        bp8_catch_up();
        key = picture_key();
    } while (key != RESTLESS && key == key_drawn);
}
