; The blitters, which put a frame into the tile at any x and y.
;
; A frame is columns of bytes. At an x between cells, each column is swept twice: through one table
; of SHIFTS into its own column of the tile, and through the other into the next.
        .module blit
        .include "layout.inc"

MAX_LINES       = TILE_ROWS * 8
MASKED_LINE     = 8             ; bytes of code for each
COPIED_LINE     = 2

        .area _FIXED

lines:          .ds 1           ; of the frame that are in the window
first_place:    .ds 1           ; in the tile, of the first of those, at the window's left edge
skipped:        .ds 2           ; bytes of each column that lie above those
source:         .ds 2           ; of the first of those lines, in the frame's first column
stride:         .ds 2           ; bytes from one of its columns to the next
line_gap::      .ds 1           ; in the tile, from the last of those lines to the first of the next column

; Paints a frame that find_frame has found. BLEND_MASKED needs a mask, and BLEND_COPY whole bytes.
;
; In:      IX = its entry
; Changes: all
; Takes:   those of prepare_blit and blit_columns
blit::
        call    prepare_blit
        ret     nc
        ; and on into blit_columns

; Paints the frame that `frame_number` names at `frame_x`. A strip's frames are all alike, so one call of
; prepare_blit does for any number of those.
;
; In:      IX = its entry, IY as prepare_blit gives it
; Changes: AF, BC, DE, HL, AF'
; Takes:   about 450 T-states, those of open_frame, and the sweeps'
blit_columns::
        ld      hl,(frame_x)
        ld      bc,(window_x)
        or      a
        sbc     hl,bc
        ld      a,h
        inc     a
        cp      #2
        ret     nc
        push    hl
        call    open_frame
        ld      de,(skipped)
        add     hl,de
        ld      (source),hl
        pop     hl

        ld      a,l
        and     #7
        ld      e,a
        rr      h               ; its sign, for the column
        ld      a,l
        rra
        sra     a
        sra     a
        ld      b,a
        ld      c,FRAME_COLUMNS(ix)
        ld      a,FRAME_LAST_X(ix)
        and     #7
        add     a,e
        ld      d,a
        ld      a,e
        add     a,a
        jr      z,last_sweep
        push    bc
        push    de
        call    sweep
        pop     de
        pop     bc
        inc     b
        bit     3,d
        jr      nz,3$
        dec     c               ; nothing falls out of its last column
3$:     ld      a,e
        add     a,a
        dec     a
last_sweep:
        call    sweep
        jp      page_draw_bank

; Finds which of a frame's lines are in the window, and chooses the sweep.
;
; In:      IX = its entry
; Out:     carry if any are; IY as choose_sweep gives it
; Changes: A, BC, DE, HL
; Takes:   about 650 T-states
prepare_blit::
        ld      hl,(frame_y)
        ld      de,(window_y)
        ld      c,FRAME_HEIGHT(ix)
        ld      a,(window_lines)
        ld      b,a
        or      a
        sbc     hl,de
        ld      a,h
        or      a
        jr      z,starts_inside
        inc     a
        ret     nz
        ld      a,l             ; it starts above the window
        add     a,c
        ret     nc
        ld      c,a
        xor     a
        sub     l
        ld      e,a
        ld      l,d
        jr      count_lines
starts_inside:
        ld      e,d
        ld      a,b
        sub     l
        ccf
        ret     nc
        ld      b,a
count_lines:                    ; B = lines of room, C = lines of the frame, E = those skipped, L = the first
        ld      a,b
        cp      c
        jr      c,1$
        ld      a,c
1$:     or      a
        ret     z
        ld      (lines),a
        ld      b,a
        ld      a,(tile_pitch)
        sub     b
        ld      (line_gap),a
        ld      a,(window_place)
        add     a,l
        ld      (first_place),a

        ld      h,d
        ld      l,e
        ld      e,FRAME_HEIGHT(ix)
        ld      a,(form)
        rrca                    ; MASKED_BIT
        jr      nc,2$
        add     hl,hl
        sla     e
        rl      d
2$:     ld      (skipped),hl
        ld      (stride),de
        call    choose_sweep
        scf
        ret

; Sets `sweep` up for the blend.
;
; In:      DE = the stride
; Out:     IY = where to enter the unrolled lines
; Changes: AF, BC, DE, HL
; Takes:   about 220 T-states
choose_sweep:
        ld      a,(lines)
        ld      b,a
        ld      a,(blend)
        cp      #BLEND_COPY
        ld      hl,#sweep_masked
        jr      c,1$
        ld      hl,#sweep_copied
1$:     ld      (blitter + 1),hl
        jr      z,prepare_copied
        jr      nc,choose_blend
        ; and on into prepare_masked

; In:      B = the lines, DE = the stride
; Out:     IY = where to enter the unrolled lines
; Changes: AF, DE
; Takes:   about 125 T-states
prepare_masked::
        ld      a,e
        sub     b
        jr      nc,1$
        dec     d
1$:     sub     b
        jr      nc,2$
        dec     d
2$:     ld      e,a
        ld      (masked_gap + 1),de
        ld      a,#MAX_LINES
        sub     b
        add     a,a
        add     a,a
        add     a,a             ; MASKED_LINE
        ld      e,a
        ld      d,#0
        rl      d
        ld      iy,#masked_lines + 1    ; past the first line's POP
        add     iy,de
        ret

