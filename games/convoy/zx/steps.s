; An object's steps: part of the twin of ../rules/motion.c. IX is the object.
        .module steps
        .include "convoy.inc"

        .area _TICK

; An object that has several steps to take in a tick leaps them all, if nothing is anywhere near its way.
;
; In:      A = its speed, which is not 0
; Changes: all but IX
; Takes:   about 130 T-states, and those of leap, or of step for each step
travel::
        add     a,PROGRESS(ix)
        ld      bc,#0xFF << 8 | STRAIGHT_STEP
        bit     0,HEADING(ix)
        jr      z,1$
        ld      c,#DIAGONAL_STEP
1$:     inc     b
        sub     c
        jr      nc,1$
        add     a,c
        ld      PROGRESS(ix),a
        ld      a,b
        dec     a
        ret     m
        jr      z,next_step
        push    bc
        call    leap
        pop     bc
        jr      nc,next_step
        ld      a,RANGE(ix)
        sub     b
        ret     c               ; it has no range
        ld      RANGE(ix),a
        ret

next_step:
        push    bc
        ld      a,HEADING(ix)
        call    step
        pop     bc
        jr      nc,is_blocked
        ld      a,RANGE(ix)
        or      a
        jr      z,1$
        dec     RANGE(ix)
        jr      z,is_blocked
1$:     djnz    next_step
        ret

is_blocked:
        ld      a,KIND(ix)
        cp      #KIND_SPARE
        jp      z,is_stuck
        ld      c,#RULES_BLOCKED
        call    find_routine
        call    nz,call_for_object
        ld      a,KIND(ix)
        cp      #KIND_MINE
        ret     nz
        jp      find_pen

; In:      B = the steps
; Out:     carry if the object took them
; Changes: all but IX
; Takes:   about 150 T-states, and those of find_target, survey_way and move
leap:
        ld      a,RANGE(ix)
        dec     a
        cp      b
        ccf
        ret     nc              ; its range ends on the way
        ld      a,HEADING(ix)
        call    find_target
        ret     nc
        call    survey_way
        ld      a,(is_near)
        or      a
        ret     nz
        jr      move

; bool try_step(struct state *state, struct object *mover, uint8_t heading)
;
; In:      DE = the mover; the heading is on the stack
; Out:     A
; Changes: all but IX
; Takes:   110 T-states, and those of step
_try_step::
        pop     hl
        dec     sp
        ex      (sp),hl
        ld      a,h
        push    ix
        push    de
        pop     ix
        call    step
        pop     ix
        sbc     a,a
        and     #1
        ret

; In:      A = a heading
; Out:     carry if the object moved
; Changes: all but IX
; Takes:   about 90 T-states, those of find_target, find_obstacle and move, and any meeting's
step:
        ld      b,#1
        push    af
        call    find_target
        jr      c,look_again
is_refused:
        pop     af
        or      a
        ret

is_in_the_way:
        dec     a
        and     #-CLAIM_STEP
        cp      #(STOP - 1) * CLAIM_STEP
        jr      z,is_refused
        pop     af
        push    af
        ld      hl,(target_y)   ; a meeting may move others, which have targets of their own
        push    hl
        ld      hl,(target_x)
        push    hl
        push    af
        inc     sp
        ld      hl,(best)
        push    hl
        push    ix
        pop     de
        ld      hl,#_bp8_state
        call    _meet
        pop     bc
        pop     hl
        or      a
        jr      z,is_refused
look_again:
        call    find_obstacle
        jr      nz,is_in_the_way
        pop     af
        ; and on into move

; Moves the object to the place that find_obstacle has just looked at.
;
; Out:     carry
; Changes: A, BC, DE, HL
; Takes:   about 170 T-states, 170 more along the road, and those of restore_order if it passes another
move:
        ld      a,(target_x)
        ld      X(ix),a
        ld      bc,(target_y)
        ld      a,c
        sub     Y(ix)
        jr      z,is_in_order
        ld      Y(ix),c
        ld      Y + 1(ix),b
        ld      de,(own_entry)
        jp      m,1$
        inc     de
        inc     de
        take_next
        ld      a,(hl)
        sub     c
        jr      2$
1$:     take_previous
        ld      a,c
        sub     (hl)
2$:     call    m,restore_order ; the low bytes tell when there is surely no need
is_in_order:
        call    disturb_convoy
        scf
        ret

; In:      A = a heading, B = a number of steps
; Out:     carry if they end on the road, and then C, HL = the x and y there
; Changes: A, B, DE
; Takes:   about 170 T-states, and 45 a step
find_target:
        add     a,a
        ld      e,a
        ld      d,#0
        ld      hl,#_heading_steps
        add     hl,de
        ld      c,(hl)
        inc     hl
        ld      e,(hl)
        bit     7,e
        jr      z,1$
        dec     d
1$:     ld      a,X(ix)
        ld      l,Y(ix)
        ld      h,Y + 1(ix)
2$:     add     a,c
        add     hl,de
        djnz    2$
        cp      #LEFT_EDGE + 1
        ret     nc
        ld      c,a
        ld      a,l
        sub     #<(ROAD_END + 1)
        ld      a,h
        sbc     a,#>(ROAD_END + 1)
        ret
