#include "host/run/run.h"

#include "base/guard.h"
#include "base/news.h"
#include "base/path.h"
#include "base/programs.h"
#include "core/video/kernels.h"
#include "host/app/app.h"
#include "host/session/audit.h"
#include "host/session/report.h"

#include <bitplane/bitplane.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, PROGRESS_TICKS = 1000 };

void bp_run_say(const bp_run *run, const char *message) {
    fprintf(stderr, "%s: %s\n", run->name, message);
}

static void warn(void *run, const char *message) {
    fprintf(stderr, "%s: warning: %s\n", ((const bp_run *)run)->name, message);
}

void bp_run_warn(void *user, const char *message) {
    bp_run *run = user;
    warn(run, message);
    run->has_warned = true;
    if (run->app) {
        bp_app_notice(run->app, message, WARNING_TIME);
    }
}

void bp_run_confirm(bp_run *run, const char *message) {
    if (!run->has_warned) {
        bp_app_notice(run->app, message, NOTICE_TIME);
    }
}

static bool has_failed(const bp_run *run) {
    return run->job.error[0] || run->script_job.error[0];
}

bool bp_run_is_over(const bp_run *run) {
    return bp_was_asked_to_stop() || has_failed(run) ||
           (run->flags.given[FLAG_TICKS] && run->played >= run->flags.ticks);
}

static void print_state(void *user) {
    bp_run *run = user;
    bp_text line = {0};
    bp_write_state(&line, &run->timeline.session, run->flags.given[FLAG_CHECKSUM] != NULL);
    if (line.failed || fputs(line.data, stdout) < 0 || fflush(stdout) != 0) {
        bp_fail(&run->job, "cannot print the state: %s", strerror(errno));
        run->timeline.scripted = false;
    }
    bp_text_free(&line);
}

static void after_tick(void *user) {
    bp_run *run = user;
    run->played++;
    bp_capture_tick(run);
    if (run->flags.given[FLAG_WARNINGS]) {
        bp_warn_of_slips(run);
    }
    if (run->app && bp_run_is_over(run)) {
        bp_app_wish(run->app, WISH_QUIT);
    }
}

static bool open_script(bp_run *run) {
    const char *path = run->flags.given[FLAG_INPUT];
    bp_job *job = &run->script_job;
    if (strcmp(path, "-") == 0) {
        run->script = bp_guard_input(job, BP_STANDARD_INPUT) ? stdin : NULL;
        job->file = "standard input";
    } else {
        run->script = bp_input_open(job, path);
    }
    return run->script &&
           bp_timeline_read_script(&run->timeline, &(bp_script){.stream = run->script}, run->game,
                                   &run->setup, job);
}

bool bp_run_start(bp_run *run) {
    const char *const *given = run->flags.given;
    bp_timeline *timeline = &run->timeline;
    if ((given[FLAG_INPUT] && !open_script(run)) ||
        !bp_apply_flags(&run->flags, run->game, &run->setup, &run->job) ||
        !bp_timeline_open(timeline, run->game, &run->setup, &run->job)) {
        return false;
    }
    if (given[FLAG_PORTABLE]) {
        timeline->session.display->kernels = &bp_portable_kernels;
    }
    timeline->makes = given[FLAG_WARNINGS] ? MAKES_PICTURE | MAKES_SOUND : MAKES_PICTURE;
    timeline->audit = given[FLAG_AUDIT] ? &run->job : NULL;
    timeline->records = true;
    timeline->follower = (bp_follower){run, after_tick, given[FLAG_TRACE] ? print_state : NULL};
    bp_catch_crashes(bp_record_crash, run);
    return bp_open_captures(run) &&
           (!timeline->audit || bp_audit_start(&timeline->session, timeline->audit));
}

static bool play_headless(bp_run *run) {
    if (!bp_run_start(run)) {
        return false;
    }
    bool shows_progress = (run->gif || run->wav.stream) && bp_is_terminal(stderr);
    bp_input idle = {0};
    memcpy(idle.options, run->setup.options, sizeof idle.options);
    while (!bp_run_is_over(run) && bp_timeline_tick(&run->timeline, run->script ? NULL : &idle)) {
        if (shows_progress && run->played % PROGRESS_TICKS == 0) {
            int seconds = (int)(run->played * 100 / bp_tick_rate(run->game->machine));
            fprintf(stderr, "\rcaptured %d:%02d", seconds / 60, seconds % 60);
        }
    }
    if (shows_progress && run->played >= PROGRESS_TICKS) {
        fputc('\n', stderr);
    }
    if (bp_was_asked_to_stop()) {
        run->script_job.error[0] = '\0';
        bp_fail(&run->job, "interrupted: nothing was written");
    }
    return true;
}

static bool play(bp_run *run) {
    const char *const *given = run->flags.given;
    for (int i = 0; i < MAX_FILE_FLAGS; i++) {
        if (given[FLAG_FILES + i] && run->game->file_flags[i].exits) {
            bp_catch_signals(false);
            bp_set_guard(GUARD_KEEP_OLD);
            return bp_run_start(run);
        }
    }
    bp_catch_signals(true);
    bp_set_guard(GUARD_APART);
    if (!given[FLAG_HEADLESS] && !run->backend->open) {
        return bp_fail(&run->job, "this build has no window: use --headless");
    }
    if (!(given[FLAG_HEADLESS] ? play_headless(run) : bp_play_in_window(run)) || has_failed(run)) {
        return false;
    }
    bp_finish_captures(run);
    if (given[FLAG_STATE] && !has_failed(run)) {
        print_state(run);
    }
    return !has_failed(run);
}

static int obey(bp_run *run, int argc, char **argv) {
    if (!bp_parse_flags(&run->flags, run->game, argc, argv, &run->job)) {
        fprintf(stderr, "%s: %s (see --help)\n", run->name, run->job.error);
        return EXIT_USAGE;
    }
    if (run->flags.given[FLAG_HELP]) {
        bp_print_help(run);
    } else if (run->flags.given[FLAG_VERSION]) {
        printf("%s (Bitplane) " BP_VERSION ", rules %d\n", run->name, run->game->rules_version);
    } else if (!play(run)) {
        bp_run_say(run, run->script_job.error[0] ? run->script_job.error : run->job.error);
        return EXIT_FAILURE;
    }
    return run->must_start_again ? EXIT_START_AGAIN : EXIT_SUCCESS;
}

int bp_main(int argc, char **argv, const bp_backend *backend) {
    bp_run *run = calloc(1, sizeof *run);
    if (!run) {
        return EXIT_FAILURE;
    }
    run->backend = backend;
    run->own_game = bp_this_game;
    run->game = &run->own_game;
    run->program = argv[0];
    run->name = bp_this_name[0] ? bp_this_name : bp_base_name(argv[0]);
    run->job = run->script_job = (bp_job){.warn = warn, .user = run};
    run->setup = bp_default_setup(run->game);

    int status = obey(run, argc, argv);

    bp_catch_crashes(NULL, NULL);
    bp_abandon_captures(run);
    if (run->script && run->script != stdin) {
        fclose(run->script);
    }
    bp_app_free(run->app);
    bp_timeline_close(&run->timeline);
    bp_unload_module(run->module);
    bp_job_free(&run->script_job);
    bp_job_free(&run->job);
    bp_end_guard();
    free(run);
    return status;
}
