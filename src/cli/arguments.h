/* A subcommand's arguments. One description gives both the parser and the help. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <bitplane/display.h>
#include <bitplane/job.h>
#include <bitplane/maths.h>

/* For a choice to start as, where it matters whether the flag was there. */
enum { NOT_GIVEN = -1 };

/* One flag. Exactly one of the pointers is set, and says where the value goes. */
typedef struct flag {
    const char *name;
    const char *value; /* as the help shows it; NULL for a switch */
    const char *help;
    char letter; /* the short form, if any */
    bool *on;
    const char **text;
    int *choice; /* `value` is "a|b|c", and this gets the index */
    int *number; /* from `low` to `high` */
    int low, high;
    bp_point *size;      /* "WxH" */
    const char *heading; /* in the help, of the group of flags that this one begins */
} flag;

typedef struct usage {
    const char *synopsis; /* what follows "bitplane " */
    const char *about;    /* this and the examples are whole lines */
    const char *examples;
    const flag *flags; /* up to one without a name */
    int fewest, most;  /* operands */
} usage;

/* Stores the flags' values and returns the operands, which end with NULL. `argv[0]` is the
   subcommand. Exits after --help, --version or a mistake. Every command also has --quiet, and
   --strict, under which the job's first warning becomes its error. */
char **parse_arguments(bp_job *job, const usage *command, int argc, char **argv);

/* Whether --quiet was given, so that nothing is to be said of what was written. */
bool is_quiet(void);

/* The index of a word in "a|b|c", in any letter case. Exits if it is not there. */
int choose(const char *what, const char *choices, const char *word);

/* Reports wrong usage in one line, and exits with status 2. */
_Noreturn void misuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Exits with status 0 if all of standard output was written, else with 1 and a message. */
_Noreturn void finish(void);

_Noreturn void show_version(void);

#endif
