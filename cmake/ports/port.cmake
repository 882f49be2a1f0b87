# What the ports' projects share. Including this reads the order, and so sets:
#
#   name                  the game's target
#   folder                its folder
#   sources               its C files, baked assets too, but not its DESKTOP_SOURCES
#   desktop_sources       those, which need <bitplane/formats.h>
#   include_directories   its own and Bitplane's, but not the native system's
#   compile_definitions
#   root                  the folder with Bitplane's src/ and include/
#   generated             the one with the engine's baked art/ and tables/
#   tool                  the native `bitplane`
#   strict                whether a warning in Bitplane's own code is an error
#
# The project writes the finished game into DESTINATION.
include("${ORDER}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${ORDER}")

function(keep_c_files variable)
  set(paths "")
  foreach(path IN LISTS ${variable})
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${folder}" NORMALIZE)
    list(APPEND paths "${path}")
  endforeach()
  list(FILTER paths INCLUDE REGEX "\\.c$")
  list(REMOVE_DUPLICATES paths)
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

keep_c_files(sources)
keep_c_files(desktop_sources)
list(REMOVE_ITEM sources ${desktop_sources} "")
list(REMOVE_ITEM include_directories ${native_directories} "")
list(REMOVE_ITEM compile_definitions "")

# add_engine(FOLDERS folder... [WITHOUT regex]): for a platform with all of C11, the object library
# `engine`. It has the C files in and below those folders of src/, and the engine's art.
function(add_engine)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" WITHOUT FOLDERS)
  list(TRANSFORM arg_FOLDERS REPLACE "(.+)" "/src/\\1/*.c")
  list(TRANSFORM arg_FOLDERS PREPEND "${root}")
  file(GLOB_RECURSE files RELATIVE "${root}/src" ${arg_FOLDERS})
  if(arg_WITHOUT)
    list(FILTER files EXCLUDE REGEX "${arg_WITHOUT}")
  endif()
  list(TRANSFORM files PREPEND "${root}/src/")
  file(GLOB art "${generated}/art/*.c")
  add_library(engine OBJECT ${files} ${art})
  target_include_directories(engine PUBLIC "${root}/include"
                             PRIVATE "${root}/src" "${generated}/tables")
  target_compile_definitions(engine PRIVATE _DEFAULT_SOURCE)
  target_compile_options(engine PRIVATE -std=c11)
  if(strict)
    target_compile_options(engine PRIVATE -Wall -Wextra -Wconversion -Wshadow -Werror)
  endif()
endfunction()

# The program `game_NAME`, of the game's sources and any others that are given, with the engine.
function(add_game_program)
  add_executable(game_${name} ${sources} ${ARGN})
  target_include_directories(game_${name} PRIVATE ${include_directories})
  target_compile_definitions(game_${name} PRIVATE ${compile_definitions})
  target_link_libraries(game_${name} PRIVATE engine)
endfunction()

# Writes `file` into DESTINATION, for the maker to ship: Bitplane's licence, and then `others`.
function(write_licences file others)
  file(READ "${root}/LICENSE" own)
  file(WRITE "${DESTINATION}/${file}"
       "The programs in this folder hold Bitplane and the libraries below, under these licences.\n\n"
       "======== Bitplane ========\n\n${own}${others}")
endfunction()
