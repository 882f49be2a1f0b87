; A short way to paint the two commonest calls: a plain masked sprite, and a picture on whole cells.
;
; What does not depend on the tile is worked out once, when the call is recorded, and kept in its slot
; after the arguments. Here, IX is a slot's SLOT_EFFECTS.
        .module quick
        .include "layout.inc"

LEFT            = SLOT_LEFT - SLOT_EFFECTS
RIGHT           = SLOT_RIGHT - SLOT_EFFECTS
IS_OPEN         = SLOT_IS_OPEN - SLOT_EFFECTS
ARGUMENTS       = SLOT_ARGUMENTS - SLOT_EFFECTS
X               = ARGUMENTS + CALL_X
Y               = ARGUMENTS + CALL_Y
FRAME           = ARGUMENTS + CALL_FRAME
SPRITE          = ARGUMENTS + CALL_SPRITE
FIRST_LINE      = ARGUMENTS + CALL_BLEND        ; on screen, within the clip
END_LINE        = FIRST_LINE + 1
ORIGIN          = END_LINE + 1  ; where its first column's bytes for the screen's top line would be
STRIDE          = ORIGIN + 2
BANK            = STRIDE + 1
COLUMN          = BANK + 1      ; where its first column falls, which may be negative
COLUMN_COUNT    = COLUMN + 1
TABLE           = COLUMN_COUNT + 1

; Takes:   12 T-states
        .macro  cells_to_pixels
        add     a,a
        add     a,a
        add     a,a
        .endm

; Takes:   19 T-states
        .macro  pixels_to_cells
        rrca
        rrca
        rrca
        and     #COLUMNS - 1
        .endm

        .area _DRAW

; Measures the plain call of a sprite whose arguments are in its slot, and fills in the rest of that.
;
; In:      HL = the slot
; Out:     B, C, D, E = its cells; A = its effects
; Changes: all
; Takes:   about 1,050 T-states for a masked sprite
fit_sprite::
        push    hl
        ex      de,hl
        ld      ix,#SLOT_EFFECTS
        add     ix,de
        call    fit_any
        pop     hl
        jp      store_cells

fit_any:
        ld      l,SPRITE(ix)
        ld      h,SPRITE + 1(ix)
        ld      de,#SPRITE_FRAMES
        add     hl,de
        ld      e,FRAME(ix)
        ld      a,e
        sub     (hl)
        inc     hl
        ld      a,FRAME + 1(ix)
        sbc     a,(hl)
        jr      nc,is_unseen
        inc     hl
        inc     hl              ; SPRITE_INDEX
        ld      a,(hl)
        inc     hl
        ld      h,(hl)
        ld      l,a
        ld      a,(hl)
        dec     a               ; it is masked, and nothing more
        jp      nz,fit_other
        ex      de,hl
        ld      h,a
        add     hl,hl
        add     hl,hl
        add     hl,hl           ; FRAME_ENTRY
        add     hl,de
        ld      de,#INDEX_ENTRIES
        add     hl,de

        ld      a,(hl)
        ld      BANK(ix),a
        inc     hl
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl              ; FRAME_TOP
        ld      a,(hl)
        add     a,Y(ix)
        ld      e,a
        ld      a,d
        adc     a,Y + 1(ix)
        ld      d,a
        push    hl
        ld      h,b
        ld      l,c
        or      a
        sbc     hl,de
        or      a
        sbc     hl,de
        ld      ORIGIN(ix),l
        ld      ORIGIN + 1(ix),h
        pop     hl
        inc     hl              ; FRAME_HEIGHT
        ld      a,(hl)
        add     a,a
        ld      STRIDE(ix),a
        ld      a,(hl)
        add     a,e
        inc     d
        jr      z,starts_above
        dec     d
        jr      nz,is_unseen
        jr      nc,clip_lines
        sbc     a,a
        jr      clip_lines
starts_above:
        ld      e,d
        jr      c,clip_lines
is_unseen:
        xor     a
        jp      no_cells

clip_lines:                     ; E = its first line, A = the one after its last
        ld      c,a
        ld      a,(clip)
        cells_to_pixels
        cp      c
        jr      nc,1$
        ld      c,a
1$:     ld      a,(clip + 1)
        cells_to_pixels
        cp      e
        jr      nc,2$
        ld      a,e
2$:     cp      c
        jr      nc,is_unseen
        ld      FIRST_LINE(ix),a
        ld      END_LINE(ix),c
        pixels_to_cells
        ld      b,a
        ld      a,c
        add     a,#7
        pixels_to_cells
        ld      c,a

        inc     hl              ; FRAME_LEFT
        ld      a,(hl)
        add     a,X(ix)
        ld      e,a
        ld      a,d
        adc     a,X + 1(ix)
        inc     a
        cp      #2
        jr      nc,is_unseen
        cp      #1              ; carry if it is negative
        call    set_column
        ld      d,a
        ld      a,e
        and     #7
        ld      e,a
        add     a,a
        add     a,#>SHIFTS
        ld      TABLE(ix),a
        inc     hl              ; FRAME_LAST_X
        ld      a,e
        add     a,(hl)
        rra
        srl     a
        srl     a
        inc     a
        add     a,d
        jp      m,is_unseen
        ld      e,a
        inc     hl              ; FRAME_COLUMNS
        ld      a,(hl)
        ld      COLUMN_COUNT(ix),a
        ld      hl,(clip + 2)
        ld      a,l
        cp      e
        jr      nc,3$
        ld      e,a
3$:     ld      a,h
        cp      d
        jp      m,4$
        ld      d,a
4$:     ld      a,d
        cp      e
        ld      a,#PIXELS | 1 << QUICK_BIT
        ret     c
        jr      is_unseen

