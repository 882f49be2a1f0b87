#include "formats/zx/plus3.h"

#include "formats/buffer.h"

enum { HEADER_SIZE = 128, LENGTH_AT = 11, CHECKSUM_AT = HEADER_SIZE - 1 };

static const char magic[] = "PLUS3DOS";

bool bp_has_plus3_header(bp_bytes file) {
    return file.size >= HEADER_SIZE && bp_starts_with(file, magic);
}

/* The length includes the header. Some tools fill in little of the header but its first word, and
   then the file's own size is taken. */
static size_t stated_length(bp_bytes file) {
    uint8_t sum = 0;
    for (int i = 0; i < CHECKSUM_AT; i++) {
        sum += file.data[i];
    }
    size_t length = bp_number_at(file.data + LENGTH_AT, 4);
    return sum == file.data[CHECKSUM_AT] && length > HEADER_SIZE ? length : file.size;
}

bool bp_skip_plus3_header(bp_job *job, bp_bytes *file) {
    if (!bp_has_plus3_header(*file)) {
        return true;
    }
    size_t length = stated_length(*file);
    if (length > file->size) {
        return bp_fail(job, "it is cut short: it has %zu bytes, and its +3DOS header says %zu",
                       file->size, length);
    }
    /* More than a record's worth after the end is not filling, so the length is what is wrong. */
    length = file->size - length < HEADER_SIZE ? length : file->size;
    *file = (bp_bytes){file->data + HEADER_SIZE, length - HEADER_SIZE};
    return true;
}
