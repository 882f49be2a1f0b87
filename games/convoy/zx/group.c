/* The twin of ../view/group.c. */
#include "picture/groups.h"
#include "view/view.h"

void draw_group(bp_display *display, void (*draw)(bp_display *, const void *), const void *what,
                uint8_t size) {
    (void)display;
    bp_zx_group(draw, what, size);
}
