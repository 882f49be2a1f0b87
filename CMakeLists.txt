cmake_minimum_required(VERSION 3.21)

file(STRINGS include/bitplane/bitplane.h version REGEX "define BP_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(bitplane VERSION ${version} LANGUAGES C
        DESCRIPTION "Engine and asset tool for ZX Spectrum, Atari 8-bit and EGA games")

option(BITPLANE_HOST "Build the desktop host, which needs SDL2 and cgif" ON)
option(BITPLANE_BARE "Build headless games that need no library, with BITPLANE_TOOL" OFF)
option(BITPLANE_GAMES "Build the three games and the examples" ${PROJECT_IS_TOP_LEVEL})
option(BITPLANE_INSTALL "Add the rules that install Bitplane" ${PROJECT_IS_TOP_LEVEL})
option(BITPLANE_TESTS "Build the tests" OFF)
option(BITPLANE_BENCH "Build the benchmarks, which need the games" OFF)
option(BITPLANE_WERROR "Stop at a warning" OFF)
set(BITPLANE_TOOL "" CACHE FILEPATH "A native `bitplane` to bake assets with, in a cross build")
set(BITPLANE_SANITIZE "" CACHE STRING "A value for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                      $<$<BOOL:${BITPLANE_WERROR}>:-Werror>)
else()
  # A game that names no build type still gets a fast engine.
  add_compile_options($<$<CONFIG:>:-O2>)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
if(BITPLANE_SANITIZE)
  add_compile_options(-fsanitize=${BITPLANE_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${BITPLANE_SANITIZE})
endif()

# The system's libraries, by their names in pkg-config.
set(BITPLANE_FORMAT_MODULES libpng jansson expat zlib libzstd)
set(BITPLANE_HOST_MODULES sdl2 cgif)

if(BITPLANE_INSTALL)
  include(GNUInstallDirs)
endif()
include(cmake/BitplaneGame.cmake)
add_subdirectory(src)

if(BITPLANE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

set(games "")
if(BITPLANE_GAMES AND BITPLANE_HOST)
  set(games convoy dothunt stardust)
  foreach(game IN LISTS games)
    add_subdirectory(games/${game})
  endforeach()
  add_subdirectory(examples)
endif()

if(BITPLANE_BENCH)
  add_subdirectory(bench)
endif()

if(BITPLANE_INSTALL AND NOT BITPLANE_BARE)
  include(cmake/install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
  endif()
endif()
