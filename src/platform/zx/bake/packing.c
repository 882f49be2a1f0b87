/* Packs frames, in the two forms that picture/unpack.s describes: each whole, or each as a patch on
   what they have in common. */
#include "bake.h"

#include "formats/pack/zx0.h"

/* A piece's header: a whole frame's has the size of its stream, and a patch's has its base's bank
   and address. */
enum { WHOLE_HEADER = 2, PATCH_HEADER = 3 };

/* Sprites with smaller frames would gain too little from patches. */
enum { LEAST_PATCHED = 512 };

static bool pack_after_header(bp_job *job, bp_bytes plain, size_t header, bp_bytes *piece) {
    bp_bytes stream;
    bp_buffer bytes;
    if (!bp_pack_zx0(job, plain, &stream) || !bp_new_buffer(job, header + stream.size, &bytes)) {
        return false;
    }
    bp_put_word(&bytes, (int)stream.size);
    bytes.size = header;
    bp_put_bytes(&bytes, stream);
    *piece = bp_buffer_bytes(&bytes);
    return true;
}

static bool fits_stage(bp_bytes whole) {
    return whole.size <= WHOLE_HEADER + STAGE_SIZE;
}

static bool pack_whole_frames(bp_job *job, bp_zx_asset *asset) {
    asset->packed_form = PACKED;
    asset->berth_size = asset->frame_size;
    for (bp_zx_piece *piece = asset->pieces; piece < asset->pieces + asset->piece_count; piece++) {
        if (piece->plain.size > 0 &&
            !pack_after_header(job, piece->plain, WHOLE_HEADER, &piece->packed)) {
            return false;
        }
        if (!fits_stage(piece->packed)) {
            asset->packed_form = 0;
        }
    }
    return true;
}

static bool can_patch(const bp_zx_asset *asset) {
    for (int i = 0; i < asset->piece_count; i++) {
        if (asset->pieces[i].plain.size != (size_t)asset->frame_size) {
            return false;
        }
    }
    return asset->packed_form && asset->piece_count > 1 && asset->frame_size >= LEAST_PATCHED;
}

static int count_blocks(const bp_zx_asset *asset) {
    return (asset->frame_size + PATCH_BLOCK - 1) / PATCH_BLOCK;
}

/* A frame's last block may be short. */
static bp_bytes block_of(const bp_zx_asset *asset, int frame, int block) {
    int start = block * PATCH_BLOCK;
    return (bp_bytes){asset->pieces[frame].plain.data + start,
                      (size_t)bp_min(PATCH_BLOCK, asset->frame_size - start)};
}

static bool varies(const bp_zx_asset *asset, int block) {
    bp_bytes first = block_of(asset, 0, block);
    for (int frame = 1; frame < asset->piece_count; frame++) {
        if (memcmp(block_of(asset, frame, block).data, first.data, first.size) != 0) {
            return true;
        }
    }
    return false;
}

/* Moves `*block` past a run of blocks that all vary, or all do not, and returns its length. */
static int pass_run(const bp_zx_asset *asset, int *block, bool varying) {
    int length = 0;
    while (length < UINT8_MAX && *block < count_blocks(asset) && varies(asset, *block) == varying) {
        ++*block;
        length++;
    }
    return length;
}

/* The blocks that the frames share, with zeros for the others, and then the runs from last to
   first. */
static bool make_base(bp_job *job, const bp_zx_asset *asset, bp_bytes *base) {
    int blocks = count_blocks(asset);
    bp_buffer bytes;
    bp_buffer runs;
    if (!bp_new_buffer(job, 2 * (size_t)blocks + 2, &runs) ||
        !bp_new_buffer(job, (PATCH_BLOCK + 2) * (size_t)blocks + 2, &bytes)) {
        return false;
    }
    for (int block = 0; block < blocks; block++) {
        if (!varies(asset, block)) {
            bp_put_bytes(&bytes, block_of(asset, 0, block));
        }
        bytes.size = (size_t)(block + 1) * PATCH_BLOCK;
    }
    for (int block = 0; block < blocks;) {
        bp_put_byte(&runs, pass_run(asset, &block, false));
        bp_put_byte(&runs, pass_run(asset, &block, true));
    }
    bp_put_word(&runs, 0);
    while (runs.size > 0) {
        bp_put_byte(&bytes, runs.data[--runs.size]);
    }
    *base = bp_buffer_bytes(&bytes);
    return true;
}

static bool make_patch(bp_job *job, const bp_zx_asset *asset, int frame, bp_bytes *patch) {
    bp_buffer bytes;
    if (!bp_new_buffer(job, (size_t)asset->frame_size + 1, &bytes)) {
        return false;
    }
    for (int block = 0; block < count_blocks(asset); block++) {
        if (varies(asset, block)) {
            bp_put_bytes(&bytes, block_of(asset, frame, block));
        }
    }
    /* ZX0 cannot pack nothing. */
    *patch = (bp_bytes){bytes.data, bytes.size > 0 ? bytes.size : 1};
    return true;
}

/* Puts patches in the whole frames' place, if they fit and are smaller. */
static bool try_patches(bp_job *job, bp_zx_asset *asset) {
    int count = asset->piece_count;
    bp_bytes base;
    bp_bytes *packed = bp_alloc(job, (size_t)count + 1, sizeof *packed);
    if (!packed || !make_base(job, asset, &base) ||
        !pack_after_header(job, base, WHOLE_HEADER, &packed[count])) {
        return false;
    }
    bool fits = fits_stage(packed[count]) && base.size <= SCREEN_SIZE;
    size_t patched_size = packed[count].size + base.size - (size_t)asset->frame_size;
    size_t whole_size = 0;
    for (int frame = 0; frame < count; frame++) {
        bp_bytes patch;
        if (!make_patch(job, asset, frame, &patch) ||
            !pack_after_header(job, patch, PATCH_HEADER, &packed[frame])) {
            return false;
        }
        fits &= patch.size <= STAGE_SIZE;
        patched_size += packed[frame].size;
        whole_size += asset->pieces[frame].packed.size;
    }
    if (fits && patched_size < whole_size) {
        asset->packed_form |= PATCHED;
        asset->berth_size = (int)base.size;
        for (int i = 0; i <= count; i++) {
            asset->pieces[i].packed = packed[i];
        }
    }
    return true;
}

bool bp_zx_pack_frames(bp_job *job, bp_zx_asset *asset) {
    return pack_whole_frames(job, asset) && (!can_patch(asset) || try_patches(job, asset));
}
