/* The kernels for any processor, and the choice between them and faster ones. */
#include "core/video/all_kernels.h"

extern const bp_kernels bp_avx2_kernels, bp_avx512_kernels;

const bp_kernels bp_portable_kernels = ALL_KERNELS("portable");

const bp_kernels *bp_kernels_up_to(bp_instructions newest) {
#ifdef BP_HAS_X86_KERNELS
    if (newest >= WITH_AVX2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        return newest >= WITH_AVX512 && __builtin_cpu_supports("avx512vl") &&
                       __builtin_cpu_supports("avx512bw")
                   ? &bp_avx512_kernels
                   : &bp_avx2_kernels;
    }
#endif
    (void)newest;
    return &bp_portable_kernels;
}
