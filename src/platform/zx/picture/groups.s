; Groups, which make a function's drawing one call, and the clip.
        .module groups
        .include "layout.inc"

        .area _DATA
group_cells:    .ds 4
group_planes:   .ds 1

        .area _DRAW

; void bp_zx_clip_cells(uint8_t bottom, uint8_t top, uint8_t right, uint8_t left)
;
; Changes: all but IX
; Takes:   about 900 T-states
_bp_zx_clip_cells::
        ld      hl,#2
        add     hl,sp
        ld      de,#clip
        ld      bc,#4
        ldir
        ld      b,#4
        ld      de,#clip_window
        ld      iy,#measure_clip
        jp      submit_stacked

; A new clip: nothing that follows it was measured under it.
measure_clip:
        call    drop_the_rest
        ld      a,#1 << SETS_CLIP_BIT
        jp      no_cells

; void bp_zx_group(void (*draw)(bp_display *, const void *), const void *what, uint8_t size)
;
; The function is the call's painter. It also measures the call: it is run with `submit` set to
; gather the cells of all that it draws.
;
; In:      HL = the function, DE = `what`; the size is on the stack
; Changes: all but IX
; Takes:   110 T-states, and those of submit
_bp_zx_group::
        ld      iy,#measure_group
        ld      a,(is_recording)
        or      a
        jr      nz,submit_group
        pop     iy              ; within another group, it is only a function
        inc     sp
        push    iy
        jp      (hl)

; void bp_zx_wide_group(the same)
_bp_zx_wide_group::
        ld      iy,#measure_wide
submit_group:
        ex      de,hl
        ld      (run_group + 1),de
        exx
        pop     hl
        dec     sp
        pop     af
        push    hl
        exx
        ld      b,a
        push    ix
        call    submit
        pop     ix
        ret

measure_wide:
        ld      bc,#ROWS
        ld      de,#COLUMNS
        ld      a,#BOTH_PLANES
        ret

measure_group:
        ex      de,hl
        ld      hl,#INSIDE_OUT
        ld      (group_cells),hl
        ld      (group_cells + 2),hl
        ld      hl,(clip)
        push    hl
        ld      hl,(clip + 2)
        push    hl
        ld      hl,(link)
        push    hl
        ld      hl,#gather
        call    stop_recording
        ld      (group_planes),a
        ld      (_bp_zx_window + 2),a
run_group:
        call    0
        pop     hl
        call    start_recording
        pop     hl
        ld      (clip + 2),hl
        pop     hl
        ld      (clip),hl
        ld      bc,(group_cells)
        ld      de,(group_cells + 2)
        ld      a,(group_planes)
        ret

; Stands in for `record` while a group is measured.
;
; Takes:   230 T-states, and those of measure
gather:
        call    measure
        ld      hl,#group_cells
        call    unite
        ld      (hl),a
        ld      (group_cells),bc
        ld      (group_cells + 2),de
        ret
