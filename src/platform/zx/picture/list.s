; The list of the calls that describe the picture.
;
; Each call is looked for among those of the last picture that have not yet been passed. If it is
; there, its slot stays, and any before it were not repeated and go. If not, it gets a new slot. The
; cells of every slot that comes or goes are dirty, and nothing else can have changed.
;
; A kind of call is two routines, which get the address of its arguments in HL:
;   its measurer returns its cells and effects, as `measure` does, and may change IX;
;   its painter puts its part of the current plane into the window of the tile (compose.s).
        .module list
        .include "layout.inc"

; A call that has changed would search the whole list in vain. So the search is short after a call
; that was found, and grows with each that is not.
LEAST_REACH     = 5

        .area _DATA
link::          .ds 2           ; to the slot that is expected next. From there on, all are the last picture's
outer_link::    .ds 2           ; the same outside the open part; its high byte is 0 if none is open
free_slots:     .ds 2
arguments:      .ds 2           ; of the call in hand
painter:        .ds 2
clip::          .ds 4           ; bottom, top, right, left
is_recording::  .ds 1           ; 0xFF, or 0 while a group runs
_bp_zx_pictures:: .ds 2         ; how many have been begun
reach::         .ds 1           ; how many slots to search

        .area _DRAW

; From LIST_HEAD on. END_SLOT touches every tile, so that a search for those that do stops there.
empty_list:
        .dw     END_SLOT, END_SLOT
        .db     0xFF, 0, 0xFF, 0, BOTH_PLANES | 1 << PART_BIT
        .dw     0               ; no painter
EMPTY_LIST_SIZE = . - empty_list

; Changes: all
; Takes:   about 11,000 T-states
start_list::
        ld      hl,#empty_list
        ld      de,#LIST_HEAD
        ld      bc,#EMPTY_LIST_SIZE
        ldir
        ld      hl,#END_SLOT
        ld      (free_slots),hl
        ld      hl,#SLOTS - SLOT_NEXT
        ld      b,#SLOT_COUNT
1$:     call    free_slot
        ld      de,#SLOT_SIZE
        add     hl,de
        djnz    1$
        ld      bc,#ROWS
        ld      de,#COLUMNS
        ld      a,#BOTH_PLANES
        jp      add_dirty

; void bp_zx_begin_picture(void)
;
; Changes: AF, HL
; Takes:   210 T-states
_bp_zx_begin_picture::
        ld      hl,(_bp_zx_pictures)
        inc     hl
        ld      (_bp_zx_pictures),hl
        ld      hl,#ROWS
        ld      (clip),hl
        ld      l,#COLUMNS
        ld      (clip + 2),hl
        xor     a
        ld      (outer_link + 1),a
        ld      (parts),a
        dec     a
        ld      (reach),a
        ld      hl,#LIST_HEAD
        ; and on into start_recording

; In:      HL = the link to go on from
; Changes: A, HL
; Takes:   72 T-states
start_recording::
        ld      (link),hl
        ld      hl,#record
        ld      (submit + 1),hl
        ld      a,#0xFF
        ld      (is_recording),a
        ret

; Has calls go to another routine. No call is expected meanwhile.
;
; In:      HL = the routine, which stands in for `record`
; Out:     A = 0, and no carry
; Changes: F, HL
; Takes:   69 T-states
stop_recording::
        ld      (submit + 1),hl
        ld      hl,#END_SLOT + SLOT_NEXT
        ld      (link),hl
        xor     a
        ld      (is_recording),a
ignore_call:
        ret

; bool bp_zx_end_picture(void): drops the calls that were not repeated. False if the list was too short.
;
; Out:     A
; Changes: F, BC, DE, HL
; Takes:   90 T-states, and those of drop_slot for each
_bp_zx_end_picture::
        call    drop_the_rest
        ld      a,(is_recording)
        and     #1
        ret

