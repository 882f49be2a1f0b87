/* Tunes and effects. The build makes them from sound text, and any machine plays them. */
#ifndef BITPLANE_SOUND_H
#define BITPLANE_SOUND_H

#include <stddef.h>
#include <stdint.h>

/* A tune or an effect, for bp_play and bp_music. The format of its bytes is private. */
typedef struct bp_sound {
    const uint8_t *bytes;
    size_t size;
} bp_sound;

#endif
