; What Dot Hunt's assembler shares. Unless it says otherwise, a routine changes A, X and Y.
.include "bitplane/subset/atari.inc"
.include "zeropage.inc"
.macpack longbranch

MAX_DOTS     = 10
MARGIN       = 8
FIELD_WIDTH  = 256
FIELD_HEIGHT = 160
COLUMNS      = FIELD_WIDTH / 8

; As in rules/field.h. pace.c checks the sizes.
.struct Mover
    across  .byte
    down    .byte
    angle   .byte
    is_free .byte
    drift   .byte
.endstruct

.struct Field
    seed        .dword
    cursor      .byte 2
    age         .word
    dot_count   .byte
    arrow_count .byte
    live        .byte
    found       .byte
    found_at    .byte 2
    beat        .byte
    live_since  .word ::MAX_DOTS
    homes       .word ::MAX_DOTS
    dots        .byte ::MAX_DOTS * .sizeof(::Mover)
    arrows      .byte
.endstruct

field  = _bp8_state + 56         ; now.field
dots   = field + Field::dots
arrows = field + Field::arrows

; As in rules/level.h.
.struct Level
    dot_count   .byte
    arrow_count .byte
    hook        .byte
    overlaps    .byte
    hue         .word
    name        .byte
.endstruct

; As in records.h.
.enum Record
    FREE
    ECHO
    CIRCLE
    SINE
    SWAY
    LINES
    CLOCK
    LATER
.endenum
KIND        = %00111
FIRST_SIGN  = %01000
SECOND_SIGN = %10000

.struct Clock
    head   .byte
    period .word
    phase  .word
    dot    .byte
.endstruct

.struct Later
    head      .byte
    turn      .word
    remainder .word
.endstruct

; What a CLOCK works out, and the items after it use.
.struct Time
    period    .word
    step      .word             ; ticks into the period
    turn      .word             ; step / period, with 16 binary places,
    remainder .word             ; and what that division left
    waits     .byte             ; for its dot, and its items are where they started
    offset    .byte 2           ; of the last item
    known     .byte             ; bit 7: `cosine` is that of the turn; bit 6: `sine` is
    cosine    .byte 3           ; a size from 0 to 32,768, and a sign in bit 7
    sine      .byte 3
.endstruct

; The arrows and the live dot each have a Time in `times`. These are the values of `time`.
ARROWS = 0
DOT    = .sizeof(Time)

; What sums.s works on.
factor  = ptr1
product = tmp1                  ; three bytes
sign    = tmp4

.global arrow_records, fields_started, is_placing          ; motion.s
.global may_copy, ticks_aimed
.global follow                                              ; paths.s
.globalzp records, shape
.global times, read_clock, set_time, add_time, next_step    ; clocks.s
.globalzp time
.global make_squares, multiply, fine_sine                   ; sums.s
.global begin_sight_lines, draw_sight_line, find_pixel      ; sight.s
.globalzp round_sights

; Copies a word.
.macro move from, to
    lda from
    sta to
    lda from + 1
    sta to + 1
.endmacro

; Adds A to a word.
.macro advance word
    .local done
    clc
    adc word
    sta word
    bcc done
    inc word + 1
done:
.endmacro
