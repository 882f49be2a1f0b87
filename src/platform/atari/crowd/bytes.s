; Says what the picture has at a place in the crowd's lines, whatever a game has written over it.
.include "crowd.inc"

.code

; In:      X = a column, Y = a line
; Out:     A = the byte
; Takes:   about 260 cycles; where there is a face or company, fill_tile's time too
.proc bp8_composed_byte
    stx tile + Box::left
    inx
    stx tile + Box::right
    sty tile + Box::top
    iny
    sty tile + Box::bottom
    jsr find_company
    bne compose
    sta face
    lda #1
    sta tile_rows
    jsr find_neighbours
    bne compose
    lda tile + Box::top
    and #PATTERN_SIZE - 1
    ldx tile + Box::left
    ora TIMES_64,x
    tax
    lda pattern,x
    rts
compose:
    jsr fill_tile
    lda BUFFER
    rts
.endproc
