/* The same kernels again. On x86-64 the build compiles this file with AVX2. */
#include "core/video/kernels.h"

#ifdef BP_HAS_X86_KERNELS
#include "core/video/all_kernels.h"

const bp_kernels bp_avx2_kernels = ALL_KERNELS("AVX2");
#endif
