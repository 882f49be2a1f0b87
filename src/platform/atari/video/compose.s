; Composes the boxes that are spoilt. A box is cut into tiles that fit the buffer in zero page. The
; calls that touch a tile are painted there from far to near, and then it is copied to the screen,
; so that each byte on the screen goes straight from its old value to its new one.
.include "runtime.inc"

MAX_SPOILT = 16
COPIER_STEP = 5                 ; bytes of code for a line

.zeropage
area:       .tag Box            ; the box that is being spoilt or composed
tile:       .tag Box
tile_rows:  .res 1
tile_stride: .res 1             ; from a column of the buffer to the next
corner:     .res 1              ; where in the buffer the call in hand begins,
rows:       .res 1              ; and how many of its rows lie in the tile
entry:      .res 2              ; into line_copier

.bss
spoilt_tops:    .res MAX_SPOILT
spoilt_bottoms: .res MAX_SPOILT
spoilt_lefts:   .res MAX_SPOILT
spoilt_rights:  .res MAX_SPOILT
spoilt_count:   .res 1
highest_spoilt: .res 1          ; line, since the crowd last looked
touching:       .res MAX_CALLS  ; the calls that touch the tile, from near to far
touch_count:    .res 1

; For each line n of the screen, start.s writes `lda n,x` and `sta line_n,y` here. An address in
; zero page wraps, so X can move any line to any place in the buffer.
line_copier:    .res COPIER_STEP * HEIGHT + 1

.code

; Spoils the lines from A to just before X.
.proc bp8_spoil_lines
    stax area + Box::top
    ldax COLUMNS << 8
    stax area + Box::left
    jmp spoil
.endproc

; Spoils the box of call X.
; Changes: A, Y
spoil_call:
    lda call_tops,x
    cmp call_bottoms,x
    jcs spoil_done
    sta area + Box::top
    lda call_bottoms,x
    sta area + Box::bottom
    lda call_lefts,x
    sta area + Box::left
    lda call_rights,x
    sta area + Box::right

; Spoils `area`. It joins a spoilt box that it overlaps or, if there is no room, the last one.
; Changes: A, Y
; Takes:   60 cycles, and about 25 for each box that is spoilt already
spoil:
    lda area + Box::top
    cmp highest_spoilt
    bcs :+
    sta highest_spoilt
:   ldy spoilt_count
@other:
    dey
    bmi @apart
    lda area + Box::top
    cmp spoilt_bottoms,y
    bcs @other
    lda spoilt_tops,y
    cmp area + Box::bottom
    bcs @other
    lda area + Box::left
    cmp spoilt_rights,y
    bcs @other
    lda spoilt_lefts,y
    cmp area + Box::right
    bcs @other
    bcc @join
@apart:
    ldy spoilt_count
    cpy #MAX_SPOILT
    bcs @full
    inc spoilt_count
    lda #NOWHERE
    sta spoilt_tops,y
    sta spoilt_lefts,y
    lda #0
    sta spoilt_bottoms,y
    sta spoilt_rights,y
    iny
@full:
    dey
@join:
    .repeat 2, axis
    lda area + 2 * axis
    cmp spoilt_tops + 2 * axis * MAX_SPOILT,y
    bcs :+
    sta spoilt_tops + 2 * axis * MAX_SPOILT,y
:   lda area + 2 * axis + 1
    cmp spoilt_bottoms + 2 * axis * MAX_SPOILT,y
    bcc :+
    sta spoilt_bottoms + 2 * axis * MAX_SPOILT,y
:
    .endrepeat
spoil_done:
    rts

; Composes all that is spoilt.
.proc compose_spoilt
    ldy spoilt_count
    beq spoil_done
    dey
    sty spoilt_count
    .repeat .sizeof(Box), member
    lda spoilt_tops + member * MAX_SPOILT,y
    sta area + member
    .endrepeat
    jsr compose_box
    jmp compose_spoilt
.endproc

; Composes `area`, and runs the ticks that come due meanwhile.
; Takes:   100 cycles for each tile, besides compose_tile
.proc compose_box
band:
    lda area + Box::top
    sta tile + Box::top
    lda area + Box::bottom
    sec
    sbc area + Box::top
    cmp #MAX_ROWS + 1
    bcc :+
    lda #MAX_ROWS
:   sta tile_rows
    clc
    adc area + Box::top
    sta area + Box::top
    sta tile + Box::bottom
    ldx area + Box::left
next_tile:
    stx tile + Box::left
    lda #BUFFER_SIZE
    sec
    sbc tile_rows
widen:
    inx
    cpx area + Box::right
    beq :+
    sec
    sbc tile_rows
    bcs widen
:   stx tile + Box::right
    jsr compose_tile
    jsr _bp8_catch_up
    ldx tile + Box::right
    cpx area + Box::right
    bne next_tile
    lda area + Box::top
    cmp area + Box::bottom
    bne band
    rts
.endproc

