; Boxes of pixels and of attributes.
        .module boxes
        .include "layout.inc"

; The arguments of both.
BOX_X           = 0
BOX_Y           = 2
BOX_WIDTH       = 4
BOX_HEIGHT      = 6
BOX_VALUE       = 8
BOX_SIZE        = 9

        .area _DATA
box:            .ds BOX_SIZE

        .area _DRAW

; void bp8_fill_box(const bp_rect *box, uint8_t colour)
; void bp8_set_attributes(const bp_rect *cells, uint8_t attribute)
;
; In:      HL = the rectangle; the other is on the stack
; Changes: all but IX
; Takes:   350 T-states, and those of submit
_bp8_fill_box::
        ld      iy,#measure_box
        ld      bc,#paint_box
        jr      submit_box
_bp8_set_attributes::
        ld      iy,#measure_attributes
        ld      bc,#paint_attributes
submit_box:
        pop     de
        dec     sp
        pop     af
        push    de
        push    ix
        push    bc
        ld      de,#box
        ld      bc,#BOX_VALUE
        ldir
        ld      (de),a
        pop     de
        ld      hl,#box
        ld      b,#BOX_SIZE
        call    submit
        pop     ix
        ret

; void bp8_clear(uint8_t colour)
;
; In:      A
; Changes: all but IX
; Takes:   100 T-states, and those of submit
_bp8_clear::
        ld      hl,#box
        ld      (hl),a
        ld      b,#1
        ld      de,#paint_clear
        ld      iy,#measure_clear
        push    ix
        call    submit
        pop     ix
        ret

measure_clear:
        ld      bc,#ROWS
        ld      de,#COLUMNS
        ld      a,#PIXELS | HIDES_PIXELS | 1 << IGNORES_CLIP_BIT
        ret

; A box on whole cells hides what is under it.
measure_box:
        push    hl
        pop     ix
        call    box_down
        call    cells_of_span
        push    de
        call    box_across
        call    cells_of_span
        pop     bc
        ld      a,BOX_X(ix)
        or      BOX_Y(ix)
        or      BOX_WIDTH(ix)
        or      BOX_HEIGHT(ix)
        and     #7
        ld      a,#PIXELS
        ret     nz
        ld      a,#PIXELS | HIDES_PIXELS
        ret

measure_attributes:
        push    hl
        pop     ix
        call    cells_of_attributes
        ld      a,#ATTRIBUTES | HIDES_ATTRIBUTES | 1 << IGNORES_CLIP_BIT
        ret

; In:      IX = a rectangle of cells
; Out:     B, C, D, E = its top, bottom, left and right, each from 0 to 255
; Changes: AF, HL
; Takes:   about 550 T-states
cells_of_attributes:
        call    box_down
        call    1$
        push    de
        call    box_across
        call    1$
        pop     bc
        ret
1$:     call    clamp_span
        ret     nc
        inc     e
        ret     nz
        dec     e
        ret

; In:      IX = a box
; Out:     HL = its x or y, DE = its width or height
; Takes:   86 T-states
box_across:
        ld      l,BOX_X(ix)
        ld      h,BOX_X + 1(ix)
        ld      e,BOX_WIDTH(ix)
        ld      d,BOX_WIDTH + 1(ix)
        ret
box_down:
        ld      l,BOX_Y(ix)
        ld      h,BOX_Y + 1(ix)
        ld      e,BOX_HEIGHT(ix)
        ld      d,BOX_HEIGHT + 1(ix)
        ret

; In:      HL = where a span of pixels begins, DE = its length
; Out:     D, E = the first cell that it touches and the one after the last, from 0 to 32
; Changes: AF, HL
; Takes:   about 210 T-states
cells_of_span::
        call    clamp_span
        ret     nc
        ld      a,d
        rrca
        rrca
        rrca
        and     #COLUMNS - 1
        ld      d,a
        ld      a,e
        rrca
        rrca
        rrca
        and     #COLUMNS - 1
        inc     a
        ld      e,a
        ret

; In:      HL = where a span begins, DE = its length
; Out:     carry if it has a part from 0 to 255, and D, E = that part's first and last; or else DE = 0
; Changes: AF, HL
; Takes:   about 120 T-states
clamp_span:
        ld      a,h
        dec     a
        cp      #0x7F
        jr      c,empty_span    ; it begins after 255
        dec     de
        bit     7,d
        jr      nz,empty_span
        ex      de,hl
        add     hl,de
        inc     d
        dec     d
        ld      d,e
        jr      z,1$
        jr      nc,empty_span   ; it ends before 0
        ld      d,#0
1$:     ld      e,l
        inc     h
        dec     h
        scf
        ret     z
        ld      e,#255
        ret
empty_span:
        ld      de,#0
        or      a
        ret

