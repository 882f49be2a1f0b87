; What the Atari runtime offers to a game's own assembler. docs/atari.md says when to use it.

; A game may define these two. The runtime calls the first after each tick, where it may set
; players, and the second again and again while the picture is up to date.
.global _bp8_after_tick, _bp8_spare_time

; Every routine may change A, X, Y and cc65's temporary variables in zero page.

.global _bp8_state, _bp8_content ; what `tick` and `draw` are given

.global _bp8_catch_up           ; runs the ticks that are due
.globalzp bp8_ticks_sampled     ; counts the ticks that have come due,
.globalzp bp8_ticks_run         ; and those that have run; both modulo 256

.global bp8_atan2               ; gives in A the angle from one point on the screen to another
.globalzp bp8_from_x, bp8_from_y, bp8_to_x, bp8_to_y

; A crowd is for a game that has more turning sprites than it can draw in a frame. Its members are
; faces: frames of 16×16 pixels with some ink and no mask, from the first 128 of a sprite. A face is
; placed by its middle, which is in bp8_from_x and bp8_from_y, and must lie wholly on the screen. It
; is ORed onto the picture. Or it is copied, and then it stands still, on whole columns, and
; overlaps no other that is copied. The picture must be 256 pixels wide.
BP8_MAX_FACES = 48              ; the game must add no more than this

; In `draw`:
.global bp8_draw_crowd          ; adds it to the picture. A = the lines it may use, from the top
.global bp8_empty_crowd         ; takes its faces away; otherwise they stay from picture to picture
.global bp8_add_face            ; A = a frame of bp8_face_sprite; carry set to copy it
.globalzp bp8_face_sprite       ; a word. Other drawing calls change it

; In spare time, if the last picture had the crowd:
.global bp8_change_face         ; moves or turns face X at once, counting from 1. A = its frame
.global bp8_composed_byte       ; gives in A the picture's byte at column X, line Y of the crowd

; What a game writes straight to the screen stays until the runtime composes that place again.
.global bp8_screen              ; the bitmap, line after line if it is 256 pixels wide
.global bp8_spoil_lines         ; has the next picture compose the lines from A to just before X
