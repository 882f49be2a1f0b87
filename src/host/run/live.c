#include "host/run/live.h"

#include "base/guard.h"
#include "base/hash.h"
#include "base/programs.h"
#include "host/app/app.h"

#include <string.h>

enum { LONGEST_TRIAL_SECONDS = 10 };

static bool is_same_text(const char *first, const char *second) {
    return first && second ? strcmp(first, second) == 0 : first == second;
}

/* The window, the settings and the command line were made to fit these. */
static bool has_same_frame(const bp_game *old, const bp_game *fresh) {
    bool same = old->machine == fresh->machine && old->width == fresh->width &&
                old->height == fresh->height && old->two_players == fresh->two_players;
    for (int i = 0; i < BP_MAX_OPTIONS; i++) {
        same &= is_same_text(old->options[i].name, fresh->options[i].name) &&
                bp_choice_count(&old->options[i]) == bp_choice_count(&fresh->options[i]);
    }
    for (int i = 0; i < MAX_FILE_FLAGS; i++) {
        same &= is_same_text(old->file_flags[i].name, fresh->file_flags[i].name);
    }
    return same;
}

typedef struct change {
    bp_run *run;
    const bp_game *fresh;
    bool is_new_code;
} change;

static bool make_change(const change *wanted, bp_job *job) {
    bp_run *run = wanted->run;
    bp_game old = run->own_game;
    bp_setup *setup = &run->timeline.session.setup;
    int rules = setup->rules;
    run->own_game = *wanted->fresh;
    setup->rules = rules == old.rules_version ? run->game->rules_version : rules;
    if (!bp_timeline_change_game(&run->timeline, wanted->is_new_code, job)) {
        run->own_game = old;
        setup->rules = rules;
        return false;
    }
    return true;
}

static void try_change(void *wanted) {
    make_change(wanted, &(bp_job){0});
}

static bool change_game(change wanted, bp_job *job) {
    if (!bp_survives(try_change, &wanted, LONGEST_TRIAL_SECONDS)) {
        return bp_fail(job,
                       "the new %s crashes or hangs, so the game keeps the old one. "
                       "'bitplane run --debug' finds the line of a crash",
                       wanted.is_new_code ? "code" : "art");
    }
    if (!make_change(&wanted, job)) {
        return false;
    }
    bp_session_present(&wanted.run->timeline.session);
    bp_app_refresh(wanted.run->app);
    return true;
}

static void load(bp_live *live, bp_run *run, const bp_news *news) {
    bp_job job = {.warn = bp_run_warn, .user = run};
    void *module = NULL;
    const bp_game *const *fresh = bp_load_module(&job, &module, news->text, "bp_live_game");
    bool is_new_code = news->code != live->code;
    run->has_warned = false;
    if (fresh && !has_same_frame(run->game, *fresh)) {
        run->must_start_again = true;
        bp_app_wish(run->app, WISH_QUIT);
    } else if (fresh && change_game((change){run, *fresh, is_new_code}, &job)) {
        void *old = run->module;
        run->module = module;
        module = old;
        live->code = news->code;
        run->warning_count = 0;
        bp_run_say(run, is_new_code ? "loaded the new code" : "loaded the new art");
        bp_run_confirm(run, is_new_code ? "New code" : "New art");
    } else {
        bp_run_say(run, job.error);
        bp_app_notice(run->app, job.error, WAIT_FOR_EVER);
    }
    bp_unload_module(module);
}

void bp_live_look(bp_live *live, bp_run *run) {
    const char *path = run->flags.given[FLAG_LIVE];
    bp_file_facts file = bp_look_at(path);
    uint64_t facts = bp_hash_file_facts(BP_HASH_START, file);
    if (file.kind != PLAIN_FILE || facts == live->seen) {
        return;
    }
    live->seen = facts;
    bp_job job = {0};
    bp_news news;
    bp_guard guard = bp_set_guard(GUARD_OFF);
    bool was_read = bp_read_news(&job, path, &news);
    bp_set_guard(guard);
    if (!was_read || news.kind == NEWS_ERROR) {
        bp_app_notice(run->app, was_read ? news.text : job.error, WAIT_FOR_EVER);
    } else if (news.kind == NEWS_MODULE) {
        load(live, run, &news);
    } else {
        bp_app_wish(run->app, WISH_QUIT);
    }
    bp_job_free(&job);
}
