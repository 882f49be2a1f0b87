#include "host/app/stored/profile.h"
#include "host/run/folder.h"
#include "support/test.h"

#include <bitplane/maths.h>

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char OLD_SAVES[] = "bitplane-store 1\nkept best 7\nend\n";
static const char NEW_SAVES[] = "bitplane-store 1\nkept best 8\nend\n";

typedef struct scene {
    char data[32], path[64], saves_path[80];
    bp_job listener;
    bp_folder folder;
    bp_shelf shelf;
    bp_profile profile;
    char warning[1024];
} scene;

static void note(void *user, const char *message) {
    snprintf(((scene *)user)->warning, sizeof((scene *)0)->warning, "%s", message);
}

static int32_t recall(scene *self, const char *name) {
    int32_t number = -1;
    bp_recall(&(bp_frame){.store = &self->profile.saves}, name, &number, 1);
    return number;
}

static void keep(scene *self, const char *name, int32_t number) {
    bp_keep(&(bp_frame){.store = &self->profile.saves}, name, &number, 1);
    bp_profile_merge_saves(&self->profile);
}

/* Starts the game afresh, and returns the number that it finds kept. */
static int32_t launch(scene *self) {
    self->warning[0] = '\0';
    self->listener = (bp_job){.warn = note, .user = self};
    self->shelf = (bp_shelf){
        bp_open_folder(&self->folder, "probe", &(bp_backend){0}, &self->listener), note, self};
    bp_profile_open(&self->profile, &self->shelf, &bp_this_game, NULL);
    return recall(self, "best");
}

static bool save(const scene *self, const char *text) {
    const bp_storage *storage = &self->shelf.storage;
    return storage->write(storage->user, "saves.txt", text_bytes(text), true, &(bp_job){0});
}

static void assert_holds(const char *path, const char *text) {
    bp_job job = {0};
    bp_bytes contents;
    assert_true(bp_read_file(&job, path, &contents));
    assert_string_equal((const char *)contents.data, text);
    bp_job_free(&job);
}

static int make_scene(void **fixture) {
    scene *self = *fixture = calloc(1, sizeof *self);
    snprintf(self->data, sizeof self->data, "/tmp/bitplane-store-XXXXXX");
    setenv("XDG_DATA_HOME", mkdtemp(self->data), 1);
    snprintf(self->path, sizeof self->path, "%s/bitplane", self->data);
    mkdir(self->path, 0755);
    snprintf(self->path, sizeof self->path, "%s/bitplane/probe", self->data);
    snprintf(self->saves_path, sizeof self->saves_path, "%s/saves.txt", self->path);
    return launch(self) == -1 && !self->warning[0] && save(self, OLD_SAVES) ? 0 : -1;
}

static int clear_scene(void **fixture) {
    scene *self = *fixture;
    chmod(self->path, 0700);
    DIR *folder = opendir(self->path);
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
    int status = rmdir(self->path);
    *strrchr(self->path, '/') = '\0';
    status |= rmdir(self->path) | rmdir(self->data);
    free(self);
    return status;
}

