; Paints images into the buffer. Every blend is one or two passes over the columns, and a pass sets,
; clears or inverts the pixels of one layer. A shift costs two look-ups a byte.
.include "runtime.inc"

.zeropage
source:         .res 2          ; the first byte to paint of a column of the image

image   = call + Call::data
height  = tmp1                  ; of the image
stride  = ptr2                  ; from a column of the image to the next
first   = ptr3                  ; `source` for the box's first column
columns = ptr4                  ; that the image has from there on
skipped = ptr4 + 1              ; that it has before

.code

; Paints a call of any kind that has an image, as fit_call left it.
; Takes:   about 250 cycles, and its passes
.proc paint_image
    lda call + Call::kind
    and #<~OPAQUE
    cmp #Kind::COPY
    beq copy
    pha
    jsr find_rows
    jsr find_columns
    pla
    cmp #Kind::PAPER_SHAPE
    bcs shape
    tax
    lda call + Call::look
    and #HAS_MASK
    beq blend
    txa
    bne :+
    lda call + Call::look
    and #SHIFT
    jeq masked_pass
    jsr clear_pass
    ldx #Kind::OR
:   lda height                  ; from the mask to the ink
    advance first
blend:
    cpx #Kind::XOR
    bne set_pass
    lda #OPCODE_EOR_ZP_X
    ldx #0
    beq pass
shape:
    beq clear_pass
    bne set_pass

copy:
    lda rows
    pha
    lda corner
    pha
    jsr find_rows
    pla
    tax
    pla
    bcs blank
    cmp rows
    bne blank
    bit call + Call::kind
    bpl blank                   ; not OPAQUE
    lda call + Call::look
    and #SHIFT | HAS_MASK
    bne cleared_first
    jsr find_columns
    jmp copy_pass
cleared_first:
    lda rows
blank:                          ; clears A rows from X, and then paints what ink there is
    ldy rows
    sty box_height
    ldy corner
    sty box_height + 1
    sta rows
    stx corner
    lda source
    pha
    lda #0
    jsr fill_box
    pla
    sta source
    lda box_height + 1
    sta corner
    lda box_height
    sta rows
    bne :+
    rts
:   jsr find_columns
    ldx #Kind::OR
    lda call + Call::look
    and #HAS_MASK
    beq set_pass
    lda height
    advance first
.endproc

; Sets the pixels of the layer at `first`.
set_pass:
    lda #OPCODE_ORA_ZP_X
    ldx #0
    beq pass

; Clears them.
clear_pass:
    lda #OPCODE_AND_ZP_X
    ldx #$FF

; In:      A = the instruction that meets the buffer, X = what to invert the image with
; Takes:   40 cycles. With a shift, 95 for each column and 33 for each byte; without, 75 and 21
.proc pass
    sta shifted_meet
    sta aligned_meet
    stx shifted_invert + 1
    stx aligned_invert + 1
    lda call + Call::look
    and #SHIFT
    bne :+
    ldax aligned
    jmp each_column
:   clc
    adc #>RIGHT_SHIFTS
    sta shifted_right + 2
    adc #>(LEFT_SHIFTS - RIGHT_SHIFTS)
    sta shifted_left + 2
    lda skipped
    beq :+
    lda first                   ; the column before spills into the first
    sec
    sbc stride
    sta shifted_this + 1
    lda first + 1
    sbc stride + 1
    bne :++
:   lda #<BLANK
    sta shifted_this + 1
    lda #>BLANK
:   sta shifted_this + 2
    ldax shifted
    jmp each_column

; The kernels of each_column.
shifted:
    sta shifted_edge + 1
    sty shifted_meet + 1
    sty shifted_store + 1
    move shifted_this + 1, shifted_last + 1
    lda source
    ldy source + 1
    dec remaining
    bpl :+
    lda #<BLANK
    ldy #>BLANK
:   sta shifted_this + 1
    sty shifted_this + 2
shifted_last:
    ldy $FFFF,x
shifted_left:
    lda LEFT_SHIFTS,y
shifted_this:
    ldy $FFFF,x
shifted_right:
    ora RIGHT_SHIFTS,y
shifted_edge:
    and #$FF
shifted_invert:
    eor #0
shifted_meet:
    ora BUFFER,x
shifted_store:
    sta BUFFER,x
    dex
    bpl shifted_last
    rts

aligned:
    sta aligned_edge + 1
    sty aligned_meet + 1
    sty aligned_store + 1
    move source, aligned_this + 1
aligned_this:
    lda $FFFF,x
