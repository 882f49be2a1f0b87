; The twin of rules/path.c: reads an item's records, and works out the same place as that does.
; records.h describes them.
.include "field.inc"

RUN_SIZE = 6

sum = ptr3                      ; three bytes, with 15 binary places

.zeropage
records:    .res 2              ; the next to read,
shape:      .res 1              ; and the first byte of the last

.code

; Reads the next item's records.
; Out:     shape; carry clear if it is free or waiting, or else its place in bp8_from_x and _y
; Takes:   45 cycles for a free item, 80 for one that waits, 150 for an echo, about 500 for a sine
;          or straight lines, 1,100 for a circle or a sway, and up to 750 more with a CLOCK
.proc follow
    ldx time
    ldy #0
    lda (records),y
    sta shape
    and #KIND
    beq free
    tay
    lda times + Time::waits,x
    bne waiting
read:
    lda readers_high - 1,y
    pha
    lda readers_low - 1,y
    pha
    rts

waiting:
    cpy #Record::CLOCK
    beq read
    jsr pass_record
    cpy #Record::LATER
    beq follow
    clc
    rts
free:
    lda #2
    advance records
    clc
    rts

clock:
    jsr read_clock
    jmp follow

later:
    jsr add_time
    lda #.sizeof(Later)
    advance records
    jmp follow

circle:
    jsr know_cosine
    jsr know_sine
    jsr clear_sum
    lda #Time::cosine
    jsr add_across
    lda shape
    eor #SECOND_SIGN
    sta shape
    lda #Time::sine
    jsr add_down
    lda shape
    eor #SECOND_SIGN
    sta shape
    jsr round
    sta times + Time::offset,x
    lda #Time::sine
    jsr add_across
    lda #Time::cosine
    jsr add_down
    jsr round
    sta times + Time::offset + 1,x
    lda #5
    bne offset_found

sine:
    jsr swing
    lda #5
    bne offset_found

sway:
    jsr swing
    jsr add_sway
    lda #12
    bne offset_found

echo:
    lda shape
    and #FIRST_SIGN
    beq :+
    ldy times + Time::offset,x  ; a quarter turn
    lda #0
    sec
    sbc times + Time::offset + 1,x
    sta times + Time::offset,x
    tya
    sta times + Time::offset + 1,x
:   lda shape
    and #SECOND_SIGN
    beq :+
    .repeat 2, axis             ; and a half
    lda #0
    sec
    sbc times + Time::offset + axis,x
    sta times + Time::offset + axis,x
    .endrepeat
:   lda #3

offset_found:                   ; A = the record's size
    sta tmp1
    .macro place axis, size
    ldy #1 + axis
    lda (records),y
    clc
    adc times + Time::offset + axis,x
    cmp #MARGIN
    bcs :+
    lda #MARGIN
:   cmp #size - MARGIN
    bcc :+
    lda #size - MARGIN
:   sta bp8_from_x + axis
    .endmacro
    place 0, FIELD_WIDTH
    place 1, FIELD_HEIGHT
    lda tmp1
    advance records
    sec
    rts

lines:
    lda #3
    jsr follow_runs
    sta bp8_from_x
    ldy #1
    lda (records),y
    clc
    adc #3
    jsr follow_runs
    sta bp8_from_y
    ldy #Record::LINES
    jsr pass_record
    sec
    rts

.rodata
.define READERS echo - 1, circle - 1, sine - 1, sway - 1, lines - 1, clock - 1, later - 1
readers_low:    .lobytes READERS
readers_high:   .hibytes READERS
.code
.endproc

; Moves `records` on.
; In:      Y = its kind
; Out:     Y = the same, but for LINES
; Changes: A
; Takes:   25 cycles, or 45 for LINES
.proc pass_record
    lda sizes,y
    cpy #Record::LINES
    bne :+
    ldy #1
    clc
    adc (records),y
    iny
    adc (records),y
:   advance records
    rts
.endproc

; These two work out the turn's cosine and sine, unless that is done.
; In:      X = time
; Changes: A, Y
know_cosine:
    lda times + Time::known,x
    bmi known
    ora #$80
    sta times + Time::known,x
    lda times + Time::turn + 1,x
    clc
    adc #64
    ldy #Time::cosine
    bne keep_sine
know_sine:
    lda times + Time::known,x
    asl
    bmi known
    ror
    ora #$40
    sta times + Time::known,x
    lda times + Time::turn + 1,x
    ldy #Time::sine
keep_sine:
    sty sreg
    ldy times + Time::turn,x
    jsr fine_sine
    lda time
    clc
    adc sreg
    tax
    lda factor
    sta times,x
    lda factor + 1
    sta times + 1,x
    lda sign
    sta times + 2,x
    ldx time
known:
    rts

; These two add one axis of the record's offset, times the time's cosine or sine, to the sum.
; In:      A = Time::cosine or Time::sine
; Out:     X = time
add_across:
    ldy #3
    bne :+
add_down:
    ldy #4
