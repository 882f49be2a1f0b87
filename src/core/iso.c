#include <bitplane/iso.h>

#include <stddef.h>
#include <stdint.h>

static bool is_behind(bp_iso_item a, bp_iso_item b) {
    int64_t depth_a = (int64_t)a.along + a.across;
    int64_t depth_b = (int64_t)b.along + b.across;
    return depth_a != depth_b ? depth_a > depth_b : a.id < b.id;
}

/* Moves an item that is behind the one `gap` before it to its place. */
static void move_back(bp_iso_item *items, ptrdiff_t at, ptrdiff_t gap) {
    const bp_iso_item item = items[at];
    do {
        items[at] = items[at - gap];
        at -= gap;
    } while (at >= gap && is_behind(item, items[at - gap]));
    items[at] = item;
}

/* Shell's sort: a plain insertion sort for a screenful, and not quadratic for thousands. */
void bp_iso_sort(bp_iso_item *items, int count) {
    int gap = 1;
    while (gap < count / 32) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (int i = gap; i < count; i++) {
            if (is_behind(items[i], items[i - gap])) {
                move_back(items, i, gap);
            }
        }
    }
}
