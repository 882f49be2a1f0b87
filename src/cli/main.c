/* The `bitplane` command: finds the subcommand and reports how it went. */
#include "base/guard.h"
#include "base/system.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/dictionary.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct command {
    const char *name;
    const char *summary;
    bool (*run)(bp_job *job, int argc, char **argv);
} commands[] = {
    {"convert", "convert screens, fonts, tiles, maps and sounds", run_convert},
    {"sprite", "cut a sheet into sprite frames, with masks", run_sprite},
    {"rotate", "turn one picture into a table of rotated copies", run_rotate},
    {"info", "say what a file is and holds", run_info},
    {"group", "list, extract and pack .STN, .VOL and .CMP archives", run_group},
    {"bake", "write an asset as C for a Bitplane game, as its build does", run_bake},
#ifndef BP_FIRST_STAGE /* which bakes the files that these need */
    {"statusbar", "draw the EGA status bar with your numbers and art", run_statusbar},
    {"unpacker", "write a routine that unpacks ZX0, for the Z80 or the 6502", run_unpacker},
    {"new", "make a small working game, ready to build", run_new},
    {"run", "build and play a game, and show each change as you save it", run_run},
#endif
};

static _Noreturn void show_help(void) {
    puts("Usage: bitplane COMMAND [ARGUMENT...]\n\n"
         "Converts pictures, sprites, fonts, maps and sounds for the ZX Spectrum, Atari 8-bit and\n"
         "EGA, and makes games for them.\n");
    for (int i = 0; i < BP_COUNT(commands); i++) {
        printf("  %-11s%s\n", commands[i].name, commands[i].summary);
    }
    puts("\nExamples:\n"
         "  bitplane convert photo.png -o photo.tap --fit cover --dither diffuse\n"
         "  bitplane sprite robot.png -o robot.asm --frame 24x24 --mask outline --syntax z80\n"
         "  bitplane rotate arrow.png -o arrow.bin\n"
         "  bitplane info title.scr\n\n"
         "'bitplane COMMAND --help' lists a command's flags, and --version prints the release.\n"
         "The exit status is 0 for success, 1 for bad input or a failure, and 2 for wrong usage.");
    finish();
}

static const struct command *find_command(const char *name) {
    for (int i = 0; i < BP_COUNT(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return &commands[i];
        }
    }
    misuse("there is no command '%s'; try 'bitplane --help'", name);
}

/* Warnings wait for the end: those about a result that never came would only hide the error. A file
   may be read more than once, so each message is kept only the first time. */
typedef struct held_warnings {
    bp_job memory;
    bp_dictionary messages;
} held_warnings;

static void hold_warning(void *user, const char *message) {
    held_warnings *held = user;
    bp_look_up(&held->memory, &held->messages, message, strlen(message));
}

static void print_warnings(const held_warnings *held) {
    for (int i = 0; i < held->messages.count; i++) {
        fprintf(stderr, "bitplane: warning: %s\n", (const char *)held->messages.words[i].key.data);
    }
}

int main(int argc, char **argv) {
    if (argc < 2) {
        misuse("a command is missing; try 'bitplane --help'");
    }
    if (!strcmp(argv[1], "help") && argc > 2) {
        find_command(argv[2])->run(&(bp_job){0}, 2, (char *[]){argv[2], "--help", NULL});
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help")) {
        show_help();
    }
    if (!strcmp(argv[1], "--version")) {
        show_version();
    }
    bp_catch_signals(false);
    bp_set_guard(GUARD_APART);
    held_warnings warnings = {0};
    bp_job job = {.warn = hold_warning, .user = &warnings};
    bool done = find_command(argv[1])->run(&job, argc - 1, argv + 1) && !job.error[0];
    bp_job_free(&job);
    bp_end_guard();
    if (done) {
        print_warnings(&warnings);
    }
    bp_job_free(&warnings.memory);
    if (!done) {
        fprintf(stderr, "bitplane: %s\n", job.error);
        return EXIT_FAILURE;
    }
    finish();
}
