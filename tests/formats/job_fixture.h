/* One job for each test of a file, ended after the test. List tests with CASE. */
#ifndef FORMATS_JOB_FIXTURE_H
#define FORMATS_JOB_FIXTURE_H

#include "support/test.h"

#include <stdio.h>

#define CASE(name) cmocka_unit_test_teardown(name, end_job)

static bp_job job;

static inline int end_job(void **fixture) {
    (void)fixture;
    bp_job_free(&job);
    job = (bp_job){0};
    return 0;
}

/* The same bytes on every run. */
static inline bp_bytes noise(size_t size) {
    uint8_t *bytes = bp_alloc(&job, size, 1);
    uint32_t seed = 1;
    for (size_t at = 0; at < size; at++) {
        seed = seed * 1664525 + 1013904223;
        bytes[at] = (uint8_t)(seed >> 24);
    }
    return (bp_bytes){bytes, size};
}

/* The call failed with a message that holds `part`. The job is then fit for the next one. */
#define assert_refused(call, part)                                                                 \
    do {                                                                                           \
        assert_false(call);                                                                        \
        assert_contains(job.error, part);                                                          \
        job.error[0] = '\0';                                                                       \
    } while (0)

#endif
