; The twin of draw_sight_lines. Their hundreds of dashes are too many for the list of calls, so they
; go straight to the screen, a line after each arrow's turn. They neither grow nor march.
.include "field.inc"
.export _draw_sight_lines, _erase_sight_lines

CLEARANCE = 11
DASH      = 2
PITCH     = 5

.bss
_sight_lines_wanted: .res 1

.code

; void draw_sight_lines(void): pace.c decides when they show.
.proc _draw_sight_lines
    rts
.endproc

; void erase_sight_lines(void)
.proc _erase_sight_lines
    lda #0
    ldx #FIELD_HEIGHT
    jmp bp8_spoil_lines
.endproc

; Draws the dashes from an arrow to bp8_to_x and bp8_to_y.
; In:      X = its offset in `arrows`
; Takes:   about 900 cycles, and 85 for each pixel of the way
.proc draw_sight_line
    length = ptr2
    errors = ptr3               ; and ptr4: a word for each axis
    sizes = regsave             ; of the way, on each axis
    steps = regsave + 2         ; and its direction
    left = sreg                 ; pixels to go
    place = ptr1
    phase = tmp3                ; counts down through a dash and a gap
    hidden = tmp4               ; pixels before the first dash
    lda _sight_lines_wanted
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
    sty steps,x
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
    lda #PITCH
    sta phase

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
    bne :+
    lda #PITCH
    sta phase
:   dec hidden
    bne pixel
    inc hidden
    lda phase
    cmp #PITCH - DASH + 1
    bcc pixel

    lda bp8_from_y              ; the screen starts on a page, and has 8 lines on each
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
    and #7
    tax
    lda bp8_from_x
    lsr
    lsr
    lsr
    tay
    lda pixels,x
    ora (place),y
    sta (place),y
    jmp pixel
done:
    rts
.endproc

.rodata
pixels: .byte $80, $40, $20, $10, $08, $04, $02, $01
