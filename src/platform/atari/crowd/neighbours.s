; Finds the faces that touch a tile. They are filed by their first column, so that a search
; looks at about a seventh of them.
.include "crowd.inc"

BIAS = 3                        ; from a column to its file, so that no search goes below file 1

.zeropage
neighbour_count: .res 1

.bss
firsts:         .res BIAS + COLUMNS     ; the first face in each file, or 0
nexts:          .res 1 + BP8_MAX_FACES  ; the face after each in its file, or 0
neighbours:     .res BP8_MAX_FACES

.code

; Changes: A, X
; Takes:   360 cycles
.proc empty_files
    lda #0
    ldx #BIAS + COLUMNS - 1
:   sta firsts,x
    dex
    bpl :-
    rts
.endproc

; Files face X, whose first column is A.
; Changes: A, Y
; Takes:   29 cycles
.proc file_face
    sta face_lefts,x
    tay
    lda firsts + BIAS,y
    sta nexts,x
    txa
    sta firsts + BIAS,y
    rts
.endproc

; Takes `face` out of its file.
; In:      X = face
; Changes: A, Y
; Takes:   30 cycles, and 12 for each face before it
.proc unfile_face
    ldy face_lefts,x
    lda firsts + BIAS,y
    cmp face
    bne before
    lda nexts,x
    sta firsts + BIAS,y
    rts
before:
    tay
    lda nexts,y
    cmp face
    bne before
    lda nexts,x
    sta nexts,y
    rts
.endproc

; Lists the faces, other than `face`, whose columns and whose frame's lines touch the tile.
; Out:     neighbours; A = neighbour_count, and Z
; Takes:   50 cycles, 15 for each column of the tile and two more, 19 for each face in those, and
;          35 for each neighbour
.proc find_neighbours
    lda #0
    sta neighbour_count
    lda tile_rows
    clc
    adc #FACE_SIZE - 1
    sta range + 1
    lda tile + Box::top
    sbc #HALF - 2
    sta highest + 1
    ldy tile + Box::right
    .repeat ::BIAS - 1
    iny
    .endrepeat
    sec                         ; and it stays set
file:
    ldx firsts,y
    beq next_file
candidate:
    lda face_ys,x
highest:
    sbc #0                      ; the highest middle that a neighbour may have,
range:
    cmp #0                      ; and how many lines on from there
    bcc level
next:
    lda nexts,x
    tax
    bne candidate
next_file:
    dey
    cpy tile + Box::left
    bne file
    lda neighbour_count
    rts

level:
    cpx face
    beq next
    lda face_lasts,x
    cmp tile + Box::left
    bcc :+
    sty tmp3
    ldy neighbour_count
    txa
    sta neighbours,y
    inc neighbour_count
    ldy tmp3
:   sec
    bcs next
.endproc
