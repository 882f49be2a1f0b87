/* How Dot Hunt shares out the Atari's time. The cursor comes first, then the arrows, and `draw`
   runs only as often as the rest of the picture needs. */
#include "view/view.h"

/* field.inc must change with these. */
typedef char check_layout[(sizeof(struct mover) == 5) & (offsetof(struct field, arrows) == 105) &
                          (offsetof(struct hunt, field) == 56)];

/* In play, little but the clock changes, and that only every nine ticks. */
enum { CALM_TICKS = 9 };

/* Erasing the sight lines means composing the whole field, so that starts before play goes on. */
enum { ERASING_TICKS = 15 };

extern bool sight_lines_wanted;
void erase_sight_lines(void);
bool turn_arrows(void);

/* Play has gone on undisturbed since the last picture. */
static bool is_settled;

void bp8_after_tick(void) {
    static uint8_t x, y;
    if (now.field.cursor.x != x || now.field.cursor.y != y) {
        x = now.field.cursor.x;
        y = now.field.cursor.y;
        bp8_move_player(PLAYER_CURSOR, x - PLAYER_WIDTH / 2, y - CURSOR_HEIGHT / 2);
    }
}

static void decide_on_sight_lines(void) {
    bool were_wanted = sight_lines_wanted;
    sight_lines_wanted =
        now.screen == SCREEN_FOUND &&
        now.screen_age + ERASING_TICKS < (now.field.live ? FOUND_TICKS : CLEARED_TICKS);
    if (were_wanted && !sight_lines_wanted) {
        erase_sight_lines();
    }
}

void bp8_spare_time(void) {
    uint8_t ticks_left = CALM_TICKS;
    decide_on_sight_lines();
    while (turn_arrows()) {
        bp8_catch_up();
        if (--ticks_left == 0 || now.screen != SCREEN_PLAY || now.lock || !is_settled) {
            is_settled = now.screen == SCREEN_PLAY && !now.lock;
            return;
        }
    }
    is_settled = false;
}
