; Sprites: the calls, and the way from a call to the blitters.
        .module sprites
        .include "layout.inc"

; A sprite that lies this near to the last picture's next, in x and y, is taken to have moved from there.
NEAR            = 15

        .area _DATA
old_cells:      .ds 5           ; and effects

        .area _DRAW

; void bp8_place_sprite(int x, int y, int frame, const bp_sprite *sprite)
;
; Changes: all but IX
; Takes:   420 T-states for the call that was expected, and about 2,400 if that has moved or changed its frame
_bp8_place_sprite::
        ld      hl,#2
        add     hl,sp
        ex      de,hl
        ld      hl,(link)
        ld      c,(hl)
        inc     l
        ld      h,(hl)
        ld      a,c
        add     a,#SLOT_PAINTER
        ld      l,a
        ld      a,#<paint_sprite
        cp      (hl)
        jr      nz,is_unexpected
        inc     l
        ld      a,#>paint_sprite
        cp      (hl)
        jr      nz,is_unexpected
        .rept   CALL_BLEND
        inc     l
        ld      a,(de)
        cp      (hl)
        jr      nz,has_changed
        inc     de
        .endm
        ld      l,c
        dec     l
        dec     l               ; SLOT_NEXT
        ld      (link),hl
        pop     hl
        ex      de,hl
        ld      sp,hl
        ex      de,hl
        jp      (hl)

is_unexpected:
        ld      b,#CALL_BLEND
        ld      de,#paint_sprite
        ld      iy,#measure_sprite
        ld      a,(is_recording)
        or      a
        jp      z,submit_stacked
        ld      hl,#2
        add     hl,sp
        call    find_call
        jr      c,sprite_is_recorded
        call    new_slot
        jr      nc,sprite_is_recorded
        push    ix
        call    fit_sprite
        jr      mark_sprite

; Any sprite could take the slot over, but that would be a loss if the old one is still to come. The low
; bytes are enough for a guess.
has_changed:
        ld      a,c
        add     a,#SLOT_ARGUMENTS
        ld      l,a
        ex      de,hl
        ld      hl,#2
        add     hl,sp
        call    is_near
        call    c,is_near
        jr      nc,is_unexpected
        inc     e
        inc     e
        inc     hl
        inc     hl              ; CALL_SPRITE
        ld      a,(de)
        cp      (hl)
        jr      nz,is_unexpected

        inc     e
        inc     hl
        ld      a,c
        .rept   CALL_BLEND
        ldd
        .endm
        ld      h,d
        sub     #-SLOT_NEXT
        ld      l,a
        ld      (link),hl
        inc     l
        inc     l
        push    ix
        push    hl
        ld      de,#old_cells
        .rept   5
        ldi
        .endm
        pop     hl
        call    fit_sprite
        ld      hl,#old_cells
        call    unite
mark_sprite:
        call    add_dirty
        pop     ix
sprite_is_recorded:
        pop     de
        ld      hl,#CALL_BLEND
        add     hl,sp
        ld      sp,hl
        ex      de,hl
        jp      (hl)

; In:      DE, HL = the addresses of two numbers, the first within a slot
; Out:     carry if their low bytes are near; DE, HL = the addresses after them
; Changes: A
; Takes:   58 T-states
is_near:
        ld      a,(de)
        sub     (hl)
        inc     e
        inc     e
        inc     hl
        inc     hl
        add     a,#NEAR
        cp      #2 * NEAR + 1
        ret

; void bp8_blend_sprite(int x, int y, int frame, const bp_sprite *sprite, uint8_t blend)
;
; Changes: all but IX
; Takes:   41 T-states, and those of submit_stacked
_bp8_blend_sprite::
        ld      b,#CALL_BLEND + 1
        ld      de,#paint_blended
        ld      iy,#measure_blended
        jp      submit_stacked

; In:      HL = the arguments
; Out:     B, C, D, E = the frame's top, bottom, left and right; A = its effects
; Changes: all
; Takes:   about 1,100 T-states
measure_blended:
        call    blend_of
        jr      measure_frame
measure_sprite::
        xor     a
measure_frame:
        ld      (blend),a
        call    find_frame
        ld      a,#0
        jp      nc,no_cells
        ld      a,(form)
        ld      c,a
        call    has_whole_box
        jr      z,whole_box
        ld      hl,(frame_y)
        ld      e,FRAME_HEIGHT(ix)
        ld      d,#0
        call    cells_of_span
        push    de
        ld      hl,(frame_x)
        ld      e,FRAME_LAST_X(ix)
        ld      d,#0
        inc     de
        call    cells_of_span
        pop     bc
        ld      a,#PIXELS
        ret