aligned_edge:
    and #$FF
aligned_invert:
    eor #0
aligned_meet:
    ora BUFFER,x
aligned_store:
    sta BUFFER,x
    dex
    bpl aligned_this
    rts
.endproc

; Copies an image that has no shift and covers its box.
; Takes:   70 cycles for each column, and 13 for each byte
.proc copy_pass
    ldax kernel
    jmp each_column
kernel:
    sty store + 1
    move source, load + 1
load:
    lda $FFFF,x
store:
    sta BUFFER,x
    dex
    bpl load
    rts
.endproc

; Paints an image that has no shift through its mask, in one pass.
; Takes:   100 cycles for each column, and 27 for each byte
.proc masked_pass
    ldax kernel
    jmp each_column
kernel:
    sta mask_edge + 1
    sta ink_edge + 1
    sty meet + 1
    sty store + 1
    sty add + 1
    sty clear + 1
    lda source
    sta mask + 1
    clc
    adc height
    sta ink + 1
    lda source + 1
    sta mask + 2
    adc #0
    sta ink + 2
mask:
    lda $FFFF,x
mask_edge:
    and #$FF
    beq ink
    eor #$FF
meet:
    and BUFFER,x
clear:
    sta BUFFER,x
ink:
    lda $FFFF,x
ink_edge:
    and #$FF
    beq next
add:
    ora BUFFER,x
store:
    sta BUFFER,x
next:
    dex
    bpl mask
    rts
.endproc

remaining = tmp2                ; columns of the image, in a pass

; Calls a kernel for each column of the box, with A = the pixels that it may change, X = its last
; row, Y = its place in the buffer, and `source`.
; In:      A and X = the kernel
; Takes:   35 cycles, and 55 for each column
.proc each_column
    place = tmp3
    count = tmp4
    stax kernel + 1
    move first, source
    lda columns
    sta remaining
    lda call + Call::right
    sec
    sbc call + Call::left
    sta count
    ldy corner
    lda call + Call::left_mask
column:
    sty place
    ldx rows
    dex
    dec count
    bne kernel
    and call + Call::right_mask
kernel:
    jsr $FFFF
    lda count
    beq done
    clc
    lda source
    adc stride
    sta source
    lda source + 1
    adc stride + 1
    sta source + 1
    lda place
    adc tile_stride
    tay
    lda #$FF
    bne column
done:
    rts
.endproc

; Cuts the rows in hand to those that the image has.
; Out:     rows, corner, and `source` = how many of the image's lie above; carry set if none is left
; Takes:   about 85 cycles
.proc find_rows
    jsr image_top
    sta tmp2
    lda call + Call::top
    sec
    sbc call + Call::line
    sec
    sbc tmp2
    bcs within
    tax                         ; the blank rows at the top, negated
    adc rows
    bcc none
    sta rows
    txa
    eor #$FF
    adc corner
    sta corner
    lda #0
within:
    sta source
    ldy #Image::rows
    lda (image),y
    sec
    sbc source
    bcc none
    cmp rows
    bcs :+
    sta rows
:   lda #0
    cmp rows
    rts
none:
    lda #0
    sta rows
    sec
    rts
.endproc

; In:      `source` as find_rows left it
; Out:     height, stride, first, columns, skipped
; Takes:   about 130 cycles, and that of unflip and multiply
.proc find_columns
    ldy #Image::rows
    lda (image),y
    sta height
    sta stride
    ldx #0
    stx stride + 1
    lda call + Call::look
    and #HAS_MASK
    beq :+
    asl stride
    rol stride + 1
:   lda call + Call::left
    sec
    sbc call + Call::column
    sta skipped
    iny
    lda (image),y
    cmp #TWO_COLUMNS
    bcc :+
    lda #2
:   sec
    sbc skipped
    sta columns
    lda call + Call::look
    cmp #UPSIDE_DOWN
    bcc upright
    jsr unflip
    ldax FACE_SIZE
    stax stride
    ldax FLIPPED
    bne :+
upright:
    lda image
    ldx image + 1
    adc #Image::bytes
    bcc :+
    inx
:   clc
    adc source
    bcc :+
    inx
:   stax first

    move stride, ptr1           ; adds stride * skipped
    lda skipped
    beq done
digit:
    lsr
    bcc :+
    tax
    clc
    lda first
    adc ptr1
    sta first
    lda first + 1
    adc ptr1 + 1
    sta first + 1
    txa
:   asl ptr1
    rol ptr1 + 1
    tax
    bne digit
done:
    rts
.endproc