; The way in for a C function whose arguments are all on the stack, and which removes them.
;
; In:      B = their size, DE = the painter, IY = the measurer
; Changes: all but IX
; Takes:   150 T-states, and those of submit
submit_stacked::
        ld      hl,#2
        add     hl,sp
        push    bc
        push    ix
        call    submit
        pop     ix
        pop     af
        pop     de
        ld      l,a
        ld      h,#0
        add     hl,sp
        ld      sp,hl
        ex      de,hl
        jp      (hl)

; Takes a call. It is recorded while `draw` runs, but a group's calls are measured or painted at once.
;
; In:      HL = its arguments, B = their size, DE = its painter, IY = its measurer
; Changes: all
; Takes:   those of find_call; for a new call, also those of new_slot, measure and add_dirty
submit::
        jp      record

record:
        call    find_call
        ret     c
        call    new_slot
        ret     nc
        push    hl
        ld      hl,(arguments)
        call    measure
        pop     hl
        call    store_cells
        jp      add_dirty

; Makes a call of the last picture again without its arguments, if it is the one that is expected.
;
; In:      DE = what `link` was just after that call, which had a slot: bit 7 of D is clear
; Out:     zero if it was made
; Changes: A, HL
; Takes:   89 T-states
repeat_call::
        ld      hl,(link)
        ld      a,(hl)
        add     a,#SLOT_NEXT
        cp      e
        ret     nz
        inc     l
        ld      a,(hl)
        cp      d
        ret     nz
        ld      (link),de
        ret

; Looks for a call among the last picture's. If it is there, `link` moves past it.
;
; In:      HL = its arguments, B = how many of their bytes must agree, DE = its painter
; Out:     carry if it is there, and then HL = its slot's link
; Changes: A, C, DE
; Takes:   500 T-states and 44 a byte, and 85 or more for each slot that is passed
find_call::
        ld      (arguments),hl
        ld      (painter),de
        ld      d,#SLOT_PAINTER ; the byte that is most likely to differ: D is its place, and E its value
        inc     b
        dec     b
        jr      z,1$
        ld      d,#SLOT_ARGUMENTS
        ld      e,(hl)
1$:     ld      a,(reach)
        ld      c,a
        ld      hl,(link)
search:
        follow_link
        bit     7,h
        jr      nz,is_missing
        add     a,d
        ld      l,a
        ld      a,(hl)
        cp      e
        ld      a,l
        jr      z,may_be_found
        sub     d
next_slot:
        add     a,#SLOT_NEXT
        ld      l,a
        dec     c
        jr      nz,search
is_missing:
        ld      a,(reach)
        add     a,#2
        ccf
        ret     nc
        ld      (reach),a
        or      a
        ret

may_be_found:
        sub     d
        call    compare_calls
        jr      nz,next_slot
        ld      l,a
        ld      a,#LEAST_REACH
        ld      (reach),a
        ex      de,hl
catch_up:
        ld      hl,(link)
        ld      a,(hl)
        cp      e
        jr      nz,pass_one
        inc     l
        ld      a,(hl)
        dec     l
        cp      d
        jr      nz,pass_one
        ex      de,hl
        dec     l
        dec     l               ; SLOT_NEXT
        ld      (link),hl
        scf
        ret
pass_one:
        push    de
        call    drop_slot
        pop     de
        add     a,a             ; SETS_CLIP_BIT
        jr      nc,catch_up
        jr      drop_the_rest   ; they were measured under a clip that is gone

; In:      H, A = a slot; B as for find_call
; Out:     zero if it has the call in hand
; Changes: L
; Takes:   190 T-states, and 44 a byte
compare_calls:
        push    bc
        push    de
        ld      c,a
        add     a,#SLOT_PAINTER
        ld      l,a
        ld      a,(painter)
        cp      (hl)
        jr      nz,2$
        ld      de,(arguments)
        ld      a,(painter + 1)
        inc     b