whole_box:                      ; its size is rounded up, since attributes go to the nearest cells
        ld      hl,(call_y)
        ld      de,(box + 6)
        call    cells_of_padded
        push    de
        ld      hl,(call_x)
        ld      de,(box + 4)
        call    cells_of_padded
        ld      l,#PIXELS
        bit     COLOURED_BIT,c
        jr      z,1$
        ld      l,#BOTH_PLANES
1$:     bit     SOLID_BIT,c
        pop     bc
        ld      a,l
        ret     z
        ld      a,(blend)
        cp      #BLEND_OR
        ld      a,l
        ret     nc
        ld      a,(call_x)
        ld      h,a
        ld      a,(call_y)
        or      h
        and     #7
        ld      a,l
        ret     nz
        add     a,a             ; it hides each plane that it paints
        add     a,a
        or      l
        ret

cells_of_padded:
        dec     de
        ld      a,e
        or      #7
        ld      e,a
        inc     de
        jp      cells_of_span

; In:      HL = the arguments
; Out:     A = their blend
; Changes: DE
; Takes:   59 T-states
blend_of:
        push    hl
        ld      de,#CALL_BLEND
        add     hl,de
        ld      a,(hl)
        pop     hl
        ret

; Whether the call reaches all of the sprite's box, and not only what its mask covers. If so, this
; puts the sprite's size in `box`.
;
; In:      C = the form
; Out:     zero if it does
; Changes: AF, DE, HL
; Takes:   53 or 150 T-states
has_whole_box:
        ld      a,c
        and     #1 << MASKED_BIT | 1 << COLOURED_BIT
        cp      #1 << MASKED_BIT
        jr      nz,size_box
        ld      a,(blend)
        cp      #BLEND_COPY
        ret     nz
size_box:
        ld      hl,(call_sprite)
        ld      de,#box + 4
        push    bc
        .rept 4
        ldi
        .endm
        pop     bc
        xor     a
        ret

; Paints a sprite's attributes, into the cells nearest to it.
;
; In:      IX = its frame's entry
; Changes: all
paint_colours:
        ld      a,(form)
        bit     COLOURED_BIT,a
        ret     z
        ld      a,(blend)
        cp      #BLEND_PAPER
        ret     nc
        ld      a,FRAME_HEIGHT(ix)
        dec     a
        rrca
        rrca
        rrca
        and     #COLUMNS - 1
        inc     a
        ld      (colour_rows + 1),a
        ld      hl,(call_y)
        call    nearest_cells
        ret     nc
        ld      (colour_top + 1),a
        push    de
        ld      a,FRAME_COLUMNS(ix)
        ld      hl,(call_x)
        call    nearest_cells
        pop     bc
        ret     nc
        ld      (colour_left + 1),a
        ld      hl,#window_cells
        call    attributes_within
        ret     nc
        jp      copy_colours

; In:      HL = a pixel, A = a number of cells
; Out:     carry if any of that many, from the one nearest to the pixel, lie from 0 on. Then
;          A = the first, which may be negative, and D, E = the first from 0 on and the end
; Changes: F, HL
; Takes:   about 140 T-states
nearest_cells:
        ld      de,#4
        add     hl,de
        ld      e,a
        ld      a,h
        inc     a
        cp      #2
        ret     nc
        .rept 3
        sra     h
        rr      l
        .endm
        ld      a,l
        add     a,e
        ld      e,a
        dec     a
        add     a,a
        ccf
        ret     nc
        ld      a,l
        ld      d,a
        bit     7,a
        ret     z
        ld      d,#0
        ret

        .area _FIXED

box:                            ; the arguments of a box of paper, which begin with the call's
call_x:         .ds 2
call_y:         .ds 2
                .ds 4
                .db 0
call_sprite::   .ds 2
frame_x::       .ds 2           ; after trimming
frame_y::       .ds 2
frame_number::  .ds 1
index::         .ds 2
form::          .ds 1
blend::         .ds 1

