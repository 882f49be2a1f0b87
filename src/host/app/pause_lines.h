/* The lines of the pause menu's pages, for pause.c and pause_words.c. */
#ifndef HOST_PAUSE_LINES_H
#define HOST_PAUSE_LINES_H

#include "host/app/pause.h"

typedef enum item {
    RESUME,
    OPTION, /* and one after it for each more */
    CONTROLS_PAGE = OPTION + BP_MAX_OPTIONS,
    VOLUME,
    SOUND,
    TELEVISION,
    SCALING,
    FULLSCREEN,
    RESTART,
    QUIT,
    ITEMS
} item;

/* The lines of the controls page after the buttons. */
enum { DEFAULTS_LINE = BUTTONS, BACK_LINE, CONTROL_LINES };

/* With two players, this one comes before Back. */
enum { PLAYER_LINE = BACK_LINE };

/* The lines of a page that asks a question. */
enum { YES, NO, ANSWERS };

/* Lists the main page's items for this game, and returns how many there are. */
int bp_list_pause_items(const bp_pause *menu, int *items);

/* What a control must be bound to, to press a button of the player on show. */
static inline unsigned binding_for(const bp_pause *menu, int control, int button) {
    return BP_PLAYER(1 + (menu->is_second && control < PAD_A), 1 << button);
}

#endif
