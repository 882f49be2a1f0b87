; Copies a finished tile to the screen, which must be paged in.
        .module show
        .include "layout.inc"

        .area _FIXED

; Changes: AF, BC, DE, HL, AF', IX
; Takes:   170 T-states a cell, 85 a column and 230 more, before the ULA's delays
show_pixels::
        ld      a,(tile_rows)
        ld      (rows + 1),a
        ld      a,(_bp_zx_screen_page)
        ld      h,a
        ld      a,(tile_cells + 1)
        ld      l,a
        and     #0x18           ; which third
        or      h
        ld      (top_page + 1),a
        ld      a,l
        rrca
        rrca
        rrca
        and     #0xE0           ; which row of it
        ld      de,(tile_cells + 2)
        or      d
        ld      (top_byte + 1),a
        ld      a,e
        sub     d
        ld      (true_stack + 1),sp
        ld      bc,(TILE)       ; BC holds the word below SP: see interrupt.s
        ld      sp,#TILE + 2
next_column:
        ex      af,af'
top_page:
        ld      d,#0
top_byte:
        ld      l,#0
rows:
        ld      e,#0
        ld      a,l
        inc     a
        ld      (top_byte + 1),a
next_cell:
        ld      h,d
        .rept 3
        ld      (hl),c
        inc     h
        ld      (hl),b
        inc     h
        pop     bc
        .endm
        ld      (hl),c
        inc     h
        ld      (hl),b
        pop     bc
        ld      a,l
        add     a,#COLUMNS
        ld      l,a
        jr      c,next_third
cell_done:
        dec     e
        jp      nz,next_cell
        ex      af,af'
        dec     a
        jp      nz,next_column
true_stack:
        ld      sp,#0
        ret

next_third:
        ld      d,h
        inc     d
        jr      cell_done

; Changes: AF, BC, DE, HL, AF'
; Takes:   50 T-states a cell, 65 a column and 170 more
show_attributes::
        ld      a,(tile_cells + 1)
        add     a,a
        add     a,a
        add     a,a
        ld      l,a
        ld      h,#0
        add     hl,hl
        add     hl,hl
        ld      de,(tile_cells + 2)
        ld      a,l
        or      d
        ld      l,a
        ld      a,(_bp_zx_screen_page)
        add     a,#>BITMAP_SIZE
        add     a,h
        ld      h,a
        ld      a,e
        sub     d
        ld      c,a
        ld      de,#TILE
1$:     push    hl
        ld      a,(tile_rows)
        ld      b,a
2$:     ld      a,(de)
        ld      (hl),a
        inc     e
        ld      a,l
        add     a,#COLUMNS
        ld      l,a
        jr      nc,3$
        inc     h
3$:     djnz    2$
        pop     hl
        inc     l
        dec     c
        jr      nz,1$
        ret