; The same, within the window.
;
; In:      HL, DE = the span; BC = where the window begins; A = its length, less 1
; Out:     carry if they meet, and D, E = the first and the last, counted from the window's beginning
; Changes: AF, B, HL
; Takes:   about 190 T-states
span_in_window:
        or      a
        sbc     hl,bc
        ld      b,a
        call    clamp_span
        ret     nc
        ld      a,b
        cp      e
        jr      nc,1$
        ld      e,a
1$:     cp      d
        ccf
        ret

; Paints a box.
;
; In:      HL = its arguments
; Changes: all
; Takes:   about 900 T-states, 90 a column, and 24 a byte, or 39 at its left and right edges
paint_box::
        ld      a,(plane)
        dec     a               ; PIXELS
        ret     nz
        push    hl
        pop     ix
        call    box_down
        ld      bc,(window_y)
        ld      a,(window_lines)
        dec     a
        call    span_in_window
        ret     nc
        ld      a,(window_place)
        add     a,d
        ld      (first_place + 1),a
        ld      a,e
        sub     d
        inc     a
        ld      (lines + 1),a

        call    box_across
        ld      bc,(window_x)
        ld      a,(window_columns)
        add     a,a
        add     a,a
        add     a,a
        dec     a
        call    span_in_window
        ret     nc
        ld      a,BOX_VALUE(ix)
        rrca
        sbc     a,a
        ld      (ink + 1),a
        ld      a,e
        call    bits_from
        srl     a
        cpl
        ld      (last_bits + 1),a
        ld      a,d
        call    bits_from
        ld      c,a
        .rept 3
        srl     d
        srl     e
        .endm
        ld      a,e
        sub     d
        inc     a
        ld      e,a
        ld      a,(tile_pitch)
        ld      h,a
first_place:
        ld      a,#0
        inc     d
        sub     h
1$:     add     a,h
        dec     d
        jr      nz,1$
        ld      l,a
        ld      h,#>TILE

next_column:                    ; C = its bits, E = the columns that are left
        dec     e
        jr      nz,lines
        ld      a,c
last_bits:
        and     #0
        ld      c,a
lines:
        ld      b,#0
        push    hl
ink:
        ld      d,#0
        inc     c
        jr      z,whole_bytes
        dec     c
1$:     ld      a,(hl)
        xor     d
        and     c
        xor     (hl)
        ld      (hl),a
        inc     l
        djnz    1$
        jr      column_done
whole_bytes:
        ld      (hl),d
        inc     l
        djnz    whole_bytes
column_done:
        pop     hl
        ld      a,(tile_pitch)
        add     a,l
        ld      l,a
        ld      c,#0xFF
        inc     e
        dec     e
        jr      nz,next_column
        ret

; In:      A = a pixel's x
; Out:     A = the bits of its byte from it to the right
; Changes: F, HL
; Takes:   47 T-states
bits_from:
        and     #7
        add     a,a
        add     a,#>SHIFTS
        ld      h,a
        ld      l,#0xFF
        ld      a,(hl)
        ret

paint_clear:
        ld      a,(call_plane)
        dec     a               ; PIXELS
        ret     nz
        ld      a,(hl)
        rrca
        sbc     a,a
        ; and on into fill_tile

; Fills the current plane of the tile with one byte.
;
; In:      A
; Changes: AF, BC, DE, HL
; Takes:   about 300 T-states, and 100 for each cell of pixels or column of attributes
fill_tile::
        push    af
        ld      bc,(tile_cells)
        ld      de,(tile_cells + 2)
        ld      a,(call_plane)
        dec     a               ; PIXELS
        jr      z,1$
        ld      bc,#1           ; a column's attributes take no more bytes than one cell's pixels
1$:     ld      hl,#0
        call    subtract_area
        xor     a
        sub     l
        ld      b,a
        pop     af
        ld      hl,#TILE
2$:     .rept   8
        ld      (hl),a
        inc     l
        .endm
        djnz    2$
        ret

; In:      HL = the arguments
; Changes: all
; Takes:   about 1,000 T-states, 50 a column and 24 a cell
paint_attributes:
        ld      a,(call_plane)
        cp      #ATTRIBUTES
        ret     nz
        push    hl
        pop     ix
        call    cells_of_attributes
        ld      hl,#call_cells
        call    attributes_within
        ret     nc
        ld      d,BOX_VALUE(ix)
1$:     push    hl
        ld      b,c
2$:     ld      (hl),d
        inc     l
        djnz    2$
        pop     hl
        ld      a,(tile_rows)
        add     a,l
        ld      l,a
        dec     e
        jr      nz,1$
        ret

; In:      B, C, D, E = top, bottom, left and right; HL = the address of a window
; Out:     carry if some of those cells are in it. Then B, D = the first one's row and
;          column, HL = its attribute, C = how many rows, E = how many columns
; Changes: AF
; Takes:   about 350 T-states
attributes_within::
        call    intersect
        ret     nc
        push    bc
        call    cell_in_tile
        pop     bc
        ld      l,a
        ld      h,#>TILE
        ld      a,c
        sub     b
        ld      c,a
        ld      a,e
        sub     d
        ld      e,a
        scf
        ret
