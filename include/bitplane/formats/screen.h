/* Whole screens: the machines' own files, and programs that show a screen on the real thing. */
#ifndef BITPLANE_FORMATS_SCREEN_H
#define BITPLANE_FORMATS_SCREEN_H

#include <bitplane/formats/sprite.h>

/* A whole screen. It is 256×192 on the Spectrum, 320×200 on EGA, and 320 or 256 by up to 240 on the
   Atari. */
typedef struct bp_screen {
    bp_machine machine;
    bp_sprite picture;  /* one frame, without a mask */
    uint8_t paper, ink; /* the Atari's colour bytes; only the ink's luma counts */
    bool coloured;      /* if not, a .gr8 has no colour bytes and is drawn white on black */
} bp_screen;

/* Converts a picture as bp_make_picture does. It must have the size of a screen of the recipe's
   machine. For the Atari, a picture of just two colours also sets `paper` and `ink`. */
bool bp_make_screen(bp_job *job, const bp_image *image, const bp_recipe *recipe, bp_screen *screen);

/* Draws a screen without its border. Flashing cells have their first colours, and an Atari screen
   has PAL's. */
bool bp_screen_image(bp_job *job, const bp_screen *screen, bp_image *image);

/* Shows which cells of a picture have more colours than the Spectrum can show. The picture is drawn
   three times as large, with those cells framed and all others dimmed. */
bool bp_draw_clashes(bp_job *job, const bp_image *image, bp_image *picture);

/* Reads a .scr, which may have a +3DOS header or lack attributes. */
bool bp_read_scr(bp_job *job, bp_bytes file, bp_screen *screen);

/* Writes a .scr. Like the other writers of screens, it refuses a screen of another machine. */
bool bp_write_scr(bp_job *job, const bp_screen *screen, bp_bytes *file);

/* Reads the first screen on a .tap. */
bool bp_read_tap(bp_job *job, bp_bytes file, bp_screen *screen);

/* Writes a .tap that loads and shows a screen. The tape keeps ten characters of the name. */
bool bp_write_tap(bp_job *job, const bp_screen *screen, const char *name, bp_bytes *file);

/* Reads a .gr8 whose lines are 320 or 256 pixels wide. With a width of 0 they are 320, unless only
   256 suits the file's size. */
bool bp_read_gr8(bp_job *job, bp_bytes file, int width, bp_screen *screen);

/* Writes a .gr8. */
bool bp_write_gr8(bp_job *job, const bp_screen *screen, bp_bytes *file);

/* Reads the screen back out of an .xex from bp_write_xex. */
bool bp_read_xex(bp_job *job, bp_bytes file, bp_screen *screen);

/* Writes an Atari program that shows a screen. */
bool bp_write_xex(bp_job *job, const bp_screen *screen, bp_bytes *file);

/* Reads the 32,000 bytes of an EGA screen: whole planes B, G, R, I. */
bool bp_read_ega_screen(bp_job *job, bp_bytes file, bp_screen *screen);

/* Writes an EGA screen. */
bool bp_write_ega_screen(bp_job *job, const bp_screen *screen, bp_bytes *file);

#endif
