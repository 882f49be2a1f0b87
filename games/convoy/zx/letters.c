/* The twin of ../view/letters.c. A letter has too many blocks for the list of calls, so it is a
   group, which paints only those blocks that are near the cells being composed. */
#include "picture/groups.h"
#include "view/view.h"

/* The width and height of a block's sprite, and how long its crumbled frames last together. */
enum { BLOCK_SIZE = 16, CRUMBLING = 5 * BLOCK_PACE };

/* From a letter's first block being whole to its last. */
enum { RISING = (LETTER_COLUMNS - 1) * COLUMN_DELAY + (LETTER_ROWS - 1) * ROW_DELAY };

struct letter {
    uint8_t number;
    uint8_t ticks_left; /* until it is whole */
};

static void paint_letter(bp_display *display, const void *what) {
    static const char *foot, *block;
    static uint8_t column, level, x;
    static int8_t y, wait, first_wait, above, below;
    const struct letter *letter = what;
    (void)display;
    x = (uint8_t)((NAME_COLUMN + letter->number * LETTER_CELLS) * CELL);
    if (bp_zx_window.right == 0) {
        bp_rect cells = {x, 0, (LETTER_CELLS * CELL), (NAME_ROWS * CELL)};
        bp_fill_box(display, cells, PAPER);
        return;
    }
    above = (int8_t)(bp_zx_window.top * CELL - BLOCK_SIZE);
    below = (int8_t)(bp_zx_window.bottom * CELL);
    x += FIRST_BLOCK_X + LETTER_COLUMNS * BLOCK_LENGTH;
    foot = name_blocks[LETTER_ROWS - 1] + letter->number * (LETTER_COLUMNS + 1) + LETTER_COLUMNS;
    first_wait = (int8_t)(letter->ticks_left - (LETTER_ROWS - 1) * ROW_DELAY);
    for (column = LETTER_COLUMNS; column-- > 0; first_wait -= COLUMN_DELAY) {
        x -= BLOCK_LENGTH;
        block = --foot;
        if (x / CELL >= bp_zx_window.right || (x + BLOCK_SIZE - 1) / CELL < bp_zx_window.left) {
            continue;
        }
        y = (int8_t)(FIRST_BLOCK_Y - column * (BLOCK_LENGTH / 2));
        wait = first_wait;
        for (level = LETTER_ROWS; level > 0 && wait <= CRUMBLING && y > above; level--) {
            if (y < below && *block != ' ') {
                bp_draw_sprite(display, &title_block_sprite,
                               wait > 0 ? (uint8_t)(wait + BLOCK_PACE - 1) / BLOCK_PACE : 0, x, y);
            }
            block -= NAME_WIDTH;
            y -= BLOCK_HEIGHT;
            wait += ROW_DELAY;
        }
    }
}

void draw_letter(bp_display *display, uint8_t letter, uint8_t ticks) {
    int left = TITLE_BUILT - (LETTERS - 1 - letter) * LETTER_COLUMNS * COLUMN_DELAY - ticks;
    struct letter drawn = {letter, left > 0 ? (uint8_t)left : 0};
    (void)display;
    if (left <= RISING + CRUMBLING) {
        bp_zx_group(paint_letter, &drawn, sizeof drawn);
    }
}