; In:      HL = the arguments
; Out:     carry if the sprite has that frame; then IX = its entry, and the variables above are set
; Changes: AF, BC, DE, HL
; Takes:   about 520 T-states
find_frame::
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      (call_x),de
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      (call_y),de
        ld      c,(hl)
        inc     hl
        ld      a,(hl)
        or      a
        ret     nz
        inc     hl
        ld      a,(hl)
        inc     hl
        ld      h,(hl)
        ld      l,a
        ld      (call_sprite),hl
        ld      de,#SPRITE_FRAMES
        add     hl,de
        ld      a,c
        ld      (frame_number),a
        sub     (hl)
        inc     hl
        ld      a,d
        sbc     a,(hl)
        ret     nc
        inc     hl
        inc     hl              ; SPRITE_INDEX
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      (index),de
        ld      a,(de)
        ld      (form),a
        ld      ix,#INDEX_ENTRIES
        add     ix,de
        bit     STRIP_BIT,a
        jr      nz,1$
        ld      l,c
        ld      h,#0
        add     hl,hl
        add     hl,hl
        add     hl,hl           ; FRAME_ENTRY
        ex      de,hl
        add     ix,de
1$:     ld      d,#0
        ld      e,FRAME_LEFT(ix)
        ld      hl,(call_x)
        add     hl,de
        ld      (frame_x),hl
        ld      e,FRAME_TOP(ix)
        ld      hl,(call_y)
        add     hl,de
        ld      (frame_y),hl
        scf
        ret

; Pages a frame in, or unpacks it.
;
; In:      IX = its entry
; Out:     HL = its bytes
; Changes: AF, BC, DE
; Takes:   190 T-states; in a strip, 45 more for each binary digit of its size
open_frame::
        ld      a,(form)
        and     #1 << PACKED_BIT | 1 << STRIP_BIT
        jr      nz,1$
        ld      a,FRAME_BANK(ix)
        ld      l,FRAME_PLACE(ix)
        ld      h,FRAME_PLACE + 1(ix)
        jp      page
1$:     and     #1 << PACKED_BIT
        jp      nz,unpacked_frame
        ld      hl,(index)
        inc     hl              ; INDEX_SIZE
        ld      de,(frame_number)
        ld      d,#0
        ld      a,FRAME_BANK(ix)
        call    page
        ld      a,(hl)
        ld      l,FRAME_PLACE(ix)
        ld      h,FRAME_PLACE + 1(ix)
        ; and on into add_product

; Out:     HL = HL + A * DE
; Changes: AF, DE
; Takes:   about 45 T-states for each binary digit of A
add_product::
        srl     a
        jr      nc,1$
        add     hl,de
1$:     ex      de,hl
        add     hl,hl           ; this leaves the zero flag alone
        ex      de,hl
        jp      nz,add_product
        ret

; In:      HL = the arguments
; Changes: all
; Takes:   650 T-states, and those of blit
paint_blended::
        call    blend_of
        jr      paint_frame
paint_sprite::
        xor     a
paint_frame:
        ld      (blend),a
        call    find_frame
        ret     nc
        ld      a,(plane)
        dec     a               ; PIXELS
        jp      nz,paint_colours
        ld      a,(blend)
        cp      #BLEND_OR
        jp      nc,blit
        ld      hl,#form
        or      a
        jr      nz,1$
        bit     MASKED_BIT,(hl)
        jp      nz,blit
1$:     bit     SOLID_BIT,(hl)  ; a copy
        jr      z,2$
        ld      a,(call_x)
        and     #7
        jr      nz,2$
        inc     a               ; BLEND_COPY, which is for whole bytes
        ld      (blend),a
        jp      blit
2$:     call    size_box        ; any other copy is ink on a box of paper
        push    ix
        ld      hl,#box
        call    paint_box
        pop     ix
        ld      a,#BLEND_OR
        ld      (blend),a
        jp      blit

; The end of paint_colours, which must not be paged out.
;
; In:      IX = the entry; B, C, D, E, HL as attributes_within gives them
; Changes: all
; Takes:   about 800 T-states, 100 a column and 21 a cell
copy_colours:
        push    hl
        push    bc
        push    de
        call    open_frame
        ld      e,FRAME_HEIGHT(ix)
        ld      d,#0
        ld      a,(form)
        rrca                    ; MASKED_BIT
        ld      a,FRAME_COLUMNS(ix)
        jr      nc,1$
        add     a,a
1$:     call    add_product     ; past the pixels
        pop     de
        pop     bc
        ld      a,b
colour_top:
        sub     #0
        ld      b,e
        ld      e,a
        ld      a,d
colour_left:
        sub     #0
        ld      d,#0
        add     hl,de
colour_rows:
        ld      de,#0
        push    de
        call    add_product
        pop     iy
        pop     de
1$:     push    bc
        push    de
        push    hl
        ld      b,#0
        ldir
        pop     hl
        push    iy
        pop     de
        add     hl,de
        pop     de
        ld      a,(tile_rows)
        add     a,e
        ld      e,a
        pop     bc
        djnz    1$
        jp      page_draw_bank
