; The twin of ../view/objects.c, which says what each routine is for.
        .module objects
        .include "convoy.inc"

ORIGIN_X        = 76
ORIGIN_Y        = 140
FOOT_X          = 12
FOOT_Y          = 18
OVERLAP         = 60

; With d the distance into the zone, an object can be seen while d - x and d + x are in these ranges.
LEAST_SIDEWAYS  = -87
SIDEWAYS        = 279
LEAST_DEPTH     = -42
DEPTHS          = 334

; struct look
LOOK_SIZE       = 4
BY_STAGE        = 1
SPRITE_FRAMES   = 4

MAX_ITEMS       = 48            ; more than can be near one zone
ITEM_SIZE       = 4             ; the object, and its depth from LEAST_DEPTH

        .area _DATA
ticks:          .ds 4
item_count:     .ds 1
end_rank:       .ds 2           ; of the last picture
                .ds ITEM_SIZE   ; one that is further than all
items:          .ds MAX_ITEMS * ITEM_SIZE

        .area _DRAW

; bool project(uint8_t zone, uint8_t x, int y, bp_point *foot)
;
; In:      A, L; the rest are on the stack
; Out:     A
; Changes: F, BC, DE, HL, IY
; Takes:   about 520 T-states
_project::
        ld      c,l
        ld      l,a
        call    _zone_start
        pop     af
        pop     hl
        pop     iy
        push    af
        xor     a
        ld      b,a
        sbc     hl,de
        push    hl
        push    hl
        or      a
        sbc     hl,bc
        ld      de,#ORIGIN_X
        add     hl,de
        ld      0(iy),l
        ld      1(iy),h
        pop     hl
        add     hl,bc
        sra     h
        rr      l
        ex      de,hl
        ld      hl,#ORIGIN_Y
        or      a
        sbc     hl,de
        ld      2(iy),l
        ld      3(iy),h
        pop     hl
        call    find_depth
        sbc     a,a
        and     #1
        ret

; In:      HL = a distance into the zone, BC = an x
; Out:     carry if an object there can be seen; HL = its depth from LEAST_DEPTH
; Changes: A, DE
; Takes:   about 125 T-states
find_depth:
        ld      de,#-LEAST_SIDEWAYS
        add     hl,de
        or      a
        sbc     hl,bc
        ld      a,l
        sub     #<SIDEWAYS
        ld      a,h
        sbc     a,#>SIDEWAYS
        ret     nc
        add     hl,bc
        add     hl,bc
        ld      de,#LEAST_SIDEWAYS - LEAST_DEPTH
        add     hl,de
        ld      a,l
        sub     #<DEPTHS
        ld      a,h
        sbc     a,#>DEPTHS
        ret

; void draw_objects(bp_display *display, const struct state *state)
;
; Changes: all but IX
; Takes:   about 800 T-states, 330 for each object near the zone, and 500 and those of show for each
;          that can be seen
_draw_objects::
        push    ix
        ld      hl,(_bp8_state + STATE_SCREEN_TICKS)
        ld      (ticks),hl
        ld      hl,(_bp8_state + STATE_SCREEN_TICKS + 2)
        ld      (ticks + 2),hl
        call    gather
        ld      a,(item_count)
        or      a
        jr      z,all_drawn
        ld      b,a
        ld      hl,#items
next_item:
        push    bc
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      ix,#0
        add     ix,de
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        push    hl
        ld      hl,#LEAST_DEPTH + ORIGIN_X - FOOT_X
        add     hl,de
        ld      c,X(ix)
        xor     a
        ld      b,a
        sbc     hl,bc
        or      a
        sbc     hl,bc
        ld      a,e
        srl     d
        rra
        ld      e,a
        ld      a,#ORIGIN_Y - FOOT_Y + 21       ; half of -LEAST_DEPTH
        sub     e
        ld      e,a
        sbc     a,a
        ld      d,a
        call    show
        pop     hl
        pop     bc
        djnz    next_item
all_drawn:
        pop     ix
        ret

; Lists the objects in view from the far end, which leaves the sort little to do.
;
; Changes: all
gather:
        xor     a
        ld      (item_count),a
        ld      hl,#DEPTHS
        ld      (items - 2),hl
        ld      hl,#items - 1
        ld      (last_item + 1),hl
        ld      a,(_bp8_state + STATE_ZONE)
        ld      l,a
        call    _zone_start
        ld      (start + 1),de
        ld      hl,#ZONE_LENGTH + OVERLAP
        add     hl,de
        call    find_end_rank
        ld      hl,#_bp8_state + STATE_ORDER
        add     hl,de
        add     hl,de
        ex      de,hl
next_object:
        ld      a,e
        cp      #<(_bp8_state + STATE_ORDER)
        jr      nz,1$
        ld      a,d
        cp      #>(_bp8_state + STATE_ORDER)
        ret     z
1$:     take_previous
        push    de
        push    hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      c,(hl)
        inc     hl
        ld      a,(hl)
        ex      de,hl
start:
        ld      de,#0
        or      a
        ex      af,af'
        or      a
        sbc     hl,de
        jr      nc,2$
        ld      de,#OVERLAP
        ex      de,hl
        add     hl,de
        ex      de,hl
        jr      nc,is_behind
2$:     ex      af,af'
        ld      b,#0
        call    nz,find_depth   ; unless the record is unused
        pop     bc
        call    c,insert
        pop     de
        jr      next_object
is_behind:
        pop     hl
        pop     de
        ret

