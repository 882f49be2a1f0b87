/* What --help prints. It names only the keys and flags that work in this build, and its lines fit
   the 80 columns of a DOS screen. */
#include "host/run/run.h"

#include <string.h>

enum { HELP_COLUMN = 28 };

static bool has_window(const bp_backend *backend) {
    return backend->open && !backend->takes_planes;
}

static bool is_listed(const bp_run *run, int flag) {
    const bp_game *game = run->game;
    int levels = bp_find_file_flag(game, "levels");
    switch (flag) {
    case FLAG_LIVE:
        return false;
    case FLAG_FULLSCREEN:
        return has_window(run->backend);
    case FLAG_WATCH:
        return levels >= 0 && game->file_flags[levels].use;
    case FLAG_SCREENSHOT:
        return run->backend->write_screenshot;
    case FLAG_GIF:
        return run->backend->begin_gif;
    case FLAG_PORTABLE:
        return !run->backend->takes_planes;
    default:
        return flag < FLAG_FILES || game->file_flags[flag - FLAG_FILES].use;
    }
}

static void print_flags(const bp_run *run, int first, int end) {
    for (int flag = first; flag < end; flag++) {
        bp_flag_text text = bp_describe_flag(run->game, flag);
        if (!text.name || !is_listed(run, flag)) {
            continue;
        }
        int width = printf("  --%s %s", text.name, text.value ? text.value : "");
        if (flag >= FLAG_OPTIONS && flag < FLAG_FILES) {
            const bp_option *option = &run->game->options[flag - FLAG_OPTIONS];
            for (int i = 0; i < bp_choice_count(option); i++) {
                width += printf("%s%s", i ? "|" : "", option->choices[i]);
            }
        }
        printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "",
               text.help ? text.help : "");
    }
}

static void print_keys(const bp_run *run) {
    const bp_game *game = run->game;
    const char *fire = game->fire_label ? game->fire_label : "Fire";
    const char *jump = game->jump_label ? game->jump_label : "Jump";
    bool two = game->two_players;
    bool space_jumps = game->machine == BP_EGA;
    const struct {
        bool works;
        const char *keys, *second_players, *action;
    } lines[] = {
        {!two, "Arrows or WASD", NULL, "Move"},
        {!two, space_jumps ? "X or Ctrl" : "Space or X", NULL, fire},
        {!two, space_jumps ? "Space or Z" : "Z", NULL, jump},
        {two, "WASD", "arrows", "Move"},
        {two, space_jumps ? "F or left Ctrl" : "Space or F", "K", fire},
        {two, space_jumps ? "Space or G" : "G", "L", jump},
        {true, "Enter", NULL, "Start"},
        {true, "Esc", NULL, "Pause, and open the menu"},
        {!game->no_rewind, "Backspace", NULL, "Rewind, while you hold it"},
        {has_window(run->backend), "F11", NULL, "Fill the screen"},
        {run->backend->write_screenshot, "F2", NULL, "Save a screenshot"},
        {run->backend->begin_gif, "F3", NULL, "Save the last 10 seconds as a GIF"},
        {true, "F4", NULL, "Turn --overlay on or off"},
        {!game->no_rewind, "F7, F8", NULL, "Freeze the game, and step it by one tick"},
    };
    puts("\nKeys:");
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        if (lines[i].works) {
            printf("  %-*s%s", HELP_COLUMN - 1, lines[i].keys, lines[i].action);
            printf(lines[i].second_players ? " (player 2: %s)\n" : "\n", lines[i].second_players);
        }
    }
}

void bp_print_help(const bp_run *run) {
    const char *help = run->game->help;
    printf("Usage: %s [FLAG...]\n\n%s\n", run->name, run->game->title);
    if (help && help[0]) {
        printf("%s%s", help, help[strlen(help) - 1] == '\n' ? "" : "\n");
    }
    if (run->backend->open) {
        print_keys(run);
    }
    puts("\nPlaying:");
    print_flags(run, FLAG_OPTIONS, FLAGS);
    print_flags(run, 0, FLAG_WATCH);
    puts("\nMaking a game:");
    print_flags(run, FLAG_WATCH, FLAG_HEADLESS);
    puts("\nScripting:");
    print_flags(run, FLAG_HEADLESS, FLAG_OPTIONS);
    printf("\nExamples:\n"
           "  %s --record run.txt\n"
           "  %s --headless --input run.txt %s\n"
           "  echo 50 right+fire | %s --headless --level 1 --input - --state\n",
           run->name, run->name, run->backend->begin_gif ? "--gif run.gif" : "--wav run.wav",
           run->name);
}
