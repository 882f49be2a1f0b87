/* .tap: the blocks of a Spectrum tape. */
#include "formats/picture/planes.h"
#include "formats/picture/screen.h"
#include "formats/zx/tape.h"

enum { HEADER_FLAG = 0x00, DATA_FLAG = 0xFF, HEADER_SIZE = 17 };
enum { SCREEN_ADDRESS = 16384, UNUSED_PARAMETER = 32768 };
enum { LOADER_ROOM = 64, TAPE_ROOM = BP_SCR_SIZE + 256, FIRST_LINE = 1, WAITING_LINE = 2 };

/* BASIC's tokens. */
enum {
    NUMBER = 0x0E,
    ENTER = 0x0D,
    SCREEN = 0xAA,
    BORDER = 0xE7,
    GO_TO = 0xEC,
    LOAD = 0xEF,
    PAUSE = 0xF2
};

static int checksum(bp_bytes bytes) {
    int sum = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        sum ^= bytes.data[i];
    }
    return sum;
}

static char printable(char character) {
    return (char)(character >= ' ' && character <= '~' ? character : '?');
}

bp_tap_block bp_parse_tap_block(bp_bytes bytes) {
    const uint8_t *payload = bytes.data + 1;
    bp_tap_block block = {.payload = {payload, bytes.size - 2},
                          .damaged = checksum(bytes) != 0,
                          .header = bytes.data[0] == HEADER_FLAG && bytes.size - 2 == HEADER_SIZE};
    if (block.header) {
        block.type = payload[0];
        for (int i = 0; i < BP_TAP_NAME_SIZE; i++) {
            block.name[i] = printable((char)payload[1 + i]);
        }
        block.length = bp_word_at(payload + 1 + BP_TAP_NAME_SIZE);
        block.parameter = bp_word_at(payload + 3 + BP_TAP_NAME_SIZE);
    }
    return block;
}

bool bp_next_tap_block(bp_job *job, bp_bytes *rest, bp_tap_block *block) {
    if (rest->size == 0) {
        return false;
    }
    size_t size = rest->size < 2 ? 0 : (size_t)bp_word_at(rest->data);
    if (size < 2 || size > rest->size - 2) {
        return bp_fail(job, "it is not a whole .tap: the last %zu bytes are not a whole block",
                       rest->size);
    }
    *block = bp_parse_tap_block((bp_bytes){rest->data + 2, size});
    *rest = (bp_bytes){rest->data + 2 + size, rest->size - 2 - size};
    return true;
}

/* A tape that is being searched. */
typedef struct deck {
    bp_tape_player *next;
    bp_bytes rest;
    bp_tap_block block;
    int blocks; /* so far */
} deck;

/* Games load their screens in many ways: with no header, to another address, or as the start of a
   longer block. */
static bool wind_to_screen(bp_job *job, deck *tape) {
    bool bound_for_screen = false;
    const bp_tap_block *block = &tape->block;
    while (tape->next(job, &tape->rest, &tape->block)) {
        tape->blocks++;
        if (block->payload.size == BP_SCR_SIZE ||
            (bound_for_screen && block->payload.size > BP_SCR_SIZE)) {
            return true;
        }
        bound_for_screen =
            block->header && block->type == BP_TAP_CODE && block->parameter == SCREEN_ADDRESS;
    }
    return false;
}

bool bp_read_tape_screen(bp_job *job, bp_tape_player *next, bp_bytes tape, int number,
                         bp_screen *screen) {
    deck playing = {next, .rest = tape};
    for (int found = 0; found == 0 || found < number; found++) {
        if (!wind_to_screen(job, &playing)) {
            return found
                       ? bp_fail(job, "the tape has no screen %d, only %d", number, found)
                       : bp_fail(job, "the tape has no screen: no block of %d bytes", BP_SCR_SIZE);
        }
    }
    if (playing.block.damaged) {
        return bp_fail(job, "block %d, the screen, has a wrong checksum", playing.blocks);
    }
    bp_bytes memory = {playing.block.payload.data, BP_SCR_SIZE};
    bp_job beyond = {0}; /* damage after the screen does not spoil it */
    if (number == 0 && wind_to_screen(&beyond, &playing)) {
        bp_warn(job, "block %d is another screen, which is left out; --screen 2 takes it",
                playing.blocks);
    }
    return bp_read_scr(job, memory, screen);
}

