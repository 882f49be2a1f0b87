/* The table on standard output, and the same figures as JSON. */
#include "bench.h"

#include <jansson.h>
#include <stdio.h>

static json_t *results;

void publish(const char *name, const char *peer, times result) {
    if (!results) {
        results = json_object();
        printf("%-26s %12s %12s %8s  %s\n", "Name", "Ours, ns", "Peer, ns", "Ratio", "Peer");
    }
    double ratio = result.peer / result.ours;
    printf("%-26s %12.1f %12.1f %7.1fx  %s\n", name, result.ours, result.peer, ratio, peer);
    fflush(stdout);
    json_object_set_new(
        results, name,
        json_pack("{sf sf sf}", "ours_ns", result.ours, "peer_ns", result.peer, "ratio", ratio));
}

void publish_game(const char *name, double ticks_a_second, long kibibytes) {
    json_t *row = json_object_get(results, name);
    printf("%-26s %12.0f ticks a second in %.1f MiB\n", "", ticks_a_second,
           (double)kibibytes / 1024);
    json_object_set_new(row, "ticks_a_second", json_real(ticks_a_second));
    json_object_set_new(row, "peak_kib", json_integer(kibibytes));
}

bool write_results(const char *path) {
    bool written = json_dump_file(results, path, JSON_INDENT(2) | JSON_REAL_PRECISION(6)) == 0;
    json_decref(results);
    return written;
}
