; The .xex round a linked program, whose image lies from FIRST to just before END.
;
; A DOS keeps the memory below $2000 while it loads, and the ROM hides that from $C000 on. So the
; two ends of the image are loaded first, at STAGE, and each is then copied under the ROM. That is
; where the top end belongs. The bottom end waits there, and start.s copies it down.
.include "hardware.inc"

ONCE   = $0480                  ; from here to $06FF is free under any DOS
STUB   = DOS_END
STAGE  = STUB + $100
SDMCTL = $022F                  ; the OS copies this to DMACTL
RUNAD  = $02E0
INITAD = $02E2

; The image's three parts. Any of them may be empty.
BOTTOM_END = .min(END, DOS_END)
MIDDLE     = .max(FIRST, DOS_END)
MIDDLE_END = .min(END, LOW_ROM)
TOP        = .max(FIRST, LOW_ROM)

.macro header first, size
    .word first, first + size - 1
.endmacro

.macro call vector, address
    header vector, 2
    .word address
.endmacro

; Loads a part of the image at STAGE, and has the pages from `base` to `limit` copied to `to`.
.macro stash first, last, base, limit, to
    header STAGE + first - base, last - first
    .incbin "image.bin", first - FIRST, last - first
    header order, 2
    .byte >to, >(limit - base)
    call INITAD, copy_under_rom
.endmacro

    .word $FFFF
    header STUB, stub_end - STUB
    .org STUB

; Turns BASIC off, and the OS's screen, whose memory the image takes.
make_room:
    lda PORTB
    ora #PORTB_NO_BASIC
    sta PORTB
    lda #0
    sta SDMCTL
    sta DMACTL
    rts

order:
first_page: .res 1
page_count: .res 1

; Copies those pages from STAGE to the RAM under the ROM.
copy_under_rom:
    php
    sei
    ldx #0
    stx NMIEN
    dec PORTB                   ; clears PORTB_OS
    lda #>STAGE
    sta from + 2
    lda first_page
    sta to + 2
    ldy page_count
from:
    lda STAGE,x
to:
    sta LOW_ROM,x
    inx
    bne from
    inc from + 2
    inc to + 2
    dey
    bne from
    inc PORTB
    lda #NMI_FRAME
    sta NMIEN
    plp
    rts
stub_end:

    .reloc
    call INITAD, make_room
.if FIRST < BOTTOM_END
    stash FIRST, BOTTOM_END, LOW_MEMORY, DOS_END, HIGH_ROM
.endif
.if TOP < END
    stash TOP, END, LOW_ROM, GTIA, LOW_ROM
.endif
.if MIDDLE < MIDDLE_END
    header MIDDLE, MIDDLE_END - MIDDLE
    .incbin "image.bin", MIDDLE - FIRST, MIDDLE_END - MIDDLE
.endif
    header ONCE, once_end - once
once:
    .incbin "image.bin.once"
once_end:
    call RUNAD, START
