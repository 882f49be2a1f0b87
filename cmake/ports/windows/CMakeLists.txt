# A game, or the tool, as one .exe that needs no DLL but Windows' own.
cmake_minimum_required(VERSION 3.21)
project(windows LANGUAGES C RC)
include(../port.cmake)
include(../x86.cmake)
include("${ORDER}.windows")
include(libraries.cmake)

include_directories(SYSTEM "${libraries}/include")
link_directories("${libraries}/lib")

add_engine(FOLDERS core base host formats platform/sdl platform/windows
           WITHOUT "^base/(posix|dos)/|/sdl/gif_file\\.c$|/windows/resources/|/windows/.*_main\\.c$")
set(definitions _USE_MATH_DEFINES _WIN32_WINNT=0x0601 SDL_MAIN_HANDLED XML_STATIC)
target_compile_definitions(engine PRIVATE ${definitions})
# GCC judges formats by Microsoft's old printf, but the one that is linked is MinGW's, for C99.
target_compile_options(engine PUBLIC -Wno-format)
# GCC cannot align Windows' stack to 32 bytes, yet spills vectors as if it had (its bug 54412).
_bitplane_add_x86_kernels(engine "${root}" -Wa,-muse-unaligned-vector-move)

# As an archive, it gives a program only the parts that it calls.
add_library(archive STATIC)
target_link_libraries(archive PUBLIC engine INTERFACE SDL2 gif png z zstd jansson expat smf
                      imm32 version winmm)

list(APPEND icons "${root}/src/platform/windows/resources/icon.png")
foreach(icon IN LISTS icons)
  if(EXISTS "${icon}")
    set(art "${icon}")
    break()
  endif()
endforeach()
if(version STREQUAL "")
  set(version 0)
endif()

set(resources "${CMAKE_BINARY_DIR}/${name}_resources")
set(manifest "${root}/src/platform/windows/resources/program.manifest")
file(MAKE_DIRECTORY "${resources}")
add_custom_command(
  OUTPUT "${resources}/program.o"
  COMMAND "${writer}" "${art}" "${version}" "${file_name}" .
  COMMAND "${CMAKE_COMMAND}" -E copy "${manifest}" .
  COMMAND "${CMAKE_RC_COMPILER}" program.rc program.o
  WORKING_DIRECTORY "${resources}"
  DEPENDS "${writer}" "${art}" "${manifest}"
  VERBATIM)

set(program program_${name})
add_executable(${program} ${sources} ${desktop_sources} "${resources}/program.o")
target_include_directories(${program} PRIVATE ${include_directories})
target_compile_definitions(${program} PRIVATE ${compile_definitions})
# The stack is as large as on Linux. With no date in it, the same sources give the same file.
# start.c says why printf is wrapped.
target_link_options(${program} PRIVATE -municode -static -s
                    "LINKER:--stack,8388608,--no-insert-timestamp,--wrap=__mingw_vfprintf")

if(is_tool)
  set(start "${root}/src/platform/windows/tool_main.c")
  target_compile_definitions(${program} PRIVATE ${definitions})
  if(strict)
    target_compile_options(${program} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Werror)
  endif()
else()
  set(start "${root}/src/platform/windows/game_main.c")
  set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON)
endif()
target_sources(${program} PRIVATE "${start}")
set_source_files_properties("${start}" PROPERTIES INCLUDE_DIRECTORIES "${root}/src")
target_link_libraries(${program} PRIVATE archive)

file(READ "${libraries}/licences.txt" licences)
write_licences(licences.txt "${licences}")

add_custom_target(
  delivery ALL
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:${program}>"
          "${DESTINATION}/${file_name}"
  VERBATIM)
