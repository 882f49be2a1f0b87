#include "host/run/flags.h"

#include "host/session/lines.h"

#include <getopt.h>
#include <string.h>

typedef struct flag_text {
    const char *name, *value, *help;
} flag_text;

static const flag_text HOST_FLAGS[FLAG_OPTIONS] = {
    [FLAG_LEVEL] = {"level", "N", "start playing at this level"},
    [FLAG_SEED] = {"seed", "N", "seed the random numbers (headless: 1)"},
    [FLAG_FULLSCREEN] = {"fullscreen", NULL, "fill the screen"},
    [FLAG_TV] = {"tv", "pal|ntsc", "the television system"},
    [FLAG_MONO] = {"mono", NULL, "one POKEY instead of two"},
    [FLAG_WATCH] = {"watch", NULL, "load the --levels again whenever one of their files is saved"},
    [FLAG_OVERLAY] = {"overlay", NULL, "show the changed cells and the cost of a frame"},
    [FLAG_AUDIT] = {"audit", NULL, "stop at the first tick that a recording would not repeat"},
    [FLAG_WARNINGS] = {"warnings", NULL, "report calls that do nothing, such as a missing frame"},
    [FLAG_HEADLESS] = {"headless", NULL, "no window, sound or saves; full speed"},
    [FLAG_TICKS] = {"ticks", "N", "stop after this many ticks"},
    [FLAG_INPUT] = {"input", "FILE", "play an input script; - is standard input"},
    [FLAG_RECORD] = {"record", "FILE", "record the run as an input script"},
    [FLAG_STATE] = {"state", NULL, "at the end, print the state as a line of JSON"},
    [FLAG_TRACE] = {"trace", NULL, "print that line after each line of input"},
    [FLAG_CHECKSUM] = {"checksum", NULL, "add a hash of the picture to that line"},
    [FLAG_SCREENSHOT] = {"screenshot", "FILE.png", "save the last frame"},
    [FLAG_DUMP_VRAM] = {"dump-vram", "FILE", "save video memory as the machine holds it"},
    [FLAG_GIF] = {"gif", "FILE", "save the run's picture"},
    [FLAG_WAV] = {"wav", "FILE", "save the run's sound"},
    [FLAG_PORTABLE] = {"portable", NULL, "draw without AVX2 and AVX-512"},
    [FLAG_LIVE] = {"live", "FILE", NULL}, /* given by `bitplane run` alone */
    [FLAG_HELP] = {"help", NULL, "print this"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
};

/* A flag's text, with a NULL name if this game lacks the flag. */
static flag_text describe(const bp_game *game, int flag) {
    if (flag >= FLAG_FILES) {
        const bp_file_flag *file = &game->file_flags[flag - FLAG_FILES];
        return (flag_text){file->name, "FILE", file->help};
    }
    if (flag >= FLAG_OPTIONS) {
        const bp_option *option = &game->options[flag - FLAG_OPTIONS];
        return (flag_text){option->name, "", option->help};
    }
    /* A game's own flag hides one of the same name, so the host can gain flags safely. */
    const char *name = HOST_FLAGS[flag].name;
    bool hidden = bp_find_option(game, name) >= 0 || bp_find_file_flag(game, name) >= 0 ||
                  ((flag == FLAG_TV || flag == FLAG_MONO) && game->machine != BP_ATARI);
    return hidden ? (flag_text){0} : HOST_FLAGS[flag];
}

static bool parse_choice(bp_job *job, const char *name, const char *text,
                         const char *const *choices, int count, int *choice) {
    char what[64];
    snprintf(what, sizeof what, "--%s", name);
    bp_reader reader = {.job = job};
    snprintf(reader.text, sizeof reader.text, "%s", text);
    return bp_next_choice(&reader, what, choices, count, choice) && bp_end_of_line(&reader);
}

bool bp_apply_flags(const bp_flags *flags, const bp_game *game, bp_setup *setup, bp_job *job) {
    const char *const *given = flags->given;
    int tv = (int)setup->tv;
    if ((given[FLAG_SEED] && !bp_parse_seed(job, given[FLAG_SEED], &setup->seed)) ||
        (given[FLAG_LEVEL] &&
         !bp_parse_number(job, given[FLAG_LEVEL], "--level", 0, INT32_MAX, &setup->level)) ||
        (given[FLAG_TV] && !parse_choice(job, "tv", given[FLAG_TV], bp_tv_names, 2, &tv))) {
        return false;
    }
    setup->tv = (bp_tv)tv;
    setup->mono |= given[FLAG_MONO] != NULL;
    for (int i = 0; i < bp_option_count(game); i++) {
        const bp_option *option = &game->options[i];
        int choice = setup->options[i];
        if (given[FLAG_OPTIONS + i] &&
            !parse_choice(job, option->name, given[FLAG_OPTIONS + i], option->choices,
                          bp_choice_count(option), &choice)) {
            return false;
        }
        setup->options[i] = (uint8_t)choice;
    }
    for (int i = 0; i < MAX_FILE_FLAGS; i++) {
        setup->files[i] = given[FLAG_FILES + i] ? given[FLAG_FILES + i] : setup->files[i];
    }
    return true;
}

static bool check_together(bp_flags *flags, const bp_game *game, bp_job *job) {
    const char *const *given = flags->given;
    int levels = bp_find_file_flag(game, "levels");
    if (given[FLAG_HEADLESS] && !given[FLAG_INPUT] && !given[FLAG_TICKS]) {
        return bp_fail(job, "--headless needs --input or --ticks, to know when to end");
    }
    if (given[FLAG_TRACE] && !given[FLAG_INPUT]) {
        return bp_fail(job, "--trace needs --input");
    }
    if (given[FLAG_WATCH] && (given[FLAG_HEADLESS] || levels < 0 || !given[FLAG_FILES + levels])) {
        return bp_fail(job, "--watch needs --levels and a window");
    }
    bp_setup trial = {0};
    return bp_apply_flags(flags, game, &trial, job) &&
           (!given[FLAG_TICKS] ||
            bp_parse_number(job, given[FLAG_TICKS], "--ticks", 0, INT32_MAX, &flags->ticks));
}

bool bp_parse_flags(bp_flags *flags, const bp_game *game, int argc, char **argv, bp_job *job) {
    enum { FIRST_CODE = 256 };
    struct option known[FLAGS + 1] = {0};
    for (int flag = 0, count = 0; flag < FLAGS; flag++) {
        flag_text text = describe(game, flag);
        if (text.name) {
            known[count++] = (struct option){
                text.name, text.value ? required_argument : no_argument, NULL, FIRST_CODE + flag};
        }
    }
    *flags = (bp_flags){0};
    opterr = 0;
    /* C libraries differ in where a mistake leaves `optind`, so the word is noted before. */
    for (int code, word = 1; (code = getopt_long(argc, argv, "+:h", known, NULL)) != -1;
         word = optind) {
        if (code == ':') {
            return bp_fail(job, "%s needs a value", argv[word]);
        }
        if (code == '?') {
            return bp_fail(job, "there is no flag %.60s", argv[word]);
        }
        flags->given[code == 'h' ? FLAG_HELP : code - FIRST_CODE] = optarg ? optarg : "";
    }
    if (optind > 0 && optind < argc) {
        return bp_fail(job, "'%.200s' needs a flag before it, such as --input", argv[optind]);
    }
    return flags->given[FLAG_HELP] || flags->given[FLAG_VERSION] ||
           check_together(flags, game, job);
}

static void print_flags(FILE *stream, const bp_game *game, int first, int end) {
    enum { HELP_COLUMN = 28 };
    for (int flag = first; flag < end; flag++) {
        flag_text text = describe(game, flag);
        if (!text.name || flag == FLAG_LIVE) {
            continue;
        }
        int width = fprintf(stream, "  --%s %s", text.name, text.value ? text.value : "");
        if (flag >= FLAG_OPTIONS && flag < FLAG_FILES) {
            const bp_option *option = &game->options[flag - FLAG_OPTIONS];
            for (int i = 0; i < bp_choice_count(option); i++) {
                width += fprintf(stream, "%s%s", i ? "|" : "", option->choices[i]);
            }
        }
        fprintf(stream, "%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "",
                text.help ? text.help : "");
    }
}

static void print_keys(FILE *stream, const bp_game *game) {
    const char *fire = game->fire_label ? game->fire_label : "fire";
    const char *jump = game->jump_label ? game->jump_label : "jump";
    const char *also_fire = game->machine == BP_EGA ? " or Ctrl" : " or Space";
    const char *also_jump = game->machine == BP_EGA ? " or Space" : "";
    if (game->two_players) {
        fprintf(stream,
                "\nPlayer 1: WASD; %s F%s; %s G%s. Player 2: arrows; %s K; %s L.\nKeys: ", fire,
                also_fire, jump, also_jump, fire, jump);
    } else {
        fprintf(stream, "\nKeys: arrows or WASD; %s X%s; %s Z%s; ", fire, also_fire, jump,
                also_jump);
    }
    fprintf(
        stream, "start Enter; menu Esc;\n%sfullscreen F11; screenshot F2; GIF F3; overlay F4%s.\n",
        game->no_rewind ? "" : "rewind Backspace; ", game->no_rewind ? "" : "; freeze F7; step F8");
}

void bp_print_help(FILE *stream, const bp_game *game, const char *program) {
    fprintf(stream, "Usage: %s [FLAG...]\n\n%s\n", program, game->title);
    if (game->help && game->help[0]) {
        fprintf(stream, "%s%s", game->help, game->help[strlen(game->help) - 1] == '\n' ? "" : "\n");
    }
    print_keys(stream, game);
    fputs("\nPlaying:\n", stream);
    print_flags(stream, game, FLAG_OPTIONS, FLAGS);
    print_flags(stream, game, 0, FLAG_WATCH);
    fputs("\nMaking a game:\n", stream);
    print_flags(stream, game, FLAG_WATCH, FLAG_HEADLESS);
    fputs("\nScripting:\n", stream);
    print_flags(stream, game, FLAG_HEADLESS, FLAG_OPTIONS);
    fprintf(stream,
            "\nExamples:\n"
            "  %s --record run.txt\n"
            "  %s --headless --input run.txt --gif run.gif\n"
            "  echo '50 right+fire' | %s --headless --level 1 --input - --state\n",
            program, program, program);
}