; In:      E and the carry = an x from -256 to 255
; Out:     A = its column, which the slot now has
; Changes: F
; Takes:   53 T-states
set_column:
        ld      a,e
        rra
        sra     a
        sra     a
        ld      COLUMN(ix),a
        ret

fit_other:
        push    ix
        push    ix
        pop     hl
        move    SLOT_EFFECTS, SLOT_ARGUMENTS
        ld      iy,#measure_sprite
        call    measure
        pop     ix
        bit     HIDES_PIXELS_BIT,a
        ret     z
        push    de
        ld      h,a
        ld      a,b
        cells_to_pixels
        ld      FIRST_LINE(ix),a
        ld      a,c
        cells_to_pixels
        ld      END_LINE(ix),a
        ld      e,X(ix)
        ld      a,X + 1(ix)
        rra
        call    set_column
        ld      IS_OPEN(ix),#0
        ld      a,h
        set     QUICK_BIT,a
        pop     de
        ret

        .area _FIXED

; Leaves the sprite's bank paged in.
;
; In:      HL = a slot's SLOT_EFFECTS
; Changes: all
; Takes:   about 900 T-states, and the blitters'
paint_quickly::
        push    hl
        pop     ix
        bit     HIDES_PIXELS_BIT,(hl)
        jr      nz,paint_picture
        call    fit_lines
        add     hl,de
        ld      e,STRIDE(ix)
        call    prepare_masked
        call    fit_columns
        ld      a,COLUMN_COUNT(ix)
        sub     b
        jr      z,spill         ; only what falls out of its last column is in the tile
        cp      c
        jr      c,1$
        ld      a,c
1$:     ex      af,af'
        ld      a,TABLE(ix)
        cp      #>SHIFTS
        jp      z,sweep_masked
        push    hl
        push    de
        push    bc
        call    sweep_masked
        pop     bc
        pop     de
        pop     hl
spill:
        inc     b
        djnz    1$
        dec     c               ; it starts in the next column
        ret     z
        ld      a,(tile_pitch)
        add     a,e
        ld      e,a
        jr      2$
1$:     ld      a,l             ; it comes from the column before
        sub     STRIDE(ix)
        ld      l,a
        jr      nc,2$
        dec     h
2$:     ld      a,c
        ex      af,af'
        ld      a,TABLE(ix)
        dec     a
        jp      sweep_masked

paint_picture:
        ld      a,IS_OPEN(ix)
        or      a
        call    z,open_picture
        call    fit_lines
        ld      e,STRIDE(ix)
        call    prepare_copied
        call    fit_columns
        ld      a,c
        ex      af,af'
        jp      sweep_copied

; Finds a picture's bytes, which may mean unpacking them.
;
; In:      IX and HL = its slot
; Changes: all but IX
; Takes:   about 1,200 T-states, and any unpacking
open_picture:
        push    ix
        move    SLOT_EFFECTS, SLOT_ARGUMENTS
        call    find_frame
        call    open_frame
        ld      de,(frame_y)
        or      a
        sbc     hl,de
        ld      a,FRAME_HEIGHT(ix)
        pop     ix
        ld      STRIDE(ix),a
        ld      IS_OPEN(ix),a
        ld      ORIGIN(ix),l
        ld      ORIGIN + 1(ix),h
        ld      a,(paged_bank)
        ld      BANK(ix),a
        ret

; Has every picture find its bytes again, after a berth has changed.
;
; Changes: F, BC, HL
; Takes:   2,800 T-states
close_pictures::
        push    de
        ld      hl,#SLOTS - SLOT_NEXT + SLOT_IS_OPEN
        ld      de,#SLOT_SIZE
        ld      b,#SLOT_COUNT
1$:     ld      (hl),d
        add     hl,de
        djnz    1$
        pop     de
        ret

; Pages the sprite in, and finds which of its lines are in the tile.
;
; Out:     B = how many, C = the tile's line for the first; DE = the screen's, HL = the origin plus DE
; Changes: AF
; Takes:   about 270 T-states, and any paging
fit_lines:
        ld      a,(paged_bank)
        ld      b,a
        ld      a,BANK(ix)
        cp      b
        call    nz,page
        ld      hl,(tile_lines)
        ld      a,FIRST_LINE(ix)
        cp      l
        jr      nc,1$
        ld      a,l
1$:     ld      e,a
        sub     l
        ld      c,a
        ld      a,END_LINE(ix)
        cp      h
        jr      c,2$
        ld      a,h
2$:     sub     e
        ld      b,a
        ld      a,(tile_pitch)
        sub     b
        ld      (line_gap),a
        ld      l,ORIGIN(ix)
        ld      h,ORIGIN + 1(ix)
        ld      d,#0
        add     hl,de
        ret

; In:      HL = the source in its first column, C = the tile's line
; Out:     B = how many of its columns are to the left of the tile, C = how many of its cells across
;          are in it; HL, DE = the source and the place of the first
; Changes: AF
; Takes:   about 180 T-states, and more for columns that are passed over
fit_columns:
        ld      de,(tile_cells + 2)
        ld      a,LEFT(ix)
        sub     d
        jr      c,2$
        jr      z,2$
        ld      b,a
        add     a,d
        ld      d,a
        ld      a,(tile_pitch)
        push    de
        ld      e,a
        ld      a,c
1$:     add     a,e
        djnz    1$
        ld      c,a
        pop     de
2$:     ld      a,RIGHT(ix)
        cp      e
        jr      c,3$
        ld      a,e
3$:     sub     d
        ld      e,c
        ld      c,a
        ld      a,d
        sub     COLUMN(ix)
        ld      b,a
        ld      d,#>TILE
        ret     z
        push    de
        ld      e,STRIDE(ix)
        ld      d,#0
        call    add_product
        pop     de
        ret
