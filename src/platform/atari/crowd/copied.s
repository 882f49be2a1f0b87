; Shows the change of a face that is copied. It hides all that lies behind it, so unless something
; else touches it, it goes straight to the screen. That starts on a page, and has 8 lines on each.
.include "crowd.inc"

screen = ptr1                   ; a line of it
right  = ptr2                   ; the image's second column

; The loop that copies the image's rows, from its last to its first.
; In:      image and right = its columns; carry clear
.macro copy_rows mirrored, upside_down
    .local row, to_first, to_second, next_page, done
    .if upside_down
    ldy top
    .else
    ldy bottom
    dey
    .endif
    lda TIMES_32,y
    ora column
    tax
    lda EIGHTH,y
    adc #>bp8_screen
    ldy rows
    dey
    .if !upside_down
    sec
    .endif
next_page:
    sta to_first + 2
    sta to_second + 2
row:
    .if mirrored
    lda (right),y
    sta * + 4
    lda mirrors
    .else
    lda (image),y
    .endif
to_first:
    sta bp8_screen,x
    .if mirrored
    lda (image),y
    sta * + 4
    lda mirrors
    .else
    lda (right),y
    .endif
to_second:
    sta bp8_screen + 1,x
    dey
    bmi done
    txa
    .if upside_down
    adc #COLUMNS
    tax
    bcc row
    lda to_first + 2
    adc #0
    bcc next_page
    .else
    sbc #COLUMNS
    tax
    bcs row
    lda to_first + 2
    sbc #0
    bcs next_page
    .endif
done:
    rts
.endmacro

.code

; In:      X = the face, which is in hand; the tile's top and bottom
; Takes:   about 130 cycles, 32 for each row, or 48 if it is mirrored, and 45 for each that it clears.
;          In a crowd that has more than copied faces, find_company and find_neighbours come first
.proc turn_copied
    ldy face_xs,x
    lda EIGHTH - HALF,y
    sta column
    lda highest_spoilt
    cmp crowd_bottom
    bcc look_round
    lda has_company
    ora overlaid_count
    beq alone
look_round:
    stx face
    ldx column
    stx tile + Box::left
    inx
    inx
    stx tile + Box::right
    jsr find_company
    bne compose
    lda overlaid_count
    beq alone
    lda tile + Box::bottom
    sec
    sbc tile + Box::top
    sta tile_rows
    jsr find_neighbours
    beq alone
compose:
    jmp compose_tile

alone:
    ldx tile + Box::top
next:                           ; clears the lines that only the old ink had
    cpx top
    bne :+
    ldx bottom
:   cpx tile + Box::bottom
    bcs cleared
    lda TIMES_32,x
    sta screen
    lda EIGHTH,x
    adc #>bp8_screen
    sta screen + 1
    ldy column
    lda #0
    sta (screen),y
    iny
    sta (screen),y
    inx
    bne next

cleared:
    lda image
    adc #Image::bytes - 1
    sta image
    ldx image + 1
    bcc :+
    inx
    stx image + 1
    clc
:   adc rows
    bcc :+
    inx
    clc
:   stax right
    bit look
    bmi mirrored
    bvs upside_down
    copy_rows 0, 0
upside_down:
    copy_rows 0, 1
mirrored:
    bvs both
    copy_rows 1, 0
both:
    copy_rows 1, 1
.endproc
