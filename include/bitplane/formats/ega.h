/* Apogee's EGA tiles and group files. */
#ifndef BITPLANE_FORMATS_EGA_H
#define BITPLANE_FORMATS_EGA_H

#include <bitplane/formats/image.h>
#include <bitplane/statusbar.h>

/* Reads the status bar's art out of a group file such as COSMO1.STN. */
bool bp_read_status_bar(bp_job *job, bp_bytes group_file, bp_status_bar *bar);

#endif
