; Finds the company in a tile of the crowd: the other calls there, but for the ground. That is the
; backdrop that is kept as the pattern, or else the cleared screen.
;
; Each such call has a bit, but those after the seventh share one. There is a table for each edge of
; a box. For each place that a tile's opposite edge may have, it has the bits of the calls whose edge
; lies beyond. A call touches the tile if its bit is in all four.
.include "crowd.inc"

PLACES = .max(HEIGHT / 4, COLUMNS) ; lines count in fours

LAST_BIT = 7

.zeropage
company:        .res 1          ; the bits of the calls that may touch the tile

.bss
tops:           .res PLACES
bottoms:        .res PLACES
lefts:          .res PLACES
rights:         .res PLACES
has_company:    .res 1          ; anywhere
awkward_company: .res 1         ; the bits of those that cannot simply be painted after the faces
bit_calls:      .res LAST_BIT + 1 ; the call that has each bit

.code

; Out:     A = company, and Z
; Takes:   60 cycles, but see `survey`
.proc find_company
    lda highest_spoilt
    cmp crowd_bottom
    bcs :+
    jsr survey
:   ldy tile + Box::bottom
    ldx QUARTER - 1,y
    lda tops,x
    ldy tile + Box::top
    ldx QUARTER,y
    and bottoms,x
    ldx tile + Box::right
    and lefts - 1,x
    ldx tile + Box::left
    and rights,x
    sta company
    rts
.endproc

; Paints `company`, none of which may be awkward.
; Takes:   about 130 cycles, and paint_touching's time
.proc paint_company
    lda #0
    sta touch_count
    ldx #LAST_BIT
next_bit:
    asl company
    bcc passed
    ldy bit_calls,x
    lda call_tops,y             ; the tables know the lines only roughly
    cmp tile + Box::bottom
    bcs passed
    lda tile + Box::top
    cmp call_bottoms,y
    bcs passed
    tya
    ldy touch_count
    sta touching,y
    inc touch_count
passed:
    dex
    bpl next_bit
    jmp paint_touching
.endproc

; Makes the tables, after a picture that has changed something on the crowd's lines.
; Takes:   about 5,500 cycles
.proc survey
    next_bit = tmp1
    bit_number = tmp2
    lda #NOWHERE
    sta highest_spoilt
    ldx #4 * PLACES
    lda #0
    sta has_company
    sta bit_number
:   sta tops - 1,x
    dex
    bne :-
    lda #1 << LAST_BIT
    sta awkward_company
    lda #1
    sta next_bit
    jsr find_ground
each_call:
    inx
    cpx bp8_next_call
    bcs spread
    cpx crowd_call
    beq each_call
    lda call_tops,x
    cmp crowd_bottom
    bcs each_call
    jsr mark
    jmp each_call

spread:
    ldx #0
    ldy #PLACES - 1
:   .repeat 2, axis
    lda tops + 2 * axis * PLACES,x
    ora tops + 2 * axis * PLACES + 1,x
    sta tops + 2 * axis * PLACES + 1,x
    lda bottoms + 2 * axis * PLACES,y
    ora bottoms + 2 * axis * PLACES - 1,y
    sta bottoms + 2 * axis * PLACES - 1,y
    .endrepeat
    inx
    dey
    bne :-
    rts
.endproc

; Makes sure that the pattern is the ground's. If the ground does not lie behind the whole crowd,
; that is marked as company instead.
; Out:     X = the ground's call
.proc find_ground
    ldx patterned_call
    bne backdrop
    lda call_kinds
    cmp #Kind::INK_BOX | OPAQUE
    txa
    bcc :+
    lda #$FF
:   sta pattern,x
    inx
    bne :-
    rts
backdrop:
    cpx crowd_call
    bcs partial
    lda call_kinds,x
    bpl partial                 ; not OPAQUE
    lda call_tops,x
    ora call_lefts,x
    bne partial
    lda call_rights,x
    cmp #COLUMNS
    bcc partial
    lda call_bottoms,x
    cmp crowd_bottom
    bcc partial
    rts
partial:
    ldx crowd_call
.endproc

; Gives call X the next bit, and puts that in each table.
; Changes: A, Y
; Takes:   about 200 cycles
.proc mark
    next_bit = survey::next_bit
    bit_number = survey::bit_number
    txa
    ldy bit_number
    sta bit_calls,y
    cpx crowd_call
    beq awkward
    bcs edges                   ; it lies in front
    lda call_kinds,x
    cmp #Kind::OR
    beq edges
    cmp #Kind::FACE
    beq edges
awkward:
    lda next_bit
    ora awkward_company
    sta awkward_company
edges:
    ldy call_tops,x
    lda QUARTER,y
    jsr set
    ldy call_bottoms,x
    lda QUARTER - 1,y
    adc #bottoms - tops
    jsr set
    lda call_lefts,x
    adc #lefts - tops
    jsr set
    lda call_rights,x
    adc #rights - tops - 1
    jsr set
    lda next_bit
    bmi :+
    asl next_bit
    inc bit_number
:   rts

set:
    tay
    lda next_bit
    sta has_company
    ora tops,y
    sta tops,y
    clc
    rts
.endproc
