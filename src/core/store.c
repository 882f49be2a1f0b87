#include "core/store.h"

#include <string.h>

static bool is_good_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length <= MAX_KEPT_NAME && !name[length];
}

static bp_kept *find(bp_store *store, const char *name) {
    for (int i = 0; i < BP_MAX_KEPT; i++) {
        if (strcmp(store->entries[i].name, name) == 0) {
            return &store->entries[i];
        }
    }
    return NULL;
}

/* An entry that is forgotten keeps its name until the host has heard of that. */
static bp_kept *find_unused(bp_store *store) {
    for (int i = 0; i < BP_MAX_KEPT; i++) {
        if (store->entries[i].count == 0 && !(store->written >> i & 1)) {
            return &store->entries[i];
        }
    }
    return NULL;
}

bool bp_store_put(bp_store *store, const char *name, const int32_t *numbers, int count) {
    if (!is_good_name(name) || count < 0 || count > BP_MAX_KEPT_NUMBERS) {
        return false;
    }
    bp_kept *entry = find(store, name);
    entry = entry ? entry : find_unused(store);
    if (!entry) {
        return count == 0;
    }
    bp_kept wanted = {.count = count};
    memcpy(wanted.name, name, strlen(name) + 1);
    for (int i = 0; i < count; i++) {
        wanted.numbers[i] = numbers[i];
    }
    if (memcmp(entry, &wanted, sizeof wanted) != 0) {
        *entry = wanted;
        store->written |= UINT64_C(1) << (entry - store->entries);
    }
    return true;
}

bool bp_keep(bp_frame *frame, const char *name, const int32_t *numbers, int count) {
    return frame->store && bp_store_put(frame->store, name, numbers, count);
}

int bp_recall(const bp_frame *frame, const char *name, int32_t *numbers, int count) {
    const bp_kept *entry = frame->store ? find(frame->store, name) : NULL;
    int found = 0;
    for (; entry && found < count && found < entry->count; found++) {
        numbers[found] = entry->numbers[found];
    }
    return found;
}
