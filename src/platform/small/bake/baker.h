/* The baker is a desktop program that is linked with a game. It writes the game's assets and
   content as source for an 8-bit machine, each in a file of its own, so that the linker takes only
   those that are used. This part is common; each machine's bake/ folder adds the rest. */
#ifndef SMALL_BAKER_H
#define SMALL_BAKER_H

#include "base/text.h"

#include <bitplane/baker.h>
#include <bitplane/bitplane.h>

/* Named for the types, so that CMake's list of assets can paste them together. */
typedef enum bp_asset_kind {
    ASSET_bp_sprite,
    ASSET_bp_sound,
    ASSET_bp_map,
    ASSET_bp_bytes
} bp_asset_kind;

typedef struct bp_asset {
    const char *name;
    bp_asset_kind kind;
    const void *value; /* the desktop's constant */
    bool compact;      /* bitplane_set_port named it so */
} bp_asset;

enum { BP_MAX_ASSETS = 1024 };

struct bp_baker {
    bp_job *job;
    const char *folder; /* to write in */
    char **options;     /* pairs of a keyword and a word, which end at NULL */
    bp_mode mode;
    bp_bytes content;
    bool content_is_copied; /* from the desktop's struct */
    int asset_count;
    bp_asset assets[BP_MAX_ASSETS]; /* the game's, its baker's, and the font bp_art_font */
};

/* The build defines these two for each game. The list ends at a NULL name. */
extern const bp_asset bp_game_assets[];
extern bool (*const bp_game_baker)(bp_baker *baker, const void *content, bp_job *job);

/* Each machine defines these two. The function writes all the assets. */
extern const bp_machine bp_baked_machine;
bool bp_bake_machine(bp_baker *baker);

/* Writes baked.h, which has what BP_GAME declared. */
bool bp_bake_declaration(bp_baker *baker);

/* Writes the tables for angles, each in a file of its name. */
bool bp_bake_tables(bp_baker *baker);

/* Whether bitplane_set_port named a sprite after a keyword, which is COMPACT or FAST. */
bool bp_port_has(const bp_baker *baker, const char *keyword, const char *word);

/* Writing source. */

/* Text that begins a C file. */
bp_text bp_begin_source(void);

/* Appends `static const uint8_t NAME_PART[] = {...};`. */
void bp_append_array(bp_text *source, const char *name, const char *part, bp_bytes bytes);

/* Appends a C string, with its quotes. */
void bp_append_string(bp_text *source, const char *text);

/* Appends the definition of a map. `solid` and `masked` initialise its two sprites. */
bool bp_append_map(bp_baker *baker, bp_text *source, const bp_asset *map, const char *solid,
                   const char *masked);

/* Writes the file NAME.EXTENSION into the baker's folder. */
bool bp_save_bytes(bp_baker *baker, const char *name, const char *extension, bp_bytes bytes);

/* The same for text, which it frees. */
bool bp_save_text(bp_baker *baker, const char *name, const char *extension, bp_text *text);

/* Writes NAME.c for an asset of the type bp_bytes. */
bool bp_bake_plain_bytes(bp_baker *baker, const bp_asset *asset);

/* Writes bp8_content.c. */
bool bp_bake_plain_content(bp_baker *baker);

#endif
