/* Apogee's group files: .STN, .VOL and .CMP. */
#include <bitplane/formats/ega.h>

#include "formats/buffer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    HEADER_SIZE = 4000,
    NAME_SIZE = 12,
    OFFSET_AT = NAME_SIZE,
    SIZE_AT = OFFSET_AT + 4,
    RECORD_SIZE = SIZE_AT + 4,
    MAX_GROUP_MIB = 256,
};

static void put_u32(uint8_t *bytes, size_t value) {
    for (int byte = 0; byte < 4; byte++) {
        bytes[byte] = (uint8_t)(value >> 8 * byte);
    }
}

static bool find_contents(bp_job *job, bp_bytes file, const uint8_t *record,
                          bp_group_entry *entry) {
    size_t offset = bp_number_at(record + OFFSET_AT, 4);
    size_t size = bp_number_at(record + SIZE_AT, 4);
    if (size == 0) {
        entry->contents = (bp_bytes){file.data, 0};
        return true;
    }
    if (offset < HEADER_SIZE || offset > file.size) {
        return bp_fail(job,
                       "entry %s starts at byte %zu, outside the data (%d to %zu): the file is "
                       "cut short, damaged, or not a group file",
                       entry->name, offset, HEADER_SIZE, file.size);
    }
    if (size > file.size - offset) {
        return bp_fail(job, "entry %s is cut short: the file holds %zu of its %zu bytes",
                       entry->name, file.size - offset, size);
    }
    entry->contents = (bp_bytes){file.data + offset, size};
    return true;
}

bool bp_read_group(bp_job *job, bp_bytes file, bp_group *group) {
    bp_group_entry *entries = bp_alloc(job, BP_MAX_ENTRIES, sizeof *entries);
    *group = (bp_group){.entries = entries};
    if (!entries) {
        return false;
    }
    /* Records are read even from a header that is cut short, so as to name what is lost. */
    for (size_t at = 0; at < HEADER_SIZE && at + RECORD_SIZE <= file.size; at += RECORD_SIZE) {
        bp_group_entry *entry = &entries[group->count];
        memcpy(entry->name, file.data + at, NAME_SIZE);
        size_t digits = strspn(entry->name, "0123456789");
        /* The count looks like the record of an entry that has digits for a name and no place. */
        if (entry->name[digits] == '\0' &&
            (digits == 0 || bp_number_at(file.data + at + OFFSET_AT, 4) == 0)) {
            group->uncounted = digits == 0;
            break;
        }
        if (!find_contents(job, file, file.data + at, entry)) {
            return false;
        }
        group->count++;
    }
    return file.size >= HEADER_SIZE ||
           bp_fail(job, "it has %zu bytes, less than a group file's header of %d", file.size,
                   HEADER_SIZE);
}

static bool measure(bp_job *job, const bp_group *group, size_t *size) {
    if (group->count > BP_MAX_ENTRIES) {
        return bp_fail(job, "a group file has room for %d entries, not %d", BP_MAX_ENTRIES,
                       group->count);
    }
    *size = HEADER_SIZE;
    for (int index = 0; index < group->count; index++) {
        const bp_group_entry *entry = &group->entries[index];
        if (entry->name[0] == '\0') {
            return bp_fail(job, "entry %d has no name", index + 1);
        }
        if (entry->contents.size > ((size_t)MAX_GROUP_MIB << 20) - *size) {
            return bp_fail(job, "entry %.12s takes the group file past the limit of %d MiB",
                           entry->name, MAX_GROUP_MIB);
        }
        *size += entry->contents.size;
    }
    return true;
}

bool bp_write_group(bp_job *job, const bp_group *group, bp_bytes *file) {
    size_t size = 0;
    uint8_t *bytes = measure(job, group, &size) ? bp_alloc(job, size, 1) : NULL;
    if (!bytes) {
        return false;
    }
    uint8_t *record = bytes;
    size_t offset = HEADER_SIZE;
    for (int index = 0; index < group->count; index++, record += RECORD_SIZE) {
        const bp_group_entry *entry = &group->entries[index];
        memcpy(record, entry->name, strnlen(entry->name, NAME_SIZE));
        put_u32(record + OFFSET_AT, offset);
        put_u32(record + SIZE_AT, entry->contents.size);
        if (entry->contents.size > 0) {
            memcpy(bytes + offset, entry->contents.data, entry->contents.size);
        }
        offset += entry->contents.size;
    }
    if (!group->uncounted && group->count < BP_MAX_ENTRIES) {
        snprintf((char *)record, NAME_SIZE, "%d", group->count);
    }
    *file = (bp_bytes){bytes, size};
    return true;
}

bool bp_find_entry(bp_job *job, const bp_group *group, const char *name, bp_bytes *contents) {
    for (int index = 0; index < group->count; index++) {
        if (strcasecmp(group->entries[index].name, name) == 0) {
            *contents = group->entries[index].contents;
            return true;
        }
    }
    return bp_fail(job, "it has no entry %s", name);
}
