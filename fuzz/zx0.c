/* ZX0. The input is packed, which must give it back, and is then read as a stream. */
#include "fuzz.h"

#include "formats/pack/zx0.h"

#include <string.h>

/* Packing more only slows the search. */
enum { MOST_PACKED = 512 };

static size_t packed_size(bp_job *job, bp_bytes plain) {
    bp_bytes packed;
    bp_unpacked again;
    insist(bp_pack_zx0(job, plain, &packed) && bp_unpack_zx0(job, packed, &again) &&
           again.used == packed.size && again.bytes.size == plain.size &&
           memcmp(again.bytes.data, plain.data, plain.size) == 0);
    return packed.size;
}

bool fuzz(bp_job *job, bp_bytes input) {
    bp_unpacked unpacked;
    if (input.size > 0 && input.size <= MOST_PACKED) {
        packed_size(job, input);
    }
    if (!bp_unpack_zx0(job, input, &unpacked)) {
        return false;
    }
    /* No stream that the search finds may be shorter than the packer's. */
    insist(unpacked.bytes.size > MOST_PACKED || packed_size(job, unpacked.bytes) <= unpacked.used);
    return true;
}
