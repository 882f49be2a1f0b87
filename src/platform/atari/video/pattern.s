; A backdrop that repeats every 32 pixels both ways is painted once, as the pattern. Tiles copy that.
.include "runtime.inc"
.export _bp8_keep_pattern

.segment "ALIGNED"
; Four columns, each with its rows twice over, so that a tile's rows never wrap.
pattern:    .res 4 * PATTERN_STRIDE

.code

; void bp8_keep_pattern(void)
; Makes the pattern of the last call.
; Takes:   about 4,500 cycles, and the time to paint 32×32 pixels of that call
.proc _bp8_keep_pattern
    ldx #.sizeof(Clip) - 1
:   lda clip,x
    pha
    dex
    bpl :-
    ldx bp8_next_call
    dex
    stx patterned_call
    jsr fetch_call
    ldax PATTERN_SIZE << 8
    stax tile + Box::top
    stax call + Call::top
    stx tile_stride
    ldx #PATTERN_SIZE / 8
    stax tile + Box::left
    stax call + Call::left
    jsr paint_call

    ldx #0
    ldy #0
byte:
    lda BUFFER,x
    sta pattern,y
    sta pattern + PATTERN_SIZE,y
    inx
    iny
    tya
    and #PATTERN_SIZE
    beq byte
    tya
    clc
    adc #PATTERN_SIZE
    tay
    bcc byte
    ldx #0
:   pla
    sta clip,x
    inx
    cpx #.sizeof(Clip)
    bne :-
    rts
.endproc

; Fills the tile with the pattern.
; Takes:   13 cycles, and the time of copy_pattern_columns
.proc copy_pattern
    ldx #BUFFER
    ldy tile + Box::left
    lda tile + Box::right
    sec
    sbc tile + Box::left
.endproc

; Fills some of the tile's columns with the pattern.
; In:      A = how many, X = the first one's address, Y = its column on the screen
; Takes:   50 cycles, 26 for each column, and 8 for each byte
.proc copy_pattern_columns
    count = tmp1
    sta count
    lda tile + Box::top
    and #PATTERN_SIZE - 1
    ora TIMES_64,y
    pha
    lda #MAX_ROWS               ; jumps over the rows that the tile lacks, five bytes each
    sec
    sbc tile_rows
    tay
    clc
    adc TIMES_4,y
    adc #<all_rows
    sta column + 1
    lda #>all_rows
    adc #0
    sta column + 2
    pla
    tay
column:
    jmp $FFFF
all_rows:
    .repeat ::MAX_ROWS, row
    lda pattern + MAX_ROWS - 1 - row,y
    sta MAX_ROWS - 1 - row,x
    .endrepeat
    dec count
    beq done
    txa
    clc
    adc tile_stride
    tax
    tya
    adc #PATTERN_STRIDE
    tay
    jmp column
done:
    rts
.endproc
