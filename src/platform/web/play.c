/* The back end for a web page: how a run starts, and what the page tells it. */
#include "host/session/report.h"
#include "platform/web/page.h"

#include <stdlib.h>

_Static_assert(PAD_A == 256 && STICK_UP == 288 && POINTER_BUTTON == 292 && TOUCH_PAUSE == 293 &&
                   TOUCH_REWIND == 294 && TOUCH_BUTTONS == 295 && POINTER_OTHER_BUTTON == 303 &&
                   SECOND_PAD == 304 && DEVICE_TOUCH == 3 && FINGER_LOST == 3,
               "controls.js and pointers.js have these numbers");

static const bp_game *const game = &bp_this_game;

static struct {
    bp_job job;
    bp_timeline timeline;
    bp_text state;
    unsigned ways; /* that follow from the browser */
    bp_finger finger;
} web;

bp_app *bp_web_app;

static int64_t time_now(void) {
    return (int64_t)(bp_page_milliseconds() * (double)MILLISECOND);
}

static void sound(void *user, const bp_sample *samples, int count) {
    (void)user;
    bp_page_sound(samples, count);
}

static bool read_stored(void *user, const char *name, bp_bytes *text, bp_job *job) {
    (void)user;
    int size = bp_page_load(name, NULL, 0);
    uint8_t *data = size >= 0 ? bp_alloc(job, (size_t)size + 1, 1) : NULL;
    *text = (bp_bytes){data, data ? (size_t)size : 0};
    return size < 0 || (data && bp_page_load(name, data, text->size) == size) ||
           bp_fail(job, "another tab changed it meanwhile");
}

static bool write_stored(void *user, const char *name, bp_bytes text, bool durable, bp_job *job) {
    (void)user, (void)durable;
    return bp_page_store(name, text.data, text.size) || bp_fail(job, "the browser refused");
}

static void log_trouble(void *user, const char *message) {
    (void)user;
    puts(message);
}

/* Ctrl and Meta have no name, because they never arrive: with W they would close the tab. */
void bp_web_name_control(int control, char *name) {
    name[0] = (char)bp_page_keycap(control);
    name[1] = '\0';
    if (!name[0] && control != KEY_LEFT_CONTROL && control != KEY_RIGHT_CONTROL) {
        bp_name_control(control, name);
    }
}

/* `script` is NULL if the run is the player's own. */
static bool open_game(bp_setup setup, const bp_script *script, unsigned ways) {
    static const bp_backend PAGE = {.sound = sound,
                                    .name_control = bp_web_name_control,
                                    .now = time_now,
                                    .storage = {.read = read_stored,
                                                .write = write_stored,
                                                .log = log_trouble,
                                                .place = "this browser's storage"}};
    bp_web_app = bp_app_new(game, &PAGE, NULL);
    if (!bp_web_app) {
        return bp_fail(&web.job, "out of memory");
    }
    bp_app_fill_setup(bp_web_app, &setup, script != NULL);
    return (!script || bp_timeline_read_script(&web.timeline, script, game, &setup, &web.job)) &&
           bp_timeline_open(&web.timeline, game, &setup, &web.job) &&
           bp_app_start(bp_web_app, &web.timeline, web.ways | ways, &web.job);
}

/* Before the game starts. */

EXPORT(void, prepare)(bool is_handheld, bool has_fullscreen) {
    /* What a game prints reaches the console a line at a time. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    /* Only a gesture can put a page into full screen. */
    web.ways = APP_WINDOWED | APP_HAS_WIDGETS | (is_handheld ? APP_HANDHELD : 0U) |
               (has_fullscreen ? 0U : APP_NEVER_FULLSCREEN);
}

EXPORT(void *, allocate)(size_t size) {
    return malloc(size);
}

EXPORT(void, release)(void *memory) {
    free(memory);
}

/* Why the last call that can fail did, or nothing. */
EXPORT(const char *, error)(void) {
    return web.job.error;
}

