/* The kernels, for a file that compiles them for one kind of processor. */
#ifndef CORE_ALL_KERNELS_H
#define CORE_ALL_KERNELS_H

#include "core/video/blit_kernels.h"
#include "core/video/cell_kernels.h"
#include "core/video/change_kernels.h"
#include "core/video/masked_kernels.h"
#include "core/video/pixel_kernels.h"

#define ALL_KERNELS(name)                                                                          \
    { name, blit, draw_masked, draw_letters, fill, find_changes, expand }

#endif
