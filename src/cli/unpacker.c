/* bitplane unpacker */
#include "cli/commands.h"
#include "cli/files.h"
#include "formats/buffer.h"

#include <ctype.h>
#include <stdlib.h>

/* The files of unpackers/. Each routine is written in what its processor's assemblers share. */
extern const bp_bytes unpacker_z80_s, unpacker_6502_s, unpacker_cc65_s, unpacker_unzx0_h_in;

enum { USUAL_ZERO_PAGE = 0x80, ZERO_PAGE_BYTES = 9, ROOM_FOR_HEAD = 1024 };

static const struct dialect {
    const bp_bytes *routine;
    const char *head;
    bool bare_numbers; /* it writes no # before one */
} dialects[] = {
    [BP_CA65] = {&unpacker_6502_s, .head = "    .export unzx0\n"
                                           "    .exportzp unzx0_packed, unzx0_to\n"
                                           "    .segment \"CODE\"\n\n"},
    [BP_MADS] = {&unpacker_6502_s, .head = ""},
    [BP_ACME] = {&unpacker_6502_s, .head = ""},
    [BP_Z80] = {&unpacker_z80_s, "", .bare_numbers = true},
    [BP_SDAS] = {&unpacker_z80_s,
                 .head = "    .globl unzx0, _unzx0\n"
                         "    .area _CODE\n\n"
                         "; SDCC passes and returns pointers in the very same registers.\n"
                         "_unzx0:\n\n"},
    [BP_Z88DK] = {&unpacker_z80_s, "    PUBLIC unzx0\n    SECTION code_user\n\n",
                  .bare_numbers = true},
};

static void put_text(bp_buffer *source, const char *text) {
    bp_put_bytes(source, (bp_bytes){(const uint8_t *)text, strlen(text)});
}

static void put_zero_page(bp_buffer *source, int first) {
    static const struct variable {
        const char *name;
        int place;
    } variables[] = {{"packed", 0}, {"to", 2},    {"from", 4},
                     {"bits", 6},   {"count", 7}, {"pages", 8}};
    for (int i = 0; i < BP_COUNT(variables); i++) {
        char line[32];
        snprintf(line, sizeof line, "unzx0_%s = $%02X\n", variables[i].name,
                 first + variables[i].place);
        put_text(source, line);
    }
    put_text(source, "\n");
}

static bool make_source(bp_job *job, bp_syntax syntax, int zero_page, output *out) {
    const struct dialect *dialect = &dialects[syntax];
    bp_bytes routine = *dialect->routine;
    bool is_6502 = dialect->routine == &unpacker_6502_s;
    bp_buffer source;
    if (!bp_new_buffer(job, ROOM_FOR_HEAD + unpacker_cc65_s.size + routine.size, &source)) {
        return false;
    }
    put_text(&source, "; Made by bitplane.\n\n");
    put_text(&source, dialect->head);
    if (syntax == BP_CA65 && zero_page == NOT_GIVEN) {
        bp_put_bytes(&source, unpacker_cc65_s);
    } else if (is_6502) {
        put_zero_page(&source, zero_page == NOT_GIVEN ? USUAL_ZERO_PAGE : zero_page);
    }
    for (size_t at = 0; at < routine.size; at++) {
        if (routine.data[at] != '#' || !dialect->bare_numbers) {
            bp_put_byte(&source, routine.data[at]);
        }
    }
    out->bytes = bp_buffer_bytes(&source);
    summarise(out, "the ZX0 unpacker for the %s", is_6502 ? "6502" : "Z80");
    return true;
}

static int parse_address(const char *text) {
    const int last = UINT8_MAX + 1 - ZERO_PAGE_BYTES;
    const char *digits = text + (*text == '$');
    bool hex = digits > text || (text[0] == '0' && tolower((unsigned char)text[1]) == 'x');
    char *end = NULL;
    long address = strtol(digits, &end, hex ? 16 : 10);
    if (end == digits || *end || address < 0 || address > last) {
        misuse("--zero-page must be from 0 to %d, such as 128, 0x80 or $80, not '%s'", last, text);
    }
    return (int)address;
}

static const char about[] =
    "Writes a routine, unzx0, that unpacks what --pack zx0 makes. --syntax also picks the "
    "processor:\n"
    "ca65, mads and acme are for the 6502, and z80, sdas and z88dk for the Z80. C built with cc65\n"
    "or SDCC can call it. If OUT ends in .h, you get the C declaration instead.\n";

static const char examples[] = "  bitplane unpacker -o unzx0.s --syntax sdas\n"
                               "  bitplane unpacker -o unzx0.asm --syntax acme --zero-page 0xF0\n"
                               "  bitplane unpacker -o unzx0.h\n";

bool run_unpacker(bp_job *job, int argc, char **argv) {
    output out = {NEW_OUTPUT};
    int syntax = NOT_GIVEN;
    const char *zero_page = NULL;
    const flag flags[] = {{"output", "OUT", "the file to write", 'o', .text = &out.path},
                          {"syntax", BP_ASSEMBLERS,
                           "the assembler to write for; there is no routine for nasm (ca65)",
                           .choice = &syntax},
                          {"zero-page", "ADDRESS",
                           "where the 6502 routine keeps its 9 bytes (0x80; for ca65, cc65's own)",
                           .text = &zero_page},
                          {0}};
    const usage command = {"unpacker -o OUT [FLAG...]", about, examples, flags, 0, 0};
    parse_arguments(job, &command, argc, argv);
    check_output(&out, "unpacker");
    syntax = syntax == NOT_GIVEN ? BP_CA65 : syntax;
    if (out.form == AS_PICTURE || is_packed(&out) || bp_has_extension(out.path, ".c")) {
        misuse("%s: an unpacker goes into a .s, .asm or .inc, and its declaration into a .h",
               out.path);
    }
    if (!dialects[syntax].routine) {
        misuse("there are unpackers for the 6502 and the Z80, but none for the x86");
    }
    if (zero_page && dialects[syntax].routine != &unpacker_6502_s) {
        misuse("--zero-page is for the 6502");
    }
    out.form = AS_BYTES; /* it is source already */
    if (bp_has_extension(out.path, ".h")) {
        out.bytes = unpacker_unzx0_h_in;
        summarise(&out, "the ZX0 unpacker's declaration");
    } else if (!make_source(job, (bp_syntax)syntax,
                            zero_page ? parse_address(zero_page) : NOT_GIVEN, &out)) {
        return false;
    }
    return save_outputs(job, &out, 1);
}
