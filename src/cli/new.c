/* bitplane new */
#include "base/path.h"
#include "base/programs.h"
#include "base/system.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/prefix.h"

#include "template_files.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NAME = 100 };

static const struct machine {
    const char *folder, *port, *computer, *constant, *width, *ground, *flags, *more_assets;
} MACHINES[] = {
    [BP_ZX] = {"zx", "zx", "the Spectrum", "BP_ZX", "256", "176", "--machine zx --ink light", ""},
    [BP_ATARI] =
        {"atari", "atari", "the Atari", "BP_ATARI", "320", "176", "--machine atari --ink light",
         "bitplane_add_asset(@TARGET@ SPRITE glow_sprite glow.png --machine atari --ink light)\n"
         "# On the real machine, these are kept ready at every shift.\n"
         "bitplane_set_port(@TARGET@ atari FAST hero_sprite meteor_sprite)\n"},
    [BP_EGA] = {"ega", "dos", "DOS", "BP_EGA", "320", "184", "--machine ega", ""},
};

/* What a game is made of. A file that a machine's template lacks is left out. */
static const char *const FILES[] = {"game.c",  "game.h",     "CMakeLists.txt", "hero.png",
                                    "gem.png", "meteor.png", "glow.png",       "backdrop.png",
                                    "gem.txt", "crash.txt"};

typedef struct project {
    const struct machine *machine;
    const char *folder;
    char name[MAX_NAME + 1];   /* of the folder and the program */
    char target[MAX_NAME + 1]; /* the same as one word, for CMake */
} project;

/* CMake or make can stumble over these in a path. They include all that could end or escape a
   string in C or CMake, so a name without them is plain text in both. */
static const char AWKWARD[] = "\"#$%*:;<>?[\\]`|";

/* The build folder has targets and files with these names. */
static const char *const RESERVED[] = {
    "all",        "clean",          "help",          "install",       "web",
    "depend",     "preinstall",     "edit_cache",    "rebuild_cache", "Makefile",
    "CMakeFiles", "CMakeCache.txt", "build.ninja",   "ALL_BUILD",     "cmake_install.cmake",
    "ZERO_CHECK", "cmake_force",    "default_target"};

