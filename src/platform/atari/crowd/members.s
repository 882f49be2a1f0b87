; The faces of the crowd, and the call that stands for them in the picture.
.include "crowd.inc"

.assert WIDTH = 256, lderror, "A crowd needs a picture that is 256 pixels wide"

bp8_face_sprite = sprite

.zeropage
face:           .res 1          ; the number of the one that is changing

.macro for_each_face name
    name := * - 1
    .res BP8_MAX_FACES
.endmacro

.bss
for_each_face face_xs
for_each_face face_ys
for_each_face face_tops
for_each_face face_bottoms
for_each_face face_frames
for_each_face face_is_copied
for_each_face face_indexes_low
for_each_face face_indexes_high
face_count:     .res 1
overlaid_count: .res 1          ; of those that are not copied
crowd_call:     .res 1          ; its number in the list
crowd_bottom:   .res 1

.if HEIGHT <= 192
.segment "LOW"                  ; what is left beside a small screen's colours
.endif
for_each_face face_lefts
for_each_face face_lasts

.code

; Adds the crowd to the picture.
; In:      A = the line below the lowest that a face may reach
; Takes:   about 270 cycles
.proc bp8_draw_crowd
    ldx #.sizeof(Call) - 1
:   ldy blank_call,x
    sty call,x
    dex
    bpl :-
    sta call + Call::bottom
    sta crowd_bottom
    lda bp8_next_call
    sta crowd_call
    jmp record

.rodata
blank_call:
    .byte Kind::CROWD
    .addr paint_crowd
    .byte 0, 0, $FF, $FF        ; line, column and masks
    .byte 0, 0, 0, COLUMNS      ; box
    .byte 0                     ; look
.code
.endproc

; Takes all the faces away.
; Takes:   400 cycles, and up to 500 for each
.proc bp8_empty_crowd
    ldx face_count
    beq empty
:   jsr spoil_face
    dex
    bne :-
empty:
    stx face_count
    stx overlaid_count
    jmp empty_files
.endproc

; Adds a face. It gets the next number.
; In:      A = its frame, carry set if it is copied; bp8_face_sprite, bp8_from_x, bp8_from_y
; Takes:   300 to 750 cycles
.proc bp8_add_face
    inc face_count
    ldx face_count
    sta face_frames,x
    lda #0
    rol
    sta face_is_copied,x
    bne :+
    inc overlaid_count
:   ldy #Sprite::index
    lda (sprite),y
    sta face_indexes_low,x
    iny
    lda (sprite),y
    sta face_indexes_high,x
    lda bp8_from_y
    sta face_ys,x
    lda bp8_from_x
    sta face_xs,x
    jsr take_face
    sta face_tops,x
    clc
    adc rows
    sta face_bottoms,x
    jsr frame_of_face
    ldy call + Call::right
    dey
    tya
    sta face_lasts,x
    lda call + Call::left
    jsr file_face
.endproc

; Spoils the frame of face X.
; Changes: A, Y
.proc spoil_face
    jsr frame_of_face
    move call + Call::top, area + Box::top
    move call + Call::left, area + Box::left
    jmp spoil
.endproc

; Out:     the box of `call` = that of face X's frame
; Changes: A, Y
; Takes:   45 cycles
.proc frame_of_face
    lda face_ys,x
    sec
    sbc #HALF
    sta call + Call::top
    adc #FACE_SIZE - 1
    sta call + Call::bottom
    ldy face_xs,x
    lda EIGHTH - HALF,y
    sta call + Call::left
    lda EIGHTH + HALF - 1,y
    adc #1
    sta call + Call::right
    rts
.endproc

; As look_up_face, with the frame that face X has.
.proc take_face
    lda face_frames,x
    look_up_face
    rts
.endproc

; Paints the faces that touch the tile. The frames of those that are copied are cleared first.
; Takes:   the time of find_neighbours and or_neighbours, and about 550 cycles for each copied face
.proc paint_crowd
    lda #0
    sta face
    jsr find_neighbours
    tay
    beq done
next:
    ldx neighbours - 1,y
    lda face_is_copied,x
    beq :+
    sty face
    jsr frame_of_face
    lda #$FF
    sta call + Call::left_mask
    sta call + Call::right_mask
    jsr fit_call
    lda #0
    jsr fill_box
    ldy face
:   dey
    bne next
.endproc

; ORs the faces that find_neighbours has found into the tile.
; Takes:   170 cycles and or_face's time, for each
.proc or_neighbours
    ldy neighbour_count
    ldx neighbours - 1,y
    lda face_tops,x
    cmp tile + Box::bottom
    bcs next
    lda tile + Box::top
    cmp face_bottoms,x
    bcs next
    jsr take_face
    lda face_bottoms,x
    sta bottom
    ldy face_xs,x
    lda EIGHTH - HALF,y
    sta column
    tya
    eor look
    and #SHIFT
    eor look
    sta look
    jsr or_face
next:
    dec neighbour_count
    bne or_neighbours
.endproc
done:
    rts
