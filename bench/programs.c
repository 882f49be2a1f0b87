/* Whole programs, from start to exit. */
#include "bench.h"

#include <fcntl.h>
#include <jansson.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const char OUTPUT[] = "bench/output";

/* Runs a command, with its standard output in OUTPUT. */
static void run(char *const *words) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, OUTPUT, O_WRONLY | O_CREAT | O_TRUNC,
                                     0644);
    pid_t child = 0;
    int status = 0;
    struct rusage used = {0};
    require(posix_spawnp(&child, words[0], &actions, NULL, words, environ) == 0 &&
                wait4(child, &status, 0, &used) == child && status == 0,
            "each program runs and succeeds");
    posix_spawn_file_actions_destroy(&actions);
    charge((double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e9 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e3);
}

/* A number from a file of JSON: the whole of it, or a key's. */
static double number_in(const char *path, const char *key) {
    json_t *json = json_load_file(path, JSON_DECODE_ANY, NULL);
    double number = json_number_value(key ? json_object_get(json, key) : json);
    json_decref(json);
    require(number > 0, "each program reports its figures");
    return number;
}

static void our_conversion(void *unused) {
    (void)unused;
    run((char *[]){"bin/bitplane", "convert", "--quiet", "bench/screen.scr", "-o", "bench/ours.png",
                   NULL});
}

static void peer_conversion(void *unused) {
    (void)unused;
    run((char *[]){"convert", "scr:bench/screen.scr", "bench/peer.png", NULL});
}

static void race_conversion(void) {
    setenv("MAGICK_THREAD_LIMIT", "1", true); /* or its idle threads would count against it */
    run((char *[]){"bin/convoy", "--headless", "--level", "12", "--ticks", "1", "--dump-vram",
                   "bench/screen.scr", NULL});
    our_conversion(NULL);
    peer_conversion(NULL);
    /* The two differ by 9% in how bright they take the normal colours to be. `compare` prints its
       count on standard error. */
    run((char *[]){"sh", "-c",
                   "compare -quiet -metric AE -fuzz 10% bench/ours.png bench/peer.png null: 2>&1",
                   NULL});
    publish("scr_to_png", "ImageMagick", race(our_conversion, peer_conversion, NULL, 1));
}

/* The peer is the clock: the ratio is how many times faster than real time the game runs. */
static void run_game(const char *name, double rate) {
    enum { RUNS = 5 };
    char program[64];
    char replay[FILENAME_MAX];
    char row[64];
    snprintf(program, sizeof program, "bin/%s", name);
    snprintf(replay, sizeof replay, "%s/%s/replays/win.txt", GAMES, name);
    snprintf(row, sizeof row, "%s_tick", name);
    double durations[RUNS];
    double real_times[RUNS];
    for (int i = 0; i < RUNS; i++) {
        double start = nanoseconds();
        /* A child's own peak would count this program's memory, which it shares until its exec. */
        run((char *[]){"time", "--format=%M", "--output=bench/memory", program, "--headless",
                       "--input", replay, "--state", NULL});
        durations[i] = nanoseconds() - start;
        real_times[i] = number_in(OUTPUT, "tick") * 1e9 / rate;
    }
    times tick = summarise(durations, real_times, RUNS, number_in(OUTPUT, "tick"));
    publish(row, "real time", tick);
    publish_game(row, 1e9 / tick.ours, (long)number_in("bench/memory", NULL));
}

void race_programs(void) {
    run_game("dothunt", 49.86);
    run_game("convoy", 50.08);
    run_game("stardust", 60);
    race_conversion();
}
