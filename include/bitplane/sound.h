/* Tunes and effects. The build makes them from sound text, and any machine plays them. */
#ifndef BITPLANE_SOUND_H
#define BITPLANE_SOUND_H

#include <stddef.h>
#include <stdint.h>

/* A baked sound, for bp_play and bp_music. What its bytes mean is the engine's own affair. */
typedef struct bp_sound {
    const uint8_t *bytes;
    size_t size;
} bp_sound;

#endif
