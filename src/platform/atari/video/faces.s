; Faces: whole frames of 16×16 pixels without a mask, such as `bitplane rotate` makes. Games have
; many and change them often, so they have a painter of their own.
.include "runtime.inc"

image = call + Call::data
look  = call + Call::look
left  = ptr1                    ; the first rows to paint of the image's two columns
right = ptr2

.code

; Points `left` and `right` at the image's columns.
; Out:     rows = its height; carry clear
; Changes: A, Y
; Takes:   52 cycles
.proc point_at_face
    ldy #Image::rows
    clc
    lda image
    adc #Image::bytes
    sta left
    lda image + 1
    adc #0
    sta left + 1
    sta right + 1
    lda (image),y
    sta rows
    adc left
    sta right
    bcc :+
    inc right + 1
    clc
:   rts
.endproc

; ORs the rows from X down to 0 of the columns at `left` and `right` into the buffer.
; In:      A = the page of right shifts; Y = that of left shifts, or of BLANK if there is no shift;
;          first, second and third
.macro or_rows mirrored
    .local row, load_first, load_second, shift_first, shift_second, spill_first, spill_second
    .local to_first, to_second, to_third, spills
    sta shift_first + 2
    sta shift_second + 2
    sty spill_first + 2
    sty spill_second + 2
    lda #OPCODE_ORA_ABS_Y
    cpy #>BLANK
    bne spills
    lda #OPCODE_ORA_ABS_X
spills:
    sta spill_first
    .if mirrored
    move right, load_first + 1
    move left, load_second + 1
    .else
    move left, load_first + 1
    move right, load_second + 1
    .endif
    lda first
    sta to_first + 1
    sta to_first + 3
    lda second
    sta to_second + 1
    sta to_second + 3
    lda third
    sta to_third + 1
    sta to_third + 3
row:
load_second:
    ldy $FFFF,x
    .if mirrored
    lda mirrors,y
    tay
    .endif
spill_second:
    lda LEFT_SHIFTS,y
to_third:
    ora BUFFER,x
    sta BUFFER,x
shift_second:
    lda RIGHT_SHIFTS,y
load_first:
    ldy $FFFF,x
    .if mirrored
    sty * + 4
    ldy mirrors
    .endif
spill_first:
    ora LEFT_SHIFTS,y
to_second:
    ora BUFFER,x
    sta BUFFER,x
shift_first:
    lda RIGHT_SHIFTS,y
to_first:
    ora BUFFER,x
    sta BUFFER,x
    dex
    bpl row
    rts
.endmacro

; Paints call X, which is of the kind FACE.
; Takes:   42 cycles, and or_face's time
.proc paint_face
    .macro fetch member
    lda calls + MAX_CALLS * (member),x
    sta call + member
    .endmacro
    fetch Call::data
    fetch Call::data + 1
    fetch Call::look
    fetch Call::top
    fetch Call::bottom
    fetch Call::column
.endproc

; ORs a face into the tile, which it must touch. One loop does its three columns, and those that lie
; outside the tile go to SPARE_COLUMN.
; In:      the data, look, top, bottom and column of `call`
; Takes:   about 300 cycles. Each row takes 53 more; 14 more if it is mirrored, and 29 more if it is
;          upside down
.proc or_face
    first = ptr3
    second = ptr3 + 1
    third = ptr4
    above = tmp1                ; rows of the image above the tile
    count = tmp2                ; and in it, less 1
    width = tmp3                ; of the tile
    jsr point_at_face
    lda call + Call::top
    sec
    sbc tile + Box::top
    tay
    lda #0
    bcs :+
    tya
    eor #$FF
    adc #1
    ldy #0
:   sta above
    sty corner
    lda call + Call::bottom
    cmp tile + Box::bottom
    bcc :+
    lda tile + Box::bottom
:   clc
    sbc tile + Box::top
    sbc corner
    sta count

    lda tile + Box::right
    sbc tile + Box::left
    sta width
    lda call + Call::column
    sbc tile + Box::left
    sta tmp4
    tay
    lda corner
    ora #BUFFER
    bcc before
    clc
    bcc :++
:   adc tile_stride
:   dey
    bpl :--
    bmi placed
before:
    sec
    sbc tile_stride
    iny
    bne before
placed:
    ldy tmp4
    .repeat 3, column
    sta first + column
    cpy width
    bcc :+
    pha
    lda #SPARE_COLUMN
    sta first + column
    pla
    clc
:
    .if column < 2
    adc tile_stride
    iny
    .endif
    .endrepeat

    lda above
    bit look
    bvc :+                      ; not UPSIDE_DOWN
    lda rows                    ; the rows below the tile come first
    clc
    sbc count
    sbc above
:   tay
    beq :+
    advance left
    tya
    advance right
:   bit look
    bvc :+
    ldy count
    jsr turn_over
:   ldx count
    lda look
    and #SHIFT
    beq unshifted
    clc
    adc #>LEFT_SHIFTS
    tay
    adc #<-(>(LEFT_SHIFTS - RIGHT_SHIFTS))
    bit look
    bmi mirrored
plain:
    or_rows 0
unshifted:                      ; `mirrors` stands in for the shifts, and undoes a mirrored loop
    lda #SPARE_COLUMN
    sta third
    jsr swap_columns
    lda #>mirrors
    ldy #>BLANK
    bit look
    bmi plain
mirrored:
    or_rows 1
.endproc

.proc swap_columns
    .repeat 2, byte
    lda left + byte
    ldy right + byte
    sty left + byte
    sta right + byte
    .endrepeat
    rts
.endproc

; Copies the rows from Y down to 0 of the two columns to FLIPPED, and points at those.
; Takes:   34 cycles, and 29 for each row
.proc turn_over
    ldx #0
:   lda (left),y
    sta FLIPPED,x
    lda (right),y
    sta FLIPPED + FACE_SIZE,x
    inx
    dey
    bpl :-
    ldax FLIPPED
    stax left
    lda #<(FLIPPED + FACE_SIZE)
    stax right
    rts
.endproc

; Copies the flipped image of `call` to FLIPPED, the right way round, for the painter of all images.
; Changes: ptr1, ptr2
; Takes:   100 cycles, and for each row 29 if it is upside down and 41 if it is mirrored
.proc unflip
    lda rows
    pha
    jsr point_at_face
    bit look
    bvc :+
    ldy rows
    dey
    jsr turn_over
:   bit look
    bpl done
    ldy rows
    dey
:   lda (right),y
    pha
    lda (left),y
    tax
    lda mirrors,x
    sta FLIPPED + FACE_SIZE,y
    pla
    tax
    lda mirrors,x
    sta FLIPPED,y
    dey
    bpl :-
done:
    pla
    sta rows
    rts
.endproc
