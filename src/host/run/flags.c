#include "host/run/flags.h"

#include "host/session/lines.h"

#include <getopt.h>
#include <string.h>

static const bp_flag_text HOST_FLAGS[FLAG_OPTIONS] = {
    [FLAG_LEVEL] = {"level", "N", "start playing at this level"},
    [FLAG_SEED] = {"seed", "N", "seed the random numbers (in a script: 1)"},
    [FLAG_FULLSCREEN] = {"fullscreen", NULL, "fill the screen"},
    [FLAG_TV] = {"tv", "pal|ntsc", "show the colours of this television system"},
    [FLAG_MONO] = {"mono", NULL, "use one sound chip, not two in stereo"},
    [FLAG_WATCH] = {"watch", NULL, "reload the --levels file each time you save it"},
    [FLAG_OVERLAY] = {"overlay", NULL, "show which cells change, and a frame's time"},
    [FLAG_AUDIT] = {"audit", NULL, "stop at any tick that would replay differently"},
    [FLAG_WARNINGS] = {"warnings", NULL, "report calls to the engine that had no effect"},
    [FLAG_HEADLESS] = {"headless", NULL, "run at full speed with no window, sound or saves"},
    [FLAG_TICKS] = {"ticks", "N", "stop after this many ticks (50 or 60 a second)"},
    [FLAG_INPUT] = {"input", "FILE", "play a script or recording; - is standard input"},
    [FLAG_RECORD] = {"record", "FILE", "record your input, for --input to play"},
    [FLAG_STATE] = {"state", NULL, "at the end, print the state as a line of JSON"},
    [FLAG_TRACE] = {"trace", NULL, "print the state after each line of the script"},
    [FLAG_CHECKSUM] = {"checksum", NULL, "add a hash of the picture to the printed state"},
    [FLAG_SCREENSHOT] = {"screenshot", "FILE.png", "save the last picture"},
    [FLAG_DUMP_VRAM] = {"dump-vram", "FILE", "save video memory as the machine holds it"},
    [FLAG_GIF] = {"gif", "FILE", "save the whole run as an animation"},
    [FLAG_WAV] = {"wav", "FILE", "save the whole run's sound"},
    [FLAG_PORTABLE] = {"portable", NULL, "draw without AVX2 and AVX-512"},
    [FLAG_LIVE] = {"live", "FILE", NULL}, /* given by `bitplane run` alone */
    [FLAG_HELP] = {"help", NULL, "print this help"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
};

bp_flag_text bp_describe_flag(const bp_game *game, int flag) {
    if (flag >= FLAG_FILES) {
        const bp_file_flag *file = &game->file_flags[flag - FLAG_FILES];
        return (bp_flag_text){file->name, "FILE", file->help};
    }
    if (flag >= FLAG_OPTIONS) {
        const bp_option *option = &game->options[flag - FLAG_OPTIONS];
        return (bp_flag_text){option->name, "", option->help};
    }
    /* A game's own flag hides one of the same name, so the host can gain flags safely. */
    const char *name = HOST_FLAGS[flag].name;
    bool hidden = bp_find_option(game, name) >= 0 || bp_find_file_flag(game, name) >= 0 ||
                  ((flag == FLAG_TV || flag == FLAG_MONO) && game->machine != BP_ATARI);
    return hidden ? (bp_flag_text){0} : HOST_FLAGS[flag];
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
        return bp_fail(job, "--watch needs --levels, and cannot go with --headless");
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
        bp_flag_text text = bp_describe_flag(game, flag);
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
