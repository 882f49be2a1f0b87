; Shortens the clock's bar between pictures, as draw_clock in view/play.c would. So a picture is
; needed only once a second, when the figures change.
.include "field.inc"
.export _shorten_clock

; As in draw_clock: the bar loses WIDTH pixels in TICKS ticks.
WIDTH = 16
TICKS = 153
RIGHT_END = FIELD_WIDTH - 8
LINE = bp8_screen + 175 * COLUMNS ; the first of its two
RULE = %10101010                ; art/clock-rule.png, which lies behind the second

.bss
field_timed:    .res 1          ; fields_started, for the next three
age_shown:      .res 1          ; the low byte of the field's age
bar_end:        .res 1
share:          .res 1          ; of a pixel that the bar's exact length has beyond that, in TICKS

.code

; void shorten_clock(void)
; Takes:   55 cycles for a tick, and 75 more if the bar loses a pixel
.proc _shorten_clock
    lda fields_started
    cmp field_timed
    beq test
    sta field_timed
    lda #RIGHT_END
    sta bar_end
    lda #0
    sta age_shown
    sta share
test:
    lda age_shown
    cmp field + Field::age
    bne tick
    rts
tick:
    inc age_shown
    lda share
    sec
    sbc #WIDTH
    sta share
    bcs test
    adc #TICKS
    sta share
    dec bar_end
    lda bar_end
    jsr find_pixel
    eor LINE,y
    and LINE,y
    sta LINE,y
    ora #RULE
    and LINE + COLUMNS,y
    sta LINE + COLUMNS,y
    jmp test
.endproc
