/* Menus that work with keys, a pad, a mouse and a finger, and the names of the player's controls.
   These calls only handle the input: the game draws its menus itself. In a game for two, either
   player can work them. When a click chooses something, the next screen does not see that click,
   nor the second half of a double click. */
#ifndef BITPLANE_MENU_H
#define BITPLANE_MENU_H

#include <bitplane/display.h>
#include <bitplane/frame.h>

/* Runs a menu for one tick, and returns true if the player chose the item `*selected`. `items` are
   the rectangles of up to 255 items, in a column, a row or a grid. Keep `*selected` in the state. A
   direction selects the next item that way, and wraps round at the end. The pointer selects the
   item under it. Fire, jump, start or a click on an item chooses it; a click elsewhere does
   nothing. To be easy to tap on a phone, an item should be about 40 pixels high on a picture that
   is 320 wide. */
bool bp_menu(bp_frame *frame, const bp_rect *items, int count, uint8_t *selected);

/* For a screen that only waits for the player. Returns true if they press fire, jump or start, or
   click anywhere. */
bool bp_go_on(bp_frame *frame);

/* Returns true if the player asks to go back to the previous screen. For as long as every tick
   calls this, Esc and the pad's B do only that, in place of pausing or pressing a button. */
bool bp_go_back(bp_frame *frame);

/* Returns the character that was typed for this tick, or 0. It is printable ASCII, or '\b' to
   erase. For as long as every tick calls this, keys type in place of pressing buttons. The arrows
   still press theirs, and Enter is BP_START. */
char bp_typed(bp_frame *frame);

/* Lets the player edit a name for one tick, and returns true when they confirm it, as for bp_go_on.
   Keep `name` in the state; `size` is its size in bytes, including the final zero. Without a
   keyboard, up and down change the last letter, right adds one and left erases one. */
bool bp_edit_name(bp_frame *frame, char *name, int size);

/* The host's own controls, for bp_control_name. A game never sees them pressed. */
enum { BP_PAUSE = 256, BP_REWIND = 512 };

/* Names the control that presses a button: "Space", "A", "Click" or "Tap". The name follows the
   device that the player used last, and any remapping. For several directions at once, it is one
   word for them all: "Arrows", "D-pad" or "Mouse". It is "" if the device has no such control. A
   name has up to 11 letters, and stays valid until `draw` returns. When the names change, the host
   blanks the display, so that no old name stays on it. */
const char *bp_control_name(const bp_display *display, unsigned buttons);

/* Tells the player how to choose or go on, in up to 17 letters: "Press Space", "Press A", "Click"
   or "Tap". */
const char *bp_prompt(const bp_display *display);

#endif
