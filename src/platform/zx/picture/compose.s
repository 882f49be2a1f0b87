; Composes the dirty cells, a tile at a time, and copies them to the screen. The screen only ever
; gets finished cells, so nothing flickers.
;
; A tile is up to TILE_CELLS cells, column after column, within one page. Each call that touches it
; paints, in order, into the window: the part of the tile that lies within the call's own cells.
; Attributes take an eighth of the room, so a whole band of tiles has them composed at once.
        .module compose
        .include "layout.inc"

BLANK_ATTRIBUTE = 0x07          ; white on black
BAND_ROWS       = 4             ; a tall rectangle is cut into bands of this many

        .area _FIXED
touching:       .ds 2 * SLOT_COUNT + 2
tile_cells::    .ds 4           ; bottom, top, right, left
tile_planes:    .ds 1           ; of the rectangle that it is in
tile_lines::    .ds 2           ; the first, and the one after the last
tile_rows::     .ds 1
tile_pitch::    .ds 1           ; bytes from one column to the next
plane::         .ds 1           ; PIXELS or ATTRIBUTES; 0 while the window is empty

call_cells::    .ds 4           ; the window, before a group's own clip
call_plane::    .ds 1
_bp_zx_window::
window_cells::  .ds 4
window_x::      .dw 0           ; of its top left corner, in pixels
window_y::      .dw 0
window_lines::  .ds 1
window_columns:: .ds 1
window_place::  .ds 1           ; in the tile, of its first byte

; By a tile's rows, its most columns.
widest:         .db 0, TILE_CELLS, TILE_CELLS / 2, TILE_CELLS / 3, TILE_CELLS / 4
                .db TILE_CELLS / 5, TILE_CELLS / 6

; void bp_zx_compose(void)
;
; Changes: all but IX
; Takes:   about 3,000 T-states a tile, 300 a cell, and the painters' time
_bp_zx_compose::
        push    ix
        ld      hl,#paint_now
        call    stop_recording
1$:     call    take_dirty
        jr      z,picture_is_shown
        ld      (tile_planes),a
        call    compose_rectangle
        call    page_draw_bank
        jr      1$
picture_is_shown::
        pop     ix
        ret

; Stands in for `record` while a group paints.
paint_now:
        push    de
        ld      d,h             ; as in paint_call
        ld      e,l
        ret

; In:      B, C, D, E = top, bottom, left and right
; Changes: all
; Takes:   about 400 T-states a band, 150 a tile, and those of compose_plane and of showing
compose_rectangle:
        push    bc
        ld      a,c
        sub     b
        cp      #TILE_ROWS + 1
        jr      c,1$
        ld      a,#BAND_ROWS
1$:     ld      (tile_rows),a
        ld      hl,#widest
        add     a,l
        ld      l,a
        adc     a,h
        sub     l
        ld      h,a
        ld      a,(tile_rows)
        ld      c,a
        add     a,a
        add     a,a
        add     a,a
        ld      (tile_pitch),a
        ld      a,c
        add     a,b
        ld      c,a
        ld      (tile_cells),bc
        add     a,a
        add     a,a
        add     a,a
        ld      (tile_lines + 1),a
        ld      a,b
        add     a,a
        add     a,a
        add     a,a
        ld      (tile_lines),a
        ld      c,(hl)
        push    de
        ld      a,(tile_planes)
        rrca                    ; PIXELS
        call    c,compose_pixels
        pop     de
        push    de
        ld      a,(tile_planes)
        and     #ATTRIBUTES
        call    nz,compose_attributes
        pop     de
        pop     bc
        ld      a,(tile_cells)
        ld      b,a
        cp      c
        jr      nz,compose_rectangle
        ret

; Composes and shows a band's pixels, a tile at a time.
;
; In:      D, E = its left and right; C = the most columns of a tile
; Changes: all
; Takes:   280 T-states a tile, and those of compose_plane and show_pixels
compose_pixels:
        push    bc
        push    de
        ld      a,d
        add     a,c
        cp      e
        jr      nc,1$
        ld      e,a
1$:     ld      a,#PIXELS
        call    compose_plane
        call    show_pixels
        pop     de
        pop     bc
        ld      a,(tile_cells + 2)
        ld      d,a
        cp      e
        jr      nz,compose_pixels
        ret

; In:      D, E = the band's left and right; A = ATTRIBUTES
; Changes: all
; Takes:   those of compose_plane and show_attributes
compose_attributes:
        call    compose_plane
        jp      show_attributes

; Lists the calls that touch the tile, from the last that hides all before it, and has them paint.
; Leaves the screen paged in.
;
; In:      A = the plane; D, E = the tile's left and right
; Changes: all
; Takes:   400 T-states, about 80 for each call that misses the tile, and 300 for each that touches it
compose_plane:
        ld      (tile_cells + 2),de
        ld      (call_plane),a
        ld      (test_plane + 1),a
        add     a,a
        add     a,a             ; it hides that plane
        or      #1 << PART_BIT
        ld      (test_unusual + 1),a
        exx
        ld      hl,#touching
        ld      c,#0            ; whether anything covers the whole tile
        exx
        ld      bc,(tile_cells)
        ld      hl,#LIST_HEAD + 1
        jp      at_link
next_call:                      ; each way in steps back from its own test to SLOT_NEXT
        dec     l
after_left:
        dec     l
