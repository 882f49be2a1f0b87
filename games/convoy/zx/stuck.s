; A short cut in the twin of ../rules/motion.c. A spare whose step is refused is stuck, and tries no more
; until something near the convoy changes. IX is the object.
        .module stuck
        .include "convoy.inc"

; What holds the convoy up is level with the Lasertron's next step, and moves at most 4 units at a time.
MARGIN          = FOOTPRINT + 5

        .area _TICK

stuck:          .db 0           ; a bit for each Vorton's record
stuck_from:     .dw 0           ; the y of the rearmost of those
vorton_bit:     .db 0           ; of the one in hand

; Changes: all
; Takes:   about 190 T-states for each that is stuck; for the others, 130 and those of update_object
update_vortons::
        ld      ix,#_bp8_state + STATE_OBJECTS
        ld      c,#1
next_vorton:
        ld      a,(stuck)
        and     c
        jr      z,is_free
        ld      a,KIND(ix)
        cp      #KIND_SPARE
        jr      nz,is_free
        ld      a,SPEED(ix)
        add     a,PROGRESS(ix)
1$:     sub     #STRAIGHT_STEP
        jr      nc,1$
        add     a,#STRAIGHT_STEP
        ld      PROGRESS(ix),a
is_updated:
        ld      de,#OBJECT_SIZE
        add     ix,de
        sla     c
        bit     VORTONS,c
        jr      z,next_vorton
        ret
is_free:
        ld      a,c
        ld      (vorton_bit),a
        push    bc
        call    update_object
        pop     bc
        jr      is_updated

; Notes that the spare in hand is stuck.
;
; Changes: AF, C, DE, HL
; Takes:   up to 135 T-states
is_stuck::
        ld      hl,#stuck
        ld      a,(vorton_bit)
        ld      c,a
        dec     a
        and     (hl)            ; those before it are behind it
        ld      a,c
        jr      nz,1$
        ld      e,Y(ix)
        ld      d,Y + 1(ix)
        ld      (stuck_from),de
1$:     or      (hl)
        ld      (hl),a
        ret

; Frees the spares, if the object is where it may be what holds them up.
;
; Changes: AF, DE, HL
; Takes:   28 T-states if none is stuck, and otherwise up to 170
disturb_convoy::
        ld      a,(stuck)
        or      a
        ret     z
        ld      e,Y(ix)
        ld      d,Y + 1(ix)
        ld      hl,(stuck_from)
        scf
        sbc     hl,de
        ret     nc
        ld      hl,(_bp8_state + STATE_OBJECTS + VORTONS * OBJECT_SIZE + Y)    ; the Lasertron's
        ex      de,hl
        or      a
        sbc     hl,de
        jr      c,free_spares
        ld      de,#-MARGIN
        add     hl,de
        ret     c
free_spares::
        xor     a
        ld      (stuck),a
        ret
