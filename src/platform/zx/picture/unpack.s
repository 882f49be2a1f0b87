; Packed frames are unpacked when they are first painted.
;
; Each packed sprite that is in use has a berth in the spare memory, the size of its largest frame,
; which holds the frame that was painted last. When a sprite finds no room, the newest berths are given
; up, so a backdrop outlasts what comes and goes in front of it.
;
; The packed bytes and the berth may be in different banks, so the bytes go by way of the stage: unpaged
; memory that is borrowed from the tables of shifts, which are then made again. There are two forms:
;
; - A whole frame is the size of a ZX0 stream, and that stream.
; - A patch is the bank and address of a base, and a stream of those blocks of 8 bytes that differ from
;   frame to frame. The base is packed as a whole frame. It has all the other blocks, so it is unpacked
;   only into a new berth. It ends with pairs of counts, which are read backwards: blocks to leave, and
;   blocks to patch. Two zeros end those.
        .module unpack
        .include "layout.inc"

MAX_BERTHS      = 6
BERTH_INDEX     = 0             ; the sprite's
BERTH_ENTRY     = 2             ; of the frame that it holds
BERTH_PLACE     = 4
BERTH_SIZE      = 6
PATCH_BLOCK     = 8

        .area _DATA
berth_count:    .ds 1
used:           .ds 2           ; bytes of the spare memory
berths:         .ds MAX_BERTHS * BERTH_SIZE

        .area _FIXED

; In:      IX = a frame's entry, in `index`
; Out:     HL = its bytes, which are paged in
; Changes: AF, BC, DE
; Takes:   about 450 T-states if it is there, and otherwise about 70 for each byte that is unpacked
unpacked_frame::
        push    iy
find_berth:
        ld      de,(index)
        ld      iy,#berths
        ld      bc,#BERTH_SIZE
        ld      a,(berth_count)
        or      a
        jr      z,new_berth
        ld      h,a
1$:     ld      a,BERTH_INDEX(iy)
        cp      e
        jr      nz,2$
        ld      a,BERTH_INDEX + 1(iy)
        cp      d
        jr      z,has_berth
2$:     add     iy,bc
        dec     h
        jr      nz,1$

new_berth:
        ld      h,d
        ld      l,e
        inc     hl              ; INDEX_SIZE
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        ld      a,(berth_count)
        cp      #MAX_BERTHS
        jr      z,give_up_newest
        ld      hl,(used)
        add     hl,bc
        ld      bc,(_bp_zx_spare_size)
        scf
        sbc     hl,bc
        jr      nc,give_up_newest
        adc     hl,bc
        ld      bc,(used)
        ld      (used),hl
        inc     a
        ld      (berth_count),a
        ld      hl,(_bp_zx_spare)
        add     hl,bc
        ld      BERTH_INDEX(iy),e
        ld      BERTH_INDEX + 1(iy),d
        ld      BERTH_PLACE(iy),l
        ld      BERTH_PLACE + 1(iy),h
        ld      BERTH_ENTRY + 1(iy),#0

has_berth:
        push    ix
        pop     de
        ld      l,BERTH_ENTRY(iy)
        ld      h,BERTH_ENTRY + 1(iy)
        or      a
        sbc     hl,de
        call    nz,fill_berth
        ld      l,BERTH_PLACE(iy)
        ld      h,BERTH_PLACE + 1(iy)
        pop     iy
page_berths:
        ld      a,#SPRITE_BANK
        jp      page

give_up_newest:                 ; IY is the berth after it
        ld      hl,#berth_count
        dec     (hl)
        ld      l,BERTH_PLACE - BERTH_SIZE(iy)
        ld      h,BERTH_PLACE + 1 - BERTH_SIZE(iy)
        ld      de,(_bp_zx_spare)
        or      a
        sbc     hl,de
        ld      (used),hl
        jp      find_berth

; In:      IX and DE = a frame's entry, IY = its berth
; Changes: AF, BC, DE, HL
; Takes:   about 70 T-states for each byte that is unpacked
fill_berth:
        call    close_pictures
        ld      a,BERTH_ENTRY + 1(iy)
        ld      BERTH_ENTRY(iy),e
        ld      BERTH_ENTRY + 1(iy),d
        ex      de,hl
        ld      d,a
        ld      a,(form)
        bit     PATCHED_BIT,a
        jr      z,unpack_whole
        push    hl
        call    open_place
        inc     d
        dec     d
        call    z,unpack_whole  ; the berth is new, and needs the base
        pop     hl
        call    open_place
        inc     hl
        inc     hl
        inc     hl
        ld      de,#STAGE
        call    unzx0
        push    de
        call    page_berths
        call    apply_patch
        jr      return_stage

; In:      HL = the bank and address of a whole frame, IY = its berth
; Changes: AF, BC, DE, HL
; Takes:   about 45 T-states for each byte that is unpacked, and 65 for each that is packed
unpack_whole:
        call    open_place
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      de,#STAGE
        ldir
        push    de
        call    page_berths
        ld      hl,#STAGE
        ld      e,BERTH_PLACE(iy)
        ld      d,BERTH_PLACE + 1(iy)
        call    unzx0
return_stage:                   ; the end of what was put there is on the stack
        pop     af
        inc     a
        cp      #>TILE
        jp      c,make_shifts
        ld      a,#>TILE
        jp      make_shifts

; In:      HL = a bank and an address
; Out:     HL = that address, which is paged in
; Changes: AF, BC
; Takes:   120 T-states
open_place:
        ld      a,(hl)
        inc     hl
        ld      c,(hl)
        inc     hl
        ld      h,(hl)
        ld      l,c
        jp      page

; Copies the blocks on the stage to their places in a berth.
;
; In:      IY = the berth, of the sprite whose index is `index`
; Changes: AF, BC, DE, HL
; Takes:   about 145 T-states a block, and 170 a run
apply_patch:
        push    ix
        ld      ix,(index)
        ld      e,BERTH_PLACE(iy)
        ld      d,BERTH_PLACE + 1(iy)
        ld      c,INDEX_SIZE(ix)
        ld      b,INDEX_SIZE + 1(ix)
        push    bc
        pop     ix
        add     ix,de
        ld      hl,#STAGE
next_run:
        push    hl
        dec     ix
        ld      l,(ix)
        dec     ix
        ld      a,l
        ld      h,#0
        add     hl,hl
        add     hl,hl
        add     hl,hl           ; PATCH_BLOCK
        add     hl,de
        ex      de,hl
        pop     hl
        or      (ix)
        jr      z,all_patched
        ld      a,(ix)
        or      a
        jr      z,next_run
1$:     .rept   PATCH_BLOCK
        ldi
        .endm
        dec     a
        jr      nz,1$
        jr      next_run
all_patched:
        pop     ix
        ret
