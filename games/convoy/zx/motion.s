; The twin of ../rules/motion.c, which says what each routine is for. This file gives each object that is
; awake its turn. steps.s moves it, obstacles.s finds what is in its way, and order.s keeps the order.
; IX is the object throughout.
;
; Most of what is awake does the same thing for minutes on end. pens.s and stuck.s remember such results.
        .module motion
        .include "convoy.inc"

; The bits of `changes`.
WOKE_BIT        = 0             ; the list lacks an object, and must be made again at once
SLEPT_BIT       = 1             ; it has one too many, which does no harm until the next tick

        .area _TICK

; The objects that are awake, which is quicker to go through than the state's bits. It has the address of
; each one's kind, and ends with 0.
visits:         .ds 2 * MOST_AWAKE + 2
changes:        .db 1 << WOKE_BIT       ; to the bits, since the list was made

; While the master's y is from the first and below the second, he wakes nobody.
quiet_from:     .dw 0
quiet_to:       .dw 0

; void update_road(struct state *state)
;
; Changes: all but IX
; Takes:   about 150 T-states, and those of update_vortons, wake_sleepers and visit_awake
_update_road::
        push    ix
        ld      hl,#0
        ld      (_bp8_state + STATE_INFESTED),hl
        ld      (_bp8_state + STATE_INFESTED + 2),hl
        call    update_vortons
        call    wake_sleepers
        ld      hl,#update_object
        ld      de,#visits + 2 * VORTONS
        ld      a,#KIND_MINE
        jr      visit_awake

; void fade_remains(struct state *state)
;
; Changes: all but IX
; Takes:   42 T-states, and those of visit_awake
_fade_remains::
        push    ix
        ld      hl,#update_remains
        ld      de,#visits
        ld      a,#0xFF
        ; and on into visit_awake

; Calls a routine for each object that is awake, in the order of their records. Ends by popping IX.
;
; In:      HL = the routine, DE = the first of `visits`, A = the kind that may shuttle instead
; Changes: all
; Takes:   65 T-states for each mine that shuttles, and 160 for each other object
visit_awake:
        ld      (visitor + 1),hl
        ld      (shuttling_kind + 1),a
        push    de
        ld      a,(changes)
        or      a
        call    nz,list_visits
        pop     hl
next_visit::
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      a,d
        or      a
        jr      z,all_visited
        ld      a,(de)
shuttling_kind:
        cp      #0
        jp      z,shuttle
visit::
        ld      ix,#-KIND
        add     ix,de
        push    hl
visitor:
        call    0
        pop     hl
        ld      a,(changes)
        rrca                    ; WOKE_BIT
        jp      nc,next_visit

        call    list_visits     ; and find the place again
        push    ix
        pop     de
        .rept   KIND
        inc     de
        .endm
        ld      hl,#visits - 2
1$:     inc     hl
        inc     hl
        ld      a,e
        sub     (hl)
        inc     hl
        ld      b,(hl)
        dec     hl
        ld      a,d
        sbc     a,b
        jr      c,next_visit
        inc     b
        djnz    1$
all_visited:
        pop     ix
        ret

; Makes `visits` of the state's bits.
;
; Changes: AF, BC, DE, HL, IY
; Takes:   about 3,500 T-states, and 400 for each of the state's bytes that has a bit set
list_visits:
        ld      iy,#visits
        ld      hl,#_bp8_state + STATE_OBJECTS + KIND
        ld      de,#_bp8_state + STATE_AWAKE
        ld      a,#AWAKE_SIZE
next_byte:
        ex      af,af'
        ld      a,(de)
        inc     de
        or      a
        call    nz,list_byte
        ld      bc,#8 * OBJECT_SIZE
        add     hl,bc
        ex      af,af'
        dec     a
        jr      nz,next_byte
        ld      0(iy),a
        ld      1(iy),a
        ld      (changes),a
        ret
list_byte:
        push    hl
        ld      bc,#OBJECT_SIZE
1$:     srl     a
        jr      nc,2$
        ld      0(iy),l
        ld      1(iy),h
        inc     iy
        inc     iy
2$:     add     hl,bc
        jr      nz,1$
        pop     hl
        ret

; Changes: all but IX
; Takes:   41 T-states, unless it is a blast, a spark or unused
update_remains:
        ld      a,KIND(ix)
        dec     a
        cp      #KIND_BLAST - 1
        ret     c
        ; and on into update_object

; Changes: all but IX
; Takes:   about 100 T-states, and those of its thinking and of travel; an alien, 400 more
update_object::
        ld      a,ASLEEP(ix)
        or      a
        jr      nz,fall_asleep
        ld      a,KIND(ix)
        sub     #KIND_MINE
        cp      #KIND_BLAST - KIND_MINE
        jr      nc,may_think
        ld      a,SPEED(ix)
        or      a
        jp      nz,travel
