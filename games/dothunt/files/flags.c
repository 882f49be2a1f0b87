#include "flags.h"

#include "dothunt.h"
#include "level_map.h"
#include "level_text.h"

enum { DAT_BYTES = GRID_COLUMNS * GRID_ROWS };

/* The game's text runs from the space to Z, which is this many of an Atari font's glyphs. */
enum { GLYPHS_USED = 'Z' - ' ' + 1 };

/* Tells one level file from another in the store. Never 0, which stands for our own levels. */
static int32_t fingerprint(bp_bytes file) {
    uint32_t hash = 0;
    for (size_t i = 0; i < file.size; i++) {
        hash = hash * 31 + file.data[i];
    }
    return (int32_t)(hash % INT32_MAX) + 1;
}

/* A .dat is a map one screen wide, without a header. */
static bool read_dat(bp_job *job, bp_bytes file, bp_atrmap *map) {
    if (file.size == 0 || file.size % DAT_BYTES != 0) {
        return bp_fail(job, "screen %zu has %zu of its %d bytes (%dx%d cells)",
                       file.size / DAT_BYTES + 1, file.size % DAT_BYTES, DAT_BYTES, GRID_COLUMNS,
                       GRID_ROWS);
    }
    *map = (bp_atrmap){.screens_across = 1,
                       .screens_down = (int)(file.size / DAT_BYTES),
                       .screen_width = GRID_COLUMNS,
                       .screen_height = GRID_ROWS,
                       .cells = file.data};
    return true;
}

bool load_levels(void *self, const char *path, bp_job *job) {
    struct content *content = self;
    bp_bytes file;
    bp_atrmap map = {0};
    if (!bp_read_file(job, path, &file)) {
        return false;
    }
    content->fingerprint = fingerprint(file);
    if (bp_has_extension(path, ".atrmap")) {
        return bp_read_atrmap(job, file, &map) && read_level_map(job, &map, &content->set);
    }
    if (bp_has_extension(path, ".dat")) {
        return read_dat(job, file, &map) && read_level_map(job, &map, &content->set);
    }
    return read_level_text(job, file, &content->set);
}

bool load_font(void *self, const char *path, bp_job *job) {
    struct content *content = self;
    bp_bytes file;
    if (!bp_read_file(job, path, &file) || !bp_read_fnt(job, file, &content->glyphs)) {
        return false;
    }
    if (content->glyphs.frames < GLYPHS_USED) {
        bp_warn(job, "the font has %d glyphs and Z is number %d, so some letters will be blank",
                content->glyphs.frames, GLYPHS_USED);
    }
    return true;
}

/* Items that were squeezed together or moved in from an edge can start in the same cell. */
static bool cells_are_distinct(bp_job *job, const struct level_set *set) {
    for (int number = 1; number <= set->count; number++) {
        const struct level *level = set->levels[number - 1];
        bool taken[GRID_ROWS][GRID_COLUMNS] = {{false}};
        for (int i = 0; i < item_count(level); i++) {
            bp_point cell = cell_of_item(item_at(level, i));
            if (taken[cell.y][cell.x]) {
                return bp_fail(job, "level %d has two items at column %d, row %d; move one away",
                               number, cell.x, cell.y);
            }
            taken[cell.y][cell.x] = true;
        }
    }
    return true;
}

static bool encode_levels(bp_job *job, const struct level_set *set, bp_bytes *file) {
    bp_atrmap map = {0};
    if (bp_has_extension(job->file, ".atrmap")) {
        return write_level_map(job, set, LEVELS_PER_GROUP, &map) &&
               bp_write_atrmap(job, &map, file);
    }
    if (bp_has_extension(job->file, ".dat")) {
        bool written = write_level_map(job, set, 1, &map);
        *file = (bp_bytes){map.cells, (size_t)set->count * DAT_BYTES};
        return written;
    }
    if (bp_has_extension(job->file, ".txt")) {
        return write_level_text(job, set, file);
    }
    return bp_fail(job, "the name must end in .atrmap, .dat or .txt");
}

bool export_levels(void *self, const char *path, bp_job *job) {
    const struct content *content = self;
    bp_bytes file = {0};
    job->file = path;
    return cells_are_distinct(job, &content->set) && encode_levels(job, &content->set, &file) &&
           bp_write_file(job, path, file);
}
