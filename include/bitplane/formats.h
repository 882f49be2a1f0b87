/* Readers and writers for every format that the `bitplane` tool knows. Link bitplane::formats.
   Each takes a job, which owns what comes back and holds the message after a failure. */
#ifndef BITPLANE_FORMATS_H
#define BITPLANE_FORMATS_H

#include <bitplane/formats/atari.h>
#include <bitplane/formats/ega.h>
#include <bitplane/formats/image.h>
#include <bitplane/formats/screen.h>
#include <bitplane/formats/sound.h>
#include <bitplane/formats/sprite.h>
#include <bitplane/formats/tiled.h>
#include <bitplane/formats/tiles.h>

#endif
