/* A layer with changes. It is one call, which paints the tiles as they are at the time. That call
   never differs, so each row that has changes adds another, which does, and paints nothing. */
#include "runtime.h"

#include "../../../core/common/tiles.h"

static struct layer {
    const bp_map *map;
    const bp_changes *changes;
    int number;
} layer;

static struct row {
    bp_rect box;
    unsigned digest; /* of its changes */
} row;

/* A group is measured as it is recorded, and painted later; but within a group that is being
   painted, it is painted at once. */
static bool is_measuring;

static void paint_layer(bp_display *display, const void *what) {
    static bp_rect view;
    is_measuring = false;
    layer = *(const struct layer *)what;
    view.x = bp_zx_window.left * CELL;
    view.y = bp_zx_window.top * CELL;
    view.width = bp_zx_window.right * CELL - view.x;
    view.height = bp_zx_window.bottom * CELL - view.y;
    bp_draw_changed(display, layer.map, layer.changes, layer.number, &view);
}

static void claim_row(bp_display *display, const void *what) {
    (void)display, (void)what;
    if (is_measuring) {
        bp8_fill_box(&row.box, PAPER);
        bp8_set_attributes(bp8_cells(&row.box), 0);
    }
}

static void mark_rows(const bp_map *map, const bp_changes *changes, int number) {
    uint16_t end = (uint16_t)(number * map->width * map->height);
    uint8_t at = 0;
    bp8_digest_changes(changes, &at, end); /* of the layers before */
    row.box.width = COLUMNS * CELL;
    row.box.height = map->solid.height;
    row.box.y = 0;
    for (int left = map->height; left > 0 && row.box.y < ROWS * CELL; left--) {
        uint8_t first = at;
        end += (uint16_t)map->width;
        row.digest = bp8_digest_changes(changes, &at, end);
        if (at > first) {
            bp_zx_group(claim_row, &row, sizeof row);
        }
        row.box.y += row.box.height;
    }
}

void bp8_draw_map(const bp_map *map, const bp_changes *changes, int number) {
    if (number < 0 || number >= map->layer_count) {
        return;
    }
    layer.map = map;
    layer.changes = changes;
    layer.number = number;
    is_measuring = true;
    bp_zx_wide_group(paint_layer, &layer, sizeof layer);
    if (changes && is_measuring) {
        mark_rows(map, changes, number);
    }
    is_measuring = false;
}
