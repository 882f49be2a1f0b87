#include "cli/bake/depfile.h"

#include "base/file.h"
#include "base/guard.h"

#include <string.h>

static const char BETWEEN[] = " \\\n  ";

static void add_path(bp_text *rule, const char *path) {
    for (; *path; path++) {
        bp_append(rule, *path == '$' ? "$%c" : *path == ' ' || *path == '#' ? "\\%c" : "%c", *path);
    }
}

static void add_input(void *rule, const char *path) {
    char whole[BP_PATH_ROOM];
    bp_append(rule, "%s", BETWEEN);
    add_path(rule, bp_whole_path(path, whole) ? whole : path);
}

bool write_depfile(bp_job *job, const char *path, const char *output) {
    bp_text rule = {0};
    add_path(&rule, output);
    bp_append(&rule, ":");
    bp_list_inputs(0, add_input, &rule);
    bp_append(&rule, "\n");
    return bp_write_text(job, path, &rule);
}

const char *unpack_depfile(char *text) {
    char *to = text;
    const char *from = strstr(text, BETWEEN);
    while (from && *from) {
        if (strncmp(from, BETWEEN, strlen(BETWEEN)) == 0) {
            from += strlen(BETWEEN);
            *to++ = '\n';
        } else {
            from += from[0] == '$' ? from[1] == '$'
                                   : from[0] == '\\' && from[1] && strchr(" #", from[1]);
            *to++ = *from++;
        }
    }
    *to = '\0';
    return text + (text[0] == '\n');
}
