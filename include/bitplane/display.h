/* The display of each of the three machines, and its colours.

   In all drawing, a colour is 0-15 on EGA. On the Spectrum and the Atari, 0 is paper and 1 is ink,
   and separate calls say what those look like. A call that is for one machine does nothing on the
   others. */
#ifndef BITPLANE_DISPLAY_H
#define BITPLANE_DISPLAY_H

#include <bitplane/geometry.h>

#include <stddef.h>
#include <stdint.h>

/* ZX Spectrum 48K, Atari 8-bit in ANTIC mode F, or EGA in mode 0Dh. */
typedef enum bp_machine { BP_ZX, BP_ATARI, BP_EGA } bp_machine;

/* The Atari's television system. It changes colours and clocks, never a game's speed. */
typedef enum bp_tv { BP_PAL, BP_NTSC } bp_tv;

/* A machine's video memory and colour registers, which keep their values from one `draw` to the
   next. The host owns a game's display. */
typedef struct bp_display bp_display;

/* The rectangle of the whole picture: 256×192 on the Spectrum, 320×200 on EGA, and the game's own
   size on the Atari. */
bp_rect bp_bounds(const bp_display *display);

/* Fills the whole picture with a colour, whatever the clip is. It also hides the Atari's players,
   and makes the next bp_show_status draw the whole bar. */
void bp_clear(bp_display *display, int colour);

/* Colours the border: 0-7 on the Spectrum, a colour byte on the Atari, 0-15 on EGA. */
void bp_set_border(bp_display *display, int colour);

/* ZX Spectrum. Each cell of 8×8 pixels has an attribute: a byte with its ink and paper colours. */

/* The Spectrum's colours, and the two flags of an attribute. */
enum {
    BP_ZX_BLACK,
    BP_ZX_BLUE,
    BP_ZX_RED,
    BP_ZX_MAGENTA,
    BP_ZX_GREEN,
    BP_ZX_CYAN,
    BP_ZX_YELLOW,
    BP_ZX_WHITE,
    BP_ZX_BRIGHT = 0x40,
    BP_ZX_FLASH = 0x80
};

/* Makes an attribute from two Spectrum colours. Add BP_ZX_BRIGHT or BP_ZX_FLASH with `|`. */
#define BP_ATTRIBUTE(ink, paper) ((ink) | (paper) << 3)

/* Gives an attribute to a rectangle, which is measured in cells. It is cut off at the picture's
   edges, but not by the clip. All cells start as white on black. */
void bp_set_attributes(bp_display *display, bp_rect cells, int attribute);

/* Atari. A colour byte is 16 × a hue (0-15) + a luma, or brightness (an even 0-14). Hues are
   PAL's. */

/* Sets the colours of `count` lines of pixels, from line `y` down. `paper` is a colour byte. Ink
   always has the paper's hue, so you choose only its luma. All lines start as white on black. */
void bp_set_line_colours(bp_display *display, int y, int count, int paper, int ink_luma);

/* EGA. It has two pages of video memory, and a palette of 16 colours. */

/* EGA's colours. */
enum {
    BP_EGA_BLACK,
    BP_EGA_BLUE,
    BP_EGA_GREEN,
    BP_EGA_CYAN,
    BP_EGA_RED,
    BP_EGA_MAGENTA,
    BP_EGA_BROWN,
    BP_EGA_LIGHT_GREY,
    BP_EGA_DARK_GREY,
    BP_EGA_LIGHT_BLUE,
    BP_EGA_LIGHT_GREEN,
    BP_EGA_LIGHT_CYAN,
    BP_EGA_LIGHT_RED,
    BP_EGA_LIGHT_MAGENTA,
    BP_EGA_YELLOW,
    BP_EGA_WHITE
};

/* Shows the page just drawn and sends drawing to the other one. A game that never flips draws on
   the page that is shown. */
void bp_flip(bp_display *display);

/* Changes the palette, so that all pixels that were drawn in colour `index` show as `colour`. Both
   are 0-15. */
void bp_set_palette(bp_display *display, int index, int colour);

/* The number of steps from full colour to black. */
enum { BP_FADE_STEPS = 4 };

/* Darkens the whole picture, using only EGA's own colours. 0 is full colour, and BP_FADE_STEPS is
   black. */
void bp_set_fade(bp_display *display, int steps);

/* For tests and tools. The host does all of this for a game. */

/* A kind of display. Zero in a member means its default. Only the Atari has a choice of size: its
   width is 256 or 320 (the default), and its height is a multiple of 8 up to 240 (192 by
   default). */
typedef struct bp_mode {
    bp_machine machine;
    int width, height;
    bp_tv tv;
} bp_mode;

/* Makes a blank display, which you must free with bp_display_free. Returns NULL if the machine has
   no such mode, or memory ran out. */
bp_display *bp_display_new(bp_mode mode);

/* Frees a display. NULL is allowed. */
void bp_display_free(bp_display *display);

/* Turns the display into `pixels`: 0xFFRRGGBB each, row after row, for the size of bp_bounds. It
   writes only the cells that changed since the last call, so pass the same buffer each time.
   Returns how many cells it wrote. `tick` is the game's tick, which times the Spectrum's flash. */
int bp_present(bp_display *display, uint32_t tick, uint32_t *pixels);

/* Copies video memory to `bytes` in the machine's own layout, and returns its size. Pass NULL to
   get only the size. The layout is that of a .scr file, the Atari's bitmap, or EGA's planes B, G,
   R, I of 64 KiB each. */
size_t bp_dump_vram(const bp_display *display, uint8_t *bytes);

#endif
