/* The program as a tape and as a snapshot. */
#include "bake.h"

#include "formats/zx/tape.h"

#include <stdio.h>

enum { MEDIA_ROOM = (BANKS + 1) * BANK_SIZE, BASIC_ROOM = 512, LOADER_ROOM = 512 };

/* BASIC's keywords. A number is written as VAL of its digits, which needs no hidden bytes. */
#define BORDER "\xE7"
#define CLEAR "\xFD"
#define CODE "\xAF"
#define INK "\xD9"
#define LOAD "\xEF"
#define PAPER "\xDA"
#define PRINT "\xF5"
#define RANDOMIZE "\xF9"
#define USR "\xC0"
#define NUMBER(digits) "\xB0\"" #digits "\""

_Static_assert(LOADER == 32768, "the BASIC below names the loader's address");

static bp_bytes bytes_of(const char *text) {
    return (bp_bytes){(const uint8_t *)text, strlen(text)};
}

static void put_basic(bp_buffer *tape) {
    enum { LOADING_LINE = 10, REFUSING_LINE = 20 };
    bp_buffer basic = {(uint8_t[BASIC_ROOM]){0}, 0};
    bp_put_basic_line(
        &basic, LOADING_LINE,
        bytes_of(BORDER NUMBER(0) ":" PAPER NUMBER(0) ":" INK NUMBER(7) ":" CLEAR NUMBER(
            32767) ":" LOAD "\"\"" CODE ":" RANDOMIZE USR NUMBER(32768)));
    bp_put_basic_line(&basic, REFUSING_LINE,
                      bytes_of(PRINT "''\"This game needs a 128K Spectrum\"'\"in 128K mode: a "
                                     "128K, a +2,\"'\"a +2A or a +3.\""));
    bp_put_tap_file(tape, BP_TAP_PROGRAM, bp_this_name, bp_buffer_bytes(&basic), LOADING_LINE,
                    (int)basic.size);
}

static void list_block(bp_buffer *loader, const bp_zx_program *program, int flag,
                       bp_zx_block block) {
    bp_put_byte(loader, flag);
    bp_put_byte(loader, program->has_banks ? PAGING | block.bank : 0);
    bp_put_word(loader, block.first);
    bp_put_word(loader, block.end - block.first);
}

/* Flags count down from the usual one for data, which is the screen's. */
static int flag_of(int block) {
    return UINT8_MAX - 1 - block;
}

static bp_zx_block screen_block(const bp_zx_program *program) {
    int first = program->has_banks ? PAGED : SCREEN;
    return (bp_zx_block){SCREEN_BANK, first, first + SCREEN_SIZE};
}

bool bp_zx_make_tape(bp_job *job, bp_zx_program *program, bp_bytes screen, bp_bytes *file) {
    bp_buffer tape;
    if (!bp_new_buffer(job, MEDIA_ROOM, &tape)) {
        return false;
    }
    bp_buffer loader = {(uint8_t[LOADER_ROOM]){0}, 0};
    size_t code_size = (size_t)bp_zx_symbol(program, "_bp_zx_loader_blocks") - LOADER;
    bp_put_bytes(&loader, (bp_bytes){bp_zx_byte(program, 0, LOADER), code_size});
    list_block(&loader, program, UINT8_MAX, screen_block(program));
    for (int i = 0; i < BLOCKS; i++) {
        if (program->blocks[i].end) {
            list_block(&loader, program, flag_of(i), program->blocks[i]);
        }
    }
    bp_put_byte(&loader, 0);

    put_basic(&tape);
    bp_put_tap_file(&tape, BP_TAP_CODE, bp_this_name, bp_buffer_bytes(&loader), LOADER, LOADER);
    bp_put_tap_block(&tape, UINT8_MAX, screen);
    for (int i = 0; i < BLOCKS; i++) {
        bp_zx_block block = program->blocks[i];
        if (block.end) {
            bp_put_tap_block(&tape, flag_of(i),
                             (bp_bytes){bp_zx_byte(program, block.bank, block.first),
                                        (size_t)(block.end - block.first)});
        }
    }
    *file = bp_buffer_bytes(&tape);
    return true;
}

static void put_bank(bp_buffer *snapshot, const bp_zx_program *program, int bank) {
    bp_put_bytes(snapshot, (bp_bytes){program->banks[bank], BANK_SIZE});
}

/* A .sna file is the registers and the 48K that the processor sees, with the program counter on the
   stack. A 128K's goes on with the program counter, the paging and the other banks. */
bool bp_zx_make_snapshot(bp_job *job, bp_zx_program *program, bp_bytes screen, bp_bytes *file) {
    enum { REGISTERS_BEFORE_SP = 23, INTERRUPT_MODE = 1, STACK = STACK_TOP - 2 };
    bp_buffer snapshot;
    if (!bp_new_buffer(job, MEDIA_ROOM, &snapshot)) {
        return false;
    }
    int start = bp_zx_symbol(program, "start");
    memcpy(bp_zx_byte(program, SCREEN_BANK, screen_block(program).first), screen.data, screen.size);
    bp_put_word(&(bp_buffer){bp_zx_byte(program, 0, STACK), 0}, start);

    snapshot.size = REGISTERS_BEFORE_SP;
    bp_put_word(&snapshot, STACK);
    bp_put_byte(&snapshot, INTERRUPT_MODE);
    bp_put_byte(&snapshot, BP_ZX_BLACK);
    put_bank(&snapshot, program, LOW_BANK);
    put_bank(&snapshot, program, MIDDLE_BANK);
    put_bank(&snapshot, program, TICK_BANK);
    if (program->has_banks) {
        bp_put_word(&snapshot, start);
        bp_put_byte(&snapshot, PAGING | TICK_BANK);
        bp_put_byte(&snapshot, false); /* no disk interface's ROM is paged in */
        for (int bank = 0; bank < BANKS; bank++) {
            if (bank != LOW_BANK && bank != MIDDLE_BANK && bank != TICK_BANK) {
                put_bank(&snapshot, program, bank);
            }
        }
    }
    *file = bp_buffer_bytes(&snapshot);
    return true;
}
