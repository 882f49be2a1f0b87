# An EGA game as one .EXE: the loader, and after it the game's 32-bit image.
cmake_minimum_required(VERSION 3.21)
project(dos LANGUAGES C ASM)
include(../port.cmake)

find_program(nasm nasm)
if(NOT nasm)
  lack("nasm")
endif()
include(newlib.cmake)

# assemble(OUTPUT FORMAT FILE): FILE may include the others in its folder.
function(assemble output format file)
  cmake_path(GET file PARENT_PATH place)
  file(GLOB parts "${place}/*.asm")
  add_custom_command(OUTPUT ${output} DEPENDS ${parts} VERBATIM
                     COMMAND "${nasm}" -f ${format} -I "${place}/" -o ${output} "${file}")
endfunction()
assemble(loader.exe bin "${root}/src/base/dos/loader/loader.asm")
assemble(changes.o elf32 "${root}/src/platform/dos/changes.asm")
assemble(blit.o elf32 "${root}/src/platform/dos/blit.asm")

add_engine(FOLDERS core base host platform/dos
           WITHOUT "^base/(posix|windows)/|^core/video/kernels.*\\.c$")
target_compile_options(engine PRIVATE -std=gnu11) # for __seg_fs and __seg_gs
target_link_libraries(engine PUBLIC newlib)

set(script "${root}/src/base/dos/program.ld")
add_game_program(blit.o changes.o)
target_compile_definitions(game_${name} PRIVATE BP_NO_FORMATS)
target_link_options(game_${name} PRIVATE "SHELL:-T \"${script}\""
                    "LINKER:--gc-sections,--build-id=sha1")
set_target_properties(game_${name} PROPERTIES LINK_DEPENDS "${script}")

# DOS has room for eight capitals, digits and a few signs.
string(TOUPPER "${name}" short_name)
string(REGEX REPLACE "[^A-Z0-9_-]" "_" short_name "${short_name}")
string(SUBSTRING "${short_name}" 0 8 short_name)
set(program "${DESTINATION}/${short_name}.EXE")
add_custom_command(
  OUTPUT "${program}"
  COMMAND "${CMAKE_OBJCOPY}" -O binary "$<TARGET_FILE:game_${name}>" ${name}.image
  COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DOUTPUT=${program}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/join.cmake"
  DEPENDS game_${name} loader.exe join.cmake
  VERBATIM)
add_custom_target(program_${name} ALL DEPENDS "${program}")

file(READ "${unpacked}/COPYING.NEWLIB" licence)
write_licences(LICENCES.TXT "\n\n======== newlib ========\n\n${licence}")
