; The loops that put a whole face, with the pattern behind it, into the buffer. In each, X counts
; the rows from the last to 0. The instructions with labels are first given their addresses.
.include "crowd.inc"

right = ptr1                    ; as `image`, for the image's second column
under = tmp1                    ; where in the pattern the face begins

; In:      carry clear
.macro aim_at_columns count
    lda corner
    ora #BUFFER
    sta to_first + 1
    .if count = 3
    eor #2 * STRIDE
    sta to_third + 1
    .endif
    lda corner
    adc #STRIDE
    ora #BUFFER
    sta to_second + 1
    lda under
    sta under_first + 1
    .if count = 3
    eor #2 * PATTERN_STRIDE
    sta under_third + 1
    lda under
    .endif
    adc #PATTERN_STRIDE
    sta under_second + 1
.endmacro

; In:      A = the shift; carry clear
.macro aim_at_shifts
    adc #>RIGHT_SHIFTS
    sta shift_first + 2
    sta shift_second + 2
    adc #>(LEFT_SHIFTS - RIGHT_SHIFTS)
    sta spill_first + 2
    sta spill_second + 2
.endmacro

; Adds the pattern to A, and stores that in the buffer.
.macro put which
.ident(.concat("under_", .string(which))):
    ora pattern,x
.ident(.concat("to_", .string(which))):
    sta BUFFER,x
.endmacro

; Puts a row of three columns, and goes on to the next.
; In:      Y = the first byte; `load` is the instruction that gets the second
.macro put_shifted load
shift_first:
    lda RIGHT_SHIFTS,y
    put first
spill_first:
    lda LEFT_SHIFTS,y
second_byte:
    load
shift_second:
    ora RIGHT_SHIFTS,y
    put second
spill_second:
    lda LEFT_SHIFTS,y
    put third
    dex
    bpl row
    rts
.endmacro

.code

; Paints the face in hand, at bp8_from_x.
; In:      corner = its place, from the buffer's start. Its columns wrap round the buffer's end
; Takes:   60 cycles, and the time of one of the loops
.proc paint_rows
    lda top
    and #PATTERN_SIZE - 1
    ldx column
    ora TIMES_64,x
    sta under
    lda image
    clc
    adc rows
    sta right
    lda image + 1
    adc #0
    sta right + 1
    ldx rows
    dex
    ldy #<ROWS_UP
    bit look
    bvc :+                      ; not UPSIDE_DOWN
    txa
    eor #FACE_SIZE - 1
    adc #<ROWS_DOWN
    tay
:   lda bp8_from_x
    and #SHIFT
    beq unshifted
    bit look
    jmi shifted_mirrored
.endproc

; Takes:   65 cycles, and 67 for each row
.proc shifted
    sty row + 1
    aim_at_shifts
    aim_at_columns 3
row:
    ldy ROWS_UP,x
    lda (right),y
    sta second_byte + 1
    lda (image),y
    tay
    put_shifted {ldy #0}
.endproc

; Takes:   45 cycles, and 35 for each row
.proc unshifted
    bit look
    bmi unshifted_mirrored
    sty row + 1
    aim_at_columns 2
row:
    ldy ROWS_UP,x
    lda (image),y
    put first
    lda (right),y
    put second
    dex
    bpl row
    rts
.endproc

; Takes:   40 cycles, and 49 for each row
.proc unshifted_mirrored
    sty row + 1
    aim_at_columns 2
row:
    ldy ROWS_UP,x
    lda (right),y
    sta first_byte + 1
    lda (image),y
    tay
first_byte:
    lda mirrors
    put first
    lda mirrors,y
    put second
    dex
    bpl row
    rts
.endproc

; Takes:   65 cycles, and 75 for each row
.proc shifted_mirrored
    sty row + 1
    aim_at_shifts
    aim_at_columns 3
row:
    ldy ROWS_UP,x
    lda (right),y
    sta first_byte + 1
    lda (image),y
    sta second_byte + 1
first_byte:
    ldy mirrors
    put_shifted {ldy mirrors}
.endproc
