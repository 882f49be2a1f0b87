/* The signboard in the scenery's top left corner, which says what to do where the master is. */
#include "view.h"

enum { BOARD_COLUMNS = 15, BOARD_ROWS = 4, TEXT_X = 3, TEXT_Y = 4 };

static const bp_rect BOARD = {0, 0, (BOARD_COLUMNS * CELL), (BOARD_ROWS * CELL)};

/* The last of the zone's signs that he has come to; once he has been beyond the zone, that is the
   last of all. None stays up after the Lasertron has passed them all. */
static const struct sign *sign_on_show(const struct state *state, const struct content *content) {
    const struct sign *reached = NULL;
    const struct sign *sign = content->signs;
    int last_y = 0;
    for (uint8_t left = content->sign_count; left > 0; left--, sign++) {
        if (zone_at(sign->y) == state->zone) {
            last_y = sign->y;
            if (sign->y <= state->objects[state->master].y || state->zone > state->furthest_zone) {
                reached = sign;
            }
        }
    }
    return reached && state->objects[LASERTRON].y <= last_y ? reached : NULL;
}

void draw_sign(bp_display *display, const struct state *state, const struct content *content) {
    const struct sign *sign = sign_on_show(state, content);
    if (sign && bp_begin_part(display, (uint16_t)sign->y)) {
        clear_cells(display, AS_PAPER(YELLOW), 0, 0, BOARD_COLUMNS, BOARD_ROWS);
        bp_draw_box(display, BOARD, INK);
        bp_draw_text(display, &text_font, TEXT_X, TEXT_Y, INK, sign->text);
        bp_end_part(display);
    }
}
