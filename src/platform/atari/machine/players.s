; The four players. The game says what they are to be, and the frame interrupt makes them so.
.include "runtime.inc"
.export _bp8_set_player, _bp8_move_player

LEFT_EDGE = 128 - WIDTH / 4     ; of the picture, as HPOSP0 counts

.bss
places:         .res 4
colours:        .res 4
frames_low:     .res 4          ; the image; 0 for none
frames_high:    .res 4
looks:          .res 4
images_low:     .res 4          ; the first byte to show
images_high:    .res 4
tops:           .res 4          ; in the player's page
heights:        .res 4
shown_tops:     .res 4
shown_heights:  .res 4
stale:          .res 4          ; the page does not hold the image yet
unwanted:       .res 1          ; a bit for each that bp_clear hid, and nothing has set since
changed:        .res 1          ; in any way; 0 while one is being set

.code

; void bp8_set_player(uint8_t player, const bp_sprite *sprite, int frame, int x, int y,
;                     uint8_t colour)
; Takes:   about 750 cycles
.proc _bp8_set_player
    colour = tmp3
    jsr translate
    sta colour
    jsr popax
    jsr pop_place
    lda box_x                   ; find_image is to choose no shift
    pha
    lda #0
    sta box_x
    sec
    lda sprite + 1
    beq :+
    jsr find_image
:   bcc :+
    lda #0
    sta call + Call::data + 1
:   pla
    sta box_x
    jsr popa
    tax
    cpx #4
    bcc :+
    rts
:   lda bits,x
    eor #$FF
    and unwanted
    sta unwanted
    lda colour
    sta colours,x
    lda call + Call::data
    sta frames_low,x
    lda call + Call::data + 1
    sta frames_high,x
    lda call + Call::look
    sta looks,x
    txa
    bpl place_player
.endproc

; void bp8_move_player(uint8_t player, int x, int y)
; Takes:   about 350 cycles
_bp8_move_player:
    stax box_y
    jsr popax
    stax box_x
    jsr popa

; Shows player A's image at box_x and box_y.
; Takes:   about 270 cycles
.proc place_player
    place = tmp4
    pha
    tax
    lda frames_low,x
    sta call + Call::data
    lda looks,x
    sta call + Call::look
    lda frames_high,x
    sta call + Call::data + 1
    beq hidden
    lda box_x + 1               ; a place is two pixels
    cmp #$80
    ror
    tax
    lda box_x
    ror
    clc
    adc #LEFT_EDGE
    sta place
    txa
    adc #0
    bne hidden
    jsr visible_rows
    bcc :+
hidden:
    lda #0
    sta rows
:   pla
    tax
    lda #0
    sta changed
    lda place
    sta places,x
    lda source
    cmp images_low,x
    bne new_image
    lda source + 1
    cmp images_high,x
    bne new_image
    lda corner
    cmp tops,x
    bne new_image
    lda rows
    cmp heights,x
    beq ready
new_image:
    lda source
    sta images_low,x
    lda source + 1
    sta images_high,x
    lda corner
    sta tops,x
    lda rows
    sta heights,x
    lda #1
    sta stale,x
ready:
    inc changed
done:
    rts
.endproc

; Finds the part of an image's first column that lies on the picture.
; In:      call + Call::data = the image, box_y = its frame's top
; Out:     carry set if there is none; else source, rows, and corner = its top in a player's page
; Takes:   about 130 cycles
.proc visible_rows
    image = call + Call::data
    ldy #Image::top
    lda (image),y
    advance box_y
    move image, source
    lda #Image::bytes
    advance source
    ldy #Image::rows
    lda (image),y
    sta rows
    ldy call + Call::look       ; HAS_MASK is all that a player's can have
    beq :+
    advance source
:   ldx box_y
    ldy box_y + 1
    beq on_or_below
    iny
    bne none
    txa                         ; the rows above the picture, negated
    clc
    adc rows
    bcc none
    sta rows
    txa
    eor #$FF
    sec
    adc source
    sta source
    bcc :+
    inc source + 1
:   ldx #0
on_or_below:
    cpx #HEIGHT
    bcs none
    txa
    adc #FIRST_LINE
    sta corner
    lda #FIRST_LINE + HEIGHT
    sec
    sbc corner
    cmp rows
    bcs :+
    sta rows
:   clc
    rts
none:
    sec
    rts
.endproc

; For bp_clear: those that the picture does not go on to set will be hidden when it ends.
.proc hide_players
    lda #%1111
    sta unwanted
    rts
.endproc

; Takes:   about 70 cycles
.proc end_players
    ldx #0
player:
    lsr unwanted
    bcc :+
    lda heights,x
    beq :+
    lda #0
    sta heights,x
    sta frames_high,x
    lda #1
    sta stale,x
    sta changed
:   inx
    cpx #4
    bne player
    rts
.endproc

; In the frame interrupt: brings the players up to date.
; Takes:   12 cycles if none changed; else 140, and 27 for each row of a new image
.proc show_players
    page = lent
    image = lent + 2
    lda changed
    beq done
    ldy #3
player:
    lda colours,y
    sta COLPM0,y
    lda places,y
    sta HPOSP0,y
    tya
    tax
    lsr stale,x
    bcc next
    ora #>PLAYERS
    sta page + 1
    lda shown_tops,x
    sta page
    lda #0
    ldy shown_heights,x
    beq erased
:   dey
    sta (page),y
    bne :-
erased:
    lda images_low,x
    sta image
    lda images_high,x
    sta image + 1
    lda tops,x
    sta shown_tops,x
    sta page
    lda heights,x
    sta shown_heights,x
    tay
    beq next
:   dey
    lda (image),y
    sta (page),y
    tya
    bne :-
next:
    txa
    tay
    dey
    bpl player
    iny
    sty changed
done:
    rts
.endproc

.rodata
bits:   .byte 1, 2, 4, 8
