/* The baker's two runs. The second is asked for by the arguments LINKED STEM. */
#include "bake.h"

#include <bitplane/trial.h>

#include <stdio.h>

const bp_machine bp_baked_machine = BP_ZX;

/* A map has two sprites. */
typedef struct asset_list {
    int count;
    bp_zx_asset assets[2 * BP_MAX_ASSETS];
} asset_list;

/* The first run. */

/* Indexes and sounds are read while any bank is paged in. */
static bp_text begin_unpaged_source(void) {
    bp_text source = bp_begin_source();
    bp_append(&source, "#pragma constseg CONTENT\n");
    return source;
}

static void append_sprite(bp_text *source, const bp_sprite *sprite, const char *name) {
    bp_append(source, "{%d, %d, %d, %d, %s_index}", sprite->width, sprite->height, sprite->frames,
              sprite->masked, name);
}

/* `sprite` is NULL for a map's, which the map defines. */
static bool write_index(bp_baker *baker, const bp_zx_asset *asset, const bp_sprite *sprite) {
    bp_text source = begin_unpaged_source();
    bp_append(&source, "const uint8_t %s_index[%d] = {0};\n", asset->name,
              INDEX_ENTRIES + asset->piece_count * FRAME_ENTRY);
    if (sprite) {
        bp_append(&source, "const bp_sprite %s = ", asset->name);
        append_sprite(&source, sprite, asset->name);
        bp_append(&source, ";\n");
    }
    return bp_save_text(baker, asset->name, "c", &source);
}

static bool write_sound(bp_baker *baker, const char *name) {
    bp_text source = begin_unpaged_source();
    bp_append(&source, "const bp_sound %s = {0, NULL};\n", name);
    return bp_save_text(baker, name, "c", &source);
}

static bool write_map(bp_baker *baker, const bp_asset *asset, const bp_zx_asset tiles[2]) {
    const bp_map *map = asset->value;
    bp_text source = bp_begin_source();
    bp_text solid = {0};
    bp_text masked = {0};
    bp_append(&source, "extern const uint8_t %s_index[], %s_index[];\n", tiles[0].name,
              tiles[1].name);
    append_sprite(&solid, &map->solid, tiles[0].name);
    append_sprite(&masked, &map->masked, tiles[1].name);
    bool written = (!(solid.failed || masked.failed) || bp_fail(baker->job, "out of memory")) &&
                   bp_append_map(baker, &source, asset, solid.data, masked.data) &&
                   bp_save_text(baker, asset->name, "c", &source) &&
                   write_index(baker, &tiles[0], NULL) && write_index(baker, &tiles[1], NULL);
    bp_text_free(&source);
    bp_text_free(&solid);
    bp_text_free(&masked);
    return written;
}

static bool write_options(bp_baker *baker) {
    const bp_option *options = bp_this_game.options;
    bp_text source = {0};
    bp_text list = {0};
    int count = 0;
    bp_append(&source, "/* Made by the baker. */\n#include \"runtime.h\"\n\n");
    for (; count < BP_MAX_OPTIONS && options[count].name; count++) {
        int choice = 0;
        bp_append(&source, "static const char *const choices_%d[] = {", count);
        for (; choice < BP_COUNT(options->choices) && options[count].choices[choice]; choice++) {
            bp_append_string(&source, options[count].choices[choice]);
            bp_append(&source, ", ");
        }
        bp_append(&source, "};\n");
        bp_append(&list, "{");
        bp_append_string(&list, options[count].name);
        bp_append(&list, ", %d, choices_%d}, ", choice, count);
    }
    bp_append(&source, "const bp_zx_option bp_zx_options[] = {%s};\n",
              list.data ? list.data : "{0}");
    bp_append(&source, "const uint8_t bp_zx_option_count = %d, bp_zx_rules = %d;\n", count,
              bp_max(bp_this_game.rules_version, 1));
    source.failed |= list.failed;
    bp_text_free(&list);
    return bp_save_text(baker, "bp_zx_options", "c", &source);
}

static bool write_source(bp_baker *baker, const bp_asset *asset, const bp_zx_asset *converted) {
    switch (asset->kind) {
    case ASSET_bp_sprite:
        return write_index(baker, converted, asset->value);
    case ASSET_bp_sound:
        return write_sound(baker, asset->name);
    case ASSET_bp_map:
        return write_map(baker, asset, converted);
    default:
        return bp_bake_plain_bytes(baker, asset);
    }
}

/* The second run. */

