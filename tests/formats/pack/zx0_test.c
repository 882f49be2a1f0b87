#include "formats/job_fixture.h"
#include "formats/pack/samples.h"

#include "formats/pack/parse.h"
#include "formats/pack/zx0.h"

#include <stdlib.h>

#define BYTES(...) ((bp_bytes){(const uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__}})

enum { LONGEST = 400, END_BITS = 18, UNREACHED = 1 << 24 };

static int number_bits(int number) {
    return number > 1 ? 2 + number_bits(number / 2) : 1;
}

static int new_offset_bits(int offset, int length) {
    return 1 + number_bits((offset - 1) / 128 + 1) + 7 + number_bits(length - 1);
}

static void lower(int *bits, int to) {
    *bits = to < *bits ? to : *bits;
}

/* Tries every block, of every length, from every state: a position, the last offset, and whether
   the last block was literals. The first block has no flag. */
static int fewest_bits(const uint8_t *bytes, int size) {
    static int after_copy[LONGEST + 1][LONGEST + 1];
    static int after_literals[LONGEST + 1][LONGEST + 1];
    for (int at = 0; at <= size; at++) {
        for (int offset = 0; offset <= size; offset++) {
            after_copy[at][offset] = after_literals[at][offset] = UNREACHED;
        }
    }
    after_copy[0][1] = -1;
    for (int at = 0;; at++) {
        int any = UNREACHED;
        for (int offset = 1; offset <= size; offset++) {
            lower(&any, after_copy[at][offset]);
            lower(&any, after_literals[at][offset]);
        }
        if (at == size) {
            return any + END_BITS;
        }
        for (int offset = 1; offset <= size; offset++) {
            for (int end = at + 1; after_copy[at][offset] < UNREACHED && end <= size; end++) {
                lower(&after_literals[end][offset],
                      after_copy[at][offset] + 1 + number_bits(end - at) + 8 * (end - at));
            }
            for (int end = at + 1;
                 offset <= at && end <= size && bytes[end - 1] == bytes[end - 1 - offset]; end++) {
                int *bits = &after_copy[end][offset];
                lower(bits, after_literals[at][offset] + 1 + number_bits(end - at));
                lower(bits, end - at > 1 ? any + new_offset_bits(offset, end - at) : UNREACHED);
            }
        }
    }
}

static int bits_of(bp_zx0_parse parse) {
    int bits = END_BITS - 1;
    int offset = 1;
    for (int i = 0; i < parse.count; i++) {
        bp_zx0_block block = parse.blocks[i];
        if (!block.offset) {
            bits += 1 + number_bits(block.length) + 8 * block.length;
        } else if (block.offset == offset && !parse.blocks[i - 1].offset) {
            bits += 1 + number_bits(block.length);
        } else {
            bits += new_offset_bits(block.offset, block.length);
            offset = block.offset;
        }
    }
    return bits;
}

static void assert_same(bp_bytes got, bp_bytes wanted) {
    assert_int_equal(got.size, wanted.size);
    assert_memory_equal(got.data, wanted.data, wanted.size);
}

static bp_bytes round_trip(bp_bytes plain) {
    bp_bytes packed;
    bp_unpacked unpacked;
    assert_true(bp_pack_zx0(&job, plain, &packed));
    assert_true(bp_unpack_zx0(&job, packed, &unpacked));
    assert_same(unpacked.bytes, plain);
    assert_int_equal(unpacked.used, packed.size);
    return packed;
}

/* Worked out on paper from the format. */
TEST(streams_follow_the_format) {
    /* 1 literal: 1. The end: 1, then 256 as 01 eight times and 1. */
    assert_same(round_trip(text_bytes("A")), BYTES(0xD5, 'A', 0x55, 0x60));
    /* 1 literal, then a repeat of 4 at the first offset: 1, 0 00001. */
    assert_same(round_trip(text_bytes("AAAAA")), BYTES(0x83, 'A', 0x55, 0x55, 0x80));
    /* 3 literals: 011. A new offset in page 1: 1 1, then (128 - 3) * 2 and the first bit of 5,
       which is 00011. */
    assert_same(round_trip(text_bytes("ABCABCABC")),
                BYTES(0x79, 'A', 'B', 'C', 0xFA, 0xD5, 0x55, 0x60));
}

