/* The cells of a Tiled layer: a list, CSV, or base64 that may be compressed. Nothing is ever
   unpacked past the size that the layer declares. */
#include "formats/tiled/reader.h"

#include "formats/buffer.h"

#include <bitplane/maths.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { CELL_SIZE = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

typedef struct decoder {
    bp_job *job;
    const char *layer; /* its name */
    uint32_t *cells;
    size_t count;
} decoder;

/* Decoding stops when the layer is full, so a `found` that is too high is not the true count. */
static bool check_count(const decoder *out, size_t found) {
    if (found > out->count) {
        return bp_fail(out->job, "layer '%.60s' holds more than the %zu cells that its size allows",
                       out->layer, out->count);
    }
    return found == out->count ||
           bp_fail(out->job, "layer '%.60s' holds %zu cells, but its size calls for %zu",
                   out->layer, found, out->count);
}

static bool damaged(const decoder *out, const char *form) {
    return bp_fail(out->job, "layer '%.60s' has damaged %s data", out->layer, form);
}

static bool decode_list(const decoder *out, const json_t *list) {
    bool done = check_count(out, json_array_size(list));
    for (size_t index = 0; done && index < out->count; index++) {
        double cell = 0;
        done = bp_json_real(out->job, json_array_get(list, index), "a cell", 0, UINT32_MAX, &cell);
        out->cells[index] = (uint32_t)cell;
    }
    return done;
}

static bool decode_csv(const decoder *out, const char *text) {
    size_t found = 0;
    for (text += strspn(text, BP_SPACES); *text && found <= out->count; found++) {
        char *end = NULL;
        unsigned long long cell = strtoull(text, &end, 10);
        end += strspn(end, BP_SPACES);
        if (!isdigit((unsigned char)*text) || cell > UINT32_MAX || (*end && *end != ',')) {
            return bp_fail(out->job, "cell %zu of layer '%.60s' is not a tile number and a comma",
                           found + 1, out->layer);
        }
        if (found < out->count) {
            out->cells[found] = (uint32_t)cell;
        }
        text = end + (*end == ',');
        text += strspn(text, BP_SPACES);
    }
    return check_count(out, found);
}

static bool from_base64(const decoder *out, const char *text, bp_bytes *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *data = bp_alloc(out->job, strlen(text) / 4 + 1, 3);
    *bytes = (bp_bytes){data, 0};
    uint32_t bits = 0;
    int bit_count = 0;
    for (; data && *text; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (!strchr(BP_SPACES "=", *text)) {
            return damaged(out, "base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            data[bytes->size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return data != NULL;
}

/* Each of these fills the cells' memory and sets `size`, past the room there is if that was too
   little. They return false for damaged data. */

static bool unpack_plain(bp_bytes packed, uint8_t *bytes, size_t room, size_t *size) {
    memcpy(bytes, packed.data, packed.size < room ? packed.size : room);
    *size = packed.size;
    return true;
}

static bool unpack_zlib(bp_bytes packed, uint8_t *bytes, size_t room, size_t *size) {
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    stream.next_out = bytes;
    stream.avail_out = (uInt)room;
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK) {
        result = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    bool overflows = result == Z_BUF_ERROR && stream.avail_in > 0;
    *size = overflows ? SIZE_MAX : stream.total_out;
    return overflows || result == Z_STREAM_END;
}

static bool unpack_zstd(bp_bytes packed, uint8_t *bytes, size_t room, size_t *size) {
    size_t result = ZSTD_decompress(bytes, room, packed.data, packed.size);
    bool overflows = ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall;
    *size = overflows ? SIZE_MAX : result;
    return overflows || !ZSTD_isError(result);
}

static bool decode_base64(const decoder *out, const char *text, const char *compression) {
    static const struct {
        const char *name;
        bool (*unpack)(bp_bytes packed, uint8_t *bytes, size_t room, size_t *size);
    } methods[] = {
        {"", unpack_plain}, {"zlib", unpack_zlib}, {"gzip", unpack_zlib}, {"zstd", unpack_zstd}};
    int method = 0;
    while (strcmp(methods[method].name, compression) != 0) {
        if (++method == BP_COUNT(methods)) {
            return bp_fail(out->job, "layer '%.60s': the compression '%.20s' is not supported",
                           out->layer, compression);
        }
    }
    bp_bytes packed;
    uint8_t *bytes = (uint8_t *)out->cells;
    size_t size = 0;
    if (!from_base64(out, text, &packed)) {
        return false;
    }
    if (!methods[method].unpack(packed, bytes, out->count * CELL_SIZE, &size)) {
        return damaged(out, compression);
    }
    for (size_t index = 0; index < size / CELL_SIZE && index < out->count; index++) {
        out->cells[index] = (uint32_t)bp_number_at(bytes + index * CELL_SIZE, CELL_SIZE);
    }
    return check_count(out, size / CELL_SIZE) && (size % CELL_SIZE == 0 || damaged(out, "base64"));
}

uint32_t *bp_tiled_decode(bp_job *job, const json_t *layer, const json_t *data, size_t count) {
    decoder out = {job, bp_tiled_text(layer, "name"), bp_alloc(job, count, CELL_SIZE), count};
    if (!out.cells) {
        return NULL;
    }
    const char *encoding = bp_tiled_text(layer, "encoding");
    bool done = false;
    if (!json_is_string(data)) {
        done = decode_list(&out, data);
    } else if (strcmp(encoding, "base64") == 0) {
        done = decode_base64(&out, json_string_value(data), bp_tiled_text(layer, "compression"));
    } else if (strcmp(encoding, "csv") == 0) {
        done = decode_csv(&out, json_string_value(data));
    } else {
        bp_fail(job, "layer '%.60s': the encoding '%.20s' is not supported", out.layer, encoding);
    }
    return done ? out.cells : NULL;
}