; The same as first_rank_from, whose answer is seldom other than in the last picture.
;
; In:      HL = the y
; Out:     DE = the rank
; Changes: AF, BC, HL, AF'
; Takes:   about 360 T-states, if it is the same
find_end_rank:
        ld      b,h
        ld      c,l
        ld      de,(end_rank)
        ld      hl,(_bp8_state + STATE_COUNT)
        scf
        sbc     hl,de
        jr      c,search
        ld      a,d
        or      e
        jr      z,search
        ld      hl,#_bp8_state + STATE_ORDER - 2
        add     hl,de
        add     hl,de
        ex      de,hl
        call    is_next_below
        jr      nc,search
        call    is_next_below
        ld      de,(end_rank)
        ret     nc
search:
        ld      d,b
        ld      e,c
        call    _first_rank_from
        ld      (end_rank),de
        ret
is_next_below:
        take_next
        ld      a,(hl)
        sub     c
        inc     hl
        ld      a,(hl)
        sbc     a,b
        ret

; Puts an item after those that are further off or, at the same depth, have an earlier record.
;
; In:      BC = the object, HL = its depth
; Changes: AF, DE, HL
; Takes:   about 220 T-states, and 200 for each item that it passes
insert:
        ld      a,(item_count)
        cp      #MAX_ITEMS
        ret     z
        inc     a
        ld      (item_count),a
        ex      de,hl
last_item:
        ld      hl,#0           ; its last byte
        push    hl
        .rept   ITEM_SIZE
        inc     hl
        .endm
        ld      (last_item + 1),hl
        pop     hl
compare:
        ld      a,d
        cp      (hl)
        jr      nz,compared
        dec     hl
        ld      a,e
        cp      (hl)
        inc     hl
        jr      nz,compared
        push    hl
        dec     hl
        dec     hl
        dec     hl
        ld      a,(hl)
        sub     c
        inc     hl
        ld      a,(hl)
        sbc     a,b
        pop     hl
compared:
        jr      nc,pass_item
        inc     hl
        ld      (hl),c
        inc     hl
        ld      (hl),b
        inc     hl
        ld      (hl),e
        inc     hl
        ld      (hl),d
        ret
pass_item:
        push    bc
        push    de
        ex      de,hl
        ld      hl,#ITEM_SIZE
        add     hl,de
        ex      de,hl
        .rept   ITEM_SIZE
        ldd
        .endm
        pop     de
        pop     bc
        jr      compare

; void draw_object(bp_display *display, const struct object *object, uint32_t ticks, const bp_point *foot)
;
; In:      DE = the object; the rest are on the stack
; Changes: all but IX
; Takes:   250 T-states, and those of show
_draw_object::
        pop     bc
        pop     hl
        ld      (ticks),hl
        pop     hl
        ld      (ticks + 2),hl
        pop     hl
        push    bc
        push    ix
        push    de
        pop     ix
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      hl,#-FOOT_Y
        add     hl,de
        ex      de,hl
        ld      hl,#-FOOT_X
        add     hl,bc
        call    show
        pop     ix
        ret

; In:      IX = an object; HL, DE = the x and y of its sprite
; Changes: all but IX
; Takes:   about 330 T-states, 750 more if it goes by the clock, and those of bp_draw_sprite
show:
        ld      a,KIND(ix)
        cp      #KIND_DISC
        call    z,cast_shadow
        ld      (sprite_x + 1),hl
        ld      (sprite_y + 1),de
        add     a,a
        add     a,a             ; LOOK_SIZE
        ld      e,a
        ld      d,#0
        ld      hl,#_looks
        add     hl,de
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      c,(hl)
        ld      hl,#SPRITE_FRAMES
        add     hl,de
        cp      #KIND_BLAST * LOOK_SIZE
        jr      nz,1$
        ld      a,WAS(ix)
        cp      #KIND_BRICK
        jr      nz,1$
        ld      de,#_rubble_sprite
1$:     push    de
        call    choose_frame
        ld      l,a
        ld      h,#0
        push    hl
sprite_y:
        ld      hl,#0
        push    hl
sprite_x:
        ld      hl,#0
        push    hl
        call    _bp8_place_sprite
        ret

; In:      IX = a disc; HL, DE = the x and y of its shadow
; Out:     DE = its own y; A and HL as they were
; Changes: F, BC, IY
cast_shadow:
        push    hl
        push    de
        ld      bc,#_shadow_sprite
        push    bc
        ld      bc,#0
        push    bc
        push    de
        push    hl
        call    _bp8_place_sprite
        pop     hl
        ld      e,HEIGHT(ix)
        xor     a
        ld      d,a
        sbc     hl,de
        ex      de,hl
        pop     hl
        ld      a,#KIND_DISC
        ret

; In:      IX = an object; B, C = its look's animation and pace; HL = the number of its sprite's frames
; Out:     A = the frame
; Changes: F, BC, DE, HL
choose_frame:
        dec     b               ; BY_STAGE
        jp      m,by_clock
        jr      nz,by_rolling
        ld      a,STAGE(ix)
        ld      b,(hl)
        ld      e,#-1
1$:     inc     e
        sub     c
        jr      c,2$
        djnz    1$
2$:     ld      a,e
        ret

by_clock:
        ld      b,(hl)
        xor     a
1$:     add     a,c
        djnz    1$
        ld      b,a
        ld      hl,(ticks)
        ld      e,PHASE(ix)
        ld      d,#0
        add     hl,de
        ex      de,hl
        ld      hl,(ticks + 2)
        jp      nc,phase_of
        inc     hl
        jp      phase_of

by_rolling:                     ; its pace is a power of 2
        ld      a,X(ix)
        add     a,a
        add     a,Y(ix)
        and     c
        jr      z,1$
        ld      a,#1
1$:     ld      b,a
        ld      a,KIND(ix)
        cp      #KIND_MASTER
        ld      a,b
        ret     nz
        add     a,a
        add     a,a
        add     a,a
        add     a,HEADING(ix)
        ret
