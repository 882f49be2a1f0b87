; A short cut in the twin of ../rules/motion.c. A mine that shuttles across the road notes the ends of its
; pen when it bounces. It then moves between them without looking, until something level with it tries a
; step or is destroyed. IX is the object.
        .module pens
        .include "convoy.inc"

        .area _TICK

; Moves a mine within its pen, and goes on to the next visit. One without a pen has an ordinary visit.
;
; In:      DE = the mine's kind
; Changes: AF, BC, DE, AF'
; Takes:   about 260 T-states
shuttle::
        push    hl
        ld      hl,#PEN_END - KIND
        add     hl,de
        ld      a,(hl)
        or      a
        jr      z,has_no_pen
        ld      b,a
        dec     hl
        ld      c,(hl)          ; PEN_FIRST
        dec     hl
        dec     hl
        ld      a,(hl)          ; PROGRESS
        dec     hl
        add     a,(hl)          ; SPEED
        dec     de              ; X
        sub     #STRAIGHT_STEP
        jr      c,has_shuttled
next_step:
        ex      af,af'
        dec     hl
        bit     2,(hl)          ; HEADING. LEFT has this bit, and RIGHT does not
        ld      a,(de)
        jr      z,step_right
        inc     a
        cp      b
        jr      z,bounce
has_stepped:
        ld      (de),a
        inc     hl
        ex      af,af'
        sub     #STRAIGHT_STEP
        jr      nc,next_step
has_shuttled:
        add     a,#STRAIGHT_STEP
        inc     hl
        ld      (hl),a
        pop     hl
        jp      next_visit

step_right:
        cp      c
        jr      z,bounce
        dec     a
        jp      has_stepped
bounce:
        ld      a,(hl)
        xor     #4
        ld      (hl),a
        inc     hl
        ex      af,af'
1$:     sub     #STRAIGHT_STEP
        jr      nc,1$
        jr      has_shuttled

has_no_pen:
        pop     hl
        jp      visit

; Finds the pen of a mine that has just bounced, if it goes across the road.
;
; Changes: all but IX
; Takes:   those of visit_near, and about 250 for each object that is level with the mine
find_pen::
        ld      a,HEADING(ix)
        and     #3
        cp      #2              ; LEFT or RIGHT
        ret     nz
        ld      PEN_FIRST(ix),#0
        ld      PEN_END(ix),#LEFT_EDGE + 1
        ld      hl,#narrow_pen
        ld      de,#REACH
        call    visit_near
        ld      a,PEN_END(ix)
        or      a
        ret     z
        jp      disturb_convoy  ; since the mine will no longer say when it moves

; In:      IX = a mine, HL = an object that is level with it
; Changes: AF, HL, IY
; Takes:   about 250 T-states
narrow_pen:
        push    hl
        pop     iy
        push    de
        ld      a,KIND(iy)
        ld      d,#0
        call    role_of_kind
        ld      e,a
        ld      hl,#_meetings + ROLE_MINE * ROLES
        add     hl,de
        pop     de
        cp      #ROLE_MINE      ; another mine would move without a word
        jr      z,1$
        ld      a,(hl)
        or      a
        ret     z
        cp      #STOP
        jr      nz,1$
        ld      a,X(iy)
        sub     #REACH + 1
        jr      c,2$
        cp      X(ix)
        jr      c,2$
        inc     a               ; it is to the left
        cp      PEN_END(ix)
        ret     nc
        ld      PEN_END(ix),a
        ret
2$:     add     a,#2 * (REACH + 1)
        cp      PEN_FIRST(ix)
        ret     c
        ld      PEN_FIRST(ix),a
        ld      a,X(ix)
        cp      PEN_FIRST(ix)
        ret     nc
1$:     ld      PEN_END(ix),#0
        ret

; Has the mines that are level with the object forget their pens.
;
; Changes: AF, BC, DE, HL, IY
; Takes:   those of visit_near, and up to 90 for each object that is level
forget_pens_near::
        ld      hl,#forget_pen
        ld      de,#REACH
        jp      visit_near
forget_pen:
        inc     hl
        inc     hl
        inc     hl              ; KIND
        ld      a,(hl)
        cp      #KIND_MINE
        ret     nz
        ; and on into forget_mines_pen

; In:      HL = a mine's kind
; Changes: IY
; Takes:   54 T-states
forget_mines_pen::
        push    hl
        pop     iy
        ld      PEN_END - KIND(iy),#0
        ret
