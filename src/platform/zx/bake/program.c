/* The linked program: its symbols, and its bytes in the machine's banks. */
#include "bake.h"

#include <stdio.h>
#include <stdlib.h>

/* Kinds of record in Intel's hexadecimal format, and where a record's fields begin. */
enum { HEX_DATA = 0, HEX_HIGH_ADDRESS = 4 };
enum { HEX_LENGTH = 1, HEX_ADDRESS = 3, HEX_KIND = 7, HEX_BYTES = 9 };

static bool read_text(bp_job *job, const char *stem, const char *extension, const char **text) {
    size_t size = strlen(stem) + strlen(extension) + 2;
    char *path = bp_alloc(job, size, 1);
    const char *subject = job->file;
    bp_bytes file;
    if (!path) {
        return false;
    }
    snprintf(path, size, "%s.%s", stem, extension);
    if (!bp_read_file(job, path, &file)) {
        return false;
    }
    job->file = subject;
    *text = (const char *)file.data;
    return true;
}

bool bp_zx_read_symbols(bp_job *job, const char *stem, bp_zx_program *program) {
    return read_text(job, stem, "noi", &program->symbols);
}

int bp_zx_symbol(const bp_zx_program *program, const char *name) {
    char start[256];
    int length = snprintf(start, sizeof start, "DEF %s ", name);
    const char *line = strstr(program->symbols, start);
    return line ? (int)strtol(line + length, NULL, 16) : 0;
}

static int bank_at(int paged, int address) {
    return address >= PAGED ? paged : address >= UNCONTENDED ? MIDDLE_BANK : LOW_BANK;
}

uint8_t *bp_zx_byte(bp_zx_program *program, int bank, int address) {
    return &program->banks[bank_at(bank, address)][address % BANK_SIZE];
}

void bp_zx_store(bp_zx_program *program, int bank, int address, bp_bytes bytes) {
    for (size_t i = 0; i < bytes.size; i++, address++) {
        int place = bank_at(bank, address);
        bp_zx_block *block = &program->blocks[address < SLOTS ? FIRST_SCREEN_BLOCK : place];
        *bp_zx_byte(program, bank, address) = bytes.data[i];
        /* The loader has a block of its own. */
        if (address < LOADER || address >= STACK_TOP) {
            block->bank = place;
            block->first = block->end ? bp_min(block->first, address) : address;
            block->end = bp_max(block->end, address + 1);
        }
    }
}

static int hexadecimal(const char *text, int digits) {
    char field[5] = {0};
    strncpy(field, text, (size_t)digits);
    return (int)strtol(field, NULL, 16);
}

bool bp_zx_read_code(bp_job *job, const char *stem, bp_zx_program *program) {
    const char *line;
    if (!read_text(job, stem, "ihx", &line)) {
        return false;
    }
    for (int bank = 0; (line = strchr(line, ':')); line++) {
        int length = hexadecimal(line + HEX_LENGTH, 2);
        int address = hexadecimal(line + HEX_ADDRESS, 4);
        int kind = hexadecimal(line + HEX_KIND, 2);
        if (kind == HEX_HIGH_ADDRESS) {
            bank = hexadecimal(line + HEX_BYTES, 4) % BANKS;
        }
        for (int i = 0; kind == HEX_DATA && i < length; i++) {
            uint8_t byte = (uint8_t)hexadecimal(line + HEX_BYTES + 2 * i, 2);
            bp_zx_store(program, bank, address + i, (bp_bytes){&byte, 1});
        }
    }
    return true;
}
