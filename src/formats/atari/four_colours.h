/* The Atari's modes of two bits a pixel: fonts for ANTIC 4 and 5, and bitmaps for ANTIC E. A pixel
   is twice as wide as it is high, and is drawn so. */
#ifndef FORMATS_FOUR_COLOURS_H
#define FORMATS_FOUR_COLOURS_H

#include "formats/picture/indexed.h"

enum { BP_REGISTERS = 4, BP_MIC_WIDTH = 160 };

/* The colour bytes of BAK, PF0, PF1 and PF2, which pixels 0 to 3 show. */
typedef struct bp_registers {
    uint8_t bytes[BP_REGISTERS];
} bp_registers;

/* As the Atari starts: black, orange, green and blue. */
#define BP_USUAL_REGISTERS ((bp_registers){{0x00, 0x28, 0xCA, 0x94}})

/* The colour byte that looks most like a colour. */
uint8_t bp_nearest_byte(bp_rgba colour);

bp_palette bp_register_palette(bp_registers registers);

/* The nearest bytes to a palette's colours. Those that it lacks are the usual ones. */
bp_registers bp_match_registers(const bp_palette *palette);

/* Packs `count` numbers from 0 to 3, four to a byte. */
void bp_pack_pairs(const uint8_t *numbers, size_t count, uint8_t *bytes);

/* Draws glyphs as 8×8 each, `across` to a row. */
bool bp_draw_antic4(bp_job *job, bp_bytes glyphs, int across, const bp_palette *palette,
                    bp_indexed *picture);

/* A .mic: lines of 40 bytes, and maybe its registers. */
typedef struct bp_mic {
    int height;
    const uint8_t *bitmap;
    bool coloured; /* if not, the registers are the usual ones */
    bp_registers registers;
} bp_mic;

/* The bitmap points into the file. */
bool bp_read_mic(bp_job *job, bp_bytes file, bp_mic *mic);

bool bp_write_mic(bp_job *job, const bp_mic *mic, bp_bytes *file);

bool bp_draw_mic(bp_job *job, const bp_mic *mic, const bp_palette *palette, bp_indexed *picture);

#endif
