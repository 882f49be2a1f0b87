# Each part takes every C file in its folder and those below. The parts make three libraries:
#
#   bitplane::engine    core, base, host and the engine's art; needs only the C library
#   bitplane::formats   file formats
#   bitplane::desktop   main(), the window and captures
function(_bitplane_add_part part)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${part}/*.c)
  list(FILTER sources EXCLUDE REGEX "/src/base/(windows|dos)/") # which their ports compile
  cmake_path(GET part FILENAME name)
  add_library(bitplane_part_${name} OBJECT ${sources})
  target_include_directories(bitplane_part_${name} PUBLIC . "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(bitplane_part_${name} PRIVATE ${ARGN})
endfunction()

function(_bitplane_add_public_library name)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:bitplane_part_\\0>" OUTPUT_VARIABLE objects)
  add_library(bitplane_${name} STATIC ${objects})
  add_library(bitplane::${name} ALIAS bitplane_${name})
  set_target_properties(bitplane_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(bitplane_${name} INTERFACE c_std_11)
  target_include_directories(bitplane_${name}
                             INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
endfunction()

add_compile_definitions(_DEFAULT_SOURCE)

_bitplane_add_part(core)
_bitplane_add_part(base)
_bitplane_add_part(host)

add_custom_command(
  OUTPUT tables/tables.h
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=tables/tables.h -P "${PROJECT_SOURCE_DIR}/cmake/tables.cmake"
  DEPENDS "${PROJECT_SOURCE_DIR}/cmake/tables.cmake"
  VERBATIM)
target_sources(bitplane_part_core PRIVATE tables/tables.h)
target_include_directories(bitplane_part_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/tables")

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  include("${PROJECT_SOURCE_DIR}/cmake/ports/x86.cmake")
  _bitplane_add_x86_kernels(bitplane_part_core "${PROJECT_SOURCE_DIR}")
endif()

# The engine's own art is baked by a first stage of the tool, which holds none.
add_library(bitplane_part_art OBJECT)
target_include_directories(bitplane_part_art PRIVATE "${PROJECT_SOURCE_DIR}/include")
function(_bitplane_add_art symbol file)
  _bitplane_bake(bitplane_part_art bitplane_stage1 "${CMAKE_CURRENT_BINARY_DIR}/art" SPRITE
                 ${symbol} "${PROJECT_SOURCE_DIR}/assets/${file}" --frame 8x8 ${ARGN})
endfunction()
_bitplane_add_art(bp_art_font font.png --machine zx --mask none)
_bitplane_add_art(bp_art_status status.png --machine ega --mask none)
_bitplane_add_art(bp_art_status_font status_font.png --machine ega --mask alpha)

_bitplane_add_public_library(engine core base host art)

if(BITPLANE_BARE)
  _bitplane_add_part(platform/bare)
  _bitplane_add_public_library(desktop bare)
  target_link_libraries(bitplane_desktop INTERFACE bitplane_engine)
  return()
endif()

_bitplane_add_part(formats PkgConfig::BITPLANE_FORMAT_LIBS)
_bitplane_add_public_library(formats formats)
target_link_libraries(bitplane_formats INTERFACE bitplane_engine PkgConfig::BITPLANE_FORMAT_LIBS -lm)

if(BITPLANE_HOST)
  _bitplane_add_part(platform/sdl PkgConfig::BITPLANE_HOST_LIBS)
  _bitplane_add_public_library(desktop sdl)
  target_link_libraries(bitplane_desktop INTERFACE bitplane_formats PkgConfig::BITPLANE_HOST_LIBS)
endif()

add_subdirectory(cli)

add_subdirectory(platform/web)
