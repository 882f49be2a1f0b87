/* The same kernels a third time. On x86-64 the build compiles this file with AVX-512, for its
   instructions alone: vectors stay 32 bytes wide. */
#include "core/video/kernels.h"

#ifdef BP_HAS_X86_KERNELS
#include "core/video/all_kernels.h"

const bp_kernels bp_avx512_kernels = ALL_KERNELS("AVX-512");
#endif
