/* The title's name, which builds itself out of blocks. Each of them crumbles in reverse.

   zx/letters.c does the same a part at a time. A change here needs the same change there. */
#include "view.h"

/* Far to near and bottom to top, so that each block covers the right sides of the others. */
void draw_letter(bp_display *display, uint8_t letter, uint8_t ticks) {
    int left = (NAME_COLUMN + letter * LETTER_CELLS) * CELL + FIRST_BLOCK_X;
    for (int column = LETTER_COLUMNS - 1; column >= 0; column--) {
        for (int level = 0; level < LETTER_ROWS; level++) {
            if (name_blocks[LETTER_ROWS - 1 - level][letter * (LETTER_COLUMNS + 1) + column] ==
                ' ') {
                continue;
            }
            int columns_to_come = (LETTERS - letter) * LETTER_COLUMNS - 1 - column;
            int whole_at = TITLE_BUILT - columns_to_come * COLUMN_DELAY -
                           (LETTER_ROWS - 1 - level) * ROW_DELAY;
            int frame = ticks < whole_at ? 1 + (whole_at - 1 - ticks) / BLOCK_PACE : 0;
            if (frame < title_block_sprite.frames) {
                bp_draw_sprite(display, &title_block_sprite, frame, left + column * BLOCK_LENGTH,
                               FIRST_BLOCK_Y - column * BLOCK_LENGTH / 2 - level * BLOCK_HEIGHT);
            }
        }
    }
}
