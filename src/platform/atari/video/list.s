; The list of a picture's calls. Each call is compared with the one that had its number in the last
; picture, and takes its place. Where they differ, both of their boxes are spoilt.
;
; Call 0 is the cleared screen. A call that needs more than a Call holds, as text does, keeps a
; payload in a pool that is compared and overwritten in the same way.
.include "runtime.inc"
.export _bp8_clear, _bp8_begin_part, _bp8_end_part

.zeropage
call:           .tag Call
bp8_next_call:  .res 1
next_payload:   .res 2

.bss
calls:          .res MAX_CALLS * .sizeof(Call)
last_count:     .res 1          ; of calls, in the last picture
payloads:       .res TEXT_ROOM
payload_differs: .res 1         ; or has overflowed, with bit 7
open_part:      .res 1
patterned_call: .res 1          ; the backdrop of which copy_pattern has a copy, or 0

; The colours of the alarm: red and yellow.
TOO_MANY_CALLS = $34
TOO_MUCH_TEXT  = $EC

; A part's mark is a call that is nowhere. Its other members hold these.
PART_PAYLOAD = Call::data       ; where its payloads begin
PART_KEY     = Call::line       ; and `column`
PART_CALLER  = Call::left_mask  ; and `right_mask`: the address that tells it from other parts
PART_END     = Call::left       ; the number of the call after it
PART_PAYLOAD_END = Call::right  ; and `look`

.code

; Starts the list again, with a screen of paper.
.proc begin_picture
    jsr reset_clip
    lda #0
    beq restart
.endproc

; void bp8_clear(uint8_t colour)
; Takes:   about 150 cycles
_bp8_clear:
    pha
    jsr hide_players
    pla
restart:
    and #1
    ora #OPAQUE
    clc
    adc #Kind::PAPER_BOX
    sta background
    lda #1
    sta bp8_next_call
    ldax payloads
    stax next_payload
    rts

.bss
background:     .res 1          ; the kind that call 0 is to have
.code

; Drops the calls that the last picture had beyond this one's, and records the background.
; Takes:   40 cycles, and about 150 for each that is dropped
.proc end_picture
    ldx bp8_next_call
drop:
    cpx last_count
    bcs dropped
    jsr forget_call
    lda #0
    sta call_bottoms,x
    lda #NOWHERE
    sta call_tops,x
    sta call_kinds,x
    inx
    bne drop
dropped:
    lda bp8_next_call
    sta last_count
    lda background
    cmp call_kinds
    beq done
    sta call_kinds
    lda #$FF
    sta call_left_masks
    sta call_right_masks
    lda #COLUMNS
    sta call_rights
    lda #HEIGHT
    sta call_bottoms
    ldx #0
    jmp spoil_call
done:
    rts
.endproc

; Records a call that shows nothing, so that the calls after it keep their numbers.
record_nothing:
    lda #NOWHERE
    sta call + Call::top
    sta call + Call::kind

; Records `call`. One that does not fit in the list is left out, and raises the alarm.
; Out:     carry set if the picture changed, and then X = the call's number
; Takes:   135 cycles if it is as before; else up to 500
.proc record
    ldx bp8_next_call
    cpx #MAX_CALLS
    bcc fits
    lda #TOO_MANY_CALLS
    sta alarm
    clc
    rts
fits:
    inc bp8_next_call
    .repeat .sizeof(Call), member
    lda call + member
    cmp calls + MAX_CALLS * member,x
    bne replace_call
    .endrepeat
    clc
    rts
.endproc

; Puts `call` in the place of call X, and spoils both.
; Out:     carry set
; Changes: A, Y
replace_call:
    jsr forget_call
    jsr keep_call
    jsr spoil_call
    sec
    rts

; In:      X = the number of a call that is about to be overwritten
; Changes: A, Y
.proc forget_call
    cpx patterned_call
    bne :+
    lda #0
    sta patterned_call
:   jmp spoil_call
.endproc

; Copies `call` to call X.
; Changes: A
; Takes:   108 cycles
.proc keep_call
    .repeat .sizeof(Call), member
    lda call + member
    sta calls + MAX_CALLS * member,x
    .endrepeat
    rts
.endproc

; Copies call X to `call`.
; Changes: A
; Takes:   96 cycles
.proc fetch_call
    .repeat .sizeof(Call), member
    lda calls + MAX_CALLS * member,x
    sta call + member
    .endrepeat
    rts
.endproc

; Makes `call` one with a payload, which is empty so far.
; Changes: A
.proc begin_payload
    move next_payload, call + Call::data
    lda #Kind::PAYLOAD
    sta call + Call::kind
    lda #0
    sta call + Call::line
    sta call + Call::column
    sta call + Call::look
    sta payload_differs
    rts
.endproc

; Adds bytes to the payload.
; In:      A and X = their address, Y = their number, from 1
; Takes:   60 cycles, and 19 for each byte, or 31 if it differs
.proc add_payload
    stax ptr1
    move next_payload, ptr2
    tya
    advance next_payload
    lda #<(payloads + TEXT_ROOM)
    cmp next_payload
    lda #>(payloads + TEXT_ROOM)
    sbc next_payload + 1
    bcs byte
    lda #TOO_MUCH_TEXT
    sta alarm
    lda #$80
    sta payload_differs
    rts
byte:
    dey
    lda (ptr1),y
    cmp (ptr2),y
    beq :+
    sta (ptr2),y
    lda #1
    sta payload_differs
:   tya
    bne byte
    rts
.endproc

; Records `call`, whose payload is complete.
; Out:     as for record
.proc record_payload
    lda payload_differs
    jmi record_nothing
    jeq record
    ldx bp8_next_call
    cpx #MAX_CALLS
    jcs record
    inc bp8_next_call
    jmp replace_call
.endproc

; bool bp8_begin_part(unsigned key)
; Takes:   150 cycles for a part that is kept
.proc _bp8_begin_part
    stax call + PART_KEY
    tsx
    lda $0101,x
    sta call + PART_CALLER
    lda $0102,x
    sta call + PART_CALLER + 1
    move next_payload, call + PART_PAYLOAD
    lda #Kind::PART
    sta call + Call::kind
    ldx bp8_next_call
    stx open_part
    cpx #MAX_CALLS
    bcs run
    .repeat Call::top, member
    lda call + member
    cmp calls + MAX_CALLS * member,x
    bne differs
    .endrepeat
    lda calls + MAX_CALLS * PART_END,x
    sta bp8_next_call
    lda calls + MAX_CALLS * PART_PAYLOAD_END,x
    sta next_payload
    lda calls + MAX_CALLS * (PART_PAYLOAD_END + 1),x
    sta next_payload + 1
    ldax 0
    rts
differs:
    lda #NOWHERE
    sta call + Call::top
    inc bp8_next_call
    jsr replace_call
run:
    ldax 1
    rts
.endproc

; void bp8_end_part(void)
.proc _bp8_end_part
    ldx open_part
    cpx #MAX_CALLS
    bcs done
    lda bp8_next_call
    sta calls + MAX_CALLS * PART_END,x
    lda next_payload
    sta calls + MAX_CALLS * PART_PAYLOAD_END,x
    lda next_payload + 1
    sta calls + MAX_CALLS * (PART_PAYLOAD_END + 1),x
done:
    rts
.endproc
