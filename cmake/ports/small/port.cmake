# What the two 8-bit ports' projects share. Set `platform`, and `port_keywords` if the port has
# keywords of its own for bitplane_set_port. Including this then runs the baker, and sets all that
# ../port.cmake does, and:
#
#   game_sources      the game's C and assembler for this machine
#   runtime_sources   those of src/platform/PLATFORM, those of small/ that they do not replace,
#                     and those of core/common
#   baked             the baker's folder, which has baked.h
#   baked_sources     its C and assembler
#   baker_options     what to tell the baker
#   port_KEYWORD      what follows each keyword
#
# It also adds to include_directories and compile_definitions.
include("${CMAKE_CURRENT_LIST_DIR}/../port.cmake")
include("${ORDER}.${platform}")
list(APPEND port_keywords WITHOUT SOURCES BAKER COMPACT)
cmake_parse_arguments(port "" "" "${port_keywords}" ${port_arguments})

# A misspelt keyword becomes one more item of the list before it. Sprites and flags may be in
# capitals too, so the baker and the compiler are left to refuse those.
set(known ${port_keywords} ${port_COMPACT} ${port_FAST} ${port_FLAGS})
foreach(word IN LISTS port_arguments)
  if(word MATCHES "^[A-Z_]+$" AND NOT word IN_LIST known AND NOT EXISTS "${folder}/${word}")
    message(FATAL_ERROR " bitplane_set_port has no keyword ${word} for ${platform}.")
  endif()
endforeach()

set(baker_options "")
foreach(keyword IN ITEMS COMPACT FAST)
  foreach(sprite IN LISTS port_${keyword})
    list(APPEND baker_options ${keyword} "${sprite}")
  endforeach()
endforeach()

# For the files and folders that follow a keyword.
function(make_absolute variable)
  set(paths "")
  foreach(path IN LISTS ${variable})
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${folder}" NORMALIZE)
    if(NOT EXISTS "${path}")
      message(FATAL_ERROR " bitplane_set_port names ${path}, which does not exist.")
    endif()
    list(APPEND paths "${path}")
  endforeach()
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

make_absolute(port_WITHOUT)
make_absolute(port_SOURCES)
set(game_sources "")
foreach(path IN LISTS sources port_SOURCES)
  cmake_path(GET path PARENT_PATH parent)
  cmake_path(GET parent FILENAME parent)
  if(NOT path IN_LIST port_WITHOUT AND NOT parent STREQUAL "${name}_assets")
    list(APPEND game_sources "${path}")
  endif()
endforeach()

file(GLOB_RECURSE runtime_sources RELATIVE "${root}/src/platform"
     "${root}/src/platform/${platform}/*.[cs]")
list(FILTER runtime_sources EXCLUDE REGEX "/bake/")
list(TRANSFORM runtime_sources REPLACE ".*/|\\.[cs]$" "" OUTPUT_VARIABLE own_names)
file(GLOB shared RELATIVE "${root}/src/platform" "${root}/src/platform/small/*.c"
     "${root}/src/core/common/*.c")
foreach(file IN LISTS shared)
  cmake_path(GET file STEM stem)
  if(NOT stem IN_LIST own_names OR NOT file MATCHES "^small/")
    list(APPEND runtime_sources ${file})
  endif()
endforeach()
list(TRANSFORM runtime_sources PREPEND "${root}/src/platform/")

# The baker runs now, since it decides which files there are. Those that come out as before keep
# their dates, and are not compiled again.
function(run_baker)
  file(SHA1 "${baker}" hash)
  set(stamp "${baked}.stamp")
  if(EXISTS "${stamp}")
    file(READ "${stamp}" last)
  endif()
  if(last STREQUAL "${hash} ${baker_options}")
    return()
  endif()
  set(fresh "${baked}.fresh")
  file(REMOVE_RECURSE "${fresh}" "${stamp}")
  file(MAKE_DIRECTORY "${fresh}" "${baked}")
  execute_process(COMMAND "${baker}" "${fresh}" ${baker_options} WORKING_DIRECTORY "${folder}"
                  RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR " The game's assets could not be baked.")
  endif()
  file(GLOB old RELATIVE "${baked}" "${baked}/*")
  file(GLOB new RELATIVE "${fresh}" "${fresh}/*")
  foreach(file IN LISTS old new)
    if(file IN_LIST new)
      file(COPY_FILE "${fresh}/${file}" "${baked}/${file}" ONLY_IF_DIFFERENT)
    else()
      file(REMOVE "${baked}/${file}")
    endif()
  endforeach()
  file(WRITE "${stamp}" "${hash} ${baker_options}")
endfunction()

set(baked "${CMAKE_BINARY_DIR}/${name}/baked")
run_baker()
file(GLOB baked_sources "${baked}/*.[cs]")

list(APPEND include_directories "${baked}" "${root}/include")
list(REMOVE_DUPLICATES include_directories)
list(APPEND compile_definitions BP8_BAKED NDEBUG)

# The machines have no heap, terminal or files. Without these names, the linker would complain of
# something deep in the C library, or not at all.
foreach(call IN ITEMS malloc calloc realloc printf fprintf puts putchar fopen)
  list(APPEND compile_definitions ${call}=${call}_is_outside_the_8_bit_subset)
endforeach()