/* Saves in a child process, after `hinder`, and returns how the child ended. */
static int save_in_child(const scene *self, void (*hinder)(void)) {
    pid_t child = fork();
    if (child == 0) {
        hinder();
        _exit(save(self, NEW_SAVES) ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

/* The system ends the process at the twentieth byte of any file. */
static void die_in_mid_write(void) {
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
}

static void fill_the_disk(void) {
    die_in_mid_write();
    signal(SIGXFSZ, SIG_IGN);
}

/* Root may write anywhere. */
static void be_an_ordinary_user(void) {
    if (geteuid() == 0 && setuid(65534) != 0) {
        _exit(2);
    }
}

static void being_killed_in_mid_write_loses_nothing(void **fixture) {
    int status = save_in_child(*fixture, die_in_mid_write);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(launch(*fixture), 7);
    assert_true(save(*fixture, NEW_SAVES));
    assert_int_equal(launch(*fixture), 8);
}

static void a_full_disk_loses_nothing(void **fixture) {
    assert_int_equal(WEXITSTATUS(save_in_child(*fixture, fill_the_disk)), 1);
    assert_int_equal(launch(*fixture), 7);
}

static void a_read_only_folder_loses_nothing(void **fixture) {
    scene *self = *fixture;
    chmod(self->saves_path, 0666);
    chmod(self->data, 0755);
    chmod(self->path, 0555);
    assert_int_equal(WEXITSTATUS(save_in_child(self, be_an_ordinary_user)), 1);
    assert_int_equal(launch(self), 7);
}

static void a_file_cut_anywhere_is_set_aside_with_a_message(void **fixture) {
    scene *self = *fixture;
    for (int length = 0; length < (int)strlen(OLD_SAVES) - 1; length++) {
        char cut[sizeof OLD_SAVES];
        char aside[128];
        snprintf(cut, sizeof cut, "%.*s", length, OLD_SAVES);
        snprintf(aside, sizeof aside, "%s/saves.txt.damaged-%d", self->path, length + 1);
        assert_true(save(self, cut));
        assert_int_equal(launch(self), -1);
        assert_contains(self->warning, strrchr(aside, '/') + 1);
        assert_holds(aside, cut);
    }
}

static void a_newer_games_file_is_never_replaced(void **fixture) {
    static const char NEWER[] = "bitplane-store 2\nsomething new\n";
    scene *self = *fixture;
    assert_true(save(self, NEWER));
    launch(self);
    assert_contains(self->warning, "newer version");
    keep(self, "best", 9);
    assert_holds(self->saves_path, NEWER);
}

static void an_edited_file_still_opens(void **fixture) {
    scene *self = *fixture;
    assert_true(save(self, "\xEF\xBB\xBF"
                           "Bitplane-Store 1\r\n\r\n\tKEPT  Best -3 \r\n"
                           "option gone away\r\nvolume 2 # quiet\r\nEnd"));
    assert_int_equal(launch(self), -3);
    assert_int_equal(self->profile.settings.volume, 2);
    assert_string_equal(self->warning, "");
}

static void other_levels_have_saves_of_their_own(void **fixture) {
    scene *self = *fixture;
    bp_profile_open(&self->profile, &self->shelf, &bp_this_game, "../maps/mine.txt");
    keep(self, "best", 9);
    assert_int_equal(launch(self), 7);
    bp_profile_open(&self->profile, &self->shelf, &bp_this_game, "mine.txt");
    assert_int_equal(recall(self, "best"), 9);
}

static void copies_that_save_at_the_same_moment_lose_nothing(void **fixture) {
    enum { COPIES = 4, NAMES_EACH = 10 };
    scene *self = *fixture;
    char name[16];
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            for (int i = copy * NAMES_EACH; i < (copy + 1) * NAMES_EACH; i++) {
                snprintf(name, sizeof name, "n%d", i);
                keep(self, name, i);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    assert_int_equal(launch(self), 7);
    for (int i = 0; i < COPIES * NAMES_EACH; i++) {
        snprintf(name, sizeof name, "n%d", i);
        assert_int_equal(recall(self, name), i);
    }
}

TEST(a_full_store_and_any_settings_come_back) {
    uint32_t seed = 1;
    bp_game game = bp_this_game;
    game.machine = BP_ATARI;
    bp_settings settings[2] = {bp_default_settings(&game), bp_default_settings(&game)};
    bp_store *stores = calloc(2, sizeof *stores);
    settings[0] = (bp_settings){3, SCALING_ASPECT, true, BP_NTSC, true, {1}, {{0}}};
    for (int i = 0; i < BINDABLE_CONTROLS; i++) {
        settings[0].bindings.buttons[i] = (uint8_t)(64 >> bp_random(&seed, 8));
    }
    int32_t numbers[BP_MAX_KEPT_NUMBERS + 1] = {INT32_MIN, INT32_MAX};
    for (int i = 0; i <= BP_MAX_KEPT; i++) {
        char name[32];
        snprintf(name, sizeof name, "%023d", i);
        assert_false(bp_keep(&(bp_frame){.store = stores}, name, numbers, BP_COUNT(numbers)));
        assert_int_equal(bp_keep(&(bp_frame){.store = stores}, name, numbers, 32), i < 64);
    }
    bp_text texts[2] = {0};
    bp_write_settings(&texts[0], &game, &settings[0]);
    bp_write_saves(&texts[1], &stores[0]);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(
            bp_read_stored(&(bp_job){0}, bp_text_bytes(&texts[i]), &game, &settings[1], &stores[1]),
            STORED_READ);
        bp_text_free(&texts[i]);
    }
    assert_memory_equal(&stores[0], &stores[1], sizeof *stores);
    assert_memory_equal(&settings[0].bindings, &settings[1].bindings, sizeof(bp_bindings));
    assert_true(settings[1].volume == 3 && settings[1].scaling == SCALING_ASPECT &&
                settings[1].fullscreen && settings[1].tv == BP_NTSC && settings[1].mono &&
                settings[1].options[0] == 1);
    free(stores);
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_scene, clear_scene)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(being_killed_in_mid_write_loses_nothing),
        IN_A_FOLDER(a_full_disk_loses_nothing),
        IN_A_FOLDER(a_read_only_folder_loses_nothing),
        IN_A_FOLDER(a_file_cut_anywhere_is_set_aside_with_a_message),
        IN_A_FOLDER(a_newer_games_file_is_never_replaced),
        IN_A_FOLDER(an_edited_file_still_opens),
        IN_A_FOLDER(other_levels_have_saves_of_their_own),
        IN_A_FOLDER(copies_that_save_at_the_same_moment_lose_nothing),
        cmocka_unit_test(a_full_store_and_any_settings_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
