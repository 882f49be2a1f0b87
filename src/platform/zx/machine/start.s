; Takes the machine over. This file is linked first, so it also puts the areas in order.
        .module start
        .include "layout.inc"

        .area _CODE             ; SDCC's library and the unpacker
        .area _FIXED            ; assembler that must never be paged out or contended
        .area _CONTENT          ; what the baker describes: assets, levels, options
        .area _HOME
        .area _GSINIT
        .area _GSFINAL
        .area _INITIALIZER
        .area _COMMON           ; C
        .area _TICK             ; code that only `tick` needs, and
        .area _DRAW             ; code that only `draw` needs. Each may have a bank to itself
        .area _DATA
        .area _INITIALIZED
        .area _BSEG
        .area _BSS
        .area _HEAP
        .area _SLOW             ; code that seldom runs, in the first screen's place

        .area _GSFINAL
        ret

        .area _FIXED

; The baker sets these once it has found room for everything.
_bp_zx_has_banks::      .db 0
_bp_zx_draw_bank::      .db 0
_bp_zx_screen_page::    .db 0
_bp_zx_spare::          .dw 0   ; where frames are unpacked
_bp_zx_spare_size::     .dw 0

; The tape's loader makes this the time since the machine was switched on.
_bp_zx_seed::           .dw 1

; The tape's loader and the snapshot both start here.
start::
        di
        ld      sp,#STACK_TOP
        ld      hl,#s__DATA
        ld      bc,#l__DATA
        xor     a
        call    fill_memory
        ld      hl,#s__INITIALIZER
        ld      de,#s__INITIALIZED
        ld      bc,#l__INITIALIZER
        ld      a,b
        or      c
        jr      z,1$
        ldir
1$:     ld      hl,#SHIFTS      ; a shift of 0
2$:     ld      (hl),l
        inc     l
        jr      nz,2$
        ld      a,#>TILE
        call    make_shifts
        call    start_interrupts
        call    start_banks
        call    start_sound
        ld      a,(_bp_zx_draw_bank)
        call    page
        call    start_list
        call    s__GSINIT
        jp      _bp_zx_run

; In:      HL = the first of BC bytes, at least 2; A = their value
; Changes: BC, DE, HL
; Takes:   21 T-states a byte
fill_memory::
        ld      (hl),a
        ld      d,h
        ld      e,l
        inc     de
        dec     bc
        ldir
        ret

; Fills the tables that follow the first page of SHIFTS. Within a pair of pages, the two bytes
; together count up in even steps.
;
; In:      A = the first page that can be left as it is
; Changes: AF, BC, DE, HL
; Takes:   11,000 T-states for each pair of pages
make_shifts::
        ld      b,a
        ld      hl,#STAGE
        ld      e,#0x80
next_pair:
        xor     a
        ld      d,a
next_value:
        ld      (hl),a
        inc     h
        ld      (hl),d
        dec     h
        inc     l
        add     a,e
        jp      nc,next_value
        inc     d
        cp      l
        jp      nz,next_value
        srl     e
        inc     h
        inc     h
        ld      a,h
        cp      b
        jr      c,next_pair
        ret
