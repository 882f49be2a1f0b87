/* Groups, which make all that a function draws one call in the picture's list. They are the
   runtime's own, and no part of the public interface. */
#ifndef ZX_GROUPS_H
#define ZX_GROUPS_H

#include <bitplane/bitplane.h>

/* The runtime copies up to 22 bytes at `what`, and runs the function only when it has to compose
   some of the group's cells. So the function must depend on nothing else that changes. */
void bp_zx_group(void (*draw)(bp_display *display, const void *what), const void *what,
                 uint8_t size);

/* A group that may paint anywhere within the clip, so that it need not be measured. Its function
   need only draw what touches bp_zx_window. */
void bp_zx_wide_group(void (*draw)(bp_display *display, const void *what), const void *what,
                      uint8_t size);

/* While a group's function runs, the cells that are being painted; the bottom and right lie just
   outside. The function may leave out what misses them. If `right` is 0, it is only being run to
   find its cells, and may draw anything that covers them. */
extern struct bp_zx_cells { uint8_t bottom, top, right, left; } bp_zx_window;

#endif
