; Calls that paint many frames: text, backdrops and layers. A payload begins with the address of
; its painter, which gets the payload's address, and the clip set to what it must paint.
.include "runtime.inc"
.import _bp8_bounds
.export _bp8_record_painter

.code

; bool bp8_record_painter(const void *payload, uint8_t size, bool fills)
; Records a call that covers the clip. True if it differs from the last picture's.
.proc _bp8_record_painter
    pha
    jsr begin_payload
    jsr popa
    pha
    jsr popax
    stax ptr1
    pla
    tay
    lda ptr1
    jsr add_payload
    ldx #7
:   lda _bp8_bounds,x
    sta box_x,x
    dex
    bpl :-
    jsr clip_box
    pla
    bcs nothing
    beq :+
    jsr note_if_opaque
:   jsr record_payload
    ldax 0
    rol
    rts
nothing:
    jsr record_nothing
    ldax 0
    rts
.endproc

; Paints a call that has a payload, as fit_call left it.
; Takes:   about 150 cycles, and its painter's time
.proc paint_payload
    move call + Call::top, clip + Clip::top
    lda call + Call::left_mask
    ldx #8
:   dex
    lsr
    bne :-                      ; X = the pixels that the mask leaves out
    lda call + Call::left
    jsr to_pixels
    stax clip + Clip::left
    lda call + Call::right_mask
    ldx #0
:   inx
    asl
    bne :-                      ; X = the pixels that it leaves in
    ldy call + Call::right
    dey
    tya
    jsr to_pixels
    stax clip + Clip::right
    ldy #0
    lda (call + Call::data),y
    sta painter + 1
    iny
    lda (call + Call::data),y
    sta painter + 2
    lda call + Call::data
    ldx call + Call::data + 1
painter:
    jmp $FFFF

to_pixels:                      ; A columns and X pixels, in A and X
    stx tmp1
    ldx #0
    asl
    asl
    asl
    bcc :+
    inx
    clc
:   adc tmp1
    bcc :+
    inx
:   rts
.endproc
