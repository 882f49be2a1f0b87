/* Readers and writers for the main formats of the `bitplane` tool. To use them, link with
   bitplane::formats. Each function takes a job, which owns the results. After a failure, the
   function returns false, and the job holds the message. */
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
