/* How a game describes itself to the host. The host is the part of Bitplane that runs the game. It
   supplies main(), the window, sound, flags, recording, rewind, the pause menu and the store. */
#ifndef BITPLANE_GAME_H
#define BITPLANE_GAME_H

#include <bitplane/display.h>
#include <bitplane/frame.h>
#include <bitplane/job.h>

/* The line of JSON that --state and --trace print. A game's `report` function adds to it with the
   bp_report_ calls. Inside an array, pass NULL as the key. */
typedef struct bp_report bp_report;

/* Adds a number to the report. */
void bp_report_number(bp_report *report, const char *key, int64_t number);

/* Adds UTF-8 text to the report. */
void bp_report_text(bp_report *report, const char *key, const char *text);

/* Opens a JSON object, which bp_report_end closes. Objects and arrays can nest 16 deep. */
void bp_report_object(bp_report *report, const char *key);

/* Opens a JSON array, which bp_report_end closes. */
void bp_report_array(bp_report *report, const char *key);

/* Closes the innermost object or array. */
void bp_report_end(bp_report *report);

/* A setting that the player can choose. It becomes the flag --NAME CHOICE and a line of the pause
   menu. The host stores and records the choice, and `tick` finds it in the frame's `options`. Names
   and choices are single words in lower case. */
typedef struct bp_option {
    const char *name, *help;
    const char *choices[8]; /* the first is the default */
} bp_option;

/* A flag of the game's own that takes a file: --NAME FILE. If it is named "levels", --watch reloads
   its file. */
typedef struct bp_file_flag {
    const char *name, *help;
    /* Reads the file at `path` into the content, or returns false with the job's error set. Memory
       from `job` lasts as long as the content. The host calls these after `prepare`, in the order
       of `file_flags`. */
    bool (*use)(void *content, const char *path, bp_job *job);
    bool exits; /* the flag writes a file, and the game is not played */
} bp_file_flag;

/* Put this around a file flag's `use` if that needs <bitplane/formats.h>. In builds that lack the
   formats, such as the web's, it gives NULL, and the flag is refused. */
#ifdef BP_NO_FORMATS
#define BP_DESKTOP(function) NULL
#else
#define BP_DESKTOP(function) function
#endif

/* The numbers that --level accepts. */
typedef struct bp_level_range {
    int first, last;
} bp_level_range;

/* What a finger on the picture does. On a screen that uses <bitplane/menu.h>, it always clicks. */
typedef enum bp_touch {
    BP_TOUCH_FIRES,  /* it points, and holds BP_FIRE while it is down */
    BP_TOUCH_AIMS,   /* sliding moves the pointer just above the finger, and lifting fires */
    BP_TOUCH_IGNORED /* nothing: the game is played with the pad on the screen */
} bp_touch;

/* A game, as BP_GAME describes it. Only `title`, `state_size`, `tick` and `draw` are needed. */
typedef struct bp_game {
    const char *title;
    const char *help;  /* how to play, for --help */
    int rules_version; /* raise it when play changes, and keep the old way for old `rules` */

    bp_machine machine; /* ticks come at 50.08 Hz (Spectrum), 49.86 Hz (Atari) or 60 Hz (EGA) */
    int width, height;  /* the picture's size, for the Atari only: see bp_mode */
    bool pointer;       /* the game is played by pointing, so a touch screen shows no pad */

    /* The state is one struct without pointers, at most 1 MiB. It starts as zeros. `init` sets it
       up when the game starts or restarts, and after that only `tick` changes it. */
    size_t state_size;
    void (*init)(void *state, bp_frame *frame);
    void (*tick)(void *state, bp_frame *frame);
    /* Paints the state. The host calls it after a tick, with the clip and the camera reset. It may
       blank the display between calls, and a slow machine skips some calls. */
    void (*draw)(const void *state, const void *content, bp_display *display);
    /* Adds the game's keys to what --state prints. The host adds "tick", and "screen" if the game
       does not. */
    void (*report)(const void *state, const void *content, bp_report *report);

    /* Content is data that the game only reads, such as its levels. It starts as zeros. `prepare`
       fills it in before `init`, or returns false with the job's error set. */
    size_t content_size;
    bool (*prepare)(void *content, bp_job *job);
    bp_level_range (*levels)(const void *content); /* if NULL, there is only level 1 */
    /* Returns the level that is being played, which --watch restarts. On a title or an ending,
       return BP_NO_LEVEL: the host then keeps no unfinished game for the next start. */
    int (*current_level)(const void *state);

    bp_option options[BP_MAX_OPTIONS];
    bp_file_flag file_flags[8];

    bp_touch touch;
    const char *fire_label, *jump_label; /* what to call those buttons, if not "Fire" and "Jump" */

    bool two_players; /* they share the keys, and each has a pad: see BP_PLAYER */
    bool no_rewind;   /* for a contest of scores: a player cannot rewind, freeze or step */
} bp_game;

/* 1 in a build for the real Atari or Spectrum, and 0 elsewhere. Such a build has no pointer and
   plays only the newest rules. To save its memory, put code under `if (!BP_8BIT && ...)`, or size
   an array with a sum such as `160 - BP_8BIT * 112`. */
enum { BP_8BIT = 0 };

/* The program's game, which BP_GAME defines. */
extern const bp_game bp_this_game;

/* The game's name in recordings and the store, which BP_GAME defines too. */
extern const char bp_this_name[];

/* BP_GAME's arguments as text. An 8-bit build learns the names of the game's functions from it. */
extern const char bp_this_declaration[];

/* The build sets this to the name of the game's target. */
#ifndef BP_GAME_NAME
#define BP_GAME_NAME ""
#endif

/* Declares the program's game: BP_GAME(.title = "Robot", .tick = tick, ...) */
#define BP_GAME(...)                                                                               \
    const char bp_this_name[] = BP_GAME_NAME;                                                      \
    const char bp_this_declaration[] = #__VA_ARGS__;                                               \
    const bp_game bp_this_game = {__VA_ARGS__};

#endif
