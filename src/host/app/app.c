/* The app's life, and its ticks. */
#include "host/app/inside.h"

#include "core/video/display.h"

#include <stdlib.h>
#include <string.h>

enum { REWIND_SPEED = 2 };

/* Trouble with one stored file must not hide that with another. */
static void tell(void *user, const char *message) {
    bp_app *app = user;
    char both[2 * sizeof app->notice];
    bool is_unseen = app->notice[0] && app->notice_ends < 0;
    snprintf(both, sizeof both, "%s%s%s", is_unseen ? app->notice : "", is_unseen ? " " : "",
             message);
    bp_app_notice(app, both, WARNING_TIME);
}

bp_app *bp_app_new(const bp_game *game, const bp_backend *backend, const char *levels) {
    bp_app *app = calloc(1, sizeof *app);
    if (app) {
        app->game = game;
        app->backend = *backend;
        app->backend.name_control = backend->name_control ? backend->name_control : bp_name_control;
        app->clock.rate = bp_tick_rate(game->machine);
        app->shelf = (bp_shelf){backend->storage, tell, app};
        bp_profile_open(&app->profile, &app->shelf, game, levels);
    }
    return app;
}

void bp_app_free(bp_app *app) {
    if (app) {
        if (app->session) {
            app->session->display->names = app->session->usual_names;
        }
        bp_display_free(app->panels);
        free(app->panel_pixels);
        free(app->screen);
        free(app);
    }
}

void bp_app_fill_setup(const bp_app *app, bp_setup *setup, bool scripted) {
    const bp_settings *stored = &app->profile.settings;
    setup->tv = stored->tv;
    setup->mono = stored->mono;
    if (!scripted) {
        setup->store = app->profile.saves;
        memcpy(setup->options, stored->options, sizeof setup->options);
    }
}

/* What each tick must make. --wav needs samples, and --audit pictures, whatever the back end. */
static unsigned work_of_a_tick(const bp_backend *backend, const bp_timeline *timeline) {
    return (backend->is_slow && !timeline->audit ? 0U : MAKES_PICTURE) |
           (backend->takes_planes ? 0U : MAKES_PIXELS) |
           (backend->tones ? MAKES_TONES | (timeline->makes & MAKES_SOUND) : MAKES_SOUND);
}

static bool take_memory(bp_app *app) {
    app->panels = bp_display_new(app->session->display->mode);
    if (!app->backend.takes_planes) {
        app->panel_pixels = malloc(sizeof(uint32_t[MAX_HEIGHT][MAX_WIDTH]));
        app->screen = malloc(sizeof(uint32_t[MAX_HEIGHT][MAX_WIDTH]));
    }
    if (app->backend.spare_memory) {
        app->timeline->rewind_room = app->backend.spare_memory() / 2 + 1;
    }
    return bp_timeline_allow_rewind(app->timeline) && app->panels &&
           (app->backend.takes_planes || (app->panel_pixels && app->screen));
}

bool bp_app_start(bp_app *app, bp_timeline *timeline, unsigned ways, bp_job *job) {
    const bp_setup *setup = &timeline->session.setup;
    app->timeline = timeline;
    app->session = &timeline->session;
    app->ways = ways;
    app->seed = setup->seed;
    app->overlay = ways & APP_OVERLAY;
    app->settings = app->profile.settings;
    app->settings.tv = setup->tv;
    app->settings.mono = setup->mono;
    app->settings.fullscreen =
        (app->settings.fullscreen || (ways & APP_FULLSCREEN)) && !(ways & APP_WINDOWED);
    memcpy(app->settings.options, setup->options, sizeof setup->options);
    app->profile.settled = app->settings;
    app->pause =
        (bp_pause){.game = app->game,
                   .settings = &app->settings,
                   .device = &app->device,
                   .names = app->names,
                   .can_quit = app->backend.can_quit,
                   .can_scale = !(ways & APP_HANDHELD) && !app->backend.takes_planes,
                   .can_fill_screen = !(ways & APP_NEVER_FULLSCREEN) && !app->backend.takes_planes,
                   .has_rewind_button = ways & APP_HAS_WIDGETS,
                   .has_wheel = !app->backend.takes_planes,
                   .is_recording = ways & APP_SHOWN,
                   .name_control = app->backend.name_control};
    timeline->makes = work_of_a_tick(&app->backend, timeline);
    timeline->now = app->backend.now;
    if (!take_memory(app)) {
        return bp_fail(job, "out of memory");
    }
    bp_app_refresh(app);
    if ((ways & APP_RESUMES) && bp_app_resume(app)) {
        bp_app_pause(app, PAGE_WELCOME);
    }
    app->saved_level = bp_session_level(app->session);
    return true;
}

