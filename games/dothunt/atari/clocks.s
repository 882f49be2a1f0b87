; Works out how far the items are along their paths, from the records CLOCK and LATER. All of these
; take `time` in X, and keep it there.
.include "field.inc"

age    = ptr1
period = ptr3

.zeropage
time:           .res 1          ; the offset in `times` of the one in use

.bss
times:          .res 2 * .sizeof(Time)

.code

; Reads a CLOCK, and moves `records` on.
; Takes:   about 100 cycles, and set_time's time unless it waits
.proc read_clock
    move field + Field::age, age
    ldy #Clock::dot
    lda (records),y
    beq aged
    cmp field + Field::live
    beq waiting
    bcs since
waiting:
    ldy is_placing              ; its items have to be placed once
    beq known
    bne aged
since:
    asl
    tay
    sec
    .repeat 2, byte
    lda age + byte
    sbc field + Field::live_since - 2 + byte,y
    sta age + byte
    .endrepeat
aged:
    ldy #Clock::phase
    lda (records),y
    clc
    adc age
    pha
    iny
    lda (records),y
    adc age + 1
    sta age + 1
    pla
    tay
    lda age + 1
    jsr set_time
    lda #0
known:
    sta times + Time::waits,x
    lda #.sizeof(Clock)
    advance records
    rts
.endproc

; Sets the time to so many ticks of the CLOCK at `records`.
; In:      A and Y = their high and low byte
; Takes:   about 170 cycles, and find_turn's time unless LINES come next
.proc set_time
    sty age
    sta age + 1
    .repeat 2, byte
    ldy #Clock::period + byte
    lda (records),y
    sta period + byte
    sta times + Time::period + byte,x
    .endrepeat

    ldy #0                      ; age modulo the period, by its doublings
:   lda period + 1
    bmi halve
    cmp age + 1
    beq double
    bcs halve
double:
    asl period
    rol period + 1
    iny
    bne :-
halve:
    lda age
    sec
    sbc period
    sta tmp1
    lda age + 1
    sbc period + 1
    bcc :+
    sta age + 1
    lda tmp1
    sta age
:   lsr period + 1
    ror period
    dey
    bpl halve

    ldy #Clock::head
    lda (records),y
    and #FIRST_SIGN             ; it runs backwards
    beq stepped
    lda age
    ora age + 1
    beq stepped
    sec
    .repeat 2, byte
    lda times + Time::period + byte,x
    sbc age + byte
    sta age + byte
    .endrepeat
stepped:
    lda age
    sta times + Time::step,x
    lda age + 1
    sta times + Time::step + 1,x
    ldy #.sizeof(Clock)
    lda (records),y
    and #KIND
    cmp #Record::LINES
    bne find_turn
    rts
.endproc

; Divides the step, which is in `age` too, by the period.
; Takes:   about 480 cycles
.proc find_turn
    rest = age                  ; its high byte stays in A
    turn = ptr4
    lda times + Time::period,x
    sta period
    lda times + Time::period + 1,x
    sta period + 1
    lda #1                      ; this falls out after the last of the 16 places
    sta turn
    lda #0
    sta turn + 1
    sta times + Time::known,x
    lda rest + 1
place:
    asl rest
    rol
    cmp period + 1
    bcc digit
    bne subtract
    ldy rest
    cpy period
    bcc digit
subtract:
    tay
    lda rest
    sbc period
    sta rest
    tya
    sbc period + 1
digit:
    rol turn
    rol turn + 1
    bcc place
    sta times + Time::remainder + 1,x
    lda rest
    sta times + Time::remainder,x
    lda turn
    sta times + Time::turn,x
    lda turn + 1
    sta times + Time::turn + 1,x
    rts
.endproc

; Adds the LATER at `records` to the turn.
; Takes:   about 105 cycles
.proc add_time
    clc
    .repeat 2, byte
    ldy #Later::remainder + byte
    lda (records),y
    adc times + Time::remainder + byte,x
    sta times + Time::remainder + byte,x
    .endrepeat
    lda times + Time::remainder,x
    sec
    sbc times + Time::period,x
    tay
    lda times + Time::remainder + 1,x
    sbc times + Time::period + 1,x
    bcc :+
    sta times + Time::remainder + 1,x
    tya
    sta times + Time::remainder,x
:   .repeat 2, byte
    ldy #Later::turn + byte
    lda (records),y
    adc times + Time::turn + byte,x
    sta times + Time::turn + byte,x
    .endrepeat
    lda #0
    sta times + Time::known,x
    rts
.endproc

; Adds a tick to the step, which is all that LINES need.
; Takes:   about 27 cycles
.proc next_step
    inc times + Time::step,x
    bne :+
    inc times + Time::step + 1,x
:   lda times + Time::step,x
    cmp times + Time::period,x
    bne done
    lda times + Time::step + 1,x
    eor times + Time::period + 1,x
    bne done
    sta times + Time::step,x
    sta times + Time::step + 1,x
done:
    rts
.endproc