TEST(no_parse_has_fewer_bits) {
    for (uint32_t seed = 0; seed < 900; seed++) {
        uint8_t bytes[LONGEST];
        bp_bytes plain = {bytes, seed % 10 ? 1 + seed % 120 : LONGEST - seed % 150};
        (seed % 3 ? make_sample : make_table)(seed, bytes, plain.size);
        bp_zx0_parse parse;
        assert_true(bp_parse_zx0(&job, plain, &parse));
        int fewest = fewest_bits(bytes, (int)plain.size);
        assert_int_equal(bits_of(parse), fewest);
        assert_int_equal(round_trip(plain).size, (fewest + 7) / 8);
        bp_job_free(&job);
    }
}

/* These sizes are what the format's own packer, einar-saukas/ZX0, gives for the same bytes. */
TEST(far_offsets_pack_as_small_as_the_reference) {
    static const size_t sizes[] = {8668, 2288, 4197, 8874, 2321, 3860,
                                   9020, 2096, 4366, 7709, 2218, 4368};
    for (uint32_t seed = 0; seed < BP_COUNT(sizes); seed++) {
        uint8_t bytes[9000];
        (seed % 3 ? make_sample : make_table)(seed, bytes, sizeof bytes);
        assert_in_range(round_trip((bp_bytes){bytes, sizeof bytes}).size, 1, sizes[seed]);
    }
}

TEST(a_copy_reaches_32640_bytes_back_and_no_further) {
    for (size_t offset = 32640; offset <= 32641; offset++) {
        uint8_t *bytes = bp_alloc(&job, offset + 100, 1);
        memcpy(bytes, noise(100).data, 100);
        memcpy(bytes + offset, bytes, 100);
        assert_int_equal(round_trip((bp_bytes){bytes, offset + 100}).size / 100, offset - 32639);
    }
}

TEST(noise_grows_by_its_count_and_the_end_at_most) {
    assert_in_range(round_trip(noise(40000)).size, 39900, 40000 + (31 + END_BITS + 7) / 8);
}

TEST(a_long_run_is_one_repeat) {
    bp_bytes zeros = {bp_alloc(&job, 100000, 1), 100000};
    assert_int_equal(round_trip(zeros).size, (9 + 1 + 33 + END_BITS + 7) / 8);
}

TEST(sizes_past_the_limit_are_refused) {
    bp_bytes packed;
    bp_unpacked unpacked;
    bp_bytes too_many = {bp_alloc(&job, BP_ZX0_MOST + 1, 1), BP_ZX0_MOST + 1};
    assert_refused(bp_pack_zx0(&job, too_many, &packed), "4 MiB");
    assert_refused(bp_pack_zx0(&job, text_bytes(""), &packed), "nothing to pack");
    /* A literal, and a repeat of 2 to the 22nd, and then one of 1 less. */
    assert_refused(bp_unpack_zx0(&job, BYTES(0x80, 0, 0, 0, 0, 0, 3, 0x55, 0x55, 0x80), &unpacked),
                   "4 MiB");
    assert_true(
        bp_unpack_zx0(&job, BYTES(0x95, 0, 0x55, 0x55, 0x55, 0x55, 0x5D, 0x55, 0x56), &unpacked));
    assert_int_equal(unpacked.bytes.size, BP_ZX0_MOST);
}

TEST(a_damaged_stream_is_refused) {
    uint8_t bytes[300];
    bp_unpacked unpacked;
    make_sample(5, bytes, sizeof bytes);
    bp_bytes packed = round_trip((bp_bytes){bytes, sizeof bytes});
    while (packed.size--) {
        assert_refused(bp_unpack_zx0(&job, packed, &unpacked), "cut short");
    }
    assert_refused(
        bp_unpack_zx0(&job, BYTES(0x79, 'A', 'B', 'C', 0xF8, 0xD5, 0x55, 0x60), &unpacked),
        "before its start");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(streams_follow_the_format),
        CASE(no_parse_has_fewer_bits),
        CASE(far_offsets_pack_as_small_as_the_reference),
        CASE(a_copy_reaches_32640_bytes_back_and_no_further),
        CASE(noise_grows_by_its_count_and_the_end_at_most),
        CASE(a_long_run_is_one_repeat),
        CASE(sizes_past_the_limit_are_refused),
        CASE(a_damaged_stream_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
