#include "cli/run/log.h"

#include "base/hash.h"
#include "base/text.h"

#include <bitplane/maths.h>

#include <stdio.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_progress(const char *line) {
    static const char *const STARTS[] = {
        "[",     "-- ",    "FAILED: ",     "ninja: no work",      "Not searching ",
        "make[", "gmake[", "Consolidate ", "ninja: build stopped"};
    bool found = !line[0] || strstr(line, "make: *** [");
    for (int i = 0; i < BP_COUNT(STARTS); i++) {
        found |= starts_with(line, STARTS[i]);
    }
    return found;
}

static bool is_error(const char *line) {
    return strstr(line, "error: ") || strstr(line, "undefined reference") ||
           (starts_with(line, "bitplane: ") && !starts_with(line, "bitplane: warning: "));
}

/* The window's font has only ASCII, and little room. */
static void fail_plainly(bp_job *job, const char *line, const char *top) {
    char plain[sizeof job->error];
    size_t length = 0;
    while (*line && length + 1 < sizeof plain) {
        if (starts_with(line, top) && line[strlen(top)] == '/') {
            line += strlen(top) + 1;
        } else if (starts_with(line, "‘") || starts_with(line, "’")) {
            plain[length++] = '\'';
            line += strlen("‘");
        } else {
            plain[length++] = *line++;
        }
    }
    plain[length] = '\0';
    bp_fail(job, "%s", plain + (starts_with(plain, "bitplane: ") ? strlen("bitplane: ") : 0));
}

bool show_log(bp_job *job, const char *log, const char *top, bool succeeded, uint64_t *shown) {
    bp_text said = {0};
    uint64_t hash = 0; /* a sum, since compilers that run side by side finish in any order */
    bp_job reading = {0};
    bp_bytes file = {0};
    const char *first = NULL;
    bool is_command = false; /* Ninja repeats the one that failed */
    bp_read_file(&reading, log, &file);
    for (char *line = (char *)file.data, *next; line && *line && !job->error[0]; line = next) {
        next = line + strcspn(line, "\n");
        if (*next) {
            *next++ = '\0';
        }
        if (!is_command && !is_progress(line)) {
            bp_append(&said, "%s\n", line);
            hash += bp_hash(BP_HASH_START, (bp_bytes){(const uint8_t *)line, strlen(line)});
            first = !first || (!is_error(first) && is_error(line)) ? line : first;
        }
        is_command = starts_with(line, "FAILED: ");
    }
    if (hash != *shown && said.data) {
        fputs(said.data, stderr);
    }
    *shown = hash;
    bp_text_free(&said);
    if (!succeeded) {
        fail_plainly(job, first ? first : "the build failed", top);
    }
    bp_job_free(&reading);
    return succeeded;
}