after_right:
        dec     l
after_top:
        dec     l
after_bottom:
        dec     l
at_link:                        ; its high byte
        ld      a,(hl)
        dec     l
        ld      l,(hl)
        ld      h,a
        ld      a,b
        cp      (hl)
        jp      nc,after_bottom
        inc     l
        ld      a,(hl)
        cp      c
        jr      nc,after_top
        inc     l
        ld      a,d
        cp      (hl)
        jr      nc,after_right
        inc     l
        ld      a,(hl)
        cp      e
        jr      nc,after_left
        inc     l
        ld      a,(hl)
test_plane:
        and     #0
        jr      z,next_call
        ld      a,(hl)
test_unusual:
        and     #0
        jr      nz,is_unusual
list_call:
        push    hl
        exx
        pop     de
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        exx
        jp      next_call

is_unusual:
        and     #1 << PART_BIT
        jr      z,hide_if_covered
        bit     7,h
        jr      nz,list_ends
        ld      (list_ends + 1),hl
        move    SLOT_EFFECTS, PART_FIRST+1
        jp      at_link
list_ends:
        ld      hl,#0           ; the part whose list it was; the high byte is 0 for none
        xor     a
        ld      (list_ends + 2),a
        or      h
        jr      nz,next_call

        exx
        inc     hl
        ld      (hl),a
        or      c
        call    z,blank_tile
        ld      hl,#touching
next_painter:
        ld      e,(hl)
        inc     hl
        ld      a,(hl)
        or      a
        jr      z,all_painted
        ld      d,a
        inc     hl
        push    hl
        ex      de,hl
        call    paint_call
        pop     hl
        jp      next_painter
all_painted:
        ld      a,#SCREEN_BANK
        jp      page

; Starts the list again, if this call covers the whole tile, and goes on to list it.
;
; In:      HL = its SLOT_EFFECTS; B, C, D, E = the tile's top, bottom, left and right
; Changes: AF, HL', C'
; Takes:   up to 140 T-states
hide_if_covered:
        push    hl
        dec     l
        ld      a,d
        cp      (hl)
        jr      c,1$
        dec     l
        ld      a,(hl)
        cp      e
        jr      c,1$
        dec     l
        ld      a,b
        cp      (hl)
        jr      c,1$
        dec     l
        ld      a,(hl)
        cp      c
        jr      c,1$
        exx
        ld      hl,#touching
        ld      c,h
        exx
1$:     pop     hl
        jp      list_call

; Makes the plane paper, or white on black.
;
; Changes: AF, BC, DE, HL
; Takes:   100 T-states, and those of fill_tile
blank_tile:
        call    page_draw_bank
        ld      a,(call_plane)
        dec     a               ; PIXELS
        jp      z,fill_tile
        ld      a,#BLANK_ATTRIBUTE
        jp      fill_tile

; In:      HL = a slot's SLOT_EFFECTS
; Changes: all
; Takes:   600 T-states, and the painter's
paint_call:
        ld      a,(call_plane)
        rrca                    ; PIXELS
        jr      nc,1$
        bit     QUICK_BIT,(hl)
        jp      nz,paint_quickly
1$:     call    page_draw_bank
        push    hl
        move    SLOT_EFFECTS, SLOT_BOTTOM
        call    load_cells
        ld      hl,#tile_cells
        call    intersect
        ld      (call_cells),bc
        ld      (call_cells + 2),de
        call    set_window
        pop     hl
        inc     l
        ld      e,(hl)
        inc     l
        ld      d,(hl)
        inc     l
        push    de
        ld      d,h             ; a group's function takes a display, and then its arguments
        ld      e,l
        ret

; Narrows the window to a clip that a group has set.
;
; Changes: AF, BC, DE, HL
; Takes:   500 T-states
clip_window::
        ld      bc,(call_cells)
        ld      de,(call_cells + 2)
        ld      hl,#clip
        call    intersect
        jr      c,set_window
        xor     a
        ld      (plane),a
        ld      (window_cells),a
        ret

; In:      B, C, D, E = the window's top, bottom, left and right
; Changes: AF, B, HL
; Takes:   270 T-states, and 17 for each of the tile's columns to its left
set_window:
        ld      a,(call_plane)
        ld      (plane),a
        ld      (window_cells),bc
        ld      (window_cells + 2),de
        ld      a,e
        sub     d
        ld      (window_columns),a
        ld      a,d
        add     a,a
        add     a,a
        add     a,a
        ld      (window_x),a
        ld      a,c
        sub     b
        add     a,a
        add     a,a
        add     a,a
        ld      (window_lines),a
        ld      a,b
        add     a,a
        add     a,a
        add     a,a
        ld      (window_y),a
        call    cell_in_tile
        add     a,a
        add     a,a
        add     a,a
        ld      (window_place),a
        ret

; In:      B = a row, D = a column
; Out:     A = that cell's number in the tile
; Changes: F, B, HL
; Takes:   80 T-states, and 17 for each of the tile's columns to its left
cell_in_tile::
        ld      hl,#tile_cells + 1
        ld      a,b
        sub     (hl)
        ld      l,a
        ld      a,(tile_cells + 3)
        sub     d
        ld      b,a
        ld      a,(tile_rows)
        ld      h,a
        ld      a,l
        ret     z
1$:     add     a,h
        inc     b
        jr      nz,1$
        ret