:   clc
    adc time
    tax
    lda (records),y
    beq added
    lda times,x
    sta factor
    lda times + 1,x
    sta factor + 1
    lda times + 2,x

; The same for `factor`, with the sign in A and Y = 3 or 4 for the axis.
add_axis:
    sta sign
    lda shape
    and axis_signs - 3,y
    beq :+
    lda sign
    eor #$80
    sta sign
:   lda (records),y
    jsr multiply

; Adds the product, with its sign, to the sum.
; Out:     X = time
add_product:
    bit sign
    bmi :+
    clc
    .repeat 3, byte
    lda sum + byte
    adc product + byte
    sta sum + byte
    .endrepeat
added:
    ldx time
    rts
:   sec
    .repeat 3, byte
    lda sum + byte
    sbc product + byte
    sta sum + byte
    .endrepeat
    ldx time
    rts

; Takes the sum's nearest whole number, away from zero at a half, and clears the sum.
; Out:     A, modulo 256
; Changes: Y
; Takes:   about 45 cycles
round:
    lda sum + 2
    asl                         ; a negative sum gets a half less the least place
    lda sum
    bcs :+
    sec
    bcs :++
:   cmp #1
:   lda sum + 1
    adc #$3F
    tay
    lda sum + 2
    adc #0
    cpy #$80
    rol
clear_sum:
    ldy #0
    sty sum
    sty sum + 1
    sty sum + 2
    rts

; Sets the offset to the record's, times (1 - cosine) / 2.
; In:      X = time
; Takes:   about 330 cycles, and 300 for each axis that moves
.proc swing
    jsr know_cosine
    lda times + Time::cosine + 1,x
    lsr
    sta factor + 1
    lda times + Time::cosine,x
    ror
    sta factor
    lda times + Time::cosine + 2,x
    bmi :+
    sec
    lda #0
    sbc factor
    sta factor
    lda #0
    sbc factor + 1
    sta factor + 1
:   lda factor + 1
    clc
    adc #$40
    sta factor + 1
    jsr clear_sum
    .repeat 2, axis
    ldy #3 + axis
    lda (records),y
    beq :+
    lda #0
    jsr add_axis
    jsr round
:   sta times + Time::offset + axis,x
    .endrepeat
    rts
.endproc

; Adds a SWAY's part to the offset.
; In:      X = time
; Takes:   about 800 cycles
.proc add_sway
    lda times + Time::turn,x
    sta factor
    lda times + Time::turn + 1,x
    sta factor + 1
    ldy #5
    lda (records),y
    jsr multiply
    lda product + 1
    ldy product
    jsr fine_sine
    lda sign
    sta sreg
    ldy #6
    jsr axis
    inc time                    ; for the second byte of the offset
    ldy #9
    jsr axis
    dec time
    ldx time
    rts

axis:                           ; the product's low bytes do not count, but for their carries
    sty sreg + 1
    lda #0
    sta product + 1
    sta product + 2
    lda (records),y
    jsr multiply_on
    inc sreg + 1
    ldy sreg + 1
    lda (records),y
    jsr multiply_on
    ldy sreg + 1
    iny
    lda (records),y
    pha
    and #$7F
    jsr multiply_on
    pla
    eor sreg
    sta sign
    jsr add_product
    jsr round
    clc
    adc times + Time::offset,x
    sta times + Time::offset,x
    rts
.endproc

; product = A × factor + product / 256
; Takes:   about 175 cycles, or 25 if A is 0
.proc multiply_on
    ldx product + 1
    ldy product + 2
    cmp #0
    bne :+
    stx product
    sty product + 1
    sta product + 2
    rts
:   stx ptr2
    sty ptr2 + 1
    jsr multiply
    clc
    .repeat 2, byte
    lda product + byte
    adc ptr2 + byte
    sta product + byte
    .endrepeat
    bcc :+
    inc product + 2
:   rts
.endproc

; In:      A = the offset in the record of one axis's runs
; Out:     A = the value at the time's step
; Takes:   about 330 cycles
.proc follow_runs
    rest = sreg
    tay
    ldx time
    lda times + Time::step + 1,x
    sta rest + 1
    lda times + Time::step,x
run:
    sta rest
    sec
    sbc (records),y
    bcs :+
    dec rest + 1
    bmi found
:   pha
    tya
    clc
    adc #RUN_SIZE
    tay
    pla
    jmp run
found:
    .repeat 2, byte
    iny
    lda (records),y
    sta factor + byte
    .endrepeat
    .repeat 3, byte
    iny
    lda (records),y
    sta sum + byte
    .endrepeat
    sta sign
    lda factor
    ora factor + 1
    beq :+
    lda rest
    jsr multiply
    jsr add_product
:   lda sum + 1
    asl
    lda sum + 2
    rol
    rts
.endproc

.rodata
axis_signs: .byte FIRST_SIGN, SECOND_SIGN
sizes:      .byte 2, 3, 5, 5, 12, 3, .sizeof(Clock), .sizeof(Later)