; The same for a copy, whose stride is below 256.
;
; Takes:   about 80 T-states
prepare_copied::
        ld      a,e
        sub     b
        ld      (copied_gap + 1),a
        ld      a,#MAX_LINES
        sub     b
        add     a,a             ; COPIED_LINE
        ld      e,a
        ld      iy,#copied_lines
        add     iy,de
        ret

choose_blend:
        dec     a
        ld      hl,#OP_OR_HL | OP_NOP << 8
        ld      c,#OP_XOR_L     ; a masked frame's ink is what it covers, less its paper
        dec     a               ; BLEND_OR
        jr      z,1$
        ld      l,#OP_XOR_HL
        dec     a               ; BLEND_XOR
        jr      z,1$
        ld      c,#OP_LD_A_L    ; its shape is all that it covers
        ld      l,#OP_OR_HL
        dec     a               ; BLEND_PAPER
        jr      nz,1$
        ld      h,#OP_XOR_HL
1$:     ld      (plain_operation),hl
        ld      (paired_operation),hl
        ld      a,c
        ld      (paired_choice),a
        ld      iy,#plain_line
        ld      a,(form)
        rrca                    ; MASKED_BIT
        jr      nc,2$
        ld      iy,#paired_line
2$:     ld      hl,#sweep_blended
        ld      (blitter + 1),hl
        ret

; Puts those columns of a frame that fall within the window into the tile.
;
; In:      A = the table, as a page of SHIFTS; B = where the first column falls, counted from the
;          window's left, which may be negative; C = how many there are
; Changes: AF, BC, DE, HL, AF'
; Takes:   about 170 T-states, 20 for each column that is passed over, and the blitter's
sweep:
        add     a,#>SHIFTS
        ex      af,af'
        ld      hl,(source)
        ld      a,(window_columns)
        bit     7,b
        jr      z,starts_within
        ld      de,(stride)
1$:     dec     c               ; it starts to the left of the window
        ret     m
        add     hl,de
        inc     b
        jr      nz,1$
        ld      d,a
        ld      a,(first_place)
        jr      count_columns
starts_within:
        sub     b
        ret     c
        ld      d,a
        ld      a,(tile_pitch)
        ld      e,a
        ld      a,(first_place)
        inc     b
        sub     e
1$:     add     a,e
        djnz    1$
count_columns:                  ; D = columns of room, C = columns of the frame, A = the first one's place
        ld      e,a
        ld      a,d
        cp      c
        jr      c,1$
        ld      a,c
1$:     or      a
        ret     z
        ld      d,#>TILE
        ex      af,af'
blitter:
        jp      0

; The three blitters.
;
; In:      A = the table's page, A' = how many columns, HL = the source, DE = the place in the tile,
;          IY as choose_sweep gives it
; Changes: AF, BC, DE, HL, AF'

; Takes:   50 T-states a byte, and 115 a column
sweep_masked::
        ld      (masked_table + 1),a
        ld      (true_stack + 1),sp
masked_column:
        ld      c,(hl)          ; BC holds the word below SP: see interrupt.s
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      sp,hl
masked_table:
        ld      h,#0
        jp      (iy)
masked_lines:
        .rept MAX_LINES
        pop     bc
        ld      l,c
        ld      a,(de)
        or      (hl)            ; all that it covers becomes ink,
        ld      l,b
        xor     (hl)            ; and some of that paper again
        ld      (de),a
        inc     e
        .endm
masked_gap:
        ld      hl,#0
        add     hl,sp
true_stack:
        ld      sp,#0
        ld      a,(line_gap)
        add     a,e
        ld      e,a
        ex      af,af'
        dec     a
        ret     z
        ex      af,af'
        jp      masked_column

; Takes:   16 T-states a byte, and 85 a column
sweep_copied::
        jp      (iy)
copied_lines:
        .rept MAX_LINES
        ldi
        .endm
copied_gap:
        ld      bc,#0
        add     hl,bc
        ld      a,(line_gap)
        add     a,e
        ld      e,a
        ex      af,af'
        dec     a
        ret     z
        ex      af,af'
        jp      (iy)

; Takes:   67 T-states a byte, or 88 with a mask, and 190 a column
sweep_blended:
        ld      (blended_table + 1),a
blended_column:
        push    hl
        ld      b,h
        ld      c,l
        ld      a,(lines)
        add     a,e
        ld      (plain_end + 1),a
        ld      (paired_end + 1),a
blended_table:
        ld      h,#0
        jp      (iy)
paired_line:
        ld      a,(bc)
        inc     bc
        ld      l,a
        ld      a,(bc)
        inc     bc
paired_choice:
        xor     l
        ld      l,a
        ld      a,(de)
paired_operation:
        or      (hl)
        nop
        ld      (de),a
        inc     e
        ld      a,e
paired_end:
        cp      #0
        jp      nz,paired_line
        jr      blended_column_done
plain_line:
        ld      a,(bc)
        inc     bc
        ld      l,a
        ld      a,(de)
plain_operation:
        or      (hl)
        nop
        ld      (de),a
        inc     e
        ld      a,e
plain_end:
        cp      #0
        jp      nz,plain_line
blended_column_done:
        ld      hl,#line_gap
        add     a,(hl)
        ld      e,a
        pop     hl
        ld      bc,(stride)
        add     hl,bc
        ex      af,af'
        dec     a
        ret     z
        ex      af,af'
        jr      blended_column
