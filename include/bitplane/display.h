/* The display: one of three machines, the colours that it allows, and its picture. */
#ifndef BITPLANE_DISPLAY_H
#define BITPLANE_DISPLAY_H

#include <bitplane/geometry.h>

#include <stddef.h>
#include <stdint.h>

/* ZX Spectrum 48K, Atari 8-bit in ANTIC mode F, or EGA in mode 0Dh. */
typedef enum bp_machine { BP_ZX, BP_ATARI, BP_EGA } bp_machine;

/* The Atari's television system. It changes colours and clocks, never a game's speed. */
typedef enum bp_tv { BP_PAL, BP_NTSC } bp_tv;

/* Video memory and colour registers. They keep their values from frame to frame. */
typedef struct bp_display bp_display;

/* The whole picture: 256×192 on the Spectrum, 320×200 on EGA, as chosen on the Atari. */
bp_rect bp_bounds(const bp_display *display);

/* Fills the page with a colour whatever the clip, hides the players and forgets the status bar.
   Here and in all drawing, a colour is 0-15 on EGA; elsewhere 0 is paper and 1 is ink. */
void bp_clear(bp_display *display, int colour);

/* Colours the border: 0-7 on the Spectrum, a colour byte on the Atari, 0-15 on EGA. */
void bp_set_border(bp_display *display, int colour);

/* ZX Spectrum. On other machines, a machine's own calls do nothing. */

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

/* An attribute byte. Add the flags with `|`. */
#define BP_ATTRIBUTE(ink, paper) ((ink) | (paper) << 3)

/* Gives an attribute to a rectangle of cells. They start as white on black. */
void bp_set_attributes(bp_display *display, bp_rect cells, int attribute);

/* Atari. A colour byte is hue × 16 + an even luma, as it looks on PAL. */

/* Colours `count` lines from line `y`. Ink has the paper's hue and a luma (0-14) of its own.
   Lines start as white on black. */
void bp_set_line_colours(bp_display *display, int y, int count, int paper, int ink_luma);

/* EGA. */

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

/* Shows the page just drawn and sends drawing to the other one. A game that never flips draws
   on the page that is shown. */
void bp_flip(bp_display *display);

/* Shows pixels of value `index` in one of EGA's 16 colours. */
void bp_set_palette(bp_display *display, int index, int colour);

/* The number of steps from full colour to black. */
enum { BP_FADE_STEPS = 4 };

/* Darkens the palette by 0 to BP_FADE_STEPS steps, through EGA's own colours. */
void bp_set_fade(bp_display *display, int steps);

/* For tests and tools. The host does all of this for a game. */

/* What to make. Zero means the default. Only the Atari has a choice of size: 256 or 320 pixels
   (the default) by up to 240 lines in steps of 8 (192 by default). */
typedef struct bp_mode {
    bp_machine machine;
    int width, height;
    bp_tv tv;
} bp_mode;

/* A blank display, or NULL if the machine has no such mode or memory ran out. */
bp_display *bp_display_new(bp_mode mode);

/* Frees a display. NULL is allowed. */
void bp_display_free(bp_display *display);

/* Brings `pixels` (0xFFRRGGBB, row after row, the size of bp_bounds) up to date and returns how
   many cells that took. Only cells that changed since the last call are written, so pass the
   same buffer each time. `tick` times the Spectrum's flash. */
int bp_present(bp_display *display, uint32_t tick, uint32_t *pixels);

/* Writes video memory in the machine's own layout and returns its size; with NULL, the size
   alone. That is a .scr file, the Atari's bitmap, or EGA's planes B, G, R, I of 64 KiB each. */
size_t bp_dump_vram(const bp_display *display, uint8_t *bytes);

#endif
