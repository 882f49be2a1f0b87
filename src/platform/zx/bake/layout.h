/* The numbers of ../layout.inc and ../sound/sound.inc that the baker needs. */
#ifndef ZX_BAKE_LAYOUT_H
#define ZX_BAKE_LAYOUT_H

enum {
    SCREEN = 0x4000,
    SCREEN_SIZE = 6912,
    SLOTS = 0x5B00,
    LOADER = 0x8000,
    UNCONTENDED = 0x8000,
    STACK_TOP = 0x9400,
    PAGED = 0xC000,
    BANK_SIZE = 0x4000,
    BANKS = 8,
    STAGE_SIZE = 14 * 256,
    PATCH_BLOCK = 8
};

/* Bits of the paging port. A game with banks always sets both. */
enum { SECOND_SCREEN = 0x08, BASIC_ROM = 0x10, PAGING = SECOND_SCREEN | BASIC_ROM };

/* The banks at SCREEN and UNCONTENDED, and the uses of four more. */
enum { LOW_BANK = 5, MIDDLE_BANK = 2 };
enum { TICK_BANK = 0, DRAW_BANK = 4, SPRITE_BANK = 6, SCREEN_BANK = 7 };

enum { INDEX_ENTRIES = 3, FRAME_SHAPE = 3, FRAME_ENTRY = 8 };

/* A sprite's form. */
enum { MASKED = 1, COLOURED = 2, PACKED = 4, STRIP = 8, SOLID = 16, PATCHED = 32, TALL = 64 };

/* A tone. */
enum { MAX_PERIOD = 0x0FFF, NOISY = 0x4000, TONELESS = 0x8000 };

#endif
