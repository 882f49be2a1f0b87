; The game's loop. The frame interrupt queues the controls, and a tick runs for each entry. Ticks
; run before a picture is drawn and between its tiles, so `draw` never sees a state that is changing.
.include "runtime.inc"
.import callax, pushax

QUEUE_SIZE = 32                 ; with more ticks than this due, the game slows down

; PAL's 49.86 frames a second over NTSC's 59.92, times 65,536.
NTSC_SHARE = 54533

.struct Program
    init .addr
    tick .addr
    draw .addr
.endstruct

.zeropage
bp8_ticks_sampled:  .res 1
bp8_ticks_run:      .res 1
lent:               .res 4      ; two pointers, for the frame interrupt alone

.bss
frame:          .tag Frame
queue:          .res QUEUE_SIZE
last_due:       .res 1
tick_drawn:     .res 1          ; bp8_ticks_run, at the last picture
ntsc_phase:     .res 2
option_key:     .res 1          ; as CONSOL last gave it
paused:         .res 1

.code

; Starts the game and the display, and never returns.
.proc run_game
    lda #0
    tax
:   .repeat 4, player
    sta PLAYERS + 256 * player,x
    .endrepeat
    inx
    bne :-
    lda #14                     ; white on black
:   sta line_inks,x
    inx
    cpx #HEIGHT
    bne :-
    sta colours_due
    lda #PRIOR_PLAYERS_IN_FRONT
    sta PRIOR
    lda #GRACTL_PLAYERS
    sta GRACTL
    lda #>(PLAYERS - $0400)
    sta PMBASE

    lda #RULES
    sta frame + Frame::rules
    dec frame + Frame::level
    dec frame + Frame::level + 1
    ldax _bp8_content
    stax frame + Frame::content
    lda _bp8_game + Program::init + 1
    beq :+
    ldy #Program::init
    jsr call_with_frame
:   lda #NMI_FRAME | NMI_LINE
    sta NMIEN

loop:
    jsr _bp8_catch_up
    lda colours_due             ; the interrupt has yet to take the last picture's
    bne spare
    lda bp8_ticks_run
    cmp tick_drawn
    beq spare
    sta tick_drawn
    jsr draw_picture
spare:
    jsr _bp8_spare_time
    jmp loop
.endproc

; Has the game describe a picture, and composes what differs from the last one.
.proc draw_picture
    jsr begin_picture
    ldax _bp8_state
    jsr pushax
    ldax _bp8_content
    jsr pushax
    lda _bp8_game + Program::draw ; a 6502's jmp (...) goes astray at a page's last byte
    ldx _bp8_game + Program::draw + 1
    jsr callax
    jsr end_players
    jsr end_picture
    jsr compose_spoilt
    jmp end_colours
.endproc

; Runs the ticks that are due.
; Changes: all that C may change
; Takes:   15 cycles if there is none; 150 for each, besides the game's own
.proc _bp8_catch_up
    lda bp8_ticks_sampled
    cmp bp8_ticks_run
    beq done
    sta last_due
next:
    lda bp8_ticks_run
    and #QUEUE_SIZE - 1
    tax
    lda frame + Frame::held
    eor #$FF
    and queue,x
    sta frame + Frame::pressed
    lda queue,x
    sta frame + Frame::held
    ldy #Program::tick
    jsr call_with_frame
    inc bp8_ticks_run
    lda bp8_ticks_run
    cmp last_due
    bne next
    jmp _bp8_after_tick
done:
    rts
.endproc

; Calls the game's `init` or `tick`, and passes its sounds on.
; In:      Y = its offset in bp8_game
.proc call_with_frame
    lda _bp8_game,y
    sta function
    lda _bp8_game + 1,y
    sta function + 1
    ldax _bp8_state
    jsr pushax
    ldax frame
function = * + 1
    jsr $FFFF
    jmp pass_sounds
.endproc

; The handler of both of ANTIC's interrupts.
; Changes: nothing
; Takes:   for a frame, about 250 cycles besides sounds, players and colours
.proc interrupt
    bit NMIST
    bpl :+
    jmp line_interrupt
:   pha
    txa
    pha
    tya
    pha
    jsr show_players
    jsr show_colours
    .if ::WIDTH = 256
    lda #DMA_NARROW | DMA_PLAYERS
    .else
    lda #DMA_NORMAL | DMA_PLAYERS
    .endif
    sta DMACTL
    jsr keep_time
    pla
    tay
    pla
    tax
    pla
    rti
.endproc

; OPTION pauses. Otherwise this makes a tick due: on each PAL frame, and on five NTSC frames in six.
.proc keep_time
    lda CONSOL
    and #CONSOL_OPTION
    ldx option_key
    sta option_key
    beq option_done             ; it was down already
    tax
    bne option_done
    lda paused
    eor #1
    sta paused
option_done:
    lda paused
    jne silence
    lda is_ntsc
    beq due
    clc
    lda ntsc_phase
    adc #<NTSC_SHARE
    sta ntsc_phase
    lda ntsc_phase + 1
    adc #>NTSC_SHARE
    sta ntsc_phase + 1
    bcs due
    rts
due:
    lda bp8_ticks_sampled
    sec
    sbc bp8_ticks_run
    cmp #QUEUE_SIZE
    bcs :+
    lda bp8_ticks_sampled
    and #QUEUE_SIZE - 1
    tax
    jsr read_controls
    sta queue,x
    inc bp8_ticks_sampled
:   jmp play_sounds
.endproc

; Out:     A = the buttons that are down
; Changes: Y
; Takes:   about 60 cycles
.proc read_controls
    FIRE = 16
    JUMP = 32
    START = 64
    BACK = 128
    lda SKSTAT
    and #SKSTAT_KEY
    bne no_key
    lda KBCODE
    and #$3F                    ; without SHIFT and CONTROL
    tay
    lda #JUMP
    cpy #KEY_SPACE
    beq :+
    lda #BACK
    cpy #KEY_ESCAPE
    beq :+
no_key:
    lda #0
:   sta lent
    lda CONSOL
    lsr
    lda PORTA
    and #$0F
    eor #$0F
    bcs :+
    ora #START
:   ldy TRIG0
    bne :+
    ora #FIRE
:   ora lent
    rts
.endproc
