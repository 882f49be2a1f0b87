/* The flags that name a file. They exist on the desktop only. */
#ifndef DOTHUNT_FLAGS_H
#define DOTHUNT_FLAGS_H

#include <bitplane/bitplane.h>

/* --levels: text, .atrmap or .dat. */
bool load_levels(void *self, const char *path, bp_job *job);

/* --font: an Atari .fnt. */
bool load_font(void *self, const char *path, bp_job *job);

/* --export: the levels as .txt, .atrmap or .dat. */
bool export_levels(void *self, const char *path, bp_job *job);

#endif
