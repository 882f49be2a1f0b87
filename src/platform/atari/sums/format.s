; printf's formats, as small/small.h lists them.
.include "runtime.inc"
.export format, spell
.exportzp arguments

MAX_TEXT = 79
MAX_DIGITS = 10

text      = BUFFER              ; nothing is composed while a picture is described
arguments = sreg                ; just past the next one: cc65 pushes them downwards
template  = ptr2
field     = ptr1
number    = ptr3                ; and ptr4
width     = tmp1
padding   = tmp2                ; '0', '-' or a space
base      = tmp3
letters   = tmp4                ; what to add to a digit above 9
.assert ptr4 = ptr3 + 2, lderror, "`number` needs four bytes in a row"

.bss
length:     .res 1
digits:     .res 1 + MAX_DIGITS + 1 ; with a sign and the end
is_long:    .res 1

.code

; In:      `arguments` = just past the format's address, with its arguments below that
; Out:     A and X = the text
; Takes:   55 cycles for each character, and about 350 for each digit
.proc format
    jsr next_word
    stax template
    lda #0
    sta length
next:
    jsr read
    beq done
    cmp #'%'
    bne plain
    jsr read
    cmp #'%'
    beq plain
    jsr read_conversion
    jsr put_field
    jmp next
plain:
    jsr put
    jmp next
done:
    ldx length
    sta text,x
    ldax text
    rts
.endproc

; Reads the rest of a conversion, and its argument.
; In:      A = its first character
; Out:     field, width, padding
.proc read_conversion
    ldx #0
    stx width
    stx is_long
    ldx #' '
    cmp #'0'
    beq :+
    cmp #'-'
    bne :++
:   tax
    jsr read
:   stx padding
figure:
    cmp #'9' + 1
    bcs :+
    and #$0F
    pha
    lda width
    asl
    asl
    adc width
    asl
    sta width
    pla
    adc width
    sta width
    jsr read
    bne figure
:   cmp #'l'
    bne :+
    sta is_long
    jsr read
:   pha
    jsr next_word
    stax field
    stax number
    pla
    cmp #'s'
    beq done
    cmp #'c'
    bne numeric
    lda number
    ldx #MAX_DIGITS
    sta digits,x
    jmp point_at_digits

numeric:
    pha
    lda is_long
    beq short
    move number, number + 2
    jsr next_word
    stax number
    jmp widened
short:
    pla
    pha
    ldy #0
    cmp #'j'                    ; 'd' and 'i' lie below this, and the unsigned ones above, but 'X'
    bcs :+
    cmp #'X'
    beq :+
    txa
    bpl :+
    dey
:   sty number + 2
    sty number + 3
widened:
    pla
    cmp #'u'
    beq decimal
    tax
    ora #'a' - 'A'
    cmp #'x'
    bne signed
    txa
    sbc #'X' - 'A' + 10 + '0' + 1
    sta letters
    lda #16
    bne spell_in_base
signed:
    lda number + 3
    bpl decimal
    ldx #<-4
    sec
:   lda #0
    sbc number + 4,x
    sta number + 4,x
    inx
    bne :-
    jsr decimal
    ldx first_digit
    dex
    lda #'-'
    sta digits,x
    bne point_at_digits
done:
    rts
.endproc

; Spells `number`, which it clears.
; Out:     field, and A and X too; first_digit = its place in `digits`
decimal:
    lda #10
spell_in_base:
    sta base
    ldx #MAX_DIGITS + 1
    stx first_digit
@digit:
    lda #0                      ; long division, a byte at a time
    ldx #3
@byte:
    ldy number,x
    bne :+
    tay
    beq @next
:   ldy #8
    asl number,x
@bit:
    rol
    cmp base
    bcc :+
    sbc base
:   rol number,x
    dey
    bne @bit
@next:
    dex
    bpl @byte
    cmp #10
    bcc :+
    adc letters
    clc
:   adc #'0'
    dec first_digit
    ldx first_digit
    sta digits,x
    lda number
    ora number + 1
    ora number + 2
    ora number + 3
    bne @digit
point_at_digits:
    txa
    clc
    adc #<digits
    ldx #>digits
    bcc :+
    inx
:   stax field
    rts

.bss
first_digit:    .res 1
.code

; Spells a number as "%0*lu" would.
; In:      A = the least number of digits, ptr3 and ptr4 = the number
; Out:     A and X = the text
.proc spell
    sta width
    lda #'0'
    sta padding
    lda #0
    sta length
    jsr decimal
    jsr put_field
    lda #0
    jmp format::done
.endproc

; In:      field, width, padding
.proc put_field
    ldy #$FF
:   iny
    lda (field),y
    bne :-
    tya
    eor #$FF
    sec
    adc width
    bcs :+
    lda #0
:   sta width                   ; now what is left to pad
    ldy #0
    lda padding
    cmp #'-'
    beq copy
    cmp #'0'
    bne :+
    lda (field),y
    cmp #'-'
    bne :+
    jsr put
    iny
:   lda padding
    jsr pad
copy:
    lda (field),y
    beq :+
    jsr put
    iny
    bne copy
:   lda #' '
pad:
    ldx width
    beq :+
    dec width
    jsr put
    jmp pad
:   rts
.endproc

; Adds A to the text, if there is room.
; Changes: X
.proc put
    ldx length
    cpx #MAX_TEXT
    bcs :+
    sta text,x
    inc length
:   rts
.endproc

; Out:     A = the format's next character, and Z
; Changes: Y
.proc read
    ldy #0
    lda (template),y
    beq done
    inc template
    bne done
    inc template + 1
done:
    rts
.endproc

; Out:     A and X = the next argument
.proc next_word
    lda arguments
    sec
    sbc #2
    sta arguments
    bcs :+
    dec arguments + 1
:   ldy #1
    lda (arguments),y
    tax
    dey
    lda (arguments),y
    rts
.endproc
