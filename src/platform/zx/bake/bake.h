/* The Spectrum's part of the baker, which runs twice. First it writes the assets' names as C, with
   room for their addresses. Once the program is linked, it finds memory for the assets that are
   used, fills the addresses in, and writes the tape and the snapshot. */
#ifndef ZX_BAKE_H
#define ZX_BAKE_H

#include "layout.h"

#include "formats/buffer.h"
#include "platform/small/bake/baker.h"

/* Some bytes that must stay together: a frame, a strip of frames, or a sound. */
typedef struct bp_zx_piece {
    bp_bytes plain, packed;                    /* `packed` is empty until it is needed */
    uint8_t left, top, width_less_one, height; /* of a frame, after trimming */
    int bank, address;
} bp_zx_piece;

/* A sprite or a sound, as the Spectrum has it. */
typedef struct bp_zx_asset {
    char name[128];
    bool is_sound;
    bool compact;
    int form;
    int frame_size; /* of the largest */
    int piece_count;
    bp_zx_piece *pieces; /* with room for one more */
    int address;         /* of a sprite's index, or of the bp_sound */

    /* Once packing has been tried. If the frames are patches, their base is the one piece more. */
    int packed_form; /* PACKED, perhaps with PATCHED; 0 if it cannot be packed */
    int berth_size;  /* the memory that it needs to unpack a frame; 0 until then */
} bp_zx_asset;

/* frames.c */
bool bp_zx_convert_sprite(bp_job *job, const char *name, const bp_sprite *sprite,
                          bp_zx_asset *asset);

/* packing.c */

/* Packs a sprite's frames in whichever way is smaller, and sets `packed_form` and `berth_size`. */
bool bp_zx_pack_frames(bp_job *job, bp_zx_asset *asset);

/* sounds.c */
bool bp_zx_convert_sound(bp_job *job, const char *name, const bp_sound *sound, bp_zx_asset *asset);

/* program.c */

/* The tape has a block for each bank, and one for what a 128K keeps in the first screen's place. */
enum { FIRST_SCREEN_BLOCK = BANKS, BLOCKS };

typedef struct bp_zx_block {
    int bank, first, end; /* the addresses that it loads; `end` is 0 if there are none */
} bp_zx_block;

typedef struct bp_zx_program {
    uint8_t banks[BANKS][BANK_SIZE];
    bp_zx_block blocks[BLOCKS];
    const char *symbols; /* the linker's list */
    bool has_banks;
} bp_zx_program;

/* Reads the linker's STEM.noi. */
bool bp_zx_read_symbols(bp_job *job, const char *stem, bp_zx_program *program);

/* Reads its STEM.ihx, all of which must fit. */
bool bp_zx_read_code(bp_job *job, const char *stem, bp_zx_program *program);

/* 0 if there is none. From 0x10000 on, the high digits are a bank at PAGED. */
int bp_zx_symbol(const bp_zx_program *program, const char *name);

/* The byte that the processor sees at an address while a bank is paged in. */
uint8_t *bp_zx_byte(bp_zx_program *program, int bank, int address);

/* Puts bytes there, and notes that they are to be loaded. */
void bp_zx_store(bp_zx_program *program, int bank, int address, bp_bytes bytes);

/* memory.c */

/* Places the assets, reads the code, and adds them to it. Either way, `report` gets the arguments
   for CMake's report_memory. Returns false, with no error in the job, if the game does not fit. */
bool bp_zx_fit(bp_job *job, const char *stem, bp_zx_program *program, bp_zx_asset *assets,
               int count, bp_text *report);

/* media.c */

bool bp_zx_make_tape(bp_job *job, bp_zx_program *program, bp_bytes screen, bp_bytes *file);
bool bp_zx_make_snapshot(bp_job *job, bp_zx_program *program, bp_bytes screen, bp_bytes *file);

#endif
