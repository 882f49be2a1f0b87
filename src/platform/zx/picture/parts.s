; Parts: lists within the list, which are kept whole while their keys stay the same.
;
; A part's slot has the cells and planes of all its calls together, so a tile that misses those passes
; them all at once.
        .module parts
        .include "layout.inc"

        .area _DATA
parts::         .ds 1           ; so far in this picture

        .area _DRAW

; The arguments of a new part's slot.
new_part:
        .db     0, 0, 0
        .dw     END_SLOT
NEW_PART_SIZE   = . - new_part

; bool bp8_begin_part(unsigned key)
;
; Parts from one place in the game's code are told apart by their numbers.
;
; In:      HL = the key
; Out:     A
; Changes: F, BC, DE, HL
; Takes:   270 T-states, if it is the part that was expected and it stays
_bp8_begin_part::
        pop     de
        push    de
        ld      b,h
        ld      c,l
        ld      hl,#parts
        inc     (hl)
        ld      hl,(link)
        follow_link
        add     a,#SLOT_PAINTER
        ld      l,a
        ld      a,(hl)
        cp      e
        jr      nz,is_unexpected
        inc     l
        ld      a,(hl)
        cp      d
        jr      nz,is_unexpected
compare_keys:                   ; HL = the byte before its key
        inc     l
        ld      a,(hl)
        ld      (hl),c
        xor     c
        ld      c,a
        inc     l
        ld      a,(hl)
        ld      (hl),b
        xor     b
        or      c
        ld      c,a
        inc     l
        ld      b,(hl)
        ld      a,(parts)
        ld      (hl),a
        xor     b
        or      c
        jr      nz,open_part
        move    PART_NUMBER, SLOT_NEXT
        ld      (link),hl
        xor     a
        ret

open_part:
        inc     l               ; PART_FIRST
        ld      (link),hl
        move    PART_FIRST, SLOT_NEXT
        ld      (outer_link),hl
must_draw:
        ld      a,#1
        ret

is_unexpected:
        ld      a,(is_recording)
        or      a
        jr      z,must_draw
        ld      (reach),a
        push    bc
        ld      hl,#new_part
        ld      b,#0
        call    find_call
        jr      c,1$
        ld      b,#NEW_PART_SIZE
        call    new_slot
1$:     pop     bc
        jr      nc,must_draw
        ld      hl,(link)
        move    SLOT_NEXT, SLOT_EFFECTS
        set     PART_BIT,(hl)
        inc     l
        inc     l
        jr      compare_keys

; void bp8_end_part(void)
;
; Changes: AF, BC, DE, HL, AF'
; Takes:   300 T-states, and 250 for each of its calls
_bp8_end_part::
        ld      a,(is_recording)
        or      a
        ret     z
        call    drop_the_rest
        ld      hl,(outer_link)
        ld      (link),hl
        xor     a
        ld      (outer_link + 1),a
        inc     l
        inc     l               ; the slot
        push    hl
        move    SLOT_BOTTOM, PART_FIRST
        call    no_cells
        xor     a
next_call:
        ex      af,af'
        follow_link
        ex      af,af'
        bit     7,h
        jr      nz,all_united
        push    hl
        call    unite
        pop     hl
        dec     l
        dec     l               ; SLOT_NEXT
        jr      next_call
all_united:
        set     PART_BIT,a
        pop     hl
        jp      store_cells
