#include "cli/arguments.h"

#include <bitplane/bitplane.h>

#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { EXIT_MISUSE = 2, MAX_FLAGS = 64, MAX_SIDE = 65536, HELP_COLUMN = 26 };

/* What getopt_long returns for a long flag. A command's own count up from FIRST_FLAG. */
enum { HELP = 'h', VERSION = 256, STRICT, FIRST_FLAG };
enum { QUIET = 'q' };

static const flag strict_flag = {"strict", .help = "fail at any warning, and write nothing"};
static const flag quiet_flag = {"quiet", .help = "do not say what was written; warnings still show",
                                .letter = QUIET};

static bool quiet;

bool is_quiet(void) {
    return quiet;
}

void misuse(const char *format, ...) {
    bp_job job = {0};
    char message[sizeof job.error];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    bp_fail(&job, "%s", message); /* which keeps it to one line */
    fprintf(stderr, "bitplane: %s\n", job.error);
    exit(EXIT_MISUSE);
}

void finish(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "bitplane: cannot write standard output: %s\n", strerror(errno));
        exit(EXIT_FAILURE);
    }
    exit(EXIT_SUCCESS);
}

void show_version(void) {
    puts("bitplane " BP_VERSION);
    finish();
}

static void show_flag(const flag *each) {
    if (each->heading) {
        printf("\n%s:\n", each->heading);
    }
    int width = each->letter ? printf("  -%c, ", each->letter) : printf("  ");
    width += printf("--%s %s", each->name, each->value ? each->value : "");
    if (width >= HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", each->help);
}

static _Noreturn void show_help(const usage *command) {
    printf("Usage: bitplane %s\n\n%s\n", command->synopsis, command->about);
    for (const flag *each = command->flags; each->name; each++) {
        show_flag(each);
    }
    putchar('\n');
    show_flag(&quiet_flag);
    show_flag(&strict_flag);
    printf("\nExamples:\n%s", command->examples);
    finish();
}

int choose(const char *what, const char *choices, const char *word) {
    const char *at = choices;
    for (int index = 0; *at; index++) {
        size_t length = strcspn(at, "|");
        if (length == strlen(word) && strncasecmp(at, word, length) == 0) {
            return index;
        }
        at += length + (at[length] == '|');
    }
    misuse("%s must be one of %s, not '%s'", what, choices, word);
}

static bp_point parse_size(const char *what, const char *text) {
    char *cross = NULL;
    char *end = NULL;
    long width = strtol(text, &cross, 10);
    long height = *cross == 'x' || *cross == 'X' ? strtol(cross + 1, &end, 10) : 0;
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE || *end) {
        misuse("%s must be a size such as 16x24, from 1 to %d a side, not '%s'", what, MAX_SIDE,
               text);
    }
    return (bp_point){(int)width, (int)height};
}

static void store(const flag *given, const char *text) {
    char what[64];
    snprintf(what, sizeof what, "--%s", given->name);
    bp_job job = {0};
    if (!given->value) {
        *given->on = true;
    } else if (given->text) {
        *given->text = text;
    } else if (given->choice) {
        *given->choice = choose(what, given->value, text);
    } else if (given->size) {
        *given->size = parse_size(what, text);
    } else if (!bp_parse_number(&job, text, what, given->low, given->high, given->number)) {
        misuse("%s", job.error);
    }
}

static const flag *find_flag(const usage *command, int code) {
    for (int i = 0; command->flags[i].name; i++) {
        if (code == FIRST_FLAG + i || code == command->flags[i].letter) {
            return &command->flags[i];
        }
    }
    return NULL;
}

static void fail_on_warning(void *user, const char *message) {
    bp_job *job = user;
    if (!job->error[0]) {
        snprintf(job->error, sizeof job->error, "%s", message);
    }
}

char **parse_arguments(bp_job *job, const usage *command, int argc, char **argv) {
    enum { SHARED_FLAGS = 4 };
    struct option options[SHARED_FLAGS + MAX_FLAGS + 1] = {
        {"help", no_argument, NULL, HELP},
        {"version", no_argument, NULL, VERSION},
        {quiet_flag.name, no_argument, NULL, QUIET},
        {strict_flag.name, no_argument, NULL, STRICT}};
    char letters[2 * MAX_FLAGS + 4] = ":hq";
    for (int i = 0; i < MAX_FLAGS && command->flags[i].name; i++) {
        const flag *each = &command->flags[i];
        options[SHARED_FLAGS + i] = (struct option){
            each->name, each->value ? required_argument : no_argument, NULL, FIRST_FLAG + i};
        if (each->letter) {
            sprintf(strchr(letters, '\0'), each->value ? "%c:" : "%c", each->letter);
        }
    }
    for (int code; (code = getopt_long(argc, argv, letters, options, NULL)) != -1;) {
        const flag *given = find_flag(command, code);
        if (given) {
            store(given, optarg);
        } else if (code == HELP) {
            show_help(command);
        } else if (code == VERSION) {
            show_version();
        } else if (code == QUIET) {
            quiet = true;
        } else if (code == STRICT) {
            job->warn = fail_on_warning;
            job->user = job;
        } else if (code == ':') {
            misuse("%s needs a value", argv[optind - 1]);
        } else if (optopt > 0 && optopt < VERSION) {
            misuse("%s has no flag '-%c'; try 'bitplane %s --help'", argv[0], optopt, argv[0]);
        } else {
            misuse("%s has no flag '%s'; try 'bitplane %s --help'", argv[0], argv[optind - 1],
                   argv[0]);
        }
    }
    if (argc - optind < command->fewest) {
        misuse("too few arguments; usage: bitplane %s", command->synopsis);
    }
    if (argc - optind > command->most) {
        misuse("'%s' is one argument too many; usage: bitplane %s", argv[optind + command->most],
               command->synopsis);
    }
    return argv + optind;
}
