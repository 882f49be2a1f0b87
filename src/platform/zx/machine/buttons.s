; The keyboard and the joysticks. A Sinclair joystick is five of the number keys.
        .module buttons
        .include "layout.inc"

UP      = 0x01
DOWN    = 0x02
LEFT    = 0x04
RIGHT   = 0x08
FIRE    = 0x10
JUMP    = 0x20
START   = 0x40
BACK    = 0x80

FIVE_KEYS       = 0x1F
PAUSE_ROW       = 0xBF          ; H is the fifth key of its row
PAUSE_KEY       = 0x10
OTHER_ROWS      = 0xBF & 0xEF & 0xF7

        .area _DATA
pause_is_down:  .ds 1
_bp_zx_paused:: .ds 1           ; each press of H turns it over

        .area _FIXED

; Each half row's address, and what its keys press, from the edge of the keyboard inwards.
usual_rows:
        .db     0xFB, UP,    0,     0,    0,     0      ; Q
        .db     0xFD, DOWN,  0,     0,    0,     0      ; A
        .db     0xDF, RIGHT, LEFT,  0,    0,     0      ; P O
        .db     0x7F, FIRE,  0,     JUMP, 0,     BACK   ; Space, M, B
        .db     0
other_rows:                     ; one look at them all tells whether they need reading
        .db     0xBF, START, 0,     0,    0,     0      ; Enter
        .db     0xEF, FIRE,  UP,    DOWN, RIGHT, LEFT   ; 0 9 8 7 6
        .db     0xF7, LEFT,  RIGHT, DOWN, UP,    FIRE   ; 1 2 3 4 5
        .db     0
kempston_bits:
        .db           RIGHT, LEFT,  DOWN, UP,    FIRE

; Call this at the top of the frame. With no Kempston interface its port then reads 0xFF, but later
; it shows what the ULA is reading.
;
; Out:     E = the buttons that are down
; Changes: AF, BC, D, HL
; Takes:   about 520 T-states, and up to 220 more for each row with a key down; other_rows add 330
read_buttons::
        ld      e,#0
        xor     a
        in      a,(KEMPSTON_PORT)
        ld      d,a
        cpl
        and     #0x03           ; no stick goes left and right at once
        jr      z,read_keys
        ld      a,d
        and     #FIVE_KEYS
        ld      hl,#kempston_bits
        call    nz,add_buttons
read_keys:
        ld      hl,#usual_rows
        call    read_rows
        ld      a,#OTHER_ROWS
        in      a,(ULA_PORT)
        cpl
        and     #FIVE_KEYS
        jr      z,note_pause
        ld      hl,#other_rows
        call    read_rows
        ld      a,#PAUSE_ROW
        in      a,(ULA_PORT)
        cpl
        and     #PAUSE_KEY
note_pause:
        ld      hl,#pause_is_down
        ld      d,(hl)
        ld      (hl),a
        ret     z
        xor     d
        inc     hl
        xor     (hl)
        ld      (hl),a
        ret

; In:      HL = a list of half rows; E = the buttons so far
; Out:     E
; Changes: AF, BC, D, HL
; Takes:   72 T-states a row, and those of add_buttons
read_rows:
        ld      bc,#5
        ld      a,(hl)
1$:     inc     hl
        in      a,(ULA_PORT)
        cpl
        and     #FIVE_KEYS
        call    nz,add_buttons
        add     hl,bc
        ld      a,(hl)
        or      a
        jp      nz,1$
        ret

; In:      A = a bit for each switch that is closed; HL = their buttons; E = the buttons so far
; Out:     E
; Changes: AF, D
; Takes:   40 T-states for each bit up to the highest, and 35 more
add_buttons:
        push    hl
        ld      d,a
1$:     srl     d
        jr      nc,2$
        ld      a,e
        or      (hl)
        ld      e,a
        inc     d
        dec     d
2$:     inc     hl
        jr      nz,1$
        pop     hl
        ret