fall_asleep:
        push    ix
        pop     hl
        call    find_awake_bit
        ret     c
        cpl
        and     (hl)
        ld      (hl),a
        ld      hl,#changes
        set     SLEPT_BIT,(hl)
        ret

may_think:
        ld      c,#RULES_THINK
        call    find_routine
        jr      nz,thinks
        or      SPEED(ix)
        jr      z,fall_asleep
        jr      has_thought
thinks:
        call    call_for_object
has_thought:
        ld      a,SPEED(ix)
        or      a
        call    nz,travel
        ld      a,KIND(ix)
        dec     a
        cp      #KIND_MINE - 1
        ret     nc
        ld      l,Y(ix)         ; it is an alien
        ld      h,Y + 1(ix)
        call    _zone_at
        ld      hl,#_bp8_state + STATE_INFESTED
        ld      d,#0
        call    find_bit_of
        or      (hl)
        ld      (hl),a
        ret

; In:      C = the offset of a function in struct kind_rules
; Out:     HL = the object's; zero and A = 0 if it has none
; Changes: B
; Takes:   125 T-states
find_routine::
        ld      b,KIND(ix)
        ld      a,b
        add     a,a
        add     a,a
        add     a,b
        add     a,a
        add     a,b             ; an entry has 11 bytes
        add     a,c
        ld      c,a
        ld      b,#0
        ld      hl,#_kind_rules
        add     hl,bc
        ld      a,(hl)
        inc     hl
        ld      h,(hl)
        ld      l,a
        or      h
        ret

; Calls the C function at HL with the state and the object.
;
; Changes: all but IX
; Takes:   56 T-states, and the function's
call_for_object::
        push    hl
        push    ix
        pop     de
        ld      hl,#_bp8_state
        ret

; void wake(struct state *state, const struct object *object)
;
; In:      DE = the object
; Changes: all but IX
; Takes:   about 380 T-states, and for a blast those of forget_pens_near
_wake::
        ld      hl,#0           ; the road may be a new one
        ld      (quiet_to),hl
        call    free_spares
        push    de
        ex      (sp),ix
        ld      a,KIND(ix)
        cp      #KIND_BLAST
        call    z,forget_pens_near
        ex      (sp),ix
        pop     hl
wake_object:
        call    find_awake_bit
        or      (hl)
        cp      (hl)
        ret     z
        ld      (hl),a
        ld      hl,#changes
        set     WOKE_BIT,(hl)
        ret

; In:      HL = an object
; Out:     HL = its byte of `awake`, A = its bit; carry if it is a Vorton's record
; Changes: DE
; Takes:   about 250 T-states
find_awake_bit:
        ld      de,#_bp8_state + STATE_OBJECTS
        or      a
        sbc     hl,de
        ld      a,l
        .rept   4
        srl     h
        rra
        .endm
        ld      e,a
        ld      d,h
        push    de
        ld      hl,#_bp8_state + STATE_AWAKE
        call    find_bit_of
        ex      (sp),hl
        ld      de,#VORTONS
        or      a
        sbc     hl,de
        pop     hl
        ret

; In:      HL = some bits, the lowest first; D and A = the number of one, below 512
; Out:     HL = its byte, A = its bit
; Changes: F, DE
; Takes:   about 140 T-states
find_bit_of:
        ld      e,a
        srl     d
        rr      e
        srl     e
        srl     e
        add     hl,de
        push    hl
        and     #7
        ld      e,a
        ld      hl,#bits
        add     hl,de
        ld      a,(hl)
        pop     hl
        ret
bits:
        .db     0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80

; The first object either way that is too far off shows how far the master can go before it is worth
; looking again.
;
; Changes: all
; Takes:   about 200 T-states, or 170 more for each object within a zone's length
wake_sleepers:
        ld      a,(_bp8_state + STATE_MASTER)
        add     a,a
        add     a,a
        add     a,a
        add     a,a
        ld      e,a
        ld      d,#0
        ld      ix,#_bp8_state + STATE_OBJECTS
        add     ix,de
        ld      c,Y(ix)
        ld      b,Y + 1(ix)
        ld      hl,(quiet_to)
        scf
        sbc     hl,bc
        jr      c,1$
        ld      hl,(quiet_from)
        scf
        sbc     hl,bc
        ret     c
1$:     ld      hl,#wake_if_asleep
        ld      de,#ZONE_LENGTH
        call    visit_near
        ld      hl,(first_ahead)
        ld      de,#-ZONE_LENGTH
        add     hl,de
        ld      (quiet_to),hl
        ld      hl,(first_behind)
        ld      de,#ZONE_LENGTH + 1
        add     hl,de
        ld      (quiet_from),hl
        ret

; In:      HL = an object
; Changes: AF, HL, IY
; Takes:   63 T-states, if it is not asleep
wake_if_asleep:
        push    hl
        pop     iy
        ld      a,ASLEEP(iy)
        or      a
        ret     z
        ld      ASLEEP(iy),#0
        push    de
        call    wake_object
        pop     de
        ret
