; Text. A line is recorded in runs of a few characters, and a change redraws only the characters
; from the first to the last that differ.
        .module glyphs
        .include "layout.inc"

; A run's arguments.
RUN_X           = 0
RUN_Y           = 2
RUN_GLYPHS      = 4
RUN_BLEND       = 6
RUN_COUNT       = 7
RUN_TEXT        = 8
MAX_RUN         = MAX_ARGUMENTS - RUN_TEXT

NEW_LINE        = 10
FIRST_GLYPH     = 32            ; the space
NO_GLYPH        = FIRST_GLYPH - 1

        .area _DATA
run:            .ds MAX_ARGUMENTS
margin:         .ds 2
change:         .ds RUN_TEXT    ; the part of a run that differs
glyph:          .ds 9           ; the arguments of bp8_blend_sprite

        .area _DRAW

; void bp_zx_draw_glyphs(int x, int y, const bp_sprite *glyphs, uint8_t blend, const char *text)
;
; Changes: all but IX
; Takes:   350 T-states, 90 a character, and for each run 250 and those of submit
_bp_zx_draw_glyphs::
        ld      hl,#2
        add     hl,sp
        ld      de,#run
        ld      bc,#RUN_COUNT
        ldir
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        pop     bc
        ld      sp,hl
        push    bc
        push    ix
        ld      hl,(run + RUN_X)
        ld      (margin),hl
next_run:                       ; DE = the text
        ld      hl,#run + RUN_TEXT
        ld      b,#MAX_RUN
next_character:
        ld      a,(de)
        add     a,#0x80
        cp      #0x80 + FIRST_GLYPH
        ld      a,(de)
        jr      c,unusual
add_to_run:
        inc     de
        ld      (hl),a
        inc     hl
        djnz    next_character
        jr      run_is_whole
unusual:
        or      a
        jr      z,run_is_whole
        cp      #NEW_LINE
        jr      z,run_is_whole
        add     a,#0x40         ; a character of UTF-8 takes one blank, however many bytes it has
        cp      #0xC0
        ld      a,#NO_GLYPH
        jr      c,add_to_run
        inc     de
        jr      next_character

run_is_whole:
        ld      a,#MAX_RUN
        sub     b
        jr      z,run_done
        push    de
        ld      (run + RUN_COUNT),a
        call    submit_run
        ld      ix,#run
        call    move_past_run
        pop     de
run_done:
        ld      a,(de)
        or      a
        jr      z,text_done
        cp      #NEW_LINE
        jr      nz,next_run
        inc     de
        ld      hl,(margin)
        ld      (run + RUN_X),hl
        ld      ix,(run + RUN_GLYPHS)
        ld      c,SPRITE_HEIGHT(ix)
        ld      b,#0
        ld      hl,(run + RUN_Y)
        add     hl,bc
        ld      (run + RUN_Y),hl
        jr      next_run
text_done:
        pop     ix
        ret

; If the slot that is expected has a run of the same place and length, this one takes it over.
;
; Changes: all
; Takes:   500 T-states and 70 a character, and 2,000 more if any differ; or else those of submit
submit_run:
        ld      hl,(link)
        follow_link
        ld      c,a
        move    SLOT_BOTTOM, SLOT_PAINTER
        ld      a,#<paint_run
        cp      (hl)
        jr      nz,is_unexpected
        inc     l
        ld      a,#>paint_run
        ld      de,#run
        ld      b,#RUN_TEXT + 1
1$:     cp      (hl)
        jr      nz,is_unexpected
        ld      a,(de)
        inc     de
        inc     l
        djnz    1$
        dec     de
        push    hl
        ld      l,c
        dec     l
        dec     l               ; SLOT_NEXT
        ld      (link),hl
        pop     hl

        exx
        ld      c,#0            ; B = the first that differs, C = the one after the last
        ld      d,c             ; D counts them
        exx
        ld      a,(run + RUN_COUNT)
        ld      b,a
2$:     ld      a,(de)
        cp      (hl)
        ld      (hl),a
        exx
        jr      z,4$
        inc     c
        dec     c
        jr      nz,3$
        ld      b,d
3$:     ld      c,d
        inc     c
4$:     inc     d
        exx
        inc     de
        inc     l
        djnz    2$
        exx
        ld      a,c
        or      a
        ret     z

        push    bc
        ld      hl,#run
        ld      de,#change
        ld      bc,#RUN_TEXT
        ldir
        pop     bc
        ld      ix,#change
        ld      RUN_COUNT(ix),b
        call    move_past_run
        ld      a,c
        sub     b
        ld      RUN_COUNT(ix),a
        ld      hl,#change
        ld      iy,#measure_run
        call    measure
        jp      add_dirty