1$:     inc     l
        cp      (hl)
        jr      nz,2$
        ld      a,(de)
        inc     de
        djnz    1$
2$:     ld      a,c
        pop     de
        pop     bc
        ret

; Drops all that is left of the last picture, in the list that is being recorded.
;
; Out:     no carry
; Changes: AF, DE, HL
; Takes:   55 T-states, and those of drop_slot for each
drop_the_rest::
        ld      hl,(link)
drop_from:                      ; HL = a link
        inc     l
        ld      a,(hl)
        dec     l
        or      a
        ret     m
        push    hl
        call    drop_slot
        pop     hl
        jr      drop_from

; Frees a slot, and marks its cells.
;
; In:      HL = the link to it
; Out:     A = its effects
; Changes: F, DE, HL
; Takes:   330 T-states, and those of add_dirty; for a part, those of its calls instead
drop_slot:
        ld      e,(hl)
        inc     l
        ld      d,(hl)
        dec     e
        ld      a,(de)
        ld      (hl),a
        dec     e
        dec     l
        ld      a,(de)
        ld      (hl),a
        inc     e
        inc     e
        ex      de,hl
        call    free_slot
        push    bc
        call    load_cells
        push    af
        bit     PART_BIT,a
        jr      nz,1$
        call    add_dirty
        jr      2$
1$:     move    SLOT_EFFECTS, PART_FIRST
        call    drop_from
2$:     pop     af
        pop     bc
        ret

; In:      HL = a slot
; Changes: DE
; Takes:   76 T-states
free_slot:
        ld      de,(free_slots)
        ld      (free_slots),hl
        dec     l
        ld      (hl),d
        dec     l
        ld      (hl),e
        inc     l
        inc     l
        ret

; Puts the call that find_call did not find into the list. If there is no room, the rest of the picture
; is ignored.
;
; In:      B = the size of its arguments, which is not 0
; Out:     carry if there was room, and then HL = its slot
; Changes: A, BC, DE
; Takes:   330 T-states, and 21 a byte
new_slot::
        ld      a,(free_slots + 1)
        or      a
        call    m,make_room
        ld      hl,#ignore_call
        jp      m,stop_recording
        ld      hl,(free_slots)
        push    hl
        dec     l
        ld      d,(hl)
        dec     l
        ld      e,(hl)
        ld      (free_slots),de
        ld      de,(link)
        ld      (link),hl
        ld      a,(de)
        ld      (hl),a
        inc     l
        inc     e
        ld      a,(de)
        ld      (hl),a
        inc     l
        ex      de,hl
        ld      (hl),d
        dec     l
        ld      (hl),e
        ld      a,e
        add     a,#SLOT_PAINTER
        ld      e,a
        ld      a,b
        ld      hl,#painter
        ldi
        ldi
        ld      hl,(arguments)
        ld      c,a
        ld      b,#0
        ldir
        pop     hl
        scf
        ret

; Out:     minus if there is still no free slot
; Changes: A, DE, HL
; Takes:   about 150 T-states, and those of drop_slot for each
make_room:
        call    drop_the_rest
        ld      hl,(outer_link)
        inc     h
        dec     h
        call    nz,drop_from
        ld      a,(free_slots + 1)
        or      a
        ret

; Measures a call, within the clip.
;
; In:      HL = its arguments, IY = its measurer
; Out:     B, C, D, E = its top, bottom, left and right; A = its effects, on no plane if it has no cells
; Changes: all
; Takes:   200 T-states, and the measurer's
measure::
        call    jump_to_iy
        ld      l,a
        push    hl
        ld      hl,#clip
        bit     IGNORES_CLIP_BIT,a
        jr      z,1$
        ld      hl,#whole_screen
1$:     call    intersect
        pop     hl
        ld      a,l
        ret     c
        and     #1 << SETS_CLIP_BIT
        jp      no_cells

jump_to_iy:
        jp      (iy)

whole_screen:
        .db     ROWS, 0, COLUMNS, 0
