; Colours by the line. The game writes them in two tables. When those have changed, the frame
; interrupt turns them into a list of changes, and asks ANTIC for an interrupt before each change.
;
; The border beside a line takes its paper, since MAME shows the border's colour as hi-res paper.
.include "runtime.inc"
.export _bp8_set_line_colours, _bp8_set_border

ANOTHER = 1                     ; in a change's ink: the next line has a change too

.zeropage
colours_due:    .res 1          ; the tables are finished, and differ from the list
next_change:    .res 1
kept_a:         .res 1
kept_x:         .res 1

.bss
line_papers:    .res HEIGHT
border:         .res 1          ; as the paper of one line more
line_inks:      .res HEIGHT + 1
colours_changed: .res 1
alarm:          .res 1          ; once a call has been left out, the colour of the top border

.segment "LOW"
papers:         .res HEIGHT + 1 ; the list
inks:           .res HEIGHT + 1

.code

; void bp8_set_border(uint8_t colour)
.proc _bp8_set_border
    and #$FE
    cmp border
    beq :+
    sta border
    lda #1
    sta colours_changed
:   rts
.endproc

; void bp8_set_line_colours(int y, int count, uint8_t paper, uint8_t ink_luma)
; Takes:   200 cycles, and 24 for each line, or 34 if it changes
.proc _bp8_set_line_colours
    paper = tmp1
    ink = tmp2
    end = tmp3
    and #$0E
    sta ink
    jsr popa
    and #$FE
    sta paper
    jsr popax
    stax ptr1
    jsr popax
    pha
    clc
    adc ptr1
    tay
    txa
    pha
    adc ptr1 + 1
    jsr nearest_line
    sty end
    pla
    tax
    pla
    tay
    txa
    jsr nearest_line
    jmp test
line:
    lda paper
    cmp line_papers,y
    bne differs
    lda ink
    cmp line_inks,y
    beq same
    lda paper
differs:
    sta line_papers,y
    lda ink
    sta line_inks,y
    lda #1
    sta colours_changed
same:
    iny
test:
    cpy end
    bcc line
    rts

nearest_line:                   ; to the word in Y and A, whose flags are set
    bmi above
    bne below
    cpy #HEIGHT
    bcc :+
below:
    ldy #HEIGHT
:   rts
above:
    ldy #0
    rts
.endproc

; Hands a picture's colours to the frame interrupt.
.proc end_colours
    lsr colours_changed
    bcc :+
    inc colours_due
:   rts
.endproc

; In the frame interrupt: sets the border, and starts the list again. It remakes the list faster
; than the beam moves, so that may go on after the picture has begun.
; Takes:   70 cycles; with new colours, 45 more for each line and 70 for each change
.proc show_colours
    instruction = lent
    last_line = lent + 1        ; that had a change
    count = lent + 2
    lda alarm
    bne :+
    lda border
:   jsr translate
    sta COLBK
    ldy #0
    sty next_change
    lda colours_due
    beq done
    sty colours_due
    sty count
    sty last_line
    jsr add_change
    ldx #(::FIRST_LINE - 8 + 4) / 8 ; the instruction of the line before line Y
    lda display_list - 1,x
    ora #INTERRUPT
    sta display_list - 1,x
line:
    iny
    cpy #HEIGHT + 1
    beq done
    lda line_papers,y
    cmp line_papers - 1,y
    bne change
    lda line_inks,y
    cmp line_inks - 1,y
    bne change
unmarked:
    lda display_list,x
    and #<~INTERRUPT
mark:
    sta display_list,x
    inx
    and #LOAD_ADDRESS
    beq line
    inx
    inx
    bne line
change:
    stx instruction
    jsr add_change
    dey
    cpy last_line
    bne interrupts
    inc inks - 1,x              ; sets ANOTHER
    iny
    sty last_line
    ldx instruction
    jmp unmarked
interrupts:
    iny
    sty last_line
    ldx instruction
    lda display_list,x
    ora #INTERRUPT
    bne mark
done:
    rts

add_change:                     ; of line Y. Out: X = its place in the list, A = its ink
    lda line_papers,y
    jsr translate
    ldx count
    inc count
    sta papers,x
    lda line_inks,y
    sta inks,x
    rts
.endproc

; In:      A = a colour as PAL shows it
; Out:     A = the nearest on this television
; Changes: X
; Takes:   32 cycles
.proc translate
    pha
    .repeat 4
    lsr
    .endrepeat
    tax
    pla
    and #$0F
    ora hues,x
    rts
.endproc

; The handler of a line's interrupt: changes colours where the line ends. A second interrupt would
; come before this had returned, so it stays for changes on consecutive lines.
; Changes: nothing
; Takes:   a line for each change, and 20 cycles of the next
.proc line_interrupt
    sta kept_a
    stx kept_x
    ldx next_change
again:
    lda papers,x
    sta WSYNC
    sta COLBK
    sta COLPF2
    lda inks,x
    sta COLPF1
    inx
    lsr                         ; ANOTHER
    bcs again
    stx next_change
    ldx kept_x
    lda kept_a
    rti
.endproc
