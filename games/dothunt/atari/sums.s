; Products and sines. Two bytes are multiplied by a table: a × b = (a + b)²/4 - (a - b)²/4.
.include "field.inc"
.import _bp8_quarter_sine

.segment "ALIGNED"
squares_low:    .res 512        ; n²/4, rounded down
squares_high:   .res 512

; Multiplies A by the byte at `other`.
; Out:     A = the high byte, and `low` has the low one; carry set
; Takes:   about 44 cycles
.macro multiply_bytes other, low
    .local apart, sum_low, sum_high
    sta sum_low + 1
    sta sum_high + 1
    sec
    sbc other
    bcs apart
    eor #$FF
    adc #1
    sec
apart:
    tax
    ldy other
sum_low:
    lda squares_low,y
    sbc squares_low,x
    sta low
sum_high:
    lda squares_high,y
    sbc squares_high,x
.endmacro

.code

; Each entry is the last plus n/2.
; Takes:   about 20,000 cycles
.proc make_squares
    square = ptr1
    ldx #0
    stx square
    stx square + 1
lower:
    txa
    lsr
    advance square
    sta squares_low,x
    lda square + 1
    sta squares_high,x
    inx
    bne lower
upper:
    txa
    sec
    ror
    advance square
    sta squares_low + 256,x
    lda square + 1
    sta squares_high + 256,x
    inx
    bne upper
    rts
.endproc

; product = A × factor
; Takes:   about 115 cycles
.proc multiply
    pha
    multiply_bytes factor + 1, product + 1
    sta product + 2
    pla
    multiply_bytes factor, product
    clc
    adc product + 1
    sta product + 1
    bcc :+
    inc product + 2
:   rts
.endproc

; path.c's fine_sine, doubled: a straight line between two of bp_sin's values. Its division rounds
; towards zero, which here comes to moving no further than the exact line from the first value.
; In:      A and Y = the turn's high and low byte
; Out:     factor = its size, sign
; Takes:   about 150 cycles
.proc fine_sine
    fraction = product + 2
    entry = factor + 1
    part = product              ; of the rise after the entry
    sty fraction
    sta sign
    asl                         ; twice the place in the half turn
    bpl :+
    eor #$FE
:   sta entry
    tay
    sec
    lda _bp8_quarter_sine + 2,y
    sbc _bp8_quarter_sine,y
    tax
    lda _bp8_quarter_sine + 3,y
    sbc _bp8_quarter_sine + 1,y
    sta part + 1                ; 0 or 1
    txa
    multiply_bytes fraction, part
    lsr part + 1
    bcc :+
    clc
    adc fraction
    rol part + 1
:   ldy entry
    bit sign
    bvs falling
    adc _bp8_quarter_sine,y
    sta factor
    lda part + 1
    adc _bp8_quarter_sine + 1,y
    bcc double
falling:
    eor #$FF
    sec
    adc _bp8_quarter_sine + 2,y
    sta factor
    lda _bp8_quarter_sine + 3,y
    sbc part + 1
double:
    asl factor
    rol
    sta factor + 1
    rts
.endproc
