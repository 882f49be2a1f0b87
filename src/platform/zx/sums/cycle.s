; Timers. timers.c has bp_cycle for cycles that are longer than an animation's.
        .module cycle

        .area _COMMON

; int bp_cycle(uint32_t ticks, int pace, int count)
;
; In:      HL and DE = the ticks' high and low halves; the others are on the stack
; Out:     DE
; Changes: AF, BC, HL, IY
; Takes:   about 900 T-states, if pace * count is below 256
_bp_cycle::
        ld      iy,#2
        add     iy,sp
        ld      a,1(iy)
        or      3(iy)
        jr      nz,is_long
        ld      c,0(iy)
        ld      b,2(iy)
        cp      c
        jr      z,is_long
        cp      b
        jr      z,is_long
1$:     add     a,c
        jr      c,is_long
        djnz    1$
        ld      b,a
        call    phase_of
        ld      e,a
        ld      d,#0
        pop     hl
        pop     af
        pop     af
        jp      (hl)
is_long:
        jp      _bp_zx_long_cycle

; In:      HL and DE = the ticks, C = the pace, B = the ticks of the whole cycle
; Out:     A = the phase
; Changes: F, B, HL
; Takes:   about 650 T-states, or twice that from 65,536 ticks on
phase_of::
        ld      a,h
        or      l
        jr      z,1$
        xor     a
        call    take_byte
        ld      h,l
        call    take_byte
1$:     ld      h,d
        call    take_byte
        ld      h,e
        call    take_byte
        ld      b,#-1
2$:     inc     b
        sub     c
        jr      nc,2$
        ld      a,b
        ret

; One byte of a long division by B.
;
; In:      A = the remainder so far, H = the byte
; Out:     A = the remainder
; Changes: F, H
; Takes:   about 280 T-states
take_byte:
        .rept   8
        sla     h
        rla
        jr      c,. + 5
        cp      b
        jr      c,. + 3
        sub     b
        .endm
        ret

; bool bp_count_down(uint8_t *ticks)
;
; In:      HL
; Out:     A
; Changes: F
; Takes:   22 or 44 T-states
_bp_count_down::
        ld      a,(hl)
        or      a
        ret     z
        dec     (hl)
        ld      a,#1
        ret