static bool is_reserved(const char *name) {
    for (int i = 0; i < BP_COUNT(RESERVED); i++) {
        if (strcasecmp(name, RESERVED[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_name(bp_job *job, const char *name) {
    for (const char *at = name; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            return bp_fail(job, "a game's name cannot hold a control character");
        }
        if (strchr(AWKWARD, *at)) {
            return bp_fail(job, "a game's name cannot hold '%c', which build tools misread", *at);
        }
    }
    if (!name[0] || name[0] == '.' || name[0] == ' ' || name[strlen(name) - 1] == ' ') {
        return bp_fail(job, "a game's name cannot be empty, start with '.' or have outer spaces");
    }
    return !is_reserved(name) ||
           bp_fail(job, "the build uses the name '%s' itself; choose another", name);
}

/* "Tom's Game" becomes Tom_s_Game. */
static void name_target(const char *name, char *target) {
    char *end = target;
    for (const char *at = name; *at; at++) {
        if (isalnum((unsigned char)*at) || (*at == '-' && end > target)) {
            *end++ = *at;
        } else if (end > target && end[-1] != '_') {
            *end++ = '_';
        }
    }
    end -= end > target && end[-1] == '_';
    *end = '\0';
    if (!target[0] || is_reserved(target)) {
        memcpy(end, "game", sizeof "game");
    }
}

static bool name_project(bp_job *job, project *game) {
    char resolved[BP_PATH_ROOM];
    const char *path = game->folder;
    const char *end = strchr(path, '\0');
    while (end > path && bp_is_slash(end[-1])) {
        end--;
    }
    /* Only the file system knows what "." and ".." are called. */
    if (end > path && end[-1] == '.' && bp_whole_path(path, resolved)) {
        path = resolved;
        end = strchr(path, '\0');
    }
    const char *start = end;
    while (start > bp_after_drive(path) && !bp_is_slash(start[-1])) {
        start--;
    }
    if (end - start > MAX_NAME) {
        return bp_fail(job, "a game's name is at most %d bytes long", MAX_NAME);
    }
    memcpy(game->name, start, (size_t)(end - start));
    name_target(game->name, game->target);
    return check_name(job, game->name);
}

static const bp_bytes *find_template(const project *game, const char *name, const char *suffix) {
    char own[64];
    snprintf(own, sizeof own, "%s/%s%s", game->machine->folder, name, suffix);
    const bp_bytes *shared = NULL;
    for (int i = 0; i < BP_COUNT(TEMPLATE_FILES); i++) {
        if (strcmp(TEMPLATE_FILES[i].path, own) == 0) {
            return TEMPLATE_FILES[i].contents;
        }
        if (strcmp(TEMPLATE_FILES[i].path, strchr(own, '/') + 1) == 0) {
            shared = TEMPLATE_FILES[i].contents;
        }
    }
    return shared;
}

static void fill_in(FILE *out, const char *text, const project *game) {
    const struct machine *machine = game->machine;
    const char *rename = "set_target_properties(@TARGET@ PROPERTIES OUTPUT_NAME \"@NAME@\")\n";
    const char *const blanks[][2] = {
        {"@NAME@", game->name},
        {"@TARGET@", game->target},
        {"@RENAME@", strcmp(game->name, game->target) != 0 ? rename : ""},
        {"@MACHINE@", machine->constant},
        {"@WIDTH@", machine->width},
        {"@GROUND@", machine->ground},
        {"@FLAGS@", machine->flags},
        {"@MORE_ASSETS@", machine->more_assets},
        {"@LOOK@", (const char *)find_template(game, "look.c", ".in")->data},
    };
    while (*text) {
        int i = 0;
        while (i < BP_COUNT(blanks) && strncmp(text, blanks[i][0], strlen(blanks[i][0])) != 0) {
            i++;
        }
        if (i == BP_COUNT(blanks)) {
            fputc(*text++, out);
            continue;
        }
        if (blanks[i][1] == game->name) {
            fputs(game->name, out); /* the user's text has no blanks, whatever it looks like */
        } else {
            fill_in(out, blanks[i][1], game);
        }
        text += strlen(blanks[i][0]);
    }
}

static bool make_folders(bp_job *job, const char *folder) {
    return bp_make_folders(folder, false) ||
           bp_fail(job, "cannot make the folder: %s", strerror(errno));
}

/* Writes FILES from `index` on. If one of them fails, none is left behind. */
static bool write_files(bp_job *job, const project *game, int index) {
    if (index == BP_COUNT(FILES)) {
        return true;
    }
    const char *name = FILES[index];
    const bp_bytes *form = find_template(game, name, ".in");
    const bp_bytes *plain = find_template(game, name, "");
    if (!form && !plain) {
        return write_files(job, game, index + 1);
    }
    char path[BP_PATH_ROOM + 32];
    snprintf(path, sizeof path, "%s/%s", game->folder, name);
    FILE *out = bp_open_file(path, "wbx");
    if (!out) {
        return errno == EEXIST ? bp_fail(job, "%s is there already, so nothing was written", name)
                               : bp_fail(job, "cannot write %s: %s", name, strerror(errno));
    }
    if (form) {
        fill_in(out, (const char *)form->data, game);
    } else {
        fwrite(plain->data, 1, plain->size, out);
    }
    bool written = !ferror(out);
    if (fclose(out) != 0 || !written) {
        written = bp_fail(job, "cannot write %s: %s", name, strerror(errno));
    }
    if (!written || !write_files(job, game, index + 1)) {
        bp_remove_file(path);
        return false;
    }
    return true;
}

/* Prints text so that a shell reads it back as it is. */
static void print_quoted(const char *before, const char *text, const char *after) {
    bp_text word = {0};
    bp_append_quoted(&word, text);
    printf("%s%s%s", before, word.failed ? "" : word.data, after);
    bp_text_free(&word);
}

static void print_next_steps(const project *game) {
    char prefix[BP_PATH_ROOM];
    if (!bp_can_start_programs()) {
        printf("Made %s. Games are built on Linux, which may be WSL. In its folder there:\n\n"
               "  cmake -B build\n"
               "  cmake --build build --target %s_windows\n",
               game->name, game->target);
        return;
    }
    printf("Made %s. To build and play it:\n\n", game->name);
    print_quoted(game->folder[0] == '-' ? "  cd ./" : "  cd ", game->folder, "\n");
    if (find_prefix(prefix)) {
        print_quoted("  cmake -B build -DCMAKE_PREFIX_PATH=", prefix, "\n");
    } else {
        puts("  cmake -B build");
    }
    puts("  cmake --build build");
    print_quoted("  build/", game->name, "\n");
    printf("\nOr use this, which shows each change to game.c or hero.png as you save it:\n\n"
           "  bitplane run\n\n"
           "To build it for a browser, for Windows and for %s:\n\n"
           "  cmake --build build --target web\n"
           "  cmake --build build --target %s_windows\n"
           "  cmake --build build --target %s_%s\n",
           game->machine->computer, game->target, game->target, game->machine->port);
}

bool run_new(bp_job *job, int argc, char **argv) {
    int machine = BP_ZX;
    const flag flags[] = {
        {"machine", "zx|atari|ega", "the game's machine (zx)", .choice = &machine}, {0}};
    const usage command = {"new DIR",
                           "Writes a small game into DIR, ready to build. The program gets the\n"
                           "folder's name. No file is ever overwritten.\n",
                           "  bitplane new rocket\n"
                           "  bitplane new 'Moon Miner' --machine ega\n",
                           flags,
                           1,
                           1};
    project game = {.folder = *parse_arguments(job, &command, argc, argv)};
    game.machine = &MACHINES[machine];
    job->file = game.folder[0] ? game.folder : NULL;
    if (!name_project(job, &game) || !make_folders(job, game.folder) ||
        !write_files(job, &game, 0)) {
        return false;
    }
    if (!is_quiet()) {
        print_next_steps(&game);
    }
    return true;
}