is_unexpected:
        ld      a,(run + RUN_COUNT)
        add     a,#RUN_TEXT
        ld      b,a
        ld      hl,#run
        ld      de,#paint_run
        ld      iy,#measure_run
        jp      submit

; Adds a run's width to its x.
;
; In:      IX = the run
; Changes: AF, DE, HL, IY
; Takes:   about 420 T-states
move_past_run:
        call    width_of_run
        ld      e,RUN_X(ix)
        ld      d,RUN_X + 1(ix)
        add     hl,de
        ld      RUN_X(ix),l
        ld      RUN_X + 1(ix),h
        ret

; In:      IX = a run
; Out:     HL = its width, IY = its glyphs
; Changes: AF, DE
; Takes:   about 310 T-states
width_of_run:
        ld      e,RUN_GLYPHS(ix)
        ld      d,RUN_GLYPHS + 1(ix)
        push    de
        pop     iy
        ld      hl,#0
        ld      d,h
        ld      e,SPRITE_WIDTH(iy)
        ld      a,RUN_COUNT(ix)
        jp      add_product

measure_run:
        push    hl
        pop     ix
        call    width_of_run
        ex      de,hl
        ld      l,RUN_X(ix)
        ld      h,RUN_X + 1(ix)
        call    cells_of_span
        push    de
        ld      l,RUN_Y(ix)
        ld      h,RUN_Y + 1(ix)
        ld      e,SPRITE_HEIGHT(iy)
        ld      d,#0
        call    cells_of_span
        ld      b,d
        ld      c,e
        pop     de
        ld      a,#PIXELS
        ret

; Paints those of a run's glyphs that are near the window.
;
; In:      HL = the arguments
; Changes: all
; Takes:   450 T-states, 130 for a glyph that is passed over, and about 1,800 for one that is painted
paint_run:
        ld      a,(plane)
        dec     a               ; PIXELS
        ret     nz
        ld      de,#glyph
        ld      bc,#4
        ldir
        inc     de
        inc     de
        ld      c,#3
        ldir
        ld      b,(hl)
        ld      iy,(glyph + 6)
        ld      c,SPRITE_WIDTH(iy)
        ld      a,SPRITE_FRAMES(iy)
        dec     a
        ld      (last_frame + 1),a
        push    bc
        push    hl
        call    choose_painter
        ld      (glyph_painter + 1),hl
        pop     hl
        pop     bc
        ret     nc
next_glyph:
        inc     hl
        push    hl
        ld      a,(hl)
        ld      hl,(glyph)
        ld      de,(window_x)
        or      a
        sbc     hl,de
        jp      p,1$
        ld      e,c             ; it begins to the left of the window
        add     hl,de
        jr      nc,glyph_done
        jr      2$
1$:     ld      e,a
        inc     h
        dec     h
        jr      nz,beyond_window
        ld      a,l
        rrca
        rrca
        rrca
        and     #COLUMNS - 1
        ld      hl,#window_columns
        cp      (hl)
        jr      nc,beyond_window
        ld      a,e
2$:     sub     #FIRST_GLYPH
        push    bc
glyph_painter:
        call    0
        pop     bc
glyph_done:
        ld      hl,(glyph)
        ld      e,c
        ld      d,#0
        add     hl,de
        ld      (glyph),hl
        pop     hl
        djnz    next_glyph
        ret
beyond_window:
        pop     hl
        ret

; The glyphs of a strip are all alike, so their lines are fitted to the window only once.
;
; Out:     carry if there may be anything to paint; HL = the painter of a glyph, which takes its frame in A
; Changes: all
; Takes:   about 1,300 T-states
choose_painter:
        ld      a,(glyph + CALL_BLEND)
        ld      (blend),a
        ld      hl,#0
        ld      (glyph + CALL_FRAME),hl
        ld      hl,#glyph
        call    find_frame
        ret     nc
        ld      hl,#paint_any_glyph
        ld      a,(form)
        bit     STRIP_BIT,a
        ret     z
        call    prepare_blit
        ld      hl,#paint_from_strip
        ret

paint_any_glyph:
        ld      (glyph + CALL_FRAME),a
        ld      hl,#glyph
        jp      paint_blended

paint_from_strip:
        ld      (frame_number),a
        ld      b,a
last_frame:
        ld      a,#0
        cp      b
        ret     c
        ld      hl,(glyph + CALL_X)
        ld      (frame_x),hl
        jp      blit_columns