bool bp_read_tap(bp_job *job, bp_bytes file, bp_screen *screen) {
    return bp_read_tape_screen(job, bp_next_tap_block, file, 1, screen);
}

void bp_put_tap_block(bp_buffer *tape, int flag, bp_bytes payload) {
    bp_put_word(tape, (int)payload.size + 2);
    bp_put_byte(tape, flag);
    bp_put_bytes(tape, payload);
    bp_put_byte(tape, flag ^ checksum(payload));
}

void bp_put_tap_file(bp_buffer *tape, int type, const char *name, bp_bytes data, int first,
                     int second) {
    bp_buffer header = {(uint8_t[HEADER_SIZE]){0}, 0};
    bp_put_byte(&header, type);
    for (int i = 0; i < BP_TAP_NAME_SIZE; i++) {
        bp_put_byte(&header, *name ? printable(*name++) : ' ');
    }
    bp_put_word(&header, (int)data.size);
    bp_put_word(&header, first);
    bp_put_word(&header, second);
    bp_put_tap_block(tape, HEADER_FLAG, bp_buffer_bytes(&header));
    bp_put_tap_block(tape, DATA_FLAG, data);
}

/* BASIC keeps a number twice: as typed, and in five hidden bytes. */
#define DIGIT(value) (uint8_t)('0' + (value)), NUMBER, 0, 0, (uint8_t)(value), 0, 0

void bp_put_basic_line(bp_buffer *program, int number, bp_bytes tokens) {
    bp_put_byte(program, number >> 8);
    bp_put_byte(program, number);
    bp_put_word(program, (int)tokens.size + 1);
    bp_put_bytes(program, tokens);
    bp_put_byte(program, ENTER);
}

/* The program never ends, because BASIC's "OK" would wipe the bottom two rows. */
static void put_loader(bp_buffer *program, int border) {
    const uint8_t load[] = {BORDER, DIGIT(border), ':', LOAD, '"', '"', SCREEN};
    const uint8_t wait[] = {PAUSE, DIGIT(0), ':', GO_TO, DIGIT(WAITING_LINE)};
    bp_put_basic_line(program, FIRST_LINE, (bp_bytes){load, sizeof load});
    bp_put_basic_line(program, WAITING_LINE, (bp_bytes){wait, sizeof wait});
}

int bp_edge_colour(const bp_sprite *picture) {
    int counts[BP_ZX_WHITE + 1] = {0};
    int best = BP_ZX_BLACK;
    for (int y = 0; y < BP_ZX_HEIGHT; y++) {
        int step = y == 0 || y == BP_ZX_HEIGHT - 1 ? 1 : BP_ZX_WIDTH - 1;
        for (int x = 0; x < BP_ZX_WIDTH; x += step) {
            int attribute = picture->attributes[bp_cell_offset(picture, 0, x / 8, y / 8)];
            int hue = bp_cell_colour(attribute & ~BP_ZX_BRIGHT, bp_sprite_pixel(picture, 0, x, y));
            counts[hue]++;
            best = counts[hue] > counts[best] ? hue : best;
        }
    }
    return best;
}

bool bp_write_bordered_tap(bp_job *job, const bp_screen *screen, int border, const char *name,
                           bp_bytes *file) {
    bp_bytes scr;
    bp_buffer tape;
    if (!bp_write_scr(job, screen, &scr) || !bp_new_buffer(job, TAPE_ROOM, &tape)) {
        return false;
    }
    bp_buffer loader = {(uint8_t[LOADER_ROOM]){0}, 0};
    put_loader(&loader, border);
    bp_put_tap_file(&tape, BP_TAP_PROGRAM, name, bp_buffer_bytes(&loader), FIRST_LINE,
                    (int)loader.size);
    bp_put_tap_file(&tape, BP_TAP_CODE, name, scr, SCREEN_ADDRESS, UNUSED_PARAMETER);
    *file = bp_buffer_bytes(&tape);
    return true;
}

bool bp_write_tap(bp_job *job, const bp_screen *screen, const char *name, bp_bytes *file) {
    return bp_check_screen(job, screen, BP_ZX) &&
           bp_write_bordered_tap(job, screen, bp_edge_colour(&screen->picture), name, file);
}
