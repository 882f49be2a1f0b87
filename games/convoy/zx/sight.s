; What the camera can see: part of the twin of ../view/objects.c.
;
; The objects near the zone are kept in a list, from far to near. They are seldom others than in the last
; picture, or in another order, so it is enough to check that.
        .module sight
        .include "convoy.inc"

SIGHT           = ZONE_LENGTH + 2 * OVERLAP

; With d the distance into the zone, an object can be seen while d - x and d + x are in these ranges.
LEAST_SIDEWAYS  = -87
SIDEWAYS        = 279
LEAST_DEPTH     = -42
DEPTHS          = 334

; An item is an object and its depth, which is d + x + OVERLAP. The list ends with the address 0.
MAX_ITEMS       = 56            ; more than can be near one zone
ITEM_SIZE       = 4

        .area _DATA
listed_zone:    .ds 1
listed_count:   .ds 2           ; the state's, at that time
first_rank:     .ds 2
end_rank:       .ds 2
                .ds ITEM_SIZE   ; one that is further than all
items::         .ds MAX_ITEMS * ITEM_SIZE + 2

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
        call    can_be_seen
        sbc     a,a
        and     #1
        ret

; In:      HL = a distance into the zone, BC = an x
; Out:     carry if an object there can be seen
; Changes: A, DE, HL
; Takes:   about 125 T-states
can_be_seen:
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

; In:      BC = an item's depth, A = its object's x
; Out:     carry if it can be seen, and then HL, DE = the x and y of its sprite
; Changes: A, B
; Takes:   about 175 T-states
place_item::
        add     a,a
        ld      e,a
        ld      d,#0
        ld      hl,#-OVERLAP - LEAST_SIDEWAYS - SIDEWAYS
        add     hl,bc
        or      a
        sbc     hl,de
        ld      de,#SIDEWAYS
        add     hl,de
        ret     nc
        ld      de,#LEAST_SIDEWAYS + ORIGIN_X - FOOT_X
        add     hl,de
        ld      a,c
        srl     b
        rra
        sub     #(OVERLAP + LEAST_DEPTH) / 2
        cp      #DEPTHS / 2
        ret     nc
        ld      e,a
        ld      a,#ORIGIN_Y - FOOT_Y + (-LEAST_DEPTH) / 2
        sub     e
        ld      e,a
        sbc     a,a
        ld      d,a
        scf
        ret

; Brings `items` up to date.
;
; Changes: all
; Takes:   about 550 T-states, and those of sort_items; if the objects are others, 5,000 and 130 each more
update_items::
        ld      a,(_bp8_state + STATE_ZONE)
        ld      hl,#listed_zone
        cp      (hl)
        jr      nz,list_items
        ld      hl,(_bp8_state + STATE_COUNT)
        ld      de,(listed_count)
        sbc     hl,de
        jr      nz,list_items
        ld      hl,(end_rank)   ; none has come in at either end,
        sbc     hl,de
        jr      z,1$
        add     hl,de
        call    locate_rank
        jr      nc,list_items
1$:     ld      hl,(first_rank)
        ld      a,h
        or      l
        jr      z,2$
        dec     hl
        call    locate_rank
        ld      de,#SIGHT
        add     hl,de
        bit     7,h
        jr      z,list_items
2$:     call    sort_items      ; and none has left
        ret     z

list_items:
        ld      hl,(_bp8_state + STATE_COUNT)
        ld      (listed_count),hl
        ld      a,(_bp8_state + STATE_ZONE)
        ld      (listed_zone),a
        ld      l,a
        call    _zone_start
        ld      hl,#-ZONE_LENGTH - OVERLAP
        or      a
        sbc     hl,de
        ld      (less_end + 1),hl
        ld      hl,#-OVERLAP
        add     hl,de
        push    hl
        ld      de,#SIGHT
        add     hl,de
        ex      de,hl
        call    _first_rank_from
        ld      (end_rank),de
        pop     de
        call    _first_rank_from
        ld      (first_rank),de
        ld      hl,(end_rank)
        ld      a,l
        sub     e
        cp      #MAX_ITEMS
        jr      c,1$
        ld      a,#MAX_ITEMS
1$:     ld      b,a
        add     hl,hl
        ld      de,#_bp8_state + STATE_ORDER
        add     hl,de
        ex      de,hl
        ld      ix,#items
        ld      -1(ix),#0xFF
        inc     b
        jr      3$
2$:     take_previous           ; from the far end, which leaves the sort little to do
        ld      0(ix),l
        ld      1(ix),h
        .rept   ITEM_SIZE
        inc     ix
        .endm
3$:     djnz    2$
        ld      1(ix),b
        ; and on into sort_items

; Works out the items' depths, and puts them in order.
;
; Out:     zero, unless an object is out of sight
; Changes: all
; Takes:   250 T-states an item, and those of sink for each that is no nearer than the one before
sort_items:
        ld      hl,#items
        ld      b,#0xFF
next_item:                      ; BC = the depth of the one before
        ld      e,(hl)
        inc     hl
        ld      a,(hl)
        or      a
        ret     z
        ld      d,a
        inc     hl
        push    hl
        ex      de,hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      a,(hl)
less_end:
        ld      hl,#0           ; the first y that is out of sight, negated
        add     hl,de
        jr      c,has_left
        ld      de,#SIGHT
        add     hl,de
        jr      nc,has_left
        add     a,l
        ld      e,a
        adc     a,h
        sub     e
        ld      d,a
        pop     hl
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        ld      a,e
        sub     c
        ld      a,d
        sbc     a,b
        jr      nc,1$
        ld      b,d
        ld      c,e
        jp      next_item
1$:     call    sink
        jr      next_item
has_left:
        pop     hl
        or      h
        ret

; Moves an item before those that are nearer or, at the same depth, have a later record.
;
; In:      HL = the address after it
; Changes: AF, DE, IX
; Takes:   210 T-states, and 430 for each item that it passes
sink:
        push    hl
        push    bc
1$:     push    hl
        pop     ix
        ld      a,-4(ix)
        sub     -8(ix)
        ld      a,-3(ix)
        sbc     a,-7(ix)
        ld      a,-6(ix)
        sbc     a,-2(ix)
        ld      a,-5(ix)
        sbc     a,-1(ix)
        jr      nc,3$
        ld      d,h
        ld      e,l
        ld      b,#ITEM_SIZE
        .rept   ITEM_SIZE
        dec     de
        .endm
2$:     dec     hl
        dec     de
        ld      a,(de)
        ld      c,(hl)
        ld      (hl),a
        ld      a,c
        ld      (de),a
        djnz    2$
        jr      1$
3$:     pop     bc
        pop     hl
        ret

; In:      HL = a rank
; Out:     HL = its object's y, less the first that is out of sight; carry unless that is negative
; Changes: A, DE
; Takes:   141 T-states
locate_rank:
        add     hl,hl
        ld      de,#_bp8_state + STATE_ORDER
        add     hl,de
        ex      de,hl
        take_next
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      hl,(less_end + 1)
        add     hl,de
        ret
