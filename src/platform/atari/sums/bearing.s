; bp_atan2 for offsets of a byte, with the same tables and results.
.include "runtime.inc"
.import _bp8_logarithms, _bp8_angle_of_ratio

; As in small/tables.h.
RATIOS = 407
FIRST_CARRY = 16
SECOND_CARRY = 255

.zeropage
bp8_from_x:     .res 1
bp8_from_y:     .res 1
bp8_to_x:       .res 1
bp8_to_y:       .res 1

.code

; In:      bp8_from_x, bp8_from_y, bp8_to_x, bp8_to_y
; Out:     A = the angle from the one point to the other
; Changes: X, Y, tmp1, tmp2
; Takes:   about 85 cycles, or 125 if the points are within 16 pixels on either axis
.proc bp8_atan2
    DOWNWARD = 2                ; the bits of an octant; the lowest says that it is steep
    RIGHTWARD = 4
    octant = tmp1
    across = tmp2
    carries = tmp2
    ldy #RIGHTWARD | DOWNWARD
    sec
    lda bp8_to_x
    sbc bp8_from_x
    bcs :+
    eor #$FF
    adc #1
    ldy #DOWNWARD
    sec
:   sta across
    lda bp8_to_y
    sbc bp8_from_y
    bcs :+
    eor #$FF
    adc #1
    dey
    dey
:   ldx across
    cmp across
    bcc sorted
    beq sorted
    iny
    tax
    lda across
sorted:                         ; X = the longer side, A = the shorter
    sty octant
    tay
    cpy #FIRST_CARRY + 1
    bcc short
    lda _bp8_logarithms,x       ; here they differ by less than 256
    sbc _bp8_logarithms,y
    tay
near:
    lda _bp8_angle_of_ratio,y
turn:
    ldx octant
    eor reflections,x
    clc
    adc axes,x
    rts

short:
    tya
    beq turn
    lda _bp8_logarithms,x
    sec
    sbc _bp8_logarithms,y
    sta carries
    lda #0                      ; the high byte of that difference
    sbc #0
    cpx #FIRST_CARRY
    adc #0
    cpx #SECOND_CARRY
    adc #0
    cpy #FIRST_CARRY
    bcc :+
    sbc #1
:   ldy carries
    tax
    beq near
    lda #0
    dex
    bne turn
    cpy #<RATIOS
    bcs turn
    lda _bp8_angle_of_ratio + 256,y
    bcc turn
.endproc

.rodata
; An octant's angle is its axis plus or minus the table's. Inverting is negating, less 1.
reflections:    .byte 0, $FF, $FF, 0, $FF, 0, 0, $FF
axes:           .byte 128, 192 + 1, 128 + 1, 64, 0 + 1, 192, 0, 64 + 1
