; The twin of ../view/objects.c, which says what each routine is for. sight.s has the rest of it.
        .module objects
        .include "convoy.inc"

; struct look
LOOK_SIZE       = 4
BY_STAGE        = 1
SPRITE_FRAMES   = 4

        .area _DRAW

ticks:          .ds 4

; void draw_objects(bp_display *display, const struct state *state)
;
; Changes: all but IX
; Takes:   those of update_items, and for each item: 35 T-states if it is still unseen, 200 if its call is
;          repeated, and otherwise 450 and those of show
_draw_objects::
        push    ix
        ld      hl,(_bp8_state + STATE_SCREEN_TICKS)
        ld      (ticks),hl
        ld      hl,(_bp8_state + STATE_SCREEN_TICKS + 2)
        ld      (ticks + 2),hl
        call    update_items
        ld      hl,#items + ITEM_CALL + 1 - ITEM_SIZE
next_item:
        ld      de,#ITEM_SIZE
1$:     add     hl,de
        ld      a,(hl)
        or      a
        jr      z,1$            ; UNSEEN
        push    hl
        dec     hl
        jp      m,draw_item
        ld      d,a
        ld      e,(hl)
        call    repeat_call
        pop     hl
        jp      z,next_item
        push    hl
        dec     hl
draw_item:
        dec     hl
        ld      b,(hl)
        dec     hl
        ld      c,(hl)
        ld      de,#ITEM_OBJECT - ITEM_DEPTH
        add     hl,de
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      ix,#0
        add     ix,de
        ld      a,d
        or      a
        jr      z,all_drawn
        ld      a,KIND(ix)
        or      a
        ld      a,X(ix)
        call    nz,place_item
        jr      nc,is_unseen
        call    show
        pop     hl
        ld      a,KIND(ix)
        sub     #KIND_TILE
        cp      #KIND_MASTER - KIND_TILE
        jr      nc,next_item
        ld      de,(link)
        ld      (hl),d
        dec     hl
        ld      (hl),e
        inc     hl
        jr      next_item
is_unseen:
        pop     hl
        ld      (hl),#UNSEEN
        jr      next_item
all_drawn:
        pop     hl
        pop     ix
        ret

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
; Takes:   about 260 T-states, 700 more if it goes by the clock, and those of bp_draw_sprite
show:
        ld      a,KIND(ix)
        cp      #KIND_DISC
        call    z,cast_shadow
        exx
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
        push    de
        dec     b               ; BY_STAGE
        jp      m,by_clock
        jr      nz,by_rolling
        cp      #KIND_BLAST * LOOK_SIZE
        jr      z,is_blast
by_stage:
        ld      l,STAGE(ix)
        xor     a
        or      l
        jr      z,has_frame
        ld      hl,#SPRITE_FRAMES
        add     hl,de
        ld      b,(hl)
        ld      l,#-1
1$:     inc     l
        sub     c
        jr      c,has_frame
        djnz    1$
has_frame:                      ; L; the sprite is on the stack
        ld      h,#0
        push    hl
        exx
        push    de
        push    hl
        call    _bp8_place_sprite
        ret

is_blast:
        ld      a,WAS(ix)
        cp      #KIND_BRICK
        jr      nz,by_stage
        ld      hl,#_rubble_sprite
        ex      (sp),hl
        jr      by_stage

by_rolling:                     ; its pace is a power of 2
        ld      b,a
        ld      a,X(ix)
        add     a,a
        add     a,Y(ix)
        and     c
        jr      z,1$
        ld      a,#1
1$:     ld      l,a
        ld      a,b
        cp      #KIND_MASTER * LOOK_SIZE
        jr      nz,has_frame
        ld      a,l
        add     a,a
        add     a,a
        add     a,a
        add     a,HEADING(ix)
        ld      l,a
        jr      has_frame

by_clock:
        ld      hl,#SPRITE_FRAMES
        add     hl,de
        ld      b,(hl)
        xor     a
1$:     add     a,c
        djnz    1$
        ld      b,a             ; the ticks of the whole cycle
        ld      hl,(ticks)
        ld      e,PHASE(ix)
        ld      d,#0
        add     hl,de
        ex      de,hl
        ld      hl,(ticks + 2)
        jr      nc,2$
        inc     hl
2$:     call    phase_of
        ld      l,a
        jr      has_frame

; In:      IX = a disc; HL, DE = the x and y of its shadow
; Out:     DE = its own y; A and HL as they were
; Changes: all the rest but IX
; Takes:   170 T-states, and those of bp_draw_sprite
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
