/* .tzx: a tape with its timing. Each block is an id, some fields, and a body whose length is one
   of those fields. */
#include "formats/buffer.h"
#include "formats/zx/tape.h"

#include <bitplane/maths.h>

enum { FILE_HEADER_SIZE = 10, MAJOR_AT = 8 };

static const char magic[] = "ZXTape!\x1a";

typedef struct block_shape {
    uint8_t id;
    uint8_t fields;      /* bytes before the body, of which the last */
    uint8_t length_size; /* so many are its length, */
    uint8_t unit;        /* in steps of this */
    bool loads;          /* the body is as in a .tap */
} block_shape;

static const block_shape shapes[] = {
    {0x10, 4, 2, 1, true},   /* at the ROM's speed */
    {0x11, 18, 3, 1, true},  /* turbo */
    {0x12, 4, 0, 0, false},  /* tone */
    {0x13, 1, 1, 2, false},  /* pulses */
    {0x14, 10, 3, 1, true},  /* bytes without a leading tone */
    {0x15, 8, 3, 1, false},  /* recording */
    {0x20, 2, 0, 0, false},  /* pause */
    {0x21, 1, 1, 1, false},  /* start of a group */
    {0x22, 0, 0, 0, false},  /* its end */
    {0x23, 2, 0, 0, false},  /* jump */
    {0x24, 2, 0, 0, false},  /* start of a loop */
    {0x25, 0, 0, 0, false},  /* its end */
    {0x26, 2, 2, 2, false},  /* calls */
    {0x27, 0, 0, 0, false},  /* return */
    {0x28, 2, 2, 1, false},  /* menu */
    {0x30, 1, 1, 1, false},  /* text */
    {0x31, 2, 1, 1, false},  /* message */
    {0x32, 2, 2, 1, false},  /* archive notes */
    {0x33, 1, 1, 3, false},  /* hardware */
    {0x34, 8, 0, 0, false},  /* emulator settings */
    {0x35, 20, 4, 1, false}, /* custom notes */
    {0x40, 4, 3, 1, false},  /* snapshot */
    {'Z', 9, 0, 0, false},   /* the file's own header, and that of any joined to it */
};

/* All other blocks, and any that a later version adds, start with a 32-bit length. */
static block_shape shape_of(uint8_t id) {
    for (int i = 0; i < BP_COUNT(shapes); i++) {
        if (shapes[i].id == id) {
            return shapes[i];
        }
    }
    return (block_shape){id, 4, 4, 1, false};
}

bool bp_is_tzx(bp_bytes file) {
    return file.size >= FILE_HEADER_SIZE && bp_starts_with(file, magic);
}

bool bp_check_tzx(bp_job *job, bp_bytes file) {
    if (!bp_is_tzx(file)) {
        return bp_fail(job, "it is not a .tzx, which starts with 'ZXTape!'");
    }
    return file.data[MAJOR_AT] <= 1 ||
           bp_fail(job, "version %d of .tzx is not supported, only 1", file.data[MAJOR_AT]);
}

bool bp_next_tzx_block(bp_job *job, bp_bytes *rest, bp_tap_block *block) {
    while (rest->size > 0) {
        block_shape shape = shape_of(rest->data[0]);
        size_t head = 1U + shape.fields;
        size_t size = 0;
        if (head <= rest->size) {
            size =
                shape.unit * bp_number_at(rest->data + head - shape.length_size, shape.length_size);
        }
        if (head > rest->size || size > rest->size - head) {
            return bp_fail(job, "it is cut short, %zu bytes into a block of type $%02X", rest->size,
                           shape.id);
        }
        bp_bytes body = {rest->data + head, size};
        *rest = (bp_bytes){body.data + size, rest->size - head - size};
        if (shape.loads && size >= 2) {
            *block = bp_parse_tap_block(body);
            return true;
        }
    }
    return false;
}
