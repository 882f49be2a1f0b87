/* Text that is broken into lines. */
#ifndef CORE_WRAP_H
#define CORE_WRAP_H

#include <bitplane/bitplane.h>

/* The later bytes of a character in UTF-8 take no room. */
#define BP_STARTS_CHARACTER(byte) (((unsigned char)(byte)&0xC0) != 0x80)

/* bp_draw_wrapped, for compilers that cannot pass a struct. */
const char *bp_draw_lines(bp_display *display, const bp_font *font, const bp_rect *box, int colour,
                          const char *text);

#endif
