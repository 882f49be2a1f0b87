/* ZX0's stream of bits and bytes, written and read. */
#include "formats/pack/zx0.h"

#include "formats/buffer.h"
#include "formats/pack/parse.h"

enum { TOP_BIT = 0x80 };

typedef struct writer {
    bp_buffer out;
    size_t bits_at; /* the byte that bits go into, */
    int bit;        /* and the next of them; 0 when it is full */
    bool sharing;   /* the next bit goes into the offset's byte instead */
} writer;

static void put_bit(writer *w, bool set) {
    if (w->sharing) {
        w->out.data[w->out.size - 1] |= set;
        w->sharing = false;
        return;
    }
    if (!w->bit) {
        w->bits_at = w->out.size;
        w->bit = TOP_BIT;
        bp_put_byte(&w->out, 0);
    }
    w->out.data[w->bits_at] |= (uint8_t)(set ? w->bit : 0);
    w->bit >>= 1;
}

static void put_number(writer *w, int number, bool inverted) {
    for (int place = 30 - __builtin_clz((unsigned)number); place >= 0; place--) {
        put_bit(w, false);
        put_bit(w, (number >> place & 1) != inverted);
    }
    put_bit(w, true);
}

static void put_new_offset(writer *w, bp_zx0_block copy) {
    int page = (copy.offset + BP_ZX0_PAGE - 1) / BP_ZX0_PAGE;
    put_bit(w, true);
    put_number(w, page, true);
    bp_put_byte(&w->out, (page * BP_ZX0_PAGE - copy.offset) << 1);
    w->sharing = true;
    put_number(w, copy.length - 1, false);
}

static void put_blocks(writer *w, const uint8_t *plain, bp_zx0_parse parse) {
    int offset = 1;
    for (int i = 0; i < parse.count; i++) {
        bp_zx0_block block = parse.blocks[i];
        if (!block.offset) {
            if (i > 0) {
                put_bit(w, false);
            }
            put_number(w, block.length, false);
            bp_put_bytes(&w->out, (bp_bytes){plain, (size_t)block.length});
        } else if (block.offset == offset && !parse.blocks[i - 1].offset) {
            put_bit(w, false);
            put_number(w, block.length, false);
        } else {
            put_new_offset(w, block);
            offset = block.offset;
        }
        plain += block.length;
    }
    put_bit(w, true);
    put_number(w, BP_ZX0_END_PAGE, true);
}

bool bp_pack_zx0(bp_job *job, bp_bytes plain, bp_bytes *packed) {
    const size_t count_and_end = 8; /* the most that one block of literals adds */
    if (plain.size == 0) {
        return bp_fail(job, "there is nothing to pack, and ZX0 needs at least one byte");
    }
    if (plain.size > BP_ZX0_MOST) {
        return bp_fail(job, "%zu bytes are past the limit for ZX0, which is %d MiB", plain.size,
                       BP_ZX0_MOST >> 20);
    }
    writer w = {0};
    if (!bp_new_buffer(job, plain.size + count_and_end, &w.out)) {
        return false;
    }
    bp_job work = {0};
    bp_zx0_parse parse;
    bool done = bp_parse_zx0(&work, plain, &parse);
    if (done) {
        put_blocks(&w, plain.data, parse);
        *packed = bp_buffer_bytes(&w.out);
    }
    bp_job_free(&work);
    return done || bp_fail(job, "%s", work.error);
}

typedef struct reader {
    bp_job *job;
    bp_bytes in;
    size_t used; /* this passes in.size if the stream is cut short */
    int bits, bit;
    uint8_t *out; /* NULL to measure only */
    size_t made;
    size_t lead; /* the most by which `made` has been ahead of `used` */
} reader;

/* Past the end come 1 bits, which end any number. */
static int get_byte(reader *r) {
    return r->used++ < r->in.size ? r->in.data[r->used - 1] : UINT8_MAX;
}

static bool get_bit(reader *r) {
    r->bit >>= 1;
    if (!r->bit) {
        r->bits = get_byte(r);
        r->bit = TOP_BIT;
    }
    return r->bits & r->bit;
}

/* `ends` is the number's first bit. A number past every limit is left unfinished. */
static size_t get_number(reader *r, bool ends, bool inverted) {
    size_t number = 1;
    for (; !ends && number <= BP_ZX0_MOST; ends = get_bit(r)) {
        number = 2 * number + (get_bit(r) != inverted);
    }
    return number;
}

static bool check_whole(const reader *r) {
    return r->used <= r->in.size || bp_fail(r->job, "it is cut short, or is not ZX0");
}

/* Version 1 differs only in its offsets, so that is where it shows. */
static bool fail_on_offset(const reader *r) {
    return bp_fail(r->job,
                   "it is damaged, or is not ZX0 of version 2: near byte %zu it copies from before "
                   "its start",
                   r->used);
}

static bool unpack_block(reader *r, size_t length, size_t offset) {
    const size_t literals = r->used;
    r->used += offset ? 0 : length;
    if (!check_whole(r)) {
        return false;
    }
    if (offset > r->made) {
        return fail_on_offset(r);
    }
    if (length > BP_ZX0_MOST - r->made) {
        return bp_fail(r->job, "it unpacks to more than the limit for ZX0, which is %d MiB",
                       BP_ZX0_MOST >> 20);
    }
    for (size_t i = 0; r->out && i < length; i++) {
        r->out[r->made + i] = offset ? r->out[r->made + i - offset] : r->in.data[literals + i];
    }
    r->made += length;
    r->lead = r->made > r->used + r->lead ? r->made - r->used : r->lead;
    return true;
}

static bool unpack_blocks(reader *r) {
    size_t offset = 1;
    bool after_literals = false;
    for (bool is_new = false;; is_new = get_bit(r)) {
        size_t length = get_number(r, get_bit(r), is_new);
        if (is_new) {
            size_t page = length;
            if (page >= BP_ZX0_END_PAGE) {
                return check_whole(r) && (page == BP_ZX0_END_PAGE || fail_on_offset(r));
            }
            int byte = get_byte(r);
            offset = page * BP_ZX0_PAGE - (size_t)(byte >> 1);
            length = get_number(r, byte & 1, false) + 1;
        }
        after_literals = !is_new && !after_literals;
        if (!unpack_block(r, length, after_literals ? 0 : offset)) {
            return false;
        }
    }
}

bool bp_unpack_zx0(bp_job *job, bp_bytes packed, bp_unpacked *unpacked) {
    reader trial = {.job = job, .in = packed};
    if (!unpack_blocks(&trial)) {
        return false;
    }
    reader r = {.job = job, .in = packed, .out = bp_alloc(job, trial.made + 1, 1)};
    if (!r.out || !unpack_blocks(&r)) {
        return false;
    }
    *unpacked = (bp_unpacked){{r.out, r.made}, r.used, r.lead + r.used - r.made};
    return true;
}
