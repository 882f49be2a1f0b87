/* Finds memory for the assets. A game goes into a 48K if it can, and otherwise into a 128K's banks.
   Either way, large frames are packed only as far as that is needed. */
#include "bake.h"

#include <stdlib.h>

enum {
    /* The blitters read a word beyond a frame, and must not run on into the ROM. */
    TOP = 0x10000 - 2,
    /* A smaller frame is likely to be in one picture with its fellows, which share a berth. */
    LEAST_PACKED = 512,
    MAX_HOLES = 9
};

typedef struct hole {
    int bank, address, end;
} hole;

typedef struct plan {
    bp_zx_asset *assets;
    int count;
    /* Of the linked program. Without overlays, `draw_end` is 0. */
    int slow_end, data_end, fixed_end, tick_end, draw_end;
    bool has_banks;
    hole holes[MAX_HOLES]; /* the quickest first */
    int hole_count;
    int room, needed;
    bp_zx_piece spare; /* where frames are unpacked */
    int spare_size;
} plan;

static void add_hole(plan *self, int bank, int address, int end) {
    if (address < end) {
        self->holes[self->hole_count++] = (hole){bank, address, end};
        self->room += end - address;
    }
}

static void find_holes(plan *self) {
    self->hole_count = 0;
    self->room = 0;
    if (self->draw_end) {
        add_hole(self, 0, self->fixed_end, PAGED);
        add_hole(self, DRAW_BANK, self->draw_end, TOP);
    }
    add_hole(self, TICK_BANK, self->tick_end, TOP);
    if (self->has_banks) {
        add_hole(self, SPRITE_BANK, PAGED + self->spare_size, TOP);
    }
    if (self->has_banks && !self->draw_end) {
        add_hole(self, DRAW_BANK, PAGED, TOP);
    }
    add_hole(self, 0, self->data_end, UNCONTENDED);
    if (self->has_banks) {
        add_hole(self, 0, self->slow_end, SLOTS);
        add_hole(self, 1, PAGED, TOP);
        add_hole(self, 3, PAGED, TOP);
        add_hole(self, SCREEN_BANK, PAGED + SCREEN_SIZE, TOP);
    }
}

static bool place(plan *self, bp_zx_piece *piece, int size) {
    self->needed += size;
    for (hole *at = self->holes; at < self->holes + self->hole_count; at++) {
        if (at->end - at->address >= size) {
            piece->bank = at->bank;
            piece->address = at->address;
            at->address += size;
            return true;
        }
    }
    return false;
}

static bp_bytes stored_bytes(const bp_zx_asset *asset, const bp_zx_piece *piece) {
    return asset->form & PACKED ? piece->packed : piece->plain;
}

static int count_stored(const bp_zx_asset *asset) {
    return asset->piece_count + ((asset->form & PATCHED) != 0);
}

static int stored_size(const bp_zx_asset *asset) {
    int size = 0;
    for (int i = 0; i < count_stored(asset); i++) {
        size += (int)stored_bytes(asset, &asset->pieces[i]).size;
    }
    return size;
}

/* Small masked sprites are what is drawn most often. */
static bool is_busy(const bp_zx_asset *asset) {
    return (asset->form & (MASKED | PACKED)) == MASKED && asset->frame_size < LEAST_PACKED;
}

/* Places the pieces of one sort whose sizes lie between two powers of 2. */
static bool place_sort(plan *self, bool busy, size_t least) {
    bool fits = true;
    for (bp_zx_asset *asset = self->assets; asset < self->assets + self->count; asset++) {
        for (int i = 0; is_busy(asset) == busy && i < count_stored(asset); i++) {
            size_t size = stored_bytes(asset, &asset->pieces[i]).size;
            if (size >= least && size < 2 * least) {
                fits &= place(self, &asset->pieces[i], (int)size);
            }
        }
    }
    return fits;
}

/* A 48K has room to unpack a frame of every packed sprite, and a 128K a screenful at most. */
static bool place_spare(plan *self) {
    self->spare_size = 0;
    for (int i = 0; i < self->count; i++) {
        self->spare_size += self->assets[i].form & PACKED ? self->assets[i].berth_size : 0;
    }
    if (self->has_banks) {
        self->spare_size = bp_min(self->spare_size, SCREEN_SIZE);
        self->spare.address = PAGED;
    }
    find_holes(self);
    return self->has_banks || place(self, &self->spare, self->spare_size);
}

