/* Maps made in Tiled. */
#ifndef BITPLANE_FORMATS_TILED_H
#define BITPLANE_FORMATS_TILED_H

#include <bitplane/formats/image.h>
#include <bitplane/map.h>

/* Loads a .tmx or .tmj, with the tilesets that it names, as a map for a machine. */
bool bp_load_map(bp_job *job, const char *path, bp_machine machine, bp_map *map);

#endif
