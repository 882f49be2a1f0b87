; The twin of rules/motion.c, with the same places as results. A tick moves only the live dot, which
; decides the game. The arrows follow in turn, in spare time: arrows.s does that.
.include "field.inc"
.import _now_level
.export _place_movers, _aim_arrows, _follow_paths

mover = regsave                  ; the item that is being placed

.bss
dots_low:       .res MAX_DOTS   ; where each dot's records begin
dots_high:      .res MAX_DOTS
arrow_records:  .res 2
fields_started: .res 1
is_placing:     .res 1          ; the items of a new field
may_copy:       .res 1          ; the level's free arrows stand still, in cells of their own
ticks_aimed:    .res 1          ; counts calls of aim_arrows

; The dot that was live on the last tick.
followed:       .res 1          ; its number
followed_mover: .res 1          ; its offset in `dots`
followed_age:   .res 1          ; the low byte of the field's age
has_path:       .res 1          ; and is not waiting to set out on it
its_record:     .res 2          ; the one after its CLOCK
one_tick:       .tag Later

.code

; void place_movers(void)
; Takes:   up to 2,000 cycles for each item
.proc _place_movers
    .macro point_at movers
    lda #<movers
    sta mover
    lda #>movers
    sta mover + 1
    .endmacro
    level = records
    inc is_placing
    move _now_level, level
    lda fields_started
    bne :+
    jsr make_squares
:   inc fields_started
    ldx #$FF
    stx followed
    ldy #Level::hook
    lda (level),y
    ldy #Level::overlaps
    ora (level),y
    beq :+
    inx
:   stx may_copy
    ldy #Level::name - 1
:   iny
    lda (level),y
    bne :-
    iny
    tya
    advance records

    ldy #0
    sty time
    point_at dots
dot:
    lda records
    sta dots_low,y
    lda records + 1
    sta dots_high,y
    jsr place_one
    cpy field + Field::dot_count
    bne dot

    move records, arrow_records
    ldy #0
    point_at arrows
    jmp test
arrow:
    jsr place_one
test:
    cpy field + Field::arrow_count
    bne arrow
    dec is_placing
.endproc

; void follow_paths(void)
; aim_arrows does what there is to do, since by then the tick has settled which dot is live.
_follow_paths:
    rts

; Puts `mover` where its records say, and moves both on to the next item.
; Out:     Y = 1 more
.proc place_one
    tya
    pha
    ldy #1
    lda (records),y
    pha
    jsr follow
    pla
    bcs placed
    tax                         ; a free item starts where its record says
    and #<~7
    sta bp8_from_x
    txa
    eor shape
    and #7
    eor shape
    asl
    asl
    asl
    sta bp8_from_y
    lda #1
    ldy #Mover::is_free
    sta (mover),y
placed:
    ldy #Mover::across
    lda bp8_from_x
    sta (mover),y
    iny
    lda bp8_from_y
    sta (mover),y
    lda #.sizeof(Mover)
    advance mover
    pla
    tay
    iny
    rts
.endproc

; void aim_arrows(void)
; Brings the live dot up to date, and makes it the arrows' target.
; Takes:   55 cycles for a dot that is not on a path; else 190 more, and follow's time
.proc _aim_arrows
    inc ticks_aimed
    lda field + Field::age
    ldx field + Field::live
    cpx followed
    bne move_dot
    cmp followed_age
    beq aim
    ldy has_path
    beq aim

move_dot:
    sta followed_age
    lda records                  ; the arrows' round goes on from there
    pha
    lda records + 1
    pha
    lda #DOT
    sta time
    cpx followed
    beq :+
    jsr start_dot
    jmp timed
:   ldx #DOT
    jsr next_step
    lda #<one_tick
    sta records
    lda #>one_tick
    sta records + 1
    jsr add_time
    move its_record, records
timed:
    jsr follow
    bcc :+
    ldx followed_mover
    lda bp8_from_x
    sta dots + Mover::across,x
    lda bp8_from_y
    sta dots + Mover::down,x
:   lda #ARROWS
    sta time
    pla
    sta records + 1
    pla
    sta records

aim:
    ldx followed_mover
    lda dots + Mover::across,x
    sta bp8_to_x
    lda dots + Mover::down,x
    sta bp8_to_y
    rts
.endproc

; Sets the time for a dot that has become live, and works out what a tick adds to that.
; In:      X = the dot
; Out:     records = the item's own
; Takes:   up to 1,500 cycles
.proc start_dot
    stx followed
    txa
    asl
    asl
    adc followed
    sta followed_mover
    lda dots_low,x
    sta records
    lda dots_high,x
    sta records + 1
    ldy #0
    lda (records),y
    and #KIND
    sta has_path
    beq done                    ; FREE
    ldx #DOT
    tya
    iny
    jsr set_time
    ldy #.sizeof(Later) - 1
:   lda times + DOT + Time::turn - Later::turn,y
    sta one_tick,y
    dey
    bne :-
    jsr read_clock
    move records, its_record
    lda times + DOT + Time::waits
    beq done
    lda #0
    sta has_path
done:
    rts
.endproc
