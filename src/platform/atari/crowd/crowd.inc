; What the parts of the crowd share. bitplane/subset/atari.inc says what a crowd is.
;
; To the list of calls, the whole crowd is one call. When a face changes, the tile round its old and
; new ink is composed again. Usually nothing else touches that tile, and then overlaid.s or copied.s
; does it in a third of compose_tile's time.
.include "runtime.inc"

HALF   = FACE_SIZE / 2          ; from a face's edge to its middle
STRIDE = MAX_ROWS               ; from a column of the buffer to the next, in overlaid.s's tiles

; The faces count from 1. Each of these has a byte for each.
.global face_xs, face_ys        ; its middle
.global face_tops, face_bottoms ; the lines of its ink
.global face_lefts, face_lasts  ; its first and last column: of its ink or, if copied, of its frame
.global face_frames, face_is_copied, face_indexes_low, face_indexes_high

.global crowd_call, crowd_bottom, overlaid_count
.global file_face, unfile_face, empty_files, find_neighbours, neighbours, or_neighbours
.global find_company, paint_company, has_company, awkward_company
.global move_overlaid, paint_rows, turn_copied
.globalzp face, neighbour_count, company

; The face in hand.
image  = call + Call::data
look   = call + Call::look      ; MIRRORED and UPSIDE_DOWN, above bits that mean nothing
top    = call + Call::top
bottom = call + Call::bottom
column = call + Call::column
last_inked = call + Call::left

; Takes a face in hand.
; In:      X = its number, A = its frame
; Out:     image, look, rows; A = top; carry set
; Changes: Y, ptr1
; Takes:   88 cycles, or 96 if it is upside down
.macro look_up_face
    .local upright
    asl
    tay
    lda face_indexes_high,x
    sta ptr1 + 1
    lda face_indexes_low,x
    sta ptr1
    adc (ptr1),y
    sta image
    iny
    lda (ptr1),y
    sta look
    and #<~(MIRRORED | UPSIDE_DOWN)
    adc ptr1 + 1
    sta image + 1
    ldy #Image::rows
    lda (image),y
    sta rows
    dey
    lda (image),y
    bit look
    bvc upright
    adc rows
    eor #$FF
    adc #FACE_SIZE + 1
    clc
upright:
    adc face_ys,x
    sbc #HALF - 1
    sta top
.endmacro

; Finds the columns of the ink of the face in hand, at bp8_from_x. They include its middle's.
; Out:     A = the first, and last_inked
; Changes: Y, tmp1
; Takes:   about 56 cycles
.macro find_inked_columns
    .local found
    ldy #Image::columns
    lda (image),y
    tay
    and #MAX_MARGIN
    sta tmp1
    lda EIGHTH,y
    and #MAX_MARGIN
    bit look
    bmi found                   ; MIRRORED
    ldy tmp1
    sta tmp1
    tya
found:                          ; tmp1 = the margin on the left, A = that on the right
    eor #$FF
    sec
    adc bp8_from_x
    tay
    lda EIGHTH + HALF - 1,y
    sta last_inked
    lda bp8_from_x
    clc
    adc tmp1
    tay
    lda EIGHTH - HALF,y
.endmacro
