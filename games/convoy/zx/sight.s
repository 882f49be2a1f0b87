; What the camera can see: part of the twin of ../view/objects.c.
;
; The objects near the zone are kept in a list of items, from far to near. Most are just as they were in the
; last picture. An item has a copy of what matters in its object, and nothing is worked out again until the
; two differ.
        .module sight
        .include "convoy.inc"

SIGHT           = ZONE_LENGTH + 2 * OVERLAP

; With d the distance into the zone, an object can be seen while d - x and d + x are in these ranges.
LEAST_SIDEWAYS  = -87
SIDEWAYS        = 279
LEAST_DEPTH     = -42
DEPTHS          = 334

MAX_ITEMS       = 56            ; more than can be near one zone

        .area _DRAW

listed_picture: .dw 0
listed_zone:    .db 0
listed_count:   .dw 0           ; the state's, at that time
first_rank:     .dw 0
end_rank:       .dw 0

                .ds ITEM_DEPTH
                .dw 0xFFFF, 0   ; one that is further than all
items::         .ds (MAX_ITEMS + 1) * ITEM_SIZE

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
; Takes:   about 620 T-states, and those of check_items; if the objects are others, 5,000 and 200 each more
update_items::
        ld      hl,(listed_picture)
        ld      de,(_bp_zx_pictures)
        ld      (listed_picture),de
        inc     hl
        or      a
        sbc     hl,de
        jr      nz,list_items   ; the last picture had no road, so the items' calls are gone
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
2$:     call    check_items     ; and none has left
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
        inc     b
        jr      3$
2$:     take_previous           ; from the far end, which leaves the sort little to do
        ld      ITEM_OBJECT(ix),l
        ld      ITEM_OBJECT + 1(ix),h
        ld      ITEM_Y + 1(ix),#0xFF    ; unlike any object's
        ld      ITEM_DEPTH(ix),#0
        ld      ITEM_DEPTH + 1(ix),#0
        push    de
        ld      de,#ITEM_SIZE
        add     ix,de
        pop     de
3$:     djnz    2$
        ld      ITEM_OBJECT + 1(ix),b
        ld      ITEM_CALL + 1(ix),#TO_BE_DRAWN
        ; and on into check_items

; Has each item that differs from its object follow it, and take its new place in the list.
;
; Out:     zero, unless an object is out of sight
; Changes: all
; Takes:   250 T-states for an item that is the same, and 550 and those of settle for any other
check_items:
        ld      hl,#items
next_item:
        ld      e,(hl)
        inc     hl
        ld      a,(hl)
        or      a
        ret     z
        ld      d,a
        inc     hl
        ex      de,hl
        .irp    differs, copy_y, copy_high_y, copy_x, copy_kind
        ld      a,(de)
        cp      (hl)
        jr      nz,differs
        inc     hl
        inc     de
        .endm
        ld      bc,#STAGE - RANK
        add     hl,bc
        ld      a,(de)
        cp      (hl)
        jr      nz,copy_stage
        ld      hl,#ITEM_SIZE - ITEM_STAGE
        add     hl,de
        jp      next_item

copy_y:
        ldi
copy_high_y:
        ldi
copy_x:
        ldi
copy_kind:
        ldi
        ld      bc,#STAGE - RANK
        add     hl,bc
copy_stage:
        ldi
        ld      ix,#-ITEM_DEPTH
        add     ix,de
        ld      c,ITEM_Y(ix)
        ld      b,ITEM_Y + 1(ix)
less_end:
        ld      hl,#0           ; the first y that is out of sight, negated
        add     hl,bc
        jr      c,has_left
        ld      bc,#SIGHT
        add     hl,bc
        jr      nc,has_left
        ld      c,ITEM_X(ix)
        ld      b,#0
        add     hl,bc
        ex      de,hl
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        inc     hl              ; ITEM_CALL + 1
        ld      (hl),#TO_BE_DRAWN
        inc     hl
        ld      a,e
        sub     ITEM_DEPTH - ITEM_SIZE(ix)
        ld      a,d
        sbc     a,ITEM_DEPTH + 1 - ITEM_SIZE(ix)
        jr      nc,settle
        ld      a,ITEM_DEPTH + ITEM_SIZE(ix)
        sub     e
        ld      a,ITEM_DEPTH + 1 + ITEM_SIZE(ix)
        sbc     a,d
        jp      c,next_item
        ; and on into settle

; Moves an item up or down to its place, and goes on with whichever is then in its old one.
;
; In:      IX = the item
; Takes:   550 T-states, and 850 for each item that it passes
settle:
        push    ix
1$:     call    order_pair
        ld      de,#-ITEM_SIZE
        add     ix,de
        jr      nz,1$
        pop     ix
        push    ix
2$:     ld      de,#ITEM_SIZE
        add     ix,de
        ld      a,ITEM_OBJECT + 1(ix)
        or      a
        call    nz,order_pair
        jr      nz,2$
        pop     hl
        jp      next_item

has_left:
        or      #1
        ret

; Exchanges an item with the one before, if that is nearer or, at the same depth, has a later record.
;
; In:      IX = the item
; Out:     zero if they stay as they were
; Changes: AF, BC, DE, HL
; Takes:   170 T-states, and 650 more for an exchange
order_pair:
        ld      a,ITEM_OBJECT(ix)
        sub     ITEM_OBJECT - ITEM_SIZE(ix)
        ld      a,ITEM_OBJECT + 1(ix)
        sbc     a,ITEM_OBJECT + 1 - ITEM_SIZE(ix)
        ld      a,ITEM_DEPTH - ITEM_SIZE(ix)
        sbc     a,ITEM_DEPTH(ix)
        ld      a,ITEM_DEPTH + 1 - ITEM_SIZE(ix)
        sbc     a,ITEM_DEPTH + 1(ix)
        sbc     a,a
        ret     z
        push    ix
        pop     de
        ld      hl,#-ITEM_SIZE
        add     hl,de
        ld      b,#ITEM_SIZE
1$:     ld      a,(de)
        ld      c,(hl)
        ld      (hl),a
        ld      a,c
        ld      (de),a
        inc     hl
        inc     de
        djnz    1$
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
