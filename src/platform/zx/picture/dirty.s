; The rectangles of cells that must be composed again.
;
; Two that touch are joined if their joint rectangle has little more area than they have. That spares
; neighbours from painting each other twice.
        .module dirty
        .include "layout.inc"

MAX_DIRTY       = 24
DIRTY_SIZE      = 5             ; its cells and its planes
ALLOWED_WASTE   = 6             ; cells that cost as much as starting another tile

        .area _DATA
                .ds DIRTY_SIZE  ; one with no planes, which ends a search
rectangles:     .ds MAX_DIRTY * DIRTY_SIZE
rectangles_end:
planes:         .ds 1           ; of the rectangle being added

        .area _DRAW

last_planes:    .dw rectangles - 1      ; the last byte of the last rectangle

; In:      B, C, D, E = top, bottom, left and right; A = the effects there
; Changes: AF, BC, DE, HL, AF'
; Takes:   250 T-states, about 100 for each rectangle that it misses, and 1,200 for each that it
;          touches, unless it lies within that
add_dirty::
        and     #BOTH_PLANES
        ret     z
        ld      (planes),a
try_all:
        ld      hl,(last_planes)
        jr      try_next
apart_at_left:                  ; each way in steps back from its own test to the rectangle before
        dec     hl
apart_at_right:
        dec     hl
apart_at_top:
        dec     hl
apart_at_bottom:
        dec     hl
try_next:
        ld      a,(hl)
        or      a
        jr      z,append
        dec     hl
        ld      a,e
        cp      (hl)
        jr      c,apart_at_left
        dec     hl
        ld      a,(hl)
        cp      d
        jr      c,apart_at_right
        dec     hl
        ld      a,c
        cp      (hl)
        jr      c,apart_at_top
        dec     hl
        ld      a,(hl)
        cp      b
        jr      c,apart_at_bottom
        push    hl
        call    holds_cells
        jr      c,is_not_within
        ld      a,(planes)
        or      (hl)
        ld      (hl),a
        pop     hl
        ret
is_not_within:
        pop     hl
        call    find_waste
        jr      nc,apart_at_bottom

absorb:                         ; HL = the other, whose place the last rectangle takes
        push    hl
        ld      a,(planes)
        call    unite
        ld      (planes),a
        pop     hl
        push    bc
        push    de
        ld      de,#DIRTY_SIZE - 1
        add     hl,de
        ex      de,hl
        ld      hl,(last_planes)
        .rept   DIRTY_SIZE
        ldd
        .endm
        ld      (last_planes),hl
        pop     de
        pop     bc
        jr      try_all

append:
        ld      hl,(last_planes)
        inc     hl
        ld      a,l
        cp      #<rectangles_end
        jr      z,is_full
        .irp    edge, c, b, e, d
        ld      (hl),edge
        inc     hl
        .endm
        ld      a,(planes)
        ld      (hl),a
        ld      (last_planes),hl
        ret
is_full:
        ld      hl,#rectangles  ; it joins the first, however far off
        jr      absorb

; In:      B, C, D, E = some cells; HL = the address of others
; Out:     carry if they are worth joining
; Changes: A, AF'
; Takes:   about 900 T-states
find_waste:
        push    hl
        push    bc
        push    de
        ld      (other + 1),hl
        ld      hl,#-ALLOWED_WASTE - 1
        call    subtract_area
        push    hl
other:
        ld      hl,#0
        call    unite
        ld      hl,#0
        call    subtract_area
        ex      (sp),hl
        push    hl
        ld      hl,(other + 1)
        .irp    edge, c, b, e, d
        ld      edge,(hl)
        inc     hl
        .endm
        pop     hl
        call    subtract_area
        pop     de              ; both are negative: DE is the joint area, and HL the most allowed
        or      a
        sbc     hl,de
        pop     de
        pop     bc
        pop     hl
        ret

; Takes a rectangle off the list.
;
; Out:     A = its planes, and zero if there was none; B, C, D, E = its top, bottom, left and right
; Changes: F, HL
; Takes:   116 T-states
take_dirty::
        ld      hl,(last_planes)
        ld      a,(hl)
        or      a
        ret     z
        .irp    edge, d, e, b, c
        dec     hl
        ld      edge,(hl)
        .endm
        dec     hl
        ld      (last_planes),hl
        ret
