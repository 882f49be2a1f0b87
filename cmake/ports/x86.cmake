# Gives a target the kernels for newer x86-64 processors. Further arguments are compiler options.
function(_bitplane_add_x86_kernels target root)
  target_compile_definitions(${target} PRIVATE BP_HAS_X86_KERNELS)
  set(avx2 -mavx2 -mbmi -mbmi2 ${ARGN})
  set(avx512 ${avx2} -mavx512vl -mavx512bw -mprefer-vector-width=256)
  foreach(kind avx2 avx512)
    set_source_files_properties("${root}/src/core/video/kernels_${kind}.c"
                                PROPERTIES COMPILE_OPTIONS "${${kind}}")
  endforeach()
endfunction()
