; Shows the change of a face that is ORed onto the picture. One pass shifts its image, adds the
; pattern and fills the buffer; the few bytes of the tile that lie round it get only the pattern.
.include "crowd.inc"

MAX_COLUMNS = BUFFER_SIZE / STRIDE

last_column = call + Call::right ; of the face's frame

.code

; In:      X = the face, which is in hand; the tile's top, and its bottom in A too
; Takes:   about 500 cycles, and the time of find_neighbours, paint_rows and show_tile
.proc move_overlaid
    sec
    sbc tile + Box::top
    sta tile_rows
    stx face
    ldy bp8_from_x
    tya
    sta face_xs,x
    lda EIGHTH - HALF,y
    sta column
    lda EIGHTH + HALF - 1,y
    sta last_column

    find_inked_columns          ; the tile has the columns of the old ink and of the new
    sta tile + Box::left
    cmp face_lefts,x
    beq filed
    pha
    bcc :+
    lda face_lefts,x
    sta tile + Box::left
:   jsr unfile_face
    pla
    jsr file_face
filed:
    lda last_inked
    ldy face_lasts,x
    sta face_lasts,x
    cpy last_inked
    bcc :+
    tya
    clc
:   adc #1
    sta tile + Box::right
    sbc tile + Box::left        ; less 1
    cmp #MAX_COLUMNS
    bcs far
    lda tile_rows
    cmp #MAX_ROWS + 1
    bcs far

    jsr find_company
    and awkward_company
    bne compose
    jsr find_neighbours
    beq alone
    tay
:   ldx neighbours - 1,y
    lda face_is_copied,x
    bne compose
    dey
    bne :-
    jsr paint_alone
    jsr or_neighbours
    jmp :+
alone:
    jsr paint_alone
:   lda company
    beq :+
    jsr paint_company
:   jmp show_tile

compose:
    jmp compose_tile
far:
    move tile + Box::top, area + Box::top
    move tile + Box::left, area + Box::left
    jmp compose_box
.endproc

; Fills the buffer with the pattern and the face in hand. A blank column of its frame may lie outside
; the tile. That wraps round the buffer, to a column that is unused or is filled afterwards.
; Takes:   about 90 cycles and the time of paint_rows; 30 more, and 43 for each, if the tile has
;          other rows; 200 more for another column
.proc paint_alone
    lda #STRIDE
    sta tile_stride
    lda top
    sec
    sbc tile + Box::top
    sta corner
    lda tile_rows
    cmp rows
    beq :+
    jsr fill_other_rows
:   lda column
    sec
    sbc tile + Box::left
    tax
    lda TIMES_32,x
    and #BUFFER_SIZE - 1
    ora corner
    sta corner
    jsr paint_rows

    lda column
    sec
    sbc tile + Box::left
    beq :+
    bcc :+
    ldx #BUFFER                 ; there are columns on the frame's left
    ldy tile + Box::left
    jsr copy_pattern_columns
:   lda tile + Box::right
    clc
    sbc last_column
    beq :+
    bcs on_right
:   rts
on_right:
    pha
    ldy last_column
    iny
    tya
    sbc tile + Box::left
    tax
    lda TIMES_32,x
    ora #BUFFER
    tax
    pla
    jmp copy_pattern_columns
.endproc

; Copies the pattern to the tile's rows above and below the face, in all four columns.
; In:      corner = the face's first row
; Takes:   55 cycles, and 43 for each row
.proc fill_other_rows
    below = tmp1
    lda corner
    clc
    adc rows
    sta below
    lda tile + Box::top
    and #PATTERN_SIZE - 1
    ldx tile + Box::left
    ora TIMES_64,x
    sta first + 1
    eor #2 * PATTERN_STRIDE
    sta third + 1
    adc #PATTERN_STRIDE
    sta fourth + 1
    eor #2 * PATTERN_STRIDE
    sta second + 1
    ldx tile_rows
    bne next
first:
    lda pattern,x
    sta BUFFER,x
second:
    lda pattern,x
    sta BUFFER + STRIDE,x
third:
    lda pattern,x
    sta BUFFER + 2 * STRIDE,x
fourth:
    lda pattern,x
    sta BUFFER + 3 * STRIDE,x
next:
    cpx below
    bne :+
    ldx corner
:   dex
    bpl first
    rts
.endproc
