; Turns a frame of a sprite into a call.
.include "runtime.inc"
.export _bp8_draw_sprite, _bp8_blit, _bp8_draw_shape, _bp8_paint

.zeropage
sprite:         .res 2
frame_number:   .res 2

image = call + Call::data

.code

; void bp8_draw_sprite(const bp_sprite *sprite, int frame, int x, int y)
; Takes:   about 750 cycles
.proc _bp8_draw_sprite
    ldy #Kind::MASKED
    sty call + Call::kind
    beq record_frame
.endproc

; void bp8_draw_shape(const bp_sprite *sprite, int frame, int x, int y, uint8_t colour)
_bp8_draw_shape:
    and #1
    ora #Kind::PAPER_SHAPE

; void bp8_blit(const bp_sprite *sprite, int frame, int x, int y, bp_blend blend)
_bp8_blit:
    sta call + Call::kind
    jsr popax
record_frame:
    jsr pop_place
    jsr describe_frame
    jcs record_nothing
    jmp record

; void bp8_paint(const bp_sprite *sprite, int frame, int x, int y), for a payload's painter
_bp8_paint:
    jsr pop_place
    lda #Kind::MASKED

; Paints a frame into the tile, within the clip.
; In:      A = the kind, and as for describe_frame
.proc paint_frame
    sta call + Call::kind
    jsr describe_frame
    jcc paint_call
    rts
.endproc

; Takes the arguments (sprite, frame, x, y) from C.
; In:      A and X = y, with the others on cc65's stack
; Out:     sprite, frame_number, box_x, box_y
; Takes:   100 cycles
.proc pop_place
    .import incsp6
    stax box_y
    ldy #0
    .repeat 2, byte
    lda (sp),y
    sta box_x + byte
    iny
    .endrepeat
    .repeat 2, byte
    lda (sp),y
    sta frame_number + byte
    iny
    .endrepeat
    lda (sp),y
    sta sprite
    iny
    lda (sp),y
    sta sprite + 1
    jmp incsp6
.endproc

; In:      sprite, frame_number, box_x
; Out:     carry set if there is no such frame; else the data and look of `call`
; Takes:   about 140 cycles
.proc find_image
    entry = ptr1
    ldy #Sprite::frames
    lda frame_number
    sta entry
    cmp (sprite),y
    iny
    lda frame_number + 1
    sta entry + 1
    sbc (sprite),y
    bcs done
    ldy #Sprite::preshifted
    lda (sprite),y
    tax                         ; 0, or the 3 bits that the shift takes in the entry's number
    lda box_x
    and #SHIFT
    sta call + Call::look
    dex
    bmi numbered
:   asl entry
    rol entry + 1
    dex
    bpl :-
    ora entry
    sta entry
    inx
    stx call + Call::look
numbered:
    asl entry
    rol entry + 1
    ldy #Sprite::index
    lda (sprite),y
    sta image
    adc entry
    sta entry
    iny
    lda (sprite),y
    sta image + 1
    adc entry + 1
    sta entry + 1
    ldy #0
    lda (entry),y
    adc image
    sta image
    iny
    lda (entry),y
    tax
    and #<~(MIRRORED | UPSIDE_DOWN)
    adc image + 1
    sta image + 1
    ldy #Sprite::masked
    lda (sprite),y
    beq :+
    lda #HAS_MASK
:   ora call + Call::look
    sta call + Call::look
    txa
    and #MIRRORED | UPSIDE_DOWN
    ora call + Call::look
    sta call + Call::look
done:
    rts
.endproc

; Completes `call` for a frame. Only a copy changes the frame's blank rows, so the others leave them
; out of the box.
; In:      the kind of `call`, sprite, frame_number, box_x, box_y
; Out:     carry set if nothing shows
; Changes: box_y too
; Takes:   about 500 cycles
.proc describe_frame
    jsr find_image
    jcs done
    lda box_y
    sta call + Call::line
    lda box_x + 1
    sta tmp1
    lda box_x
    .repeat 3
    lsr tmp1
    ror
    .endrepeat
    sta call + Call::column
    ldy #Sprite::width
    lda (sprite),y
    sta box_width
    iny
    lda (sprite),y
    sta box_width + 1
    ldy #0
    sty box_height + 1

    lda call + Call::look
    and #HAS_MASK
    tax
    ora call + Call::kind       ; without a mask, MASKED is a copy
    beq copy
    lda call + Call::kind
    cmp #Kind::COPY
    beq copy
    cpx #0
    bne :+
    cmp #Kind::INK_SHAPE        ; and a shape in ink is OR
    bne :+
    lda #Kind::OR
    sta call + Call::kind
:   jsr image_top
    advance box_y
    ldy #Image::rows
    lda (image),y
    sta box_height
    jsr clip_box
    bcs done
    lda call + Call::kind
    cmp #Kind::OR
    bne shows
    ldy #Image::columns
    lda (image),y
    cmp #TWO_COLUMNS
    bcc shows
    lda call + Call::bottom     ; it must be whole
    sec
    sbc call + Call::top
    cmp box_height
    bne shows
    cmp #FACE_SIZE + 1
    bcs shows
    jsr clipped_width
    cmp #16
    bne shows
    lda #Kind::FACE
    sta call + Call::kind
shows:
    clc
done:
    rts

copy:
    lda #Kind::COPY
    sta call + Call::kind
    ldy #Sprite::height
    lda (sprite),y
    sta box_height
    jsr clip_box
    bcs done
    jsr note_if_opaque
    clc
    rts
.endproc

; The row of its frame at which the image of `call` begins. A sprite whose images may be flipped is
; 16 rows high.
; Out:     A
; Changes: Y
; Takes:   24 cycles, or 36 if it is upside down
.proc image_top
    ldy #Image::top
    lda (image),y
    bit call + Call::look
    bvc :+                      ; not UPSIDE_DOWN
    iny
    clc
    adc (image),y
    eor #$FF
    adc #16 + 1
:   rts
.endproc
