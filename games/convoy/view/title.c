/* The title. */
#include "view.h"

enum { PICTURE_ROW = NAME_ROWS, COLOUR_TICKS = 25 };

/* clang-format off */
const char name_blocks[LETTER_ROWS][NAME_WIDTH] = {
    " ######   ######  ###   ## ###  ###  ######  ###  ###",
    "######## ######## ###   ## ###  ### ######## ###  ###",
    "###  ### ###  ### ####  ## ###  ### ###  ### ###  ###",
    "###      ###  ### ##### ## ###  ### ###  ### ###  ###",
    "###      ###  ### ######## ###  ### ###  ### ########",
    "###      ###  ### ########  ##  ##  ###  ###  ###### ",
    "###      ###  ### ## #####  ######  ###  ###   ####  ",
    "###  ### ###  ### ##  ####   ####   ###  ###   ####  ",
    "######## ######## ##   ###   ####   ########   ####  ",
    " ######   ######  ##   ###    ##     ######    ####  ",
};
/* clang-format on */

/* In the picture's sky. */
static void draw_high_score(bp_display *display, int32_t score) {
    enum { WIDTH = 14 };
    struct line line;
    start_line(&line, "HIGH SCORE ");
    add_number(&line, (uint32_t)score, SCORE_DIGITS);
    clear_cells(display, CYAN, 0, PICTURE_ROW, WIDTH, 1);
    bp_draw_text(display, &text_font, CELL, PICTURE_ROW * CELL + 1, INK, line.text);
}

/* Once the name stands, the colours go round. */
static void colour_name(bp_display *display, uint8_t turn) {
    static const uint8_t COLOURS[LETTERS] = {RED, MAGENTA, YELLOW, GREEN, CYAN, WHITE};
    for (uint8_t column = NAME_COLUMN; column < NAME_COLUMN + LETTERS * LETTER_CELLS;
         column += LETTER_CELLS) {
        colour_cells(display, COLOURS[turn], column, 0, LETTER_CELLS, NAME_ROWS);
        turn = turn == LETTERS - 1 ? 0 : (uint8_t)(turn + 1);
    }
}

void draw_title(bp_display *display, const struct state *state) {
    uint8_t built = state->screen_ticks < TITLE_BUILT ? (uint8_t)state->screen_ticks : TITLE_BUILT;
    uint8_t turn = (uint8_t)bp_cycle(state->screen_ticks - built, COLOUR_TICKS, LETTERS);
    if (bp_begin_part(display, (uint16_t)(turn << 8 | built))) {
        blank_screen(display);
        colour_name(display, turn);
        for (uint8_t letter = 0; letter < LETTERS; letter++) {
            draw_letter(display, letter, built);
        }
        bp_draw_sprite(display, &title_picture, 0, 0, PICTURE_ROW * CELL);
        if (state->high_score > 0 && !FIRST_RULES(state)) {
            draw_high_score(display, state->high_score);
        }
        bp_end_part(display);
    }
    if (FIRST_RULES(state)) {
        draw_prompts_without_menu(display, state);
    } else {
        draw_bar(display, state);
    }
}
