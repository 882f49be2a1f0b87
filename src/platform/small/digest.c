#include "small.h"

unsigned bp8_digest_changes(const bp_changes *changes, uint8_t *at, unsigned end) {
    uint16_t digest = 0;
    for (; *at < changes->count && changes->cells[*at] < end; ++*at) {
        uint16_t turned = (uint16_t)(digest << 1 | digest >> 15);
        digest =
            (uint16_t)(turned + changes->cells[*at] + ((unsigned)changes->tiles[*at] << 8) + 1);
    }
    return digest;
}
