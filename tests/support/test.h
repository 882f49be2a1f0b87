/* cmocka, with the headers that it needs first. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include <bitplane/job.h>
#include <bitplane/maths.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_msg("\"%s\" lacks \"%s\"", text, part);                                           \
        }                                                                                          \
    } while (0)

/* cmocka's own works in floats. */
#define assert_within(value, wanted, margin)                                                       \
    do {                                                                                           \
        double error_ = (double)(value) - (double)(wanted);                                        \
        if (!(error_ >= -(margin) && error_ <= (margin))) {                                        \
            fail_msg("%s is off by %g", #value, error_);                                           \
        }                                                                                          \
    } while (0)

static inline bp_bytes text_bytes(const char *text) {
    return (bp_bytes){(const uint8_t *)text, strlen(text)};
}

#endif
