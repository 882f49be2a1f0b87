; The registers of the Atari XL and XE that the runtime uses.

; What is there while a program loads
LOW_MEMORY = $0800              ; from here to DOS_END, a DOS may be at work
DOS_END    = $2000
LOW_ROM    = $C000              ; the OS hides the RAM from here to the chips,
HIGH_ROM   = $D800              ; and from here to the end

; GTIA
HPOSP0 = $D000
TRIG0  = $D010
COLPM0 = $D012
PAL    = $D014                  ; bits 1-3 are clear on PAL
COLPF1 = $D017                  ; in mode F, the luma of ink
COLPF2 = $D018                  ; and the colour of paper
COLBK  = $D01A
PRIOR  = $D01B
GRACTL = $D01D
CONSOL = $D01F
GTIA   = $D000

CONSOL_START   = %001           ; clear while the key is down
CONSOL_OPTION  = %100
GRACTL_PLAYERS = %010
PRIOR_PLAYERS_IN_FRONT = 1

; POKEY. A second chip answers 16 bytes further on; without one, the first answers there too.
AUDF1  = $D200
AUDC1  = $D201
KBCODE = $D209
RANDOM = $D20A
IRQEN  = $D20E
SKCTL  = $D20F
SKSTAT = $D20F
POKEY  = $D200
SECOND_POKEY = $10

SKCTL_RUN  = %011               ; with keys scanned
SKSTAT_KEY = %100               ; clear while a key is down
KEY_SPACE  = $21
KEY_ESCAPE = $1C

; PIA
PORTA  = $D300                  ; joystick 1 clears bits 0-3: up, down, left, right
PORTB  = $D301

PORTB_OS       = %01            ; set: the ROM hides the RAM at $C000-$CFFF and $D800-$FFFF
PORTB_NO_BASIC = %10

; ANTIC
DMACTL = $D400
DLISTL = $D402
DLISTH = $D403
PMBASE = $D407
WSYNC  = $D40A
VCOUNT = $D40B
NMIEN  = $D40E
NMIST  = $D40F

DMA_NARROW  = $21
DMA_NORMAL  = $22
DMA_PLAYERS = $18               ; a byte for every line
NMI_FRAME   = $40
NMI_LINE    = $80

; ANTIC's instructions
MODE_F        = $0F
LOAD_ADDRESS  = $40
INTERRUPT     = $80
JUMP_AND_WAIT = $41

; The 6502
NMI_VECTOR = $FFFA
OPCODE_AND_ZP_X  = $35
OPCODE_EOR_ZP_X  = $55
OPCODE_ORA_ZP_X  = $15
OPCODE_LDA_ZP_X  = $B5
OPCODE_ORA_ABS_X = $1D
OPCODE_ORA_ABS_Y = $19
OPCODE_BIT_ZP    = $24
OPCODE_EOR_INDIRECT_Y = $51
OPCODE_DEX       = $CA
OPCODE_INX       = $E8
OPCODE_STA_ABS_Y = $99
OPCODE_RTS       = $60