/* Busy sprites get the quickest memory. Large pieces go first, so that small ones fill the gaps. */
static bool place_all(plan *self) {
    self->needed = 0;
    bool fits = place_spare(self);
    for (int busy = 1; busy >= 0; busy--) {
        for (size_t least = BANK_SIZE; least > 0; least /= 2) {
            fits &= place_sort(self, busy, least);
        }
    }
    return fits;
}

static bool can_pack(const plan *self, const bp_zx_asset *asset) {
    bool has_failed = asset->berth_size > 0 && !asset->packed_form;
    if (asset->is_sound || has_failed || asset->frame_size == 0 ||
        (asset->form & (STRIP | PACKED))) {
        return false;
    }
    return self->has_banks ? asset->frame_size <= SCREEN_SIZE : asset->piece_count > 1;
}

/* What the game called compact, and after that the largest. NULL if nothing is left. */
static bp_zx_asset *next_to_pack(const plan *self) {
    bp_zx_asset *largest = NULL;
    for (bp_zx_asset *asset = self->assets; asset < self->assets + self->count; asset++) {
        if (can_pack(self, asset) && asset->compact) {
            return asset;
        }
        if (can_pack(self, asset) && asset->frame_size >= LEAST_PACKED &&
            (!largest || stored_size(asset) > stored_size(largest))) {
            largest = asset;
        }
    }
    return largest;
}

static bool try_machine(bp_job *job, plan *self, bool has_banks) {
    self->has_banks = has_banks;
    for (int i = 0; i < self->count; i++) {
        self->assets[i].form &= ~(PACKED | PATCHED);
    }
    for (;;) {
        bool fits = place_all(self);
        bp_zx_asset *asset = next_to_pack(self);
        if (!asset || (fits && !asset->compact)) {
            return fits;
        }
        if (asset->berth_size == 0 && !bp_zx_pack_frames(job, asset)) {
            return false;
        }
        asset->form |= asset->packed_form;
    }
}

static void set_symbol(bp_zx_program *program, const char *name, int value, size_t size) {
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8)};
    bp_zx_store(program, 0, bp_zx_symbol(program, name), (bp_bytes){bytes, size});
}

static void store_place(bp_zx_program *program, int bank, int address, const bp_zx_piece *piece) {
    const uint8_t bytes[] = {(uint8_t)piece->bank, (uint8_t)piece->address,
                             (uint8_t)(piece->address >> 8)};
    bp_zx_store(program, bank, address, (bp_bytes){bytes, sizeof bytes});
}

static void store_index(bp_zx_program *program, const bp_zx_asset *asset) {
    int size = asset->form & PACKED ? asset->berth_size : asset->frame_size;
    const uint8_t head[INDEX_ENTRIES] = {(uint8_t)asset->form, (uint8_t)size, (uint8_t)(size >> 8)};
    bp_zx_store(program, 0, asset->address, (bp_bytes){head, sizeof head});
    for (int i = 0; i < asset->piece_count; i++) {
        const bp_zx_piece *piece = &asset->pieces[i];
        const uint8_t shape[] = {piece->top, piece->height, piece->left, piece->width_less_one,
                                 (uint8_t)(piece->width_less_one / 8 + 1)};
        int entry = asset->address + INDEX_ENTRIES + i * FRAME_ENTRY;
        store_place(program, 0, entry, piece);
        bp_zx_store(program, 0, entry + FRAME_SHAPE, (bp_bytes){shape, sizeof shape});
    }
}

static void store_asset(bp_zx_program *program, const bp_zx_asset *asset) {
    if (asset->is_sound) {
        store_place(program, 0, asset->address, asset->pieces);
    } else {
        store_index(program, asset);
    }
    for (int i = 0; i < count_stored(asset); i++) {
        const bp_zx_piece *piece = &asset->pieces[i];
        bp_zx_store(program, piece->bank, piece->address, stored_bytes(asset, piece));
        if ((asset->form & PATCHED) && i < asset->piece_count) {
            store_place(program, piece->bank, piece->address, &asset->pieces[asset->piece_count]);
        }
    }
}

