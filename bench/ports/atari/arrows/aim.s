; Aims the arrows in turn, for ever. The dot jumps on each round, so that every face changes.
.include "bitplane/subset/atari.inc"
.import _faces
.export _draw_arrows

ACROSS = 5
ARROWS = 25
LINES  = 160
.assert ARROWS <= BP8_MAX_FACES, error

.zeropage
arrow:  .res 1

.code

; void draw_arrows(void)
.proc _draw_arrows
    jsr bp8_empty_crowd
    lda #<_faces
    sta bp8_face_sprite
    lda #>_faces
    sta bp8_face_sprite + 1
:   inc arrow
    ldx arrow
    lda acrosses - 1,x
    sta bp8_from_x
    lda downs - 1,x
    sta bp8_from_y
    lda #0
    sec                         ; it is copied
    jsr bp8_add_face
    lda arrow
    cmp #ARROWS
    bne :-
    lda #LINES
    jmp bp8_draw_crowd
.endproc

.proc _bp8_spare_time
    lda arrow
    bne round
    rts                         ; they are not drawn yet
round:
    lda bp8_to_x
    adc #97
    sta bp8_to_x
    lda bp8_to_y
    adc #59
    and #127
    sta bp8_to_y
    ldx #ARROWS
next:
    stx arrow
    lda acrosses - 1,x
    sta bp8_from_x
    lda downs - 1,x
    sta bp8_from_y
    jsr bp8_atan2
    lsr
    ldx arrow
    jsr bp8_change_face
    ldx arrow
    dex
    bne next
    jsr _bp8_catch_up
    jmp round
.endproc

.rodata
acrosses:
    .repeat ARROWS, i
    .byte 32 + (i .mod ACROSS) * 48
    .endrepeat
downs:
    .repeat ARROWS, i
    .byte 16 + i / ACROSS * 32
    .endrepeat
