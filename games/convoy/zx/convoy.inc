; What the twins know of convoy.h, rules.h and view.h. layout.c fails to compile if that changes.

; There is one state, so the twins ignore the pointer that they are given.
        .globl  _bp8_state
STATE_SCREEN_TICKS = 0
STATE_INFESTED  = 24
STATE_ZONE      = 40
STATE_MASTER    = 45
STATE_COUNT     = 61
STATE_ORDER     = 63
MAX_OBJECTS     = 312
STATE_OBJECTS   = STATE_ORDER + 2 * MAX_OBJECTS
STATE_AWAKE     = STATE_OBJECTS + 16 * MAX_OBJECTS
MOST_AWAKE      = 136           ; baker.c sees that a road cannot pass this
AWAKE_SIZE      = MAX_OBJECTS / 8

; struct object
Y               = 0
X               = 2
KIND            = 3
RANK            = 4
HEADING         = 6
SPEED           = 7
PROGRESS        = 8
RANGE           = 9
TIMER           = 10
STAGE           = 11
PHASE           = 12
HEIGHT          = 13
ASLEEP          = 14
WAS             = 15
OBJECT_SIZE     = 16

; A mine's pen (pens.s), in two members that a mine has no other use for.
PEN_FIRST       = TIMER
PEN_END         = STAGE         ; the x after its last; 0 while the pen is not known

VORTONS         = 5
FIRST_ZONE      = 30
ZONE_LENGTH     = 176
LEFT_EDGE       = 72
ROAD_END        = 5404
FOOTPRINT       = 8
REACH           = FOOTPRINT - 1 ; two objects meet if they are at most this far apart both ways

; The aliens come before the mine. From there to the blast, no kind thinks.
KIND_DISC       = 4
KIND_MINE       = 5
KIND_TILE       = 7             ; from here to before the master, only the stage chooses the frame
KIND_BRICK      = 9
KIND_MASTER     = 12
KIND_SPARE      = 13
KIND_BLAST      = 16

; struct kind_rules
RULES_ROLE      = 2
RULES_THINK     = 7
RULES_BLOCKED   = 9

ROLE_MINE       = 3
ROLES           = 14
STOP            = 6             ; a meeting
CLAIM_STEP      = 2 * FOOTPRINT ; a claim is the meeting times this, less the distance
STRAIGHT_STEP   = 12
DIAGONAL_STEP   = 17

; view/objects.c. The camera sees objects from OVERLAP before its zone to as far beyond.
ORIGIN_X        = 76
ORIGIN_Y        = 140
FOOT_X          = 12
FOOT_Y          = 18
OVERLAP         = 60

; An item of sight.s. The list ends with one whose object is 0.
ITEM_OBJECT     = 0
ITEM_Y          = 2             ; four members are copies of the object's
ITEM_X          = 4
ITEM_KIND       = 5
ITEM_STAGE      = 6
ITEM_DEPTH      = 7             ; its distance into the zone, plus x and OVERLAP
ITEM_CALL       = 9             ; its call in the last picture, for repeat_call; or else the high byte is:
UNSEEN          = 0
TO_BE_DRAWN     = 0xFF
ITEM_SIZE       = 11

; Turns an entry of the order into its object's address.
;
; In:      DE = the entry
; Out:     HL = the object, DE = the next entry
; Changes: AF
; Takes:   48 T-states
        .macro  take_next
        ld      a,(de)
        add     a,#<(_bp8_state + STATE_OBJECTS)
        ld      l,a
        inc     de
        ld      a,(de)
        adc     a,#>(_bp8_state + STATE_OBJECTS)
        ld      h,a
        inc     de
        .endm

; The same for the entry before DE, to which DE then points.
;
; Takes:   56 T-states
        .macro  take_previous
        dec     de
        ld      a,(de)
        ld      h,a
        dec     de
        ld      a,(de)
        add     a,#<(_bp8_state + STATE_OBJECTS)
        ld      l,a
        ld      a,h
        adc     a,#>(_bp8_state + STATE_OBJECTS)
        ld      h,a
        .endm