; Composes `tile` and shows it.
; Takes:   the time of fill_tile and show_tile
.proc compose_tile
    jsr fill_tile
    jmp show_tile
.endproc

; Composes `tile` in the buffer. The search for calls goes from near to far, and ends at an opaque
; one that covers the tile. Call 0 always does.
; Takes:   about 16 cycles for each call that it passes, 70 for each that touches the tile, and the
;          time to paint those
.proc fill_tile
    lda tile + Box::bottom
    sec
    sbc tile + Box::top
    sta tile_rows
    sta tile_stride
    ldx bp8_next_call
    lda #0
    sta touch_count
search:
    lda tile + Box::bottom
    sec
    sbc #1
pass:
    dex
    cmp call_tops,x
    bcc pass
    ldy call_bottoms,x
    dey
    cpy tile + Box::top
    bcc pass
    ldy call_lefts,x
    cpy tile + Box::right
    bcs pass
    ldy call_rights,x
    dey
    cpy tile + Box::left
    bcc pass

    lda call_kinds,x
    bpl touches                 ; not OPAQUE
    iny
    cpy tile + Box::right
    bcc touches
    lda tile + Box::left
    cmp call_lefts,x
    bcc touches
    lda tile + Box::top
    cmp call_tops,x
    bcc touches
    lda call_bottoms,x
    cmp tile + Box::bottom
    bcs covers
touches:
    txa
    ldy touch_count
    sta touching,y
    inc touch_count
    bne search

covers:
    txa
    beq paint_from
    cpx patterned_call
    bne paint_from
    jsr copy_pattern
.endproc

; Paints the calls in `touching`, from the last to the first.
; Takes:   about 35 cycles for each, and its painter's time
paint_touching:
    ldy touch_count
    bne :+
    rts
:   dey
    sty touch_count
    ldx touching,y

; The same, after call X.
.proc paint_from
    lda call_kinds,x
    cmp #Kind::FACE
    bne :+
    jsr paint_face
    jmp paint_touching
:   cmp #Kind::CROWD
    bne :+
    lda call_data,x
    sta painter + 1
    lda call_data + MAX_CALLS,x
    sta painter + 2
painter:
    jsr $FFFF
    jmp paint_touching
:   jsr fetch_call
    jsr paint_call
    jmp paint_touching
.endproc

; Copies the buffer to the screen. It enters line_copier at the tile's top, and puts an RTS below.
; Takes:   85 cycles, 27 for each column, and 9 for each byte
.proc show_tile
    end = tmp1
    ldx tile + Box::top
    txa
    clc
    adc TIMES_4,x
    ldy RIGHT_SHIFTS + 6 * 256,x ; the high byte of that
    bcc :+
    iny
    clc
:   adc #<line_copier
    sta entry
    sta copy + 1
    tya
    adc #>line_copier
    sta entry + 1
    sta copy + 2
    ldx tile_rows
    txa
    adc TIMES_4,x
    sta end
    tay
    lda #OPCODE_RTS
    sta (entry),y

    lda #BUFFER + 1
    sbc tile + Box::top
    ldy tile + Box::left
    clc
column:
    tax
copy:
    jsr line_copier
    txa
    adc tile_stride
    iny
    cpy tile + Box::right
    bcc column
    ldy end
    lda #OPCODE_LDA_ZP_X
    sta (entry),y
    rts
.endproc

; Paints the part of `call` that lies in the tile.
; Takes:   about 130 cycles, and its painter's time
.proc paint_call
    lda call + Call::kind
    and #<~OPAQUE
    tax
    lda painters_high,x
    pha
    lda painters_low,x
    pha
    ; fit_call returns to the painter
.endproc

; Cuts the box of `call` to the tile, which it must touch.
; Out:     corner, rows
; Takes:   about 90 cycles
.proc fit_call
    ldx #$FF
    lda tile + Box::right
    cmp call + Call::right
    bcs :+
    sta call + Call::right
    stx call + Call::right_mask
:   lda tile + Box::bottom
    cmp call + Call::bottom
    bcs :+
    sta call + Call::bottom
:   lda call + Call::left
    sec
    sbc tile + Box::left
    bcs :+
    lda tile + Box::left
    sta call + Call::left
    stx call + Call::left_mask
    lda #0
:   tax
    lda tile + Box::top
    cmp call + Call::top
    bcc :+
    sta call + Call::top
:   lda call + Call::bottom
    sec
    sbc call + Call::top
    sta rows
    lda call + Call::top
    sbc tile + Box::top
    ora #BUFFER
    clc
    bcc :++
:   adc tile_stride
:   dex
    bpl :--
    sta corner
    rts
.endproc

.rodata
.define PAINTERS paint_image - 1, paint_image - 1, paint_image - 1, paint_image - 1, paint_image - 1, paint_image - 1, paint_image - 1, paint_box - 1, paint_box - 1, paint_payload - 1
painters_low:   .lobytes PAINTERS
painters_high:  .hibytes PAINTERS