bool bp_app_is_on_title(const bp_app *app) {
    return app->game->current_level && bp_session_level(app->session) == BP_NO_LEVEL;
}

void bp_app_refresh(bp_app *app) {
    bp_control_names names[2] = {0};
    for (int player = 1; player <= 1 + app->game->two_players; player++) {
        names[player - 1] = bp_name_controls(app->game, &app->settings.bindings, player,
                                             player == 1 ? app->device : app->second_device,
                                             app->backend.name_control);
    }
    app->took_text = app->session->frame.page & PAGE_TAKES_TEXT;
    if (app->took_text && (app->device == DEVICE_KEYS || app->device == DEVICE_MOUSE)) {
        snprintf(names->prompt, sizeof names->prompt, "Press Enter");
    }
    if (memcmp(names, app->names, sizeof names) != 0) {
        memcpy(app->names, names, sizeof names);
        app->session->display->names = app->names;
        bp_session_redraw(app->session);
    }
    app->stale = true;
}

void bp_app_settle(bp_app *app) {
    const bp_setup *setup = &app->session->setup;
    bp_profile_merge_settings(&app->profile, &app->settings);
    if (app->settings.tv != setup->tv || app->settings.mono != setup->mono) {
        bp_session_set_television(app->session, app->settings.tv, app->settings.mono);
        bp_display_set_tv(app->panels, app->settings.tv);
    }
    bp_app_refresh(app);
}

void bp_app_set_fullscreen(bp_app *app, bool fullscreen) {
    app->settings.fullscreen = fullscreen;
    bp_app_settle(app);
}

void bp_app_wish(bp_app *app, bp_wish wish) {
    app->wishes |= 1U << wish;
}

bool bp_app_take_wish(bp_app *app, bp_wish wish) {
    bool was_wished = app->wishes >> wish & 1;
    app->wishes &= ~(1U << wish);
    return was_wished;
}

void bp_app_notice(bp_app *app, const char *text, int64_t duration) {
    /* A long message starts with a path, and it is the end that matters. */
    enum { MOST_SHOWN = 240 };
    size_t length = strlen(text);
    snprintf(app->notice, sizeof app->notice, "%s%.240s", length > MOST_SHOWN ? "..." : "",
             length > MOST_SHOWN ? text + length - MOST_SHOWN : text);
    /* The time is counted from the next update. */
    app->notice_ends = duration == WAIT_FOR_EVER ? duration : -duration;
    app->stale = true;
}

static void send_sound(bp_app *app) {
    /* The square of the setting is nearer to what the ear hears as even steps. */
    int gain = app->settings.volume * app->settings.volume;
    bp_sample samples[BP_MAX_TICK_SAMPLES];
    for (int i = 0; i < app->session->sample_count; i++) {
        bp_sample sample = app->session->samples[i];
        samples[i] = (bp_sample){(int16_t)(sample.left * gain / (MAX_VOLUME * MAX_VOLUME)),
                                 (int16_t)(sample.right * gain / (MAX_VOLUME * MAX_VOLUME))};
    }
    app->backend.sound(app->backend.user, samples, app->session->sample_count);
}

