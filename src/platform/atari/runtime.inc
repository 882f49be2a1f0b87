; What the parts of the runtime share. Unless it says otherwise, a routine changes A, X and Y.
; Cycle counts are the processor's own, without those that ANTIC takes.
.include "settings.inc"         ; from the build: WIDTH, HEIGHT, RULES, and the sizes of lists
.include "hardware.inc"
.include "bitplane/subset/atari.inc"
.include "zeropage.inc"         ; cc65's: sp, sreg, ptr1-4 and tmp1-4
.macpack longbranch
.global popa, popax, _bp8_game

COLUMNS    = WIDTH / 8
FIRST_LINE = 8 + (240 - HEIGHT) / 2 ; of the picture, as ANTIC counts lines

; Memory at fixed places. cmake/ports/atari/program.cfg has the rest.
BUFFER      = $80               ; where a tile of the picture is composed, column after column
BUFFER_SIZE = 128
MAX_ROWS    = 32                ; of a tile
FACE_SIZE   = 16
SPARE_COLUMN = BUFFER - FACE_SIZE ; takes what is painted beside the tile
BLANK       = $0100             ; below the stack: a column of zeros,
FLIPPED     = BLANK + MAX_ROWS  ; the two columns of a face that is stored flipped,
ROWS_UP     = FLIPPED + 2 * FACE_SIZE ; and where an image has a face's rows, in either order
ROWS_DOWN   = ROWS_UP + FACE_SIZE
PLAYERS     = $0400             ; a page each

; The members of C's structs.
.struct Sprite
    width      .word
    height     .word
    frames     .word
    masked     .byte
    index      .addr
    preshifted .byte
.endstruct

; bake/sprites.c describes an image, and the two flags of its entry in a sprite's index.
.struct Image
    top     .byte
    rows    .byte
    columns .byte
    bytes   .byte
.endstruct
TWO_COLUMNS = $C0               ; from here on, `columns` has the margins of an image with no mask
MAX_MARGIN  = 7
MIRRORED    = $80
UPSIDE_DOWN = $40

.struct Frame
    held         .byte
    pressed      .byte
    rules        .byte
    pointing     .byte
    pointer      .word 2
    content      .addr
    seed         .dword
    level        .word
    options      .byte 8
    music        .addr
    effect_count .byte
    effects      .addr 8
.endstruct

; A drawing call, as the list keeps it. `call` is the one in hand.
.struct Call
    kind       .byte
    data       .addr            ; its image, or its payload
    line       .byte            ; of a frame's top, modulo 256
    column     .byte            ; of a frame's left edge; it may be negative
    left_mask  .byte            ; the pixels of the first column that lie in the box,
    right_mask .byte            ; and of the last
    top        .byte            ; the box that it may change, clipped. `bottom` and `right` lie
    bottom     .byte            ; just outside it, and `left` and `right` count columns
    left       .byte
    right      .byte
    look       .byte            ; MIRRORED, UPSIDE_DOWN, HAS_MASK and the shift
.endstruct
HAS_MASK = $08
SHIFT    = $07
NOWHERE  = 255                  ; as a call's top

.enum Kind
    MASKED                      ; the first four are the blends
    COPY
    OR
    XOR
    PAPER_SHAPE
    INK_SHAPE
    FACE                        ; OR, of a face
    PAPER_BOX
    INK_BOX
    PAYLOAD                     ; its data begins with the address of its painter
    CROWD                       ; its data is the address of its painter
    PART                        ; marks the start of one
.endenum
OPAQUE = $80                    ; in a kind: the call hides all that lies behind its box

; The list has an array for each member.
.global calls
call_kinds       = calls + MAX_CALLS * Call::kind
call_lines       = calls + MAX_CALLS * Call::line
call_columns     = calls + MAX_CALLS * Call::column
call_left_masks  = calls + MAX_CALLS * Call::left_mask
call_right_masks = calls + MAX_CALLS * Call::right_mask
call_tops        = calls + MAX_CALLS * Call::top
call_bottoms     = calls + MAX_CALLS * Call::bottom
call_lefts       = calls + MAX_CALLS * Call::left
call_rights      = calls + MAX_CALLS * Call::right
call_looks       = calls + MAX_CALLS * Call::look
call_data        = calls + MAX_CALLS * Call::data ; the low bytes, then the high

; machine/
.global frame, run_game, interrupt, hues, is_ntsc, second_pokey, display_list
.global show_colours, end_colours, line_interrupt, line_inks, translate, alarm
.global show_players, hide_players, end_players
.global play_sounds, silence, pass_sounds
.globalzp colours_due, lent

; video/
.global begin_picture, end_picture, record, record_nothing, keep_call, fetch_call
.global begin_payload, add_payload, record_payload
.global clip_box, reset_clip, pop_place, find_image, describe_frame
.global spoil, spoil_call, highest_spoilt, compose_spoilt, compose_box, compose_tile
.global fill_tile, touching, touch_count, paint_touching, show_tile, line_copier
.global paint_call, paint_frame, paint_payload, paint_image, paint_box, fill_box, fit_call
.global paint_face, or_face, point_at_face, unflip, image_top, note_if_opaque, clipped_width
.global pattern, copy_pattern, copy_pattern_columns, patterned_call
.global shifts, mirrors, masks_from, masks_to
.globalzp bp8_next_call, call, box_x, box_y, box_width, box_height, sprite, frame_number
.globalzp _bp8_clip, area, tile, tile_rows, tile_stride, corner, rows, source

.struct Clip                    ; in pixels
    left   .word
    right  .word
    top    .byte
    bottom .byte
.endstruct
clip = _bp8_clip

.struct Box                     ; as a call's
    top    .byte
    bottom .byte
    left   .byte
    right  .byte
.endstruct

; The linker places these.
RIGHT_SHIFTS = shifts - 256     ; page n has each byte shifted right by n, from 1 to 7,
LEFT_SHIFTS  = shifts + 6 * 256 ; and here has the bits that fell out of it

; The shifts also multiply and divide, modulo 256.
QUARTER  = RIGHT_SHIFTS + 2 * 256
EIGHTH   = RIGHT_SHIFTS + 3 * 256
TIMES_4  = LEFT_SHIFTS + 6 * 256
TIMES_32 = LEFT_SHIFTS + 3 * 256
TIMES_64 = LEFT_SHIFTS + 2 * 256

; video/pattern.s has a square of the backdrop.
PATTERN_SIZE   = 32             ; pixels, each way
PATTERN_STRIDE = 2 * PATTERN_SIZE ; from a column of it to the next

; Copies a word.
.macro move from, to
    lda from
    sta to
    lda from + 1
    sta to + 1
.endmacro

; Stores A and X as a word.
.macro stax to
    sta to
    stx to + 1
.endmacro

; Loads A and X with a constant word.
.macro ldax value
    lda #<(value)
    ldx #>(value)
.endmacro

; Adds A to a word.
.macro advance word
    .local done
    clc
    adc word
    sta word
    bcc done
    inc word + 1
done:
.endmacro
