; The clip, and boxes.
.include "runtime.inc"
.export _bp8_bounds, _bp8_set_clip, _bp8_fill_box

.zeropage
_bp8_clip:      .tag Clip
box_x:          .res 2          ; a bp_rect
box_y:          .res 2
box_width:      .res 2
box_height:     .res 2

edge_left  = ptr3
edge_right = ptr4

.bss
last_clip:      .res 8          ; a bp_rect

.rodata
_bp8_bounds:    .word 0, 0, WIDTH, HEIGHT
masks_from:     .byte $FF, $7F, $3F, $1F, $0F, $07, $03, $01 ; a pixel, to the byte's end
masks_to:       .byte $FF, $80, $C0, $E0, $F0, $F8, $FC, $FE ; just before a pixel; for 0, all

.code

; Makes the whole picture the clip.
; Changes: A, X
.proc reset_clip
    ldax WIDTH
    stax clip + Clip::right
    lda #HEIGHT
    sta clip + Clip::bottom
    lda #0
    sta clip + Clip::top
    sta clip + Clip::left
    sta clip + Clip::left + 1
    rts
.endproc

; const bp_rect *bp8_set_clip(const bp_rect *window)
; Takes:   about 400 cycles
.proc _bp8_set_clip
    jsr fetch_box
    sec
    .repeat 2, byte
    lda clip + Clip::left + byte
    sta last_clip + byte
    lda clip + Clip::right + byte
    sbc clip + Clip::left + byte
    sta last_clip + 4 + byte
    .endrepeat
    lda clip + Clip::top
    sta last_clip + 2
    lda clip + Clip::bottom
    sbc clip + Clip::top
    sta last_clip + 6
    jsr reset_clip
    jsr clip_box
    bcs empty
    move edge_left, clip + Clip::left
    move edge_right, clip + Clip::right
    move call + Call::top, clip + Clip::top
    bcc done
empty:
    ldax 0
    stax clip + Clip::right
    sta clip + Clip::bottom
done:
    ldax last_clip
    rts
.endproc

; void bp8_fill_box(const bp_rect *box, uint8_t colour)
; Takes:   about 500 cycles
.proc _bp8_fill_box
    and #1
    clc
    adc #Kind::PAPER_BOX
    sta call + Call::kind
    jsr popax
    jsr fetch_box
    jsr clip_box
    jcs record_nothing
    lda #0
    sta call + Call::look
    ldx #Call::column - Call::data
:   sta call + Call::data,x
    dex
    bpl :-
    jsr note_if_opaque
.endproc

; Records a box. If only its right edge has moved, as a gauge's does, only that end is spoilt.
; Takes:   30 to 90 cycles and record's time, or 330 if the edge has moved
.proc record_box
    .macro same member
    lda calls + MAX_CALLS * member,x
    cmp call + member
    bne whole
    .endmacro
    ldx bp8_next_call
    cpx #MAX_CALLS
    bcs whole
    lda call_kinds,x
    eor call + Call::kind
    asl                         ; OPAQUE may differ
    bne whole
    same Call::top
    same Call::bottom
    same Call::left
    same Call::left_mask
    lda call_right_masks,x
    cmp call + Call::right_mask
    bne moved
    lda call_rights,x
    cmp call + Call::right
    bne moved
whole:
    jmp record

moved:
    move call + Call::top, area + Box::top
    lda call_rights,x
    ldy call + Call::right
    cmp call + Call::right
    bcs :+
    tay
    lda call + Call::right
:   sta area + Box::right
    dey
    sty area + Box::left
    inc bp8_next_call
    jsr keep_call
    jmp spoil
.endproc

; Adds OPAQUE to the kind of a call that fills its box, if the box ends on whole columns.
; Changes: A
.proc note_if_opaque
    lda call + Call::left_mask
    and call + Call::right_mask
    cmp #$FF
    bne :+
    lda call + Call::kind
    ora #OPAQUE
    sta call + Call::kind
:   rts
.endproc

; Copies the bp_rect at A and X to box_x and the rest.
; Takes:   135 cycles
.proc fetch_box
    stax ptr1
    ldy #7
:   lda (ptr1),y
    sta box_x,y
    dey
    bpl :-
    rts
.endproc

; Cuts box_x, box_y, box_width and box_height to the clip.
; Out:     carry set if nothing is left; else the box and masks of `call`, edge_left and edge_right
; Takes:   about 190 cycles
.proc clip_box
    clc
    lda box_y
    adc box_height
    tax
    lda box_y + 1
    adc box_height + 1
    bmi empty
    bne cut_bottom
    cpx clip + Clip::bottom
    bcc :+
cut_bottom:
    ldx clip + Clip::bottom
:   stx call + Call::bottom

    ldx box_y
    lda box_y + 1
    bmi cut_top
    bne empty
    cpx clip + Clip::top
    bcs :+
cut_top:
    ldx clip + Clip::top
:   stx call + Call::top
    cpx call + Call::bottom
    bcs done

    lda box_x
    adc box_width
    tax
    lda box_x + 1
    adc box_width + 1
    bpl :+
empty:
    sec
done:
    rts
:   tay
    cpx clip + Clip::right
    sbc clip + Clip::right + 1
    bcc :+
    ldx clip + Clip::right
    ldy clip + Clip::right + 1
:   stx edge_right
    sty edge_right + 1

    ldx box_x
    lda box_x + 1
    bmi cut_left
    tay
    cpx clip + Clip::left
    sbc clip + Clip::left + 1
    bcs :+
cut_left:
    ldx clip + Clip::left
    ldy clip + Clip::left + 1
:   stx edge_left
    sty edge_left + 1
    cpx edge_right
    tya
    sbc edge_right + 1
    bcs done

    tya
    lsr
    txa
    ror
    lsr
    lsr
    sta call + Call::left
    txa
    and #7
    tax
    lda masks_from,x
    sta call + Call::left_mask
    lda edge_right
    and #7
    tax
    lda masks_to,x
    sta call + Call::right_mask
    lda edge_right + 1
    lsr
    lda edge_right
    ror
    lsr
    lsr
    cpx #1                      ; a part of a column counts
    adc #0
    sta call + Call::right
    rts
.endproc

; Out:     A = the low byte of the width that clip_box left
.proc clipped_width
    lda edge_right
    sec
    sbc edge_left
    rts
.endproc

; Paints a box of paper or ink, as fit_call left it.
paint_box:
    lda call + Call::kind
    and #<~OPAQUE
    cmp #Kind::INK_BOX
    lda #0
    bcc fill_box
    lda #$FF

; The same with A in each byte.
; Takes:   45 cycles for each column, and 9 for each byte, or 22 in a column that it covers in part
.proc fill_box
    colour = tmp1
    mask = tmp2
    start = tmp3
    columns = tmp4
    sta colour
    lda call + Call::right
    sec
    sbc call + Call::left
    sta columns
    ldx corner
    lda call + Call::left_mask
column:
    stx start
    dec columns
    bne :+
    and call + Call::right_mask
:   ldy rows
    cmp #$FF
    bne partly
    lda colour
:   sta 0,x
    inx
    dey
    bne :-
    beq next
partly:
    sta mask
:   lda 0,x
    eor colour
    and mask
    eor 0,x
    sta 0,x
    inx
    dey
    bne :-
next:
    lda start
    clc
    adc tile_stride
    tax
    lda #$FF
    ldy columns
    bne column
    rts
.endproc
