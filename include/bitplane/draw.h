/* Drawing sprites, text, lines, boxes and circles. Positions are in pixels. Anything may lie partly
   or wholly outside the picture, and is clipped. */
#ifndef BITPLANE_DRAW_H
#define BITPLANE_DRAW_H

#include <bitplane/display.h>

/* If you make a sprite's `bytes` yourself, this many more must be readable after them, since
   drawing reads whole vectors. */
enum { BP_SPRITE_SLACK = 32 };

/* A list of frames that all have one size: an animation, a set of tiles, a font or a whole picture.
   The build makes sprites from PNG and Aseprite files.

   `bytes` holds one frame after another. A frame is columns 8 pixels wide, from left to right. A
   column is `height` mask bytes if the sprite is masked, then `height` bytes for each plane. Bit 7
   is the leftmost pixel, and a 1 in the mask keeps the background. */
typedef struct bp_sprite {
    int width, height; /* of a frame, in pixels */
    int frames;
    int planes; /* 1, or 4 for EGA: B, G, R, I. On EGA, one plane is white on black */
    bool masked;
    const uint8_t *bytes;
    const uint8_t *attributes; /* NULL, or each frame's Spectrum attributes, column by column */
} bp_sprite;

/* How a sprite's pixels combine with the screen's. BP_MASKED is (screen AND mask) OR image; if the
   sprite has no mask, it is the same as BP_COPY. The other blends ignore the mask. */
typedef enum bp_blend { BP_MASKED, BP_COPY, BP_OR, BP_XOR } bp_blend;

/* Add these to a frame's number with `|`. BP_FLIP_X mirrors the frame from left to right, and
   BP_FLIP_Y turns it upside down. It stays in the same rectangle. */
enum { BP_FLIP_X = 1 << 28, BP_FLIP_Y = 1 << 29 };

/* Sets the clip: all later drawing stays inside `window`. Returns the previous clip, so that you
   can put it back. */
bp_rect bp_set_clip(bp_display *display, bp_rect window);

/* Moves all later drawing so that the point `camera` lies at the picture's top left. Returns the
   previous camera; each `draw` starts with (0, 0). The camera does not move the clip, the colours
   of cells and lines, the status bar, or the calls that take a `scroll` of their own. */
bp_point bp_set_camera(bp_display *display, bp_point camera);

/* Begins a part of the picture that a real Atari or Spectrum can skip while it stays the same: `if
   (bp_begin_part(display, key)) { ...; bp_end_part(display); }`. If the last picture had this part
   with the same key, this returns false and keeps what the part drew then. So the key must change
   whenever the part's drawing would. On other platforms, it always returns true.

   A part must not contain another, call bp_set_player, or leave the clip changed. Only one part may
   set the colours of any line or cell. */
bool bp_begin_part(bp_display *display, uint16_t key);

/* Ends the part for which bp_begin_part returned true. */
void bp_end_part(bp_display *display);

/* Draws a frame through its mask, with its top left corner at (x, y). Frames count from 0, and one
   that the sprite lacks draws nothing. If the sprite has Spectrum attributes, they colour the
   nearest cells. */
void bp_draw_sprite(bp_display *display, const bp_sprite *sprite, int frame, int x, int y);

/* Like bp_draw_sprite, with a choice of blend. */
void bp_blit(bp_display *display, const bp_sprite *sprite, int frame, int x, int y, bp_blend blend);

/* Draws a frame's silhouette in one colour. That is the pixels that its mask covers or, if it has
   no mask, the 1 bits of its first plane. */
void bp_draw_shape(bp_display *display, const bp_sprite *sprite, int frame, int x, int y,
                   int colour);

/* Shows one of the Atari's four hardware sprites, which are called players and numbered 0-3. It
   stays over the picture until you set it again; a NULL sprite hides it. `colour` is a colour byte.
   The player shows the first 8 pixels of each of the frame's rows, at twice their width, and x is
   rounded down to an even number. A lower number covers a higher one. Ink under a player shows
   through in the player's hue. */
void bp_set_player(bp_display *display, int player, const bp_sprite *sprite, int frame, int x,
                   int y, int colour);

/* Fills a rectangle. */
void bp_fill_box(bp_display *display, bp_rect box, int colour);

/* Draws the outermost pixels of a rectangle. */
void bp_draw_box(bp_display *display, bp_rect box, int colour);

/* Draws a line, including both of its ends. Coordinates must lie within ±32,767. */
void bp_draw_line(bp_display *display, int x0, int y0, int x1, int y1, int colour);

/* Fills a circle around the pixel (x, y). It is 2 × `radius` + 1 pixels across. A radius above
   8,191 counts as 8,191, and a negative one draws nothing. */
void bp_fill_circle(bp_display *display, int x, int y, int radius, int colour);

/* Draws the outermost pixels of the circle that bp_fill_circle would fill. */
void bp_draw_circle(bp_display *display, int x, int y, int radius, int colour);

/* The order of the characters among a font's frames: ASCII from the space on, the Atari's screen
   codes (.fnt), or the order of FONTS.MNI. */
typedef enum bp_glyph_order { BP_ORDER_ASCII, BP_ORDER_ATARI, BP_ORDER_APOGEE } bp_glyph_order;

/* A font of fixed width. In any call that takes a font, NULL means the built-in one, of 8×8
   pixels. */
typedef struct bp_font {
    const bp_sprite *glyphs;
    bp_glyph_order order;
} bp_font;

/* Draws ASCII text with its top left corner at (x, y), and leaves the background between the
   letters. '\n' starts a new line at x. `colour` applies if the font has one plane and no mask; any
   other font keeps its own colours. A character that the font lacks is left blank. */
void bp_draw_text(bp_display *display, const bp_font *font, int x, int y, int colour,
                  const char *text);

/* Measures text as bp_draw_text would draw it. Returns the width of its widest line as x, and its
   height as y, in pixels. */
bp_point bp_text_size(const bp_font *font, const char *text);

/* Draws text in a box, and breaks its lines at spaces. A word that is wider than the box is broken
   too. Returns a pointer to the rest of `text`, which did not fit; that is "" if it all did. */
const char *bp_draw_wrapped(bp_display *display, const bp_font *font, bp_rect box, int colour,
                            const char *text);

/* Copies text to `lines`, with a '\n' wherever bp_draw_wrapped would break it in a box `width`
   pixels wide. You can then measure or centre it. The copy is cut off to fit in `size` bytes,
   including its final zero. */
void bp_wrap_text(const bp_font *font, int width, const char *text, char *lines, size_t size);

/* Formats text as printf does, and draws it with bp_draw_text. It is cut off after 2,047 bytes. */
void bp_print(bp_display *display, const bp_font *font, int x, int y, int colour,
              const char *format, ...) __attribute__((format(printf, 6, 7)));

/* Like bp_print, but with the middle of each line at x. */
void bp_print_centred(bp_display *display, const bp_font *font, int x, int y, int colour,
                      const char *format, ...) __attribute__((format(printf, 6, 7)));

/* Draws a number with its last digit at (x, y), so that it grows to the left. It gets zeros in
   front until it has at least `digits` digits. */
void bp_draw_number(bp_display *display, const bp_font *font, int x, int y, int colour,
                    uint32_t number, int digits);

#endif
