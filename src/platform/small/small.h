/* What the two 8-bit runtimes share, in the C that both cc65 and SDCC accept. Their linkers take a
   whole file or none of it, so each file has what is used together and no more. A runtime replaces
   a file by having one of the same name, in C or in assembler. */
#ifndef SMALL_H
#define SMALL_H

#include <bitplane/bitplane.h>

#include "tables.h"

#include <stdarg.h>

extern const int16_t bp8_quarter_sine[BP8_SINES];
extern const uint8_t bp8_logarithms[BP8_LOGARITHMS / 2], bp8_high_logarithms[BP8_LOGARITHMS / 2];
extern const uint8_t bp8_angle_of_ratio[BP8_RATIOS];

/* The built-in font: 8×8, in ASCII order from the space. */
extern const bp_sprite bp_art_font;

/* Formats as printf does, with %c, %s, %d, %i, %u, %x, %X and %%, the length `l`, a width and the
   flags `0` and `-`. The text is cut off after BP8_MAX_TEXT bytes, and lasts until the next call.
 */
enum { BP8_MAX_TEXT = 79 };
char *bp8_format(const char *format, va_list arguments);

/* Sums up the changes from number `*at` that lie before the cell `end`, and moves `*at` past them.
   Other changes very likely give another sum. */
unsigned bp8_digest_changes(const bp_changes *changes, uint8_t *at, unsigned end);

#endif