EXPORT(bool, start)(uint32_t seed, int level) {
    bp_setup setup = bp_default_setup(game);
    setup.seed = seed;
    setup.level = level;
    return open_game(setup, NULL, level == BP_NO_LEVEL ? APP_RESUMES : 0);
}

/* Reads a whole input script, and only then starts as it says. The text must last. */
EXPORT(bool, start_script)(const uint8_t *text, size_t size) {
    bp_script script = {.text = {text, size}};
    bp_script checked = script;
    if (!bp_script_check(&checked, game, bp_this_name, &(bp_setup){0}, &web.job)) {
        return false;
    }
    web.job.line = 0;
    if (checked.length == 0) {
        return bp_fail(&web.job, "it has no input to play");
    }
    return open_game(bp_default_setup(game), &script, APP_SCRIPTED | APP_SHOWN);
}

/* Whether the script was recorded by rules that this game does not have yet. */
EXPORT(bool, script_is_newer)(void) {
    return web.timeline.script.is_newer;
}

EXPORT(bool, script_is_over)(void) {
    return !web.timeline.scripted;
}

/* Plays the rest of the script at once and in silence. */
EXPORT(void, finish_script)(void) {
    bp_timeline_skip_script(&web.timeline, NULL);
}

/* The line that --state --checksum prints. It lasts until the next call. */
EXPORT(const char *, state)(void) {
    web.state.size = 0;
    bp_write_state(&web.state, &web.timeline.session, true);
    return web.state.failed ? "" : web.state.data;
}

/* From the player. */

EXPORT(void, control)(int control, bool down) {
    bp_app_control(bp_web_app, control, down);
}

EXPORT(void, type)(int code) {
    bp_app_type(bp_web_app, code);
}

EXPORT(void, point)(int x, int y) {
    bp_app_point(bp_web_app, (bp_point){x, y});
}

/* These two describe the finger that `touch` or `tap_menu` is to speak of. */
EXPORT(void, set_screen)(int x, int y, int width, int height) {
    web.finger.screen = (bp_rect){x, y, width, height};
}

EXPORT(void, set_finger)(int id, double x, double y, double size) {
    web.finger = (bp_finger){id, x, y, size, web.finger.screen};
}

EXPORT(void, touch)(bp_finger_event event) {
    bp_app_touch(bp_web_app, event, &web.finger);
}

EXPORT(void, tap_menu)(int line, int step) {
    bp_app_tap_menu(bp_web_app, line, step, &web.finger);
}

EXPORT(void, use_device)(bp_device device) {
    bp_app_use_device(bp_web_app, device);
}

EXPORT(void, focus)(bool focused) {
    bp_app_focus(bp_web_app, focused);
}

EXPORT(void, hide)(bool hidden) {
    bp_app_hide(bp_web_app, hidden);
}

EXPORT(void, save)(void) {
    bp_app_save(bp_web_app);
}

EXPORT(void, refresh)(void) {
    bp_app_refresh(bp_web_app);
}

EXPORT(void, set_fullscreen)(bool fullscreen) {
    bp_app_set_fullscreen(bp_web_app, fullscreen);
}

EXPORT(void, notify)(const char *text) {
    bp_app_notice(bp_web_app, text, WARNING_TIME);
}

/* For each frame. */

EXPORT(bool, update)(double milliseconds) {
    return bp_app_update(bp_web_app, (int64_t)(milliseconds * (double)MILLISECOND));
}

EXPORT(bool, is_idle)(void) {
    return bp_app_wait(bp_web_app, time_now()) == WAIT_FOR_EVER;
}

EXPORT(bool, take_screenshot_wish)(void) {
    return bp_app_take_wish(bp_web_app, WISH_SCREENSHOT);
}

EXPORT(bool, take_quit_wish)(void) {
    return bp_app_take_wish(bp_web_app, WISH_QUIT);
}