static void keep_used(asset_list *list, const bp_zx_program *program) {
    int used = 0;
    for (bp_zx_asset *asset = list->assets; asset < list->assets + list->count; asset++) {
        char symbol[sizeof asset->name + sizeof "__index"];
        snprintf(symbol, sizeof symbol, asset->is_sound ? "_%s" : "_%s_index", asset->name);
        asset->address = bp_zx_symbol(program, symbol);
        if (asset->address) {
            list->assets[used++] = *asset;
        }
    }
    list->count = used;
}

/* The asset loading_screen, or else the game's first picture. */
static bool draw_loading_screen(bp_baker *baker, bp_display *display) {
    for (const bp_asset *asset = baker->assets; asset < baker->assets + baker->asset_count;
         asset++) {
        if (asset->kind == ASSET_bp_sprite && strcmp(asset->name, "loading_screen") == 0) {
            bp_draw_sprite(display, asset->value, 0, 0, 0);
            return true;
        }
    }
    bp_trial *trial = bp_trial_start(baker->job, "");
    if (!trial) {
        return false;
    }
    bp_trial_hold(trial, 0, 1);
    bp_this_game.draw(bp_trial_state(trial), bp_trial_frame(trial)->content, display);
    bp_trial_free(trial);
    return true;
}

static bool write_media(bp_baker *baker, bp_zx_program *program) {
    uint8_t pixels[SCREEN_SIZE];
    bp_display *display = bp_display_new(baker->mode);
    bool drawn =
        display ? draw_loading_screen(baker, display) : bp_fail(baker->job, "out of memory");
    bp_bytes screen = {pixels, drawn ? bp_dump_vram(display, pixels) : 0};
    bp_display_free(display);
    bp_bytes file;
    return drawn && bp_zx_make_tape(baker->job, program, screen, &file) &&
           bp_save_bytes(baker, bp_this_name, "tap", file) &&
           bp_zx_make_snapshot(baker->job, program, screen, &file) &&
           bp_save_bytes(baker, bp_this_name, "sna", file);
}

/* A game that does not fit is no failure here: the report says so. */
static bool finish(bp_baker *baker, const char *stem, asset_list *list) {
    bp_zx_program *program = bp_alloc(baker->job, 1, sizeof *program);
    if (!program || !bp_zx_read_symbols(baker->job, stem, program)) {
        return false;
    }
    keep_used(list, program);
    bp_text report = {0};
    bool fits = bp_zx_fit(baker->job, stem, program, list->assets, list->count, &report);
    return bp_save_text(baker, "memory", "cmake", &report) && !baker->job->error[0] &&
           (!fits || write_media(baker, program));
}

/* Both runs. */

static bp_zx_asset *add_asset(asset_list *list, const bp_asset *asset, const char *part) {
    bp_zx_asset *added = &list->assets[list->count++];
    snprintf(added->name, sizeof added->name, "%s%s", asset->name, part);
    added->compact = asset->compact;
    return added;
}

static bool convert(bp_job *job, const bp_asset *asset, asset_list *list) {
    const bp_map *map = asset->value;
    switch (asset->kind) {
    case ASSET_bp_sprite:
        return bp_zx_convert_sprite(job, asset->name, asset->value, add_asset(list, asset, ""));
    case ASSET_bp_sound:
        return bp_zx_convert_sound(job, asset->name, asset->value, add_asset(list, asset, ""));
    case ASSET_bp_map:
        return bp_zx_convert_sprite(job, asset->name, &map->solid,
                                    add_asset(list, asset, "_solid")) &&
               bp_zx_convert_sprite(job, asset->name, &map->masked,
                                    add_asset(list, asset, "_masked"));
    default:
        return true;
    }
}

bool bp_bake_machine(bp_baker *baker) {
    const char *stem = NULL;
    for (char **option = baker->options; *option; option += 2) {
        stem = strcmp(option[0], "LINKED") == 0 ? option[1] : stem;
    }
    asset_list *list = bp_alloc(baker->job, 1, sizeof *list);
    if (!list) {
        return false;
    }
    for (const bp_asset *asset = baker->assets; asset < baker->assets + baker->asset_count;
         asset++) {
        const bp_zx_asset *converted = &list->assets[list->count];
        if (!convert(baker->job, asset, list) ||
            (!stem && !write_source(baker, asset, converted))) {
            return false;
        }
    }
    return stem ? finish(baker, stem, list) : write_options(baker) && bp_bake_plain_content(baker);
}
