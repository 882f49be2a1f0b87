/* The pause menu. It changes settings, and tells its caller of anything else that was chosen. */
#ifndef HOST_PAUSE_H
#define HOST_PAUSE_H

#include "host/app/panel.h"
#include "host/app/stored/settings.h"

typedef enum bp_pause_page {
    PAGE_MAIN,
    PAGE_CONTROLS,
    PAGE_WAITING, /* for a control to bind */
    PAGE_RESTART,
    PAGE_WELCOME /* over a game that was left unfinished */
} bp_pause_page;

typedef enum bp_pause_result {
    PAUSE_STAYS,
    PAUSE_CHANGED, /* the settings */
    PAUSE_RESUME,
    PAUSE_RESTART,
    PAUSE_TITLE, /* in place of the unfinished game */
    PAUSE_QUIT
} bp_pause_result;

typedef struct bp_pause {
    const bp_game *game;
    bp_settings *settings;
    const bp_device *device;
    const bp_control_names *names; /* of player 1's controls on that device */
    bool can_quit, can_scale, can_fill_screen;
    bool has_rewind_button; /* on the screen, for a mouse too */
    bool has_wheel;         /* on the mouse */
    bool is_recording;      /* it is only watched, so quitting is all that can be done to it */
    void (*name_control)(int control, char *name);
    bp_pause_page page;
    int selected;
    bool is_second; /* the controls on show are player 2's */
    bool asked;     /* "Quit" has been chosen once, and needs to be chosen again */
} bp_pause;

void bp_pause_open(bp_pause *menu, bp_pause_page page);

/* A control went down. */
bp_pause_result bp_pause_press(bp_pause *menu, int control);

/* Moves the selection, as the pointer does. */
void bp_pause_select(bp_pause *menu, int line);

void bp_pause_describe(const bp_pause *menu, bp_panel *panel);

#endif