static void play_tick(bp_app *app) {
    bp_input input = {.restart = app->restarts};
    app->restarts = false;
    memcpy(input.options, app->settings.options, sizeof input.options);
    /* The game may have moved its cursor from under a finger that keeps still. */
    app->controls.pointer_moved |= bp_app_is_aiming(app);
    if (!bp_app_view(app).takes_text) {
        memset(app->controls.typing, 0, sizeof app->controls.typing);
    }
    bp_read_controls(&app->controls, &app->settings.bindings, app->game->two_players, &input);
    app->was_played = input.buttons || (app->was_played && !input.restart);
    app->has_moved = true;

    bp_app_hand_saves(app);
    bp_timeline_tick(app->timeline, &input);
    bp_app_take_saves(app);
    if (app->backend.sound) {
        send_sound(app);
    } else if (app->backend.tones && app->settings.volume > 0) {
        const bp_mixer *mixer = &app->session->mixer;
        app->backend.tones(app->backend.user, mixer->divisors, mixer->divisor_count);
    }
}

static void play_ticks(bp_app *app, int count) {
    for (int i = 0; i < count && !(app->wishes >> WISH_QUIT & 1); i++) {
        play_tick(app);
    }
    if (!(app->timeline->makes & MAKES_PICTURE)) {
        int64_t start = app->backend.now();
        bp_session_draw(app->session);
        app->timeline->cost = app->backend.now() - start;
    }
}

static void go_back(bp_app *app, int ticks) {
    app->has_moved |= bp_timeline_back(app->timeline, (uint32_t)ticks) > 0;
    app->was_played = true;
    app->saves_are_late = true;
    memset(app->controls.tapped, 0, sizeof app->controls.tapped);
}

static bool stands_still(const bp_app *app) {
    return app->paused || app->hidden || app->unfocused ||
           (app->frozen && !bp_app_is_rewinding(app));
}

bool bp_app_update(bp_app *app, int64_t now) {
    app->clock.running &= !stands_still(app);
    int due = !stands_still(app) ? bp_clock_due(&app->clock, now) : app->paused ? 0 : app->steps;
    app->steps = 0;
    if (due > 0 && bp_app_is_rewinding(app)) {
        go_back(app, app->frozen ? 1 : due * REWIND_SPEED);
    } else if (due > 0) {
        play_ticks(app, due);
        bp_app_save_if_due(app, now);
    }
    if (app->took_text != ((app->session->frame.page & PAGE_TAKES_TEXT) != 0)) {
        bp_app_refresh(app);
    }
    if (app->notice_ends < 0) {
        app->notice_ends = now - app->notice_ends;
    }
    if (app->notice[0] && now >= app->notice_ends) {
        app->notice[0] = '\0';
        app->stale = true;
    }
    bool fresh = !app->hidden && (app->stale || due > 0);
    app->stale = false;
    return fresh;
}

int64_t bp_app_wait(const bp_app *app, int64_t now) {
    if (app->stale) {
        return 0;
    }
    if (!stands_still(app)) {
        return bp_clock_wait(&app->clock, now);
    }
    bool times_out = app->notice[0] && app->notice_ends != WAIT_FOR_EVER;
    return !times_out ? WAIT_FOR_EVER : app->notice_ends > now ? app->notice_ends - now : 0;
}

bp_view bp_app_view(const bp_app *app) {
    unsigned page = app->paused || app->timeline->scripted ? 0 : app->session->frame.page;
    return (bp_view){.game = app->game,
                     .mode = app->session->display->mode,
                     .border = bp_border_rgb(app->session->display),
                     .scaling = app->ways & APP_HANDHELD ? SCALING_FILL : app->settings.scaling,
                     .fullscreen = app->settings.fullscreen,
                     .paused = app->paused,
                     .is_menu = page & PAGE_IS_MENU,
                     .goes_back = page & PAGE_GOES_BACK,
                     .takes_text = page & PAGE_TAKES_TEXT,
                     .bindings = &app->settings.bindings,
                     .device = app->device,
                     .notice = app->notice};
}

bool bp_app_menu(const bp_app *app, bp_panel *panel) {
    bool is_back_ends = app->paused && (app->ways & APP_HAS_WIDGETS) && app->device == DEVICE_TOUCH;
    if (is_back_ends) {
        bp_pause_describe(&app->pause, panel);
    }
    return is_back_ends;
}
