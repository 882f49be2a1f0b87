; Where things lie in memory, and how the records that the assembler reads are laid out.
; docs/zx.md has the map. bake/layout.h has the same numbers for the program that makes the tape.

; Fixed places. The Z80 indexes fastest within a page of 256 bytes, so these are aligned.
SCREEN          = 0x4000
SCREEN_SIZE     = 6912
BITMAP_SIZE     = 6144
SLOTS           = 0x5B00        ; the list of calls
SLOT_COUNT      = 80
LOADER          = 0x8000        ; until the game starts
SHIFTS          = 0x8000        ; page 2n: each byte shifted right by n. Page 2n - 1: what fell out
STAGE           = 0x8100        ; unpack.s borrows those pages from here on
TILE            = 0x8F00        ; the cells being composed, column after column
TILE_CELLS      = 32
TILE_ROWS       = 6             ; the most cells in a column
VECTORS         = 0x9000        ; 257 bytes, since any byte may be on the bus during an interrupt
PORT_VALUES     = 0x9108        ; what to send to the paging port for each bank; 0 without banks
QUEUE           = 0x9110        ; the buttons of each frame that awaits its tick
QUEUE_SIZE      = 16
LIST_HEAD       = 0x9120        ; the link to the first slot
END_SLOT        = 0x9124        ; what the last link of every list leads to
INTERRUPT       = 0x9191        ; where the vectors point. The handler's stack lies below
STACK_TOP       = 0x9400
PAGED           = 0xC000

COLUMNS         = 32
ROWS            = 24

ULA_PORT        = 0xFE
KEMPSTON_PORT   = 0x1F
PAGING_PORT     = 0x7FFD
AY_SELECT_PORT  = 0xFFFD
AY_DATA_PORT    = 0xBFFD
SPRITE_BANK     = 6             ; where frames are unpacked, too
SCREEN_BANK     = 7
SECOND_SCREEN   = 0x08          ; bits of the paging port
BASIC_ROM       = 0x10

; Opcodes, for code that rewrites itself.
OP_NOP          = 0x00
OP_OR_HL        = 0xB6
OP_XOR_HL       = 0xAE
OP_XOR_L        = 0xAD
OP_LD_A_L       = 0x7D
OP_JP           = 0xC3

; A slot holds one call of `draw`. Its edges are in cells, and the bottom and right lie just outside.
; They are in the order in which BC and DE are stored. A slot never crosses a page.
SLOT_NEXT       = -2            ; a link
SLOT_BOTTOM     = 0
SLOT_TOP        = 1
SLOT_RIGHT      = 2
SLOT_LEFT       = 3
SLOT_EFFECTS    = 4
SLOT_PAINTER    = 5
SLOT_ARGUMENTS  = 7
MAX_ARGUMENTS   = 22
SLOT_IS_OPEN    = SLOT_ARGUMENTS + MAX_ARGUMENTS        ; a picture's bytes are where its slot says
SLOT_SIZE       = 32

; A part's slot has a list of its own. Its painter is the address that bp_begin_part returns to.
PART_KEY        = SLOT_ARGUMENTS
PART_NUMBER     = PART_KEY + 2  ; among the picture's parts, from 1
PART_FIRST      = PART_NUMBER + 1       ; a link

; The top and bottom, or left and right, of no cells. United with others, they give just those.
INSIDE_OUT      = 0xFF00

; In:      HL = a link
; Out:     HL = the slot that it leads to. Bit 7 of H is set only in END_SLOT
; Changes: A
; Takes:   22 T-states
        .macro  follow_link
        ld      a,(hl)
        inc     l
        ld      h,(hl)
        ld      l,a
        .endm

; Moves HL from one member of a slot to another.
;
; Changes: AF
; Takes:   15 T-states
        .macro  move    from, to
        ld      a,l
        add     a,#to - from
        ld      l,a
        .endm

; A call's effects. The pixels and the attributes are the two planes, which are composed in turn.
PIXELS          = 0x01
ATTRIBUTES      = 0x02
BOTH_PLANES     = PIXELS | ATTRIBUTES
HIDES_PIXELS    = 0x04          ; nothing of that plane shows through its cells
HIDES_PIXELS_BIT = 2
HIDES_ATTRIBUTES = 0x08
PART_BIT        = 4             ; a part's slot, or END_SLOT
QUICK_BIT       = 5             ; quick.s can paint it
IGNORES_CLIP_BIT = 6
SETS_CLIP_BIT   = 7

; The arguments of a sprite's call. The plain bp_draw_sprite has no blend.
CALL_X          = 0
CALL_Y          = 2
CALL_FRAME      = 4
CALL_SPRITE     = 6
CALL_BLEND      = 8

; A bp_sprite.
SPRITE_WIDTH    = 0
SPRITE_HEIGHT   = 2
SPRITE_FRAMES   = 4
SPRITE_INDEX    = 7

; Its index says where its frames are.
INDEX_FORM      = 0
INDEX_SIZE      = 1             ; of its largest frame, in bytes; if it is packed, of its berth
INDEX_ENTRIES   = 3

; The bits of its form.
MASKED_BIT      = 0
COLOURED_BIT    = 1             ; a frame's attributes follow its pixels
PACKED_BIT      = 2
STRIP_BIT       = 3             ; its frames follow each other, so only the first has an entry
SOLID_BIT       = 4             ; it has no mask, and is whole cells wide and high
PATCHED_BIT     = 5             ; its packed frames are patches: see unpack.s
TALL_BIT        = 6             ; a masked column may take more than 255 bytes

; An entry in an index. A masked frame is trimmed to what it covers. Its columns hold two
; bytes a line: the pixels that it covers, and those of them that are paper.
FRAME_BANK      = 0
FRAME_PLACE     = 1
FRAME_TOP       = 3             ; pixels trimmed off
FRAME_HEIGHT    = 4             ; 0 if nothing is left
FRAME_LEFT      = 5             ; pixels trimmed off
FRAME_LAST_X    = 6             ; its width, less 1
FRAME_COLUMNS   = 7
FRAME_ENTRY     = 8

; bp_blend, and the two colours of bp_draw_shape.
BLEND_MASKED    = 0
BLEND_COPY      = 1
BLEND_OR        = 2
BLEND_XOR       = 3
BLEND_PAPER     = 4
BLEND_INK       = 5
