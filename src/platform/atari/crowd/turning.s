; Changes a face outside `draw`.
.include "crowd.inc"

.code

; Gives a face another frame or place, and shows that at once. One that is copied keeps its place.
; If it has jumped far, the ticks that are due may run meanwhile.
; In:      X = its number, A = its frame; bp8_from_x, bp8_from_y
; Takes:   33 cycles if it is as before; else 170, and the time of move_overlaid or turn_copied
.proc bp8_change_face
    cmp face_frames,x
    bne turned
    ldy face_xs,x
    cpy bp8_from_x
    bne moved
    ldy face_ys,x
    cpy bp8_from_y
    bne moved
    rts
turned:
    sta face_frames,x
moved:
    tay
    lda bp8_from_y
    sta face_ys,x
    tya
    look_up_face

    ldy face_tops,x             ; the tile has the lines of the old ink and of the new
    sta face_tops,x
    cpy top
    bcc :+
    tay
    clc
:   sty tile + Box::top
    adc rows
    sta bottom
    ldy face_bottoms,x
    sta face_bottoms,x
    cpy bottom
    bcc :+
    tya
:   sta tile + Box::bottom
    ldy face_is_copied,x
    jeq move_overlaid
    jmp turn_copied
.endproc
