#include "bench.h"

#include <stdlib.h>
#include <time.h>

enum { FEWEST_ROUNDS = 21, MOST_ROUNDS = 1001 };

static const double RACE_TIME = 4e8;

double nanoseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static int compare(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

times race(runner *ours, runner *peer, void *scene, int operations) {
    double our_times[MOST_ROUNDS];
    double peer_times[MOST_ROUNDS];
    double end = nanoseconds() + RACE_TIME;
    int rounds = 0;
    for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && nanoseconds() < end); rounds++) {
        double start = nanoseconds();
        ours(scene);
        double middle = nanoseconds();
        peer(scene);
        peer_times[rounds] = nanoseconds() - middle;
        our_times[rounds] = middle - start;
    }
    return (times){median(our_times, rounds) / operations, median(peer_times, rounds) / operations};
}
