#include <bitplane/iso.h>

#include <stdint.h>

static bool is_behind(bp_iso_item a, bp_iso_item b) {
    int64_t depth_a = (int64_t)a.along + a.across;
    int64_t depth_b = (int64_t)b.along + b.across;
    return depth_a != depth_b ? depth_a > depth_b : a.id < b.id;
}

/* Shell's sort: a plain insertion sort for a screenful, and not quadratic for thousands. */
void bp_iso_sort(bp_iso_item *items, int count) {
    int gap = 1;
    while (gap < count / 32) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (int i = gap; i < count; i++) {
            bp_iso_item item = items[i];
            int at = i;
            for (; at >= gap && is_behind(item, items[at - gap]); at -= gap) {
                items[at] = items[at - gap];
            }
            items[at] = item;
        }
    }
}
