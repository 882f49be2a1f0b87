; Shows the change of a face that is ORed onto the picture. One pass shifts its image, adds the
; pattern and fills the buffer; the few bytes of the tile that lie round it get only the pattern.
.include "crowd.inc"

MAX_COLUMNS = BUFFER_SIZE / STRIDE

last_column  = call + Call::right ; of the face's frame
last_of_tile = tmp4             ; the tile's width, less 1

.code

; In:      X = the face, which is in hand; the tile's top, and its bottom in A too
; Takes:   about 250 cycles, and the time of find_neighbours and paint_overlaid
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
    sbc tile + Box::left
    sta last_of_tile
    cmp #MAX_COLUMNS
    bcs far
    lda tile_rows
    cmp #MAX_ROWS + 1
    bcs far

    jsr find_company
    and awkward_company
    bne compose
    jsr find_neighbours
    beq paint_overlaid
    tay
:   ldx neighbours - 1,y
    lda face_is_copied,x
    bne compose
    dey
    bne :-
    beq paint_overlaid

compose:
    jmp compose_tile
far:
    move tile + Box::top, area + Box::top
    move tile + Box::left, area + Box::left
    jmp compose_box
.endproc

; Fills the buffer with the pattern, the face in hand, its neighbours and its company, and shows it.
; A blank column of the face's frame may lie outside the tile. That wraps round the buffer, to a
; column that is unused or is filled afterwards.
; Takes:   about 90 cycles and the time of paint_rows and show_tile; 200 more for another column
.proc paint_overlaid
    offset = tmp3               ; of the frame's first column in the tile, from -1 to 2
    lda top
    sec
    sbc tile + Box::top
    sta corner
    lda tile_rows
    cmp rows
    beq :+
    jsr fill_other_rows
    sec
:   lda column
    sbc tile + Box::left
    sta offset
    tax
    lda TIMES_32,x
    and #BUFFER_SIZE - 1
    ora corner
    sta corner
    jsr paint_rows

    lda #STRIDE
    sta tile_stride
    lda offset
    beq :+
    bmi :+
    ldx #BUFFER                 ; there are columns on the frame's left
    ldy tile + Box::left
    jsr copy_pattern_columns
:   lda tile + Box::right
    clc
    sbc last_column
    beq painted
    bcc painted
    pha                         ; or on its right
    ldy last_column
    iny
    tya
    sbc tile + Box::left
    tax
    lda TIMES_32,x
    ora #BUFFER
    tax
    pla
    jsr copy_pattern_columns
painted:
    lda neighbour_count
    beq :+
    jsr or_neighbours
:   lda company
    beq :+
    jsr paint_company
:   jmp show_tile
.endproc

; Copies the pattern to the tile's rows above and below the face.
; In:      corner = the face's first row
; Takes:   70 cycles; for each row, 11 and 8 for each column
.proc fill_other_rows
    below = tmp1
    ldx last_of_tile
    lda branches,x
    sta again + 1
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
fourth:
    lda pattern,x
    sta BUFFER + 3 * STRIDE,x
third:
    lda pattern,x
    sta BUFFER + 2 * STRIDE,x
second:
    lda pattern,x
    sta BUFFER + STRIDE,x
first:
    lda pattern,x
    sta BUFFER,x
next:
    cpx below
    bne :+
    ldx corner
:   dex
again:
    bpl fourth
done:
    rts

branches:                       ; to the tile's last column
    .lobytes first - done, second - done, third - done, fourth - done
.endproc
