/* bitplane run: builds and starts a game, and has it load each change to its files. */
#include "base/guard.h"
#include "base/hash.h"
#include "base/news.h"
#include "base/programs.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/run/survey.h"

#include <string.h>

enum { MOST_WORDS = 64, LOOK_MILLISECONDS = 25, NANOSECONDS_A_MILLISECOND = 1000000 };

/* In a large project, the rest between two looks at its files is so many times as long as one. */
enum { REST_PER_LOOK = 10 };

typedef struct runner {
    project project;
    const char *words[MOST_WORDS + 6]; /* of the game's command */
    char news[BP_PATH_ROOM];
    char copy[BP_PATH_ROOM]; /* of the module, which the game has loaded or is about to */
    int copies;
    survey built;    /* the files as they were when the last build began */
    int code;        /* how often the code has changed */
    uint64_t module; /* the facts of the last module that the game got, or 0 after an error */
} runner;

static uint64_t facts_of(const char *path) {
    return bp_hash_file_facts(BP_HASH_START, bp_look_at(path));
}

/* The game loads a copy, since a system takes a library that it has loaded to be unchanged. */
static bool hand_over(bp_job *job, runner *self, const char *module) {
    bp_bytes bytes;
    if (facts_of(module) == self->module) {
        return true;
    }
    self->module = facts_of(module);
    bp_remove_file(self->copy);
    snprintf(self->copy, sizeof self->copy, "%.4000s-%d", self->news, ++self->copies);
    return bp_read_file(job, module, &bytes) && bp_write_file(job, self->copy, bytes) &&
           bp_write_news(job, self->news, (bp_news){NEWS_MODULE, self->code, self->copy});
}

static void build_again(runner *self, survey files) {
    bp_job job = {0};
    description game;
    self->code += files.code != self->built.code;
    self->built = files;
    if (!build_game(&job, &self->project, true) ||
        !describe_game(&job, &self->project, self->project.name, &game) ||
        !hand_over(&job, self, game.module)) {
        self->module = 0;
        bp_write_news(&(bp_job){0}, self->news, (bp_news){NEWS_ERROR, .text = job.error});
    }
    bp_job_free(&job);
}

/* Returns the game's exit status. An editor may save in several steps, so a build waits until the
   files have stayed the same for one look. */
static int follow(runner *self, bp_program game) {
    survey last = self->built;
    int status;
    while ((status = bp_program_status(game, false)) == STILL_RUNNING) {
        if (bp_was_asked_to_stop()) {
            bp_write_news(&(bp_job){0}, self->news, (bp_news){NEWS_QUIT, .text = ""});
            return bp_program_status(game, true);
        }
        int64_t start = bp_time_now();
        survey files = survey_files(&self->project);
        int took = (int)((bp_time_now() - start) / NANOSECONDS_A_MILLISECOND);
        if (files.all != self->built.all && files.all == last.all) {
            build_again(self, files);
        } else {
            bool is_settled = files.all == last.all;
            bp_sleep(bp_max(LOOK_MILLISECONDS, is_settled ? took * REST_PER_LOOK : 0));
        }
        last = files;
    }
    return status;
}

/* Returns the game's exit status, or STILL_RUNNING if it did not start. */
static int play(bp_job *job, runner *self) {
    description game;
    bp_program program;
    self->built = survey_files(&self->project);
    if (!build_game(job, &self->project, false) || !build_game(job, &self->project, true) ||
        !describe_game(job, &self->project, self->project.name, &game) || bp_was_asked_to_stop()) {
        return STILL_RUNNING;
    }
    self->code = 0;
    self->module = facts_of(game.module);
    self->words[0] = game.program;
    bp_remove_file(self->news);
    if (!bp_start_program(job, &program, self->words, NULL)) {
        return STILL_RUNNING;
    }
    int status = follow(self, program);
    bp_remove_file(self->news);
    bp_remove_file(self->copy);
    return status;
}

static bool run_game(bp_job *job, runner *self) {
    fprintf(stderr, "Building %s. Save any of its files to see the change.\n", self->project.name);
    snprintf(self->news, sizeof self->news, "%s/news-%llx", self->project.build,
             (unsigned long long)bp_time_now());
    bp_catch_signals(true);
    int status;
    while ((status = play(job, self)) == EXIT_START_AGAIN) {
        fputs("The game's machine, size or flags have changed, so it starts again.\n", stderr);
    }
    /* Ctrl+C reaches the compiler too, and a game that is only just starting. */
    if (bp_was_asked_to_stop() && (status == STILL_RUNNING || status > KILLED)) {
        job->error[0] = '\0';
        return bp_fail(job, "interrupted");
    }
    /* The command that a crash prints is to crash the same way, so it needs the latest code. */
    if (status > KILLED) {
        build_game(job, &self->project, false);
    }
    return status == 0 || bp_fail(job, status > KILLED ? "the game crashed" : "the game failed");
}

bool run_run(bp_job *job, int argc, char **argv) {
    bool debugs = false;
    bool audits = false;
    bool warns = false;
    const flag flags[] = {
        {"debug", NULL, "build with debug information and sanitizers", .on = &debugs},
        {"audit", NULL, "stop at any tick that would replay differently", .on = &audits},
        {"warnings", NULL, "report calls to the engine that had no effect", .on = &warns},
        {0}};
    const usage command = {
        "run [FOLDER|GAME] [-- GAME'S FLAG...]",
        "Builds and starts the game in this folder. When you save a source file, a picture, a map\n"
        "or a tune, the running game shows the change, at the same moment of play.\n",
        "  bitplane run\n"
        "  bitplane run rocket --debug\n"
        "  bitplane run -- --level 3\n",
        flags,
        0,
        MOST_WORDS};
    char **operands = parse_arguments(job, &command, argc, argv);
    if (!bp_can_start_programs()) {
        return bp_fail(job, "'run' builds games, which takes Linux; on Windows, use it in WSL");
    }
    const char *named = *operands && operands[0][0] != '-' ? *operands++ : ".";
    bool is_folder = bp_look_at(named).kind == FOLDER;

    runner *self = bp_alloc(job, 1, sizeof *self);
    if (!self) {
        return false;
    }
    const char **word = self->words + 1;
    *word++ = "--live";
    *word++ = self->news;
    if (audits) {
        *word++ = "--audit";
    }
    if (warns) {
        *word++ = "--warnings";
    }
    while (*operands) {
        *word++ = *operands++;
    }
    bp_set_guard(GUARD_OFF); /* all that it writes is its own, in the build folder */
    return open_project(job, &self->project, is_folder ? named : ".", is_folder ? NULL : named,
                        debugs) &&
           run_game(job, self);
}
