/* The palette of an indexed Aseprite file. A chunk changes some colours, from its frame on. */
#include "formats/aseprite/reader.h"

#include "formats/picture/colour.h"

#include <string.h>

/* Gives this frame a copy of the palette to change, unless it has one. */
static bool own_palette(bp_ase_reader *r) {
    if (r->palette && r->palette_frame == r->frame) {
        return true;
    }
    bp_rgba *colours = bp_alloc(r->job, BP_ASE_COLOURS, sizeof *colours);
    if (colours && r->palette) {
        memcpy(colours, r->palette, BP_ASE_COLOURS * sizeof *colours);
    }
    r->palette = colours;
    r->palette_frame = r->frame;
    return colours != NULL;
}

static void take_colour(bp_ase_reader *r, bp_cursor *in, size_t index, int bits, bool has_alpha) {
    uint8_t parts[4] = {[3] = BP_FULL};
    for (int i = 0; i < 3 + has_alpha; i++) {
        int part = bp_take_byte(in) << (8 - bits);
        parts[i] = (uint8_t)(part | part >> bits);
    }
    if (index < BP_ASE_COLOURS) {
        r->palette[index] = (bp_rgba){parts[0], parts[1], parts[2], parts[3]};
    }
}

static void read_palette(bp_ase_reader *r, bp_cursor *in) {
    enum { NAMED = 1 };
    bp_skip(in, 4); /* the palette's new size */
    uint32_t first = bp_take_dword(in);
    uint32_t last = bp_take_dword(in);
    bp_skip(in, 8);
    for (uint32_t index = first; index <= last && !in->overrun; index++) {
        int flags = bp_take_word(in);
        take_colour(r, in, index, 8, true);
        if (flags & NAMED) {
            bp_skip(in, (size_t)bp_take_word(in));
        }
    }
}

/* Each packet passes over some entries, and then sets some. A count of 0 stands for 256. */
static void read_old_palette(bp_ase_reader *r, bp_cursor *in, int bits) {
    size_t index = 0;
    for (int packets = bp_take_word(in); packets > 0 && !in->overrun; packets--) {
        index += (size_t)bp_take_byte(in);
        int count = bp_take_byte(in);
        for (count = count ? count : BP_ASE_COLOURS; count > 0; count--) {
            take_colour(r, in, index++, bits, false);
        }
    }
}

bool bp_change_ase_palette(bp_ase_reader *r, int type, bp_cursor *in) {
    /* Some versions save a frame's palette in an old form too, for older readers. */
    bool repeated = type != BP_ASE_PALETTE && r->has_new_palette && r->palette_frame == r->frame;
    if (r->document->depth != BP_ASE_INDEXED || repeated) {
        return true;
    }
    if (!own_palette(r)) {
        return false;
    }
    r->has_new_palette = type == BP_ASE_PALETTE;
    if (type == BP_ASE_PALETTE) {
        read_palette(r, in);
    } else {
        read_old_palette(r, in, type == BP_ASE_OLD_PALETTE ? 8 : 6);
    }
    return true;
}
