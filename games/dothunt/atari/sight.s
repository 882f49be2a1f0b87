; The twin of draw_sight_lines. Their hundreds of dashes are too many for the list of calls, so they
; go straight to the screen, a line after each arrow's turn. They march by a pixel on each round.
.include "field.inc"
.export _draw_sight_lines, _erase_sight_lines, _sight_lines

CLEARANCE = 11
DASH      = 2
PITCH     = 5

; As in pace.c.
.enum Sights
    HIDDEN
    RESTING
    MARCHING
.endenum

place = ptr1

.zeropage
round_sights:   .res 1          ; sight_lines, when the round began. Only then are its places final

.bss
_sight_lines:   .res 1
march:          .res 1          ; from 0 to PITCH - 1

; The line in hand. Composing changes cc65's zero page, so these lie elsewhere.
length:         .res 2
errors:         .res 2 * 2      ; a word for each axis
sizes:          .res 2          ; of the way, on each axis,
steps:          .res 2          ; and its direction
left:           .res 2          ; pixels to go
phase:          .res 1          ; counts down, round and round; a dash begins at 0
hidden:         .res 1          ; pixels before the first dash

.code

; Readies the lines for a round of the arrows.
; Changes: A, X
; Takes:   18 to 35 cycles
.proc begin_sight_lines
    lda _sight_lines
    sta round_sights
    cmp #Sights::MARCHING
    bne _draw_sight_lines
    ldx march
    inx
    cpx #PITCH
    bne :+
    ldx #0
:   stx march
.endproc

; void draw_sight_lines(void): pace.c decides when they show.
_draw_sight_lines:
    rts

; void erase_sight_lines(void)
.proc _erase_sight_lines
    lda #0
    ldx #FIELD_HEIGHT
    jmp bp8_spoil_lines
.endproc

; Draws the dashes from an arrow to bp8_to_x and bp8_to_y.
; In:      X = its offset in `arrows`
; Takes:   about 900 cycles, and 90 for each pixel of the way, or 170 while they march
.proc draw_sight_line
    lda _sight_lines
    jeq done
    lda arrows + Mover::across,x
    sta bp8_from_x
    lda arrows + Mover::down,x
    sta bp8_from_y
    ldx #1
axis:
    ldy #1
    lda bp8_to_x,x
    sec
    sbc bp8_from_x,x
    bcs :+
    eor #$FF
    adc #1
    ldy #$FF
:   sta sizes,x
    tya
    sta steps,x
    dex
    bpl axis

    ; The length is the least L whose square, plus L, reaches the sum of the sides' squares.
    lda sizes
    ldx sizes + 1
    cmp sizes + 1
    bcs :+
    txa
    ldx sizes
:   sta length
    stx factor
    lda #0
    sta length + 1
    sta factor + 1
    txa
    jsr multiply
    ldy #1
shorter:                        ; takes Y times the length from what is still to reach
    lda product
    sec
    sbc length
    sta product
    lda product + 1
    sbc length + 1
    sta product + 1
    bcc measured
    ora product
    beq measured
    dey
    bne shorter
    ldy #2
    inc length
    bne shorter
    inc length + 1
    bne shorter
measured:
    lda length
    sec
    sbc #CLEARANCE + 1
    sta left
    lda length + 1
    sbc #0
    sta left + 1
    jcc done

    ldx #2                      ; each axis steps when its share of the way passes a whole pixel
:   lda length
    sbc #1
    sta errors,x
    lda length + 1
    sbc #0
    sta errors + 1,x
    dex
    dex
    bpl :-
    lda #CLEARANCE
    sta hidden
    ldx march
    stx phase

pixel:
    lda left
    bne :+
    dec left + 1
    jmi done
:   dec left
    .repeat 2, which
    lda errors + 2 * which
    sec
    sbc sizes + which
    bcs :+
    dec errors + 2 * which + 1
    bpl :+
    adc length
    tay
    lda errors + 2 * which + 1
    adc length + 1
    sta errors + 2 * which + 1
    lda bp8_from_x + which
    clc
    adc steps + which
    sta bp8_from_x + which
    tya
:   sta errors + 2 * which
    .endrepeat
    dec phase
    bpl :+
    lda #PITCH - 1
    sta phase
:   dec hidden
    jne pixel
    inc hidden
    ldx phase
    beq dash
    dex
    beq vacated
    cpx #PITCH - DASH
    jcc pixel
dash:
    jsr find_place
    ora (place),y
    sta (place),y
    jmp pixel

vacated:                        ; the dash has left this pixel, which gets what the picture has
    lda round_sights
    cmp #Sights::MARCHING
    bne :+
    lda bp8_from_x
    lsr
    lsr
    lsr
    tax
    ldy bp8_from_y
    jsr bp8_composed_byte
    sta tmp1
    jsr find_place
    sta tmp2
    lda tmp1
    eor (place),y
    and tmp2
    eor (place),y
    sta (place),y
:   jmp pixel
done:
    rts
.endproc

; The screen starts on a page, and has 8 lines on each.
; In:      bp8_from_x, bp8_from_y
; Out:     `place` and Y = the pixel's byte, A = its bit
; Takes:   65 cycles
.proc find_place
    lda bp8_from_y
    lsr
    lsr
    lsr
    clc
    adc #>bp8_screen
    sta place + 1
    lda bp8_from_y
    .repeat 5
    asl
    .endrepeat
    sta place
    lda bp8_from_x
.endproc

; In:      A = an x
; Out:     Y = its column, A = its bit
; Changes: X
; Takes:   26 cycles
.proc find_pixel
    tay
    and #7
    tax
    tya
    lsr
    lsr
    lsr
    tay
    lda pixels,x
    rts
.endproc

.rodata
pixels: .byte $80, $40, $20, $10, $08, $04, $02, $01
