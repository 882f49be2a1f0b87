/* The names that a group file's entries have on disk. */
#include "cli/group/names.h"

#include "base/path.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A dot may not come first, which rules out ".." and hidden files. */
static bool is_plain(unsigned char byte, bool first) {
    return isupper(byte) || isdigit(byte) || strchr("_-~!$&@()", byte) || (byte == '.' && !first);
}

file_name file_name_of(const bp_group *group, int index) {
    const char *name = group->entries[index].name;
    file_name file = {{0}};
    size_t length = 0;
    for (const char *at = name; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        length += (size_t)snprintf(file.text + length, sizeof file.text - length,
                                   is_plain(byte, at == name) ? "%c" : "%%%02X", byte);
    }
    int copy = 1;
    for (int earlier = 0; earlier < index; earlier++) {
        copy += strcmp(group->entries[earlier].name, name) == 0;
    }
    if (copy > 1) {
        snprintf(file.text + length, sizeof file.text - length, "+%d", copy);
    }
    return file;
}

static bool is_copy_number(const char *text) {
    return text[0] == '+' && text[1] && text[1 + strspn(text + 1, "0123456789")] == '\0';
}

bool name_entry(bp_job *job, const char *path, bp_group_entry *entry) {
    size_t length = 0;
    memset(entry->name, 0, sizeof entry->name);
    for (const char *at = bp_base_name(path); *at && !is_copy_number(at); length++) {
        if (length == sizeof entry->name - 1) {
            return bp_fail(job, "its name is longer than the %zu characters that an archive allows",
                           length);
        }
        int escaped = bp_escaped_byte(at);
        entry->name[length] = (char)(escaped > 0 ? escaped : toupper((unsigned char)*at));
        at += escaped > 0 ? BP_ESCAPE_SIZE : 1;
    }
    return true;
}
