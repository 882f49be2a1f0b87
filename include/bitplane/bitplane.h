/* Everything that a game needs. To read and write file formats, include <bitplane/formats.h>. */
#ifndef BITPLANE_BITPLANE_H
#define BITPLANE_BITPLANE_H

#if defined __CC65__ || defined __SDCC || defined BP8_SUBSET
#include <bitplane/subset/subset.h>
#else
#include <bitplane/display.h>
#include <bitplane/draw.h>
#include <bitplane/frame.h>
#include <bitplane/game.h>
#include <bitplane/geometry.h>
#include <bitplane/iso.h>
#include <bitplane/job.h>
#include <bitplane/map.h>
#include <bitplane/maths.h>
#include <bitplane/menu.h>
#include <bitplane/reader.h>
#include <bitplane/sound.h>
#include <bitplane/statusbar.h>
#endif

/* The engine's release. */
#define BP_VERSION "1.1.0"

#endif
