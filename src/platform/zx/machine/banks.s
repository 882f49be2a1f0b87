; The 128K's banks.
;
; A game with banks shows the second screen, in bank 7, which frees the first screen's memory for
; SLOW code. The ULA delays the processor in banks 1, 3, 5 and 7 of a 128K or +2, but in banks
; 4 to 7 of a +2A or +3. The tape puts what is busy in banks 0, 4 and 6; on the later machines, 4 and
; 6 then change places with 1 and 3. Outside this file, banks have the numbers of the tape.
        .module banks
        .include "layout.inc"

        .area _DATA
paged_bank::    .ds 1

        .area _FIXED

; void bp_zx_page(uint8_t bank): pages a bank in. In a game without banks, it does nothing.
;
; In:      A = the bank
; Changes: AF, BC
; Takes:   76 T-states
_bp_zx_page::
page::
        ld      (paged_bank),a  ; first, because an interrupt ends by paging this bank back in
        add     a,#<PORT_VALUES
        ld      c,a
        ld      b,#>PORT_VALUES
        ld      a,(bc)
        or      a
        ret     z
        ld      bc,#PAGING_PORT
        out     (c),a
        ret

; The same for the bank that holds the drawing code.
page_draw_bank::
        ld      a,(_bp_zx_draw_bank)
        jp      page

; Sets paging up, if the game has banks. Interrupts must be running.
;
; Changes: all
; Takes:   6 frames, and 70 more on a +2A or +3
start_banks::
        ld      a,(_bp_zx_has_banks)
        or      a
        ret     z
        ld      hl,#PORT_VALUES
        ld      a,#BASIC_ROM | SECOND_SCREEN
1$:     ld      (hl),a
        inc     l
        inc     a
        cp      #(BASIC_ROM | SECOND_SCREEN) + 8
        jr      nz,1$

        ld      a,#1
        call    count_reads
        push    de
        ld      a,#4
        call    count_reads
        inc     de              ; an emulator without delays may count one more or less
        inc     de
        pop     hl
        ex      de,hl
        or      a
        sbc     hl,de
        ret     nc
        ld      de,#0x0104
        call    swap_banks
        ld      de,#0x0306
        ; and on into swap_banks

; Exchanges two banks' contents, a page at a time, and then their numbers.
;
; In:      D, E = the banks
; Changes: AF, BC, HL
; Takes:   2.5 million T-states
swap_banks:
        ld      hl,#PAGED
next_page:
        ld      a,d
        call    trade_page
        ld      a,e
        call    trade_page
        ld      a,d
        call    trade_page
        inc     h
        jr      nz,next_page
        ld      h,#>PORT_VALUES
        ld      a,d
        add     a,#<PORT_VALUES
        ld      l,a
        ld      a,e
        call    renumber
        ld      a,e
        add     a,#<PORT_VALUES
        ld      l,a
        ld      a,d
renumber:
        or      #BASIC_ROM | SECOND_SCREEN
        ld      (hl),a
        ret

; Exchanges the page at HL, in bank A, with the tile.
trade_page:
        call    page
        push    de
        ld      de,#TILE
1$:     ld      a,(de)
        ld      c,(hl)
        ld      (hl),a
        ld      a,c
        ld      (de),a
        inc     e
        inc     l
        jp      nz,1$
        pop     de
        ret

; In:      A = a bank
; Out:     DE = how often a loop that reads it goes round in one frame
; Changes: AF, BC, HL
; Takes:   up to 2 frames
count_reads:
        call    page
        ld      de,#0
        halt
        ld      a,(_bp_zx_frames)
        ld      c,a
1$:     ld      hl,(PAGED)
        inc     de
        ld      a,(_bp_zx_frames)
        cp      c
        jr      z,1$
        ret
