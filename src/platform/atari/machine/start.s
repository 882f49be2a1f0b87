; Takes the machine over. This runs once, from memory that the players have afterwards.
.include "runtime.inc"
.import __BSS_RUN__, __BSS_SIZE__, __SCREEN_RUN__, _bp8_ntsc_hues
.export start, bp8_screen

BLOCK = $1000                   ; ANTIC cannot read a line across the end of one

.segment "SCREEN"
bp8_screen:
    .res COLUMNS * HEIGHT + 2 * (BLOCK .mod COLUMNS)

.if WIDTH = 256 && HEIGHT <= 192
.segment "HIGH"                 ; what is left beside a small screen
LIST_ROOM = HEIGHT + 30
.else
.segment "ALIGNED"
LIST_ROOM = 256
.endif
shifts:         .res 14 * 256
mirrors:        .res 256        ; each byte with its bits in reverse order
display_list:   .res LIST_ROOM

.bss
c_stack:        .res C_STACK_SIZE
hues:           .res 16         ; for each PAL hue, the one to show, times 16
is_ntsc:        .res 1          ; 0 or 1
second_pokey:   .res 1          ; 0 without one

.segment "ONCE"

; Where the loader jumps.
; Takes:   about 15 frames
.proc start
    sei
    cld
    lda #0
    sta NMIEN
    sta DMACTL
    ldx #$FF
    txs
    lda PORTB
    and #<~PORTB_OS
    ora #PORTB_NO_BASIC
    sta PORTB
    jsr fetch_low_memory
    jsr clear_memory
    jsr reset_chips
    jsr find_television
    jsr make_tables
    jsr make_display
    ldax c_stack + C_STACK_SIZE
    stax sp
    ldax interrupt
    stax NMI_VECTOR
    jmp run_game
.endproc

; Copies down the part of the program that the loader had to keep out of DOS's way.
.proc fetch_low_memory
    ldx #0
    ldy #>(DOS_END - LOW_MEMORY)
from:
    lda HIGH_ROM,x
to:
    sta LOW_MEMORY,x
    inx
    bne from
    inc from + 2
    inc to + 2
    dey
    bne from
    rts
.endproc

; Zeroes the variables and the screen. With pages 2 and 3 blank, RESET makes the OS start afresh.
.proc clear_memory
    lda #0
    tax
:   sta $00,x
    sta $0200,x
    sta $0300,x
    inx
    bne :-
    ldx #MAX_ROWS
:   sta BLANK - 1,x
    dex
    bne :-
    ldx #>__BSS_RUN__
    lda #<__BSS_RUN__
    ldy #<__BSS_SIZE__
    sty ptr2
    ldy #>__BSS_SIZE__
    jsr clear
    ldax bp8_screen
    ldy #>($FF00 - __SCREEN_RUN__)
clear:                          ; Y pages and ptr2 bytes, from A and X
    stax ptr1
    tya
    tax
    lda #0
    tay
    inx
    bne next
page:
    sta (ptr1),y
    iny
    bne page
    inc ptr1 + 1
next:
    dex
    bne page
:   cpy ptr2
    beq :+
    sta (ptr1),y
    iny
    bne :-
:   sta ptr2
    rts
.endproc

; Also finds a second POKEY, and takes the seed. A POKEY that is held in reset gives only ones as
; random numbers, so if resetting the second stops the first, they are the same chip.
.proc reset_chips
    lda #SKCTL_RUN
    sta SKCTL
    ldx #3
:   lda RANDOM
    sta frame + Frame::seed,x
    dex
    bpl :-
    ldx #$1F
    lda #0
:   sta GTIA,x
    sta POKEY,x
    dex
    bpl :-
    lda #SKCTL_RUN
    sta SKCTL
    lda #0
    sta SKCTL + SECOND_POKEY
    sta WSYNC
    sta WSYNC
    lda #$FF
:   and RANDOM
    dex
    bne :-
    eor #$FF
    sta second_pokey
    lda #SKCTL_RUN
    sta SKCTL
    sta SKCTL + SECOND_POKEY
    rts
.endproc

; Sets is_ntsc and the hues.
.proc find_television
    lda PAL
    and #%1110
    beq :+
    inc is_ntsc
:   ldx #15
hue:
    txa
    ldy is_ntsc
    beq :+
    lda _bp8_ntsc_hues,x
:   .repeat 4
    asl
    .endrepeat
    sta hues,x
    dex
    bpl hue
    rts
.endproc

; Fills in the shifts, the mirrors and the orders of rows.
.proc make_tables
    ldy #0
    sty ptr1
    sty ptr2
byte:
    lda #>(RIGHT_SHIFTS + 256)
    sta ptr1 + 1
    lda #>(LEFT_SHIFTS + 256)
    sta ptr2 + 1
    sty tmp1
    lda #0
    ldx #7
shift:
    lsr tmp1
    ror
    sta (ptr2),y
    pha
    lda tmp1
    sta (ptr1),y
    pla
    inc ptr1 + 1
    inc ptr2 + 1
    dex
    bne shift
    sty tmp1
    ldx #8
:   lsr tmp1
    rol
    dex
    bne :-
    sta mirrors,y
    iny
    bne byte

    ldx #FACE_SIZE - 1
:   txa
    clc
    adc #Image::bytes
    sta ROWS_UP,x
    sta ROWS_DOWN,y
    iny
    dex
    bpl :-
    rts
.endproc

; Writes the display list, and the code that copies to each line of the screen.
.proc make_display
    line = ptr1
    code = ptr2
    list = ptr3
    ldax bp8_screen
    stax line
    ldax line_copier
    stax code
    ldax display_list
    stax list
    ldy #0
    lda #FIRST_LINE - 8
blank:                          ; 8 lines at a time, or the last 4
    cmp #8
    bcc :+
    sbc #8
    pha
    lda #7 << 4
    jsr list_byte
    pla
    bcs blank
:   lsr
    beq :+
    lda #3 << 4
    jsr list_byte
:   ldx #0
    beq load_address
next_line:
    lda line
    clc
    adc #COLUMNS - 1
    lda line + 1
    adc #0                      ; the page of the line's last byte
    and #>(BLOCK - 1)
    bne within_block
    lda line
    beq load_address
    lda line + 1
    and #>(BLOCK - 1)
    beq within_block
    inc line + 1
    sty line
load_address:
    lda #MODE_F | LOAD_ADDRESS
    jsr list_byte
    lda line
    jsr list_byte
    lda line + 1
    bne :+
within_block:
    lda #MODE_F
:   jsr list_byte
    lda #OPCODE_LDA_ZP_X
    jsr code_byte
    txa
    jsr code_byte
    lda #OPCODE_STA_ABS_Y
    jsr code_byte
    lda line
    jsr code_byte
    lda line + 1
    jsr code_byte
    lda #COLUMNS
    advance line
    inx
    cpx #HEIGHT
    bne next_line
    lda #JUMP_AND_WAIT
    jsr list_byte
    lda #<display_list
    sta DLISTL
    jsr list_byte
    lda #>display_list
    sta DLISTH
list_byte:
    sta (list),y
    inc list
    bne :+
    inc list + 1
:   rts
code_byte:
    sta (code),y
    inc code
    bne :+
    inc code + 1
:   rts
.endproc
