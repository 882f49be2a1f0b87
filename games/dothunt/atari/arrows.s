; The twin of draw_arrows. `draw` makes a crowd of the arrows once. After that, spare time takes them
; in turn: each follows its path, turns, and is shown at once.
.include "field.inc"
.import _arrow_faces_by_shape, _note_picture
.export _draw_arrows, _turn_arrows

.zeropage
whose_turn:     .res 1          ; an arrow, from 1; 0 between rounds
mover:          .res 1          ; its offset in `arrows`
round_ticks:    .res 1          ; from the start of the last round to that of this one

.bss
field_drawn:    .res 1          ; fields_started, when the crowd was made
round_start:    .res 1          ; ticks_aimed, when the round began

.code

; void draw_arrows(void)
; Takes:   400 cycles; on a new field, up to 3,000 more for each arrow
.proc _draw_arrows
    jsr _note_picture
    lda fields_started
    cmp field_drawn
    beq drawn
    jsr bp8_empty_crowd
    jsr begin_round
    beq drawn
next:
    jsr place_arrow
    lda shape
    .repeat 4
    lsr
    .endrepeat
    and #%1110
    tay
    lda _arrow_faces_by_shape,y
    sta bp8_face_sprite
    lda _arrow_faces_by_shape + 1,y
    sta bp8_face_sprite + 1
    lda arrows + Mover::is_free,x
    and may_copy
    tay
    lda arrows + Mover::angle,x
    lsr
    cpy #1
    jsr bp8_add_face
    jsr pass_arrow
    bne next
drawn:
    lda fields_started
    sta field_drawn
    lda #FIELD_HEIGHT
    jmp bp8_draw_crowd
.endproc

; bool turn_arrows(void)
; Works on the arrows, and on their sight lines, until a tick is due. False if the field has changed
; and has yet to be drawn.
; Takes:   for each arrow, 70 cycles and the time of place_arrow and aim_arrow
.proc _turn_arrows
again:
    lda fields_started
    cmp field_drawn
    bne changed
    lda whose_turn
    bne next
    lda ticks_aimed
    cmp round_start
    beq waiting
    jsr begin_round
    beq waiting
next:
    jsr place_arrow
    jsr aim_arrow
    lda round_sights
    beq :+
    ldx mover
    jsr draw_sight_line
:   jsr pass_arrow
waiting:
    lda bp8_ticks_sampled
    cmp bp8_ticks_run
    beq again
    lda #1
    ldx #0
    rts
changed:
    lda #0
    tax
    rts
.endproc

; Out:     Z set if there are no arrows
; Takes:   about 60 cycles
.proc begin_round
    lda ticks_aimed
    tax
    sec
    sbc round_start
    sta round_ticks
    stx round_start
    jsr begin_sight_lines
    move arrow_records, records
    lda #0
    sta mover
    cmp field + Field::arrow_count
    beq :+
    lda #1
:   sta whose_turn
    rts
.endproc

; Out:     Z set if that was the round's last
; Takes:   28 cycles
.proc pass_arrow
    lda whose_turn
    cmp field + Field::arrow_count
    bcs last
    lda mover
    adc #.sizeof(Mover)
    sta mover
    inc whose_turn
    rts
last:
    lda #0
    sta whose_turn
    rts
.endproc

; Out:     X = mover; bp8_from_x and bp8_from_y = its place; shape
; Takes:   35 cycles, and follow's time
.proc place_arrow
    jsr follow
    ldx mover
    bcc unmoved
    lda bp8_from_x
    sta arrows + Mover::across,x
    lda bp8_from_y
    sta arrows + Mover::down,x
    rts
unmoved:
    lda arrows + Mover::across,x
    sta bp8_from_x
    lda arrows + Mover::down,x
    sta bp8_from_y
    rts
.endproc

; Turns the arrow as the round's ticks of motion.c's would: each by a quarter of the gap, or by 1.
; Then shows it.
; In:      bp8_from_x and bp8_from_y = its place
; Takes:   about 150 cycles, 25 for each tick while the gap is wide, and bp8_change_face's time
.proc aim_arrow
    bearing = tmp4
    jsr bp8_atan2
    sta bearing
    ldx mover
    sec
    sbc arrows + Mover::angle,x
    bmi behind
    cmp round_ticks
    bcc reached
    jsr narrow
    eor #$FF
    sec
    bcs turned
behind:
    eor #$FF
    cmp round_ticks
    bcc reached
    adc #0
    jsr narrow
    clc
turned:
    adc bearing
    jmp show
reached:
    lda bearing
show:
    sta arrows + Mover::angle,x
    lsr
    ldx whose_turn
    jmp bp8_change_face

narrow:                         ; the gap in A
    ldy round_ticks
tick:
    cmp #8
    bcc by_ones
    sta tmp1
    lsr
    lsr
    eor #$FF
    sec
    adc tmp1
    dey
    bne tick
    rts
by_ones:
    sty tmp1
    sec
    sbc tmp1
    bcs :+
    lda #0
:   rts
.endproc
