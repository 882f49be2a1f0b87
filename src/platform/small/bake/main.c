/* GAME_MACHINE_baker FOLDER [KEYWORD WORD]... */
#include "platform/small/bake/baker.h"

#include "core/video/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool bp_port_has(const bp_baker *baker, const char *keyword, const char *word) {
    for (char **option = baker->options; *option; option += 2) {
        if (strcmp(option[0], keyword) == 0 && strcmp(option[1], word) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_sprite(const bp_baker *baker, const char *name) {
    for (int i = 0; i < baker->asset_count; i++) {
        if (baker->assets[i].kind == ASSET_bp_sprite && strcmp(baker->assets[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool find_sprites_after(bp_baker *baker, const char *keyword) {
    for (char **option = baker->options; *option; option += 2) {
        if (strcmp(option[0], keyword) == 0 && !has_sprite(baker, option[1])) {
            return bp_fail(
                baker->job,
                "bitplane_set_port has %s after %s, but there is no such sprite or keyword",
                option[1], keyword);
        }
    }
    return true;
}

static bool add_asset(bp_baker *baker, bp_asset asset) {
    if (baker->asset_count == BP_MAX_ASSETS) {
        return bp_fail(baker->job, "an 8-bit game has at most %d assets", BP_MAX_ASSETS);
    }
    asset.compact = bp_port_has(baker, "COMPACT", asset.name);
    baker->assets[baker->asset_count++] = asset;
    return true;
}

/* Callers may pass the address of a local variable. */
static bool add_copy(bp_baker *baker, bp_asset asset, size_t size) {
    void *copy = bp_alloc(baker->job, 1, size);
    if (!copy) {
        return false;
    }
    asset.value = memcpy(copy, asset.value, size);
    return add_asset(baker, asset);
}

bool bp_bake_bytes(bp_baker *baker, const char *name, bp_bytes bytes) {
    return add_copy(baker, (bp_asset){name, ASSET_bp_bytes, &bytes, false}, sizeof bytes);
}

bool bp_bake_sprite(bp_baker *baker, const char *name, const bp_sprite *sprite) {
    return add_copy(baker, (bp_asset){name, ASSET_bp_sprite, sprite, false}, sizeof *sprite);
}

void bp_bake_content(bp_baker *baker, bp_bytes bytes) {
    baker->content = bytes;
    baker->content_is_copied = false;
}

static bool find_mode(bp_baker *baker) {
    static const char *const NAMES[] = {"BP_ZX", "BP_ATARI", "BP_EGA"};
    const bp_game *game = &bp_this_game;
    if (game->machine != bp_baked_machine) {
        return bp_fail(baker->job, "this target needs a game whose machine is %s, not %s",
                       NAMES[bp_baked_machine], NAMES[game->machine]);
    }
    bp_display *display = bp_display_new((bp_mode){game->machine, game->width, game->height, 0});
    if (!display) {
        return bp_fail(baker->job, "the machine has no picture of the game's width and height");
    }
    bp_rect bounds = bp_bounds(display);
    bp_display_free(display);
    baker->mode = (bp_mode){game->machine, bounds.width, bounds.height, BP_PAL};
    return true;
}

static bool bake(bp_baker *baker) {
    const bp_game *game = &bp_this_game;
    for (const bp_asset *asset = bp_game_assets; asset->name; asset++) {
        if (!add_asset(baker, *asset)) {
            return false;
        }
    }
    uint8_t *content = bp_alloc(baker->job, game->content_size + 1, 1);
    if (!content || !find_mode(baker) || (game->prepare && !game->prepare(content, baker->job))) {
        return false;
    }
    baker->job->file = bp_this_name;
    baker->job->line = 0;
    baker->content = (bp_bytes){content, game->content_size};
    baker->content_is_copied = game->content_size > 0;
    return bp_bake_sprite(baker, "bp_art_font", &bp_art_font) &&
           (!bp_game_baker || bp_game_baker(baker, content, baker->job)) &&
           find_sprites_after(baker, "COMPACT") && find_sprites_after(baker, "FAST") &&
           bp_bake_declaration(baker) && bp_bake_tables(baker) && bp_bake_machine(baker);
}

static void warn(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "warning: %s\n", message);
}

int main(int argc, char **argv) {
    if (argc < 2 || argc % 2 != 0) {
        fprintf(stderr, "The build runs this with a folder to write in.\n");
        return 2;
    }
    static bp_baker baker;
    static bp_job job = {.file = bp_this_name, .warn = warn};
    baker.job = &job;
    baker.folder = argv[1];
    baker.options = argv + 2;
    bool baked = bake(&baker);
    if (!baked) {
        fprintf(stderr, "%s\n", job.error);
    }
    bp_job_free(&job);
    return baked ? EXIT_SUCCESS : EXIT_FAILURE;
}
