; What is in an object's way: part of the twin of ../rules/motion.c. IX is the object.
        .module obstacles
        .include "convoy.inc"

; In:      B, A = the low bytes of a coordinate, before and after a move
; Out:     B, C = the first and the number of those that are within REACH on the way
; Changes: AF
; Takes:   40 or 60 T-states
        .macro  find_span ?forwards
        sub     b
        jp      p,forwards
        ld      c,a
        add     a,b
        ld      b,a
        xor     a
        sub     c
forwards:
        add     a,#2 * REACH + 1
        ld      c,a
        ld      a,b
        sub     #REACH
        ld      b,a
        .endm

        .area _TICK

; What find_obstacle was given, and what it found.
target_x::      .db 0
target_y::      .dw 0
own_entry::     .dw 0           ; in the order
best::          .dw 0
best_claim:     .db 0
is_near::       .db 0           ; something that it would not pass may be somewhere on the way

; struct object *obstacle_at(struct state *state, const struct object *mover, int x, int y)
;
; In:      DE = the mover; the rest are on the stack
; Out:     DE
; Changes: all but IX
; Takes:   140 T-states, and those of find_obstacle
_obstacle_at::
        pop     hl
        pop     bc
        ex      (sp),hl
        push    ix
        push    de
        pop     ix
        call    find_obstacle
        pop     ix
        ld      de,#0
        ret     z
        ld      de,(best)
        ret

; The same as find_obstacle, but is_near then tells of the whole way there.
;
; Takes:   80 T-states more
survey_way::
        ld      a,c
        ld      (target_x),a
        ld      b,X(ix)
        find_span
        ld      a,b
        ld      (first_x + 1),a
        ld      a,c
        jr      look_outwards

; Looks outwards from the object's rank, at all that are level with it on its way to a place. That includes
; a mine that it is leaving, whose pen may grow. Only the low bytes of y are compared, and the order's ends
; are tested only after that: a match by chance costs a little time, and `weigh` sees through it.
;
; In:      C, HL = the x and y of a place within a few units
; Out:     A = the best claim there, and zero if there is none; the variables above
; Changes: F, BC, DE, HL, IY
; Takes:   about 500 T-states, and 220 and those of look_across for each object that is level
find_obstacle::
        ld      a,c
        ld      (target_x),a
        sub     #REACH
        ld      (first_x + 1),a
        ld      a,#2 * REACH + 1
look_outwards:                  ; A = how many x are near
        ld      (x_count + 1),a
        ld      (target_y),hl
        ld      a,l
        ld      b,Y(ix)
        find_span
        ld      hl,#0
        ld      (best_claim),hl ; and is_near
        ld      l,RANK(ix)
        ld      h,RANK + 1(ix)
        add     hl,hl
        ld      de,#_bp8_state + STATE_ORDER
        add     hl,de
        ld      (own_entry),hl
        ex      de,hl
look_behind:
        take_previous
        ld      a,(hl)
        sub     b
        cp      c
        jr      nc,turn_ahead
        ld      a,e
        cp      #<(_bp8_state + STATE_ORDER - 2)
        jr      nz,1$
        ld      a,d
        cp      #>(_bp8_state + STATE_ORDER - 2)
        jr      z,turn_ahead
1$:     call    look_across
        jr      look_behind

turn_ahead:
        ld      de,(own_entry)
        inc     de
        inc     de
look_ahead:
        take_next
        ld      a,(hl)
        sub     b
        cp      c
        jr      nc,has_looked
        ld      a,(_bp8_state + STATE_COUNT)
        add     a,a
        add     a,#<(_bp8_state + STATE_ORDER + 2)
        cp      e
        call    z,is_past_the_end
        jr      z,has_looked
        call    look_across
        jr      look_ahead
has_looked:
        ld      a,(best_claim)
        or      a
        ret

; In:      DE = the entry after one that was taken
; Out:     zero if that lay past the order's end
; Takes:   about 110 T-states
is_past_the_end:
        push    hl
        push    de
        ld      hl,(_bp8_state + STATE_COUNT)
        add     hl,hl
        ld      de,#_bp8_state + STATE_ORDER + 2
        add     hl,de
        pop     de
        sbc     hl,de
        pop     hl
        ret

; In:      HL = an object that is level with the way
; Changes: AF, HL, IY
; Takes:   73 T-states, or about 600 if it is near the way across the road too
look_across:
        inc     hl
        inc     hl
        inc     hl              ; KIND
        ld      a,(hl)
        cp      #KIND_MINE
        call    z,forget_mines_pen
        dec     hl
        ld      a,(hl)
first_x:
        sub     #0
x_count:
        cp      #0
        ret     nc
        push    bc
        push    de
        dec     hl
        dec     hl
        push    hl
        pop     iy
        call    weigh
        pop     de
        pop     bc
        ret

; Keeps an object as `best` if its claim is. A tie goes to the lower rank.
;
; In:      IY = the other object
; Changes: AF, BC, DE, HL
; Takes:   250 T-states if they pass, and otherwise about 550
weigh:
        ld      d,#0
        ld      a,KIND(ix)
        call    role_of_kind
        add     a,a
        ld      c,a
        add     a,a
        add     a,a
        add     a,a
        sub     c               ; ROLES
        ld      c,a
        ld      a,KIND(iy)
        call    role_of_kind
        add     a,c
        ld      e,a
        ld      hl,#_meetings
        add     hl,de
        ld      a,(hl)
        add     a,a
        ret     z               ; they pass
        ld      (is_near),a
        add     a,a
        add     a,a
        add     a,a             ; CLAIM_STEP
        ld      c,a

        ld      a,(target_x)
        sub     X(iy)
        call    take_distance
        ret     nc
        ld      hl,(target_y)
        ld      e,Y(iy)
        ld      d,Y + 1(iy)
        or      a
        sbc     hl,de
        ld      a,l
        add     a,a
        sbc     a,a
        cp      h
        ret     nz              ; its y was alike by chance
        ld      a,l
        call    take_distance
        ret     nc

        ld      a,(best_claim)
        cp      c
        jr      c,is_best
        ret     nz
        ld      hl,(best)
        ld      de,#RANK
        add     hl,de
        ld      a,RANK(iy)
        sub     (hl)
        ret     p
is_best:
        ld      a,c
        ld      (best_claim),a
        ld      (best),iy
        ret

; In:      A = an offset, C = a claim
; Out:     carry if the offset is within REACH; C = the claim, less its size
; Changes: A, B
; Takes:   about 55 T-states
take_distance:
        or      a
        jp      p,1$
        neg
1$:     ld      b,a
        ld      a,c
        sub     b
        ld      c,a
        ld      a,b
        cp      #FOOTPRINT
        ret

; In:      A = a kind, D = 0
; Out:     A = its role
; Changes: F, E, HL
; Takes:   66 T-states
role_of_kind::
        ld      e,a
        add     a,a
        add     a,a
        add     a,e
        add     a,a
        add     a,e
        ld      e,a
        ld      hl,#_kind_rules + RULES_ROLE
        add     hl,de
        ld      a,(hl)
        ret
