; The order of the objects along the road: part of the twin of ../rules/motion.c. IX is the object.
        .module order
        .include "convoy.inc"

        .area _TICK

first_behind::  .dw 0
first_ahead::   .dw 0

; Calls a routine for each other object within a distance along the road.
;
; In:      HL = the routine, which gets an object in HL and keeps BC and DE; DE = the distance
; Out:     first_behind, first_ahead = the y of the next object either way, or far off the road
; Changes: AF, BC, DE, HL, and what the routine does
; Takes:   about 750 T-states, and 165 and the routine's for each
visit_near::
        ld      (visit_behind + 1),hl
        ld      (visit_ahead + 1),hl
        ld      l,Y(ix)
        ld      h,Y + 1(ix)
        push    hl
        add     hl,de
        inc     hl
        ld      (far_ahead + 1),hl
        pop     hl
        or      a
        sbc     hl,de
        ld      (far_behind + 1),hl
        ld      hl,#-ZONE_LENGTH - 1
        ld      (first_behind),hl
        ld      h,#0x7F
        ld      (first_ahead),hl
        call    count_neighbours
        push    de
        inc     b
        jr      next_behind
look_behind:
        take_previous
        push    bc
far_behind:
        ld      bc,#0
        call    compare_y
        pop     bc
        jp      m,is_far_behind
visit_behind:
        call    0
next_behind:
        djnz    look_behind
        jr      turn_ahead
is_far_behind:
        ld      de,#first_behind
        call    copy_y

turn_ahead:
        pop     de
        inc     de
        inc     de
        ld      b,c
        inc     b
        jr      next_ahead
look_ahead:
        take_next
        push    bc
far_ahead:
        ld      bc,#0
        call    compare_y
        pop     bc
        jp      p,is_far_ahead
visit_ahead:
        call    0
next_ahead:
        djnz    look_ahead
        ret
is_far_ahead:
        ld      de,#first_ahead
copy_y:
        push    bc
        ldi
        ldi
        pop     bc
        ret

; In:      HL = an object
; Out:     the sign of its y less BC
; Changes: A
; Takes:   44 T-states
compare_y:
        ld      a,(hl)
        sub     c
        inc     hl
        ld      a,(hl)
        dec     hl
        sbc     a,b
        ret

; Out:     DE = the object's entry in the order; B, C = how many lie before and after it, or 255 if more
; Changes: F, HL
; Takes:   about 160 T-states
count_neighbours:
        ld      e,RANK(ix)
        ld      d,RANK + 1(ix)
        ld      hl,(_bp8_state + STATE_COUNT)
        scf
        sbc     hl,de
        ld      b,e
        ld      c,l
        dec     h
        jr      nz,1$
        ld      c,#255
1$:     ld      hl,#_bp8_state + STATE_ORDER
        add     hl,de
        add     hl,de
        ex      de,hl
        dec     h
        ret     nz
        ld      b,#255
        ret

; void restore_order(struct state *state, const struct object *object)
;
; In:      DE = the object
; Changes: AF, BC, DE, HL
; Takes:   80 T-states, and those of restore_order
_restore_order::
        push    ix
        push    de
        pop     ix
        call    restore_order
        pop     ix
        ret

; Changes: AF, BC, DE, HL
; Takes:   about 420 T-states, and 330 for each place that it moves
restore_order::
        call    count_neighbours
        inc     b
        djnz    sink
        jr      rise
sink:
        push    de
        take_previous
        ld      a,Y(ix)
        sub     (hl)
        inc     hl
        ld      a,Y + 1(ix)
        sbc     a,(hl)
        jp      p,has_sunk
        pop     bc
        ld      bc,#1
        call    change_places
        jr      restore_order
has_sunk:
        pop     de
rise:
        inc     c
        dec     c
        ret     z
        push    de
        inc     de
        inc     de
        take_next
        pop     de
        ld      a,(hl)
        sub     Y(ix)
        inc     hl
        ld      a,(hl)
        sbc     a,Y + 1(ix)
        ret     p
        ld      bc,#-1
        call    change_places
        call    count_neighbours
        jr      rise

; Changes the object's place with its neighbour's.
;
; In:      HL = the neighbour plus 1; DE = the first of their two entries; BC = what its rank gains
; Changes: AF, BC, DE, HL
; Takes:   about 280 T-states
change_places:
        push    de
        inc     hl
        inc     hl
        inc     hl              ; RANK
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      RANK(ix),e
        ld      RANK + 1(ix),d
        ex      de,hl
        add     hl,bc
        ex      de,hl
        ld      (hl),d
        dec     hl
        ld      (hl),e
        pop     hl
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      e,(hl)
        ld      (hl),c
        inc     hl
        ld      d,(hl)
        ld      (hl),b
        dec     hl
        dec     hl
        ld      (hl),d
        dec     hl
        ld      (hl),e
        ret
