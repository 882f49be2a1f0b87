; Rectangles of cells. In registers, B, C, D and E are the top, bottom, left and right, and the bottom
; and right lie just outside. In memory they are as BC and DE are stored: bottom, top, right, left.
        .module rectangles
        .include "layout.inc"

        .area _DRAW

; Out:     B, C, D, E = no cells at all
; Takes:   28 T-states
no_cells::
        ld      bc,#INSIDE_OUT
        ld      d,b
        ld      e,c
        ret

; In:      HL = a slot
; Out:     B, C, D, E = its cells; A = its effects, and HL = their address
; Changes: F
; Takes:   61 T-states
load_cells::
        .irp    edge, c, b, e, d
        ld      edge,(hl)
        inc     l
        .endm
        ld      a,(hl)
        ret

; In:      HL = a slot; B, C, D, E = its cells; A = its effects
; Changes: F, L
; Takes:   61 T-states
store_cells::
        .irp    edge, c, b, e, d
        ld      (hl),edge
        inc     l
        .endm
        ld      (hl),a
        ret

; In:      B, C, D, E = some cells; HL = the address of others
; Out:     B, C, D, E = the cells in both; carry if there are any
; Changes: A, HL
; Takes:   about 140 T-states
intersect::
        ld      a,(hl)
        cp      c
        jr      nc,1$
        ld      c,a
1$:     inc     hl
        ld      a,(hl)
        cp      b
        jr      c,2$
        ld      b,a
2$:     inc     hl
        ld      a,(hl)
        cp      e
        jr      nc,3$
        ld      e,a
3$:     inc     hl
        ld      a,(hl)
        cp      d
        jr      c,4$
        ld      d,a
4$:     ld      a,b
        cp      c
        ret     nc
        ld      a,d
        cp      e
        ret

; In:      B, C, D, E = some cells; HL = the address of others
; Out:     no carry if the others include them all, and then HL = the address after those
; Changes: AF, HL
; Takes:   up to 98 T-states
holds_cells::
        ld      a,(hl)
        cp      c
        ret     c
        inc     hl
        ld      a,b
        cp      (hl)
        ret     c
        inc     hl
        ld      a,(hl)
        cp      e
        ret     c
        inc     hl
        ld      a,d
        cp      (hl)
        inc     hl
        ret

; In:      B, C, D, E = some cells, and A = their planes; HL = the address of others, and then their planes
; Out:     B, C, D, E = the least rectangle that holds both; A = the planes of both; HL = the others' planes
; Changes: F, AF'
; Takes:   about 150 T-states
unite::
        ex      af,af'
        ld      a,(hl)
        cp      c
        jr      c,1$
        ld      c,a
1$:     inc     hl
        ld      a,(hl)
        cp      b
        jr      nc,2$
        ld      b,a
2$:     inc     hl
        ld      a,(hl)
        cp      e
        jr      c,3$
        ld      e,a
3$:     inc     hl
        ld      a,(hl)
        cp      d
        jr      nc,4$
        ld      d,a
4$:     inc     hl
        ex      af,af'
        or      (hl)
        and     #BOTH_PLANES
        ret

; In:      B, C, D, E = some cells, HL = a number
; Out:     HL = that number, less how many cells there are
; Changes: AF
; Takes:   80 T-states, and 25 a row
subtract_area::
        push    de
        ld      a,d
        sub     e
        ld      e,a
        ld      d,#0xFF
        ld      a,c
        sub     b
1$:     add     hl,de
        dec     a
        jp      nz,1$
        pop     de
        ret