static void store_all(const plan *self, bp_zx_program *program) {
    program->has_banks = self->has_banks;
    set_symbol(program, "_bp_zx_has_banks", self->has_banks, 1);
    set_symbol(program, "_bp_zx_loader_needs_banks", self->has_banks, 1);
    set_symbol(program, "_bp_zx_draw_bank", self->draw_end ? DRAW_BANK : TICK_BANK, 1);
    set_symbol(program, "_bp_zx_screen_page", (self->has_banks ? PAGED : SCREEN) >> 8, 1);
    set_symbol(program, "_bp_zx_spare", self->spare.address, 2);
    set_symbol(program, "_bp_zx_spare_size", self->spare_size, 2);
    for (int i = 0; i < self->count; i++) {
        store_asset(program, &self->assets[i]);
    }
}

static int end_of(const bp_zx_program *program, const char *start, const char *length) {
    return bp_zx_symbol(program, start) + bp_zx_symbol(program, length);
}

/* Adds a line to the report, and returns whether it fits. */
static bool report_area(bp_text *report, int start, int end, int limit, const char *name) {
    bp_append(report, "list(APPEND areas \"%d %d %s\")\n", end - start, limit - start, name);
    return end <= limit;
}

static bool report_code(plan *self, const bp_zx_program *program, bp_text *report) {
    self->data_end = end_of(program, "s__INITIALIZED", "l__INITIALIZED");
    self->fixed_end = end_of(program, "s__COMMON", "l__COMMON");
    self->tick_end = end_of(program, "s__DRAW", "l__DRAW");
    self->slow_end = SCREEN + bp_zx_symbol(program, "l__SLOW");
    bool fits = report_area(report, bp_zx_symbol(program, "s__DATA"), self->data_end, UNCONTENDED,
                            "memory for its state and variables");
    if (bp_zx_symbol(program, "s__DRAW") >> 16 != DRAW_BANK) {
        return report_area(report, STACK_TOP, self->tick_end, TOP, "memory for code and levels") &&
               fits;
    }
    self->draw_end = self->tick_end - (DRAW_BANK << 16);
    self->tick_end = end_of(program, "s__TICK", "l__TICK");
    fits &=
        report_area(report, STACK_TOP, self->fixed_end, PAGED, "memory for common code and levels");
    fits &= report_area(report, SCREEN, self->slow_end, SLOTS, "memory for its SLOW code");
    fits &= report_area(report, PAGED, self->tick_end, TOP, "the bank for its TICK code");
    return report_area(report, PAGED, self->draw_end, TOP, "the bank for its DRAW code") && fits;
}

static void report_assets(const plan *self, bool fits, bp_text *report) {
    /* What is left may lie in gaps that are too small. */
    int needed = fits ? self->needed : bp_max(self->needed, self->room + 1);
    report_area(report, 0, needed, self->room,
                self->has_banks ? "what a 128K has left for art and sound"
                                : "what a 48K has left for art and sound");
    for (const bp_zx_asset *asset = self->assets; asset < self->assets + self->count; asset++) {
        bp_append(report, "list(APPEND parts \"%d %s\")\n", stored_size(asset), asset->name);
    }
}

bool bp_zx_fit(bp_job *job, const char *stem, bp_zx_program *program, bp_zx_asset *assets,
               int count, bp_text *report) {
    plan self = {.assets = assets, .count = count};
    if (!report_code(&self, program, report)) {
        return false;
    }
    bool fits = !self.draw_end && try_machine(job, &self, false);
    if (!fits) {
        int content_end = end_of(program, "s__CONTENT", "l__CONTENT");
        if (content_end > PAGED) {
            return report_area(report, STACK_TOP, content_end, PAGED, "unpaged memory for a 128K");
        }
        fits = try_machine(job, &self, true);
    }
    report_assets(&self, fits, report);
    if (!fits || !bp_zx_read_code(job, stem, program)) {
        return false;
    }
    store_all(&self, program);
    return true;
}
