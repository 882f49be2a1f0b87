/* What the host has to do with <bitplane/menu.h>. */
#ifndef CORE_MENU_H
#define CORE_MENU_H

#include <bitplane/menu.h>

/* The bits of a frame's `page`. */
enum { PAGE_IS_MENU = 1, PAGE_GOES_BACK = 2, PAGE_WAS_CLICKED = 4, PAGE_TAKES_TEXT = 8 };

/* How far up BP_PLAYER puts the second player's buttons. */
enum { SECOND_PLAYER_SHIFT = 16 };

enum { CONTROL_NAME_SIZE = 12, NAMED_BUTTONS = 10 };

/* The host sets a pair of these in the display, one for each player. It has no padding, so it can
   be compared. */
typedef struct bp_control_names {
    char buttons[NAMED_BUTTONS][CONTROL_NAME_SIZE]; /* by bit number */
    char directions[CONTROL_NAME_SIZE];
    char prompt[sizeof "Press " - 1 + CONTROL_NAME_SIZE];
} bp_control_names;

/* The names of the default keys. */
const bp_control_names *bp_usual_names(bp_machine machine, bool two_players);

#endif
