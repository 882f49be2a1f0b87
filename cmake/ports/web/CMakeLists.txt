# A game as one web page.
cmake_minimum_required(VERSION 3.21)
project(web LANGUAGES C)
include(../port.cmake)

include(CheckCSourceCompiles)
unset(CMAKE_TRY_COMPILE_TARGET_TYPE)
check_c_source_compiles("int main(void) { return 0; }" can_link)
if(NOT can_link)
  lack("a clang that can link WebAssembly, with lld and its runtime for wasm32")
endif()

add_engine(FOLDERS core base host platform/web
           WITHOUT "^host/run/|^base/.*/|^base/(file|guard|news)\\.c$|/kernels_avx.*\\.c$")
add_game_program()
target_compile_definitions(game_${name} PRIVATE BP_NO_FORMATS)
# With the stack first, running out of it stops the game and does not overwrite its data.
target_link_options(game_${name} PRIVATE -mexec-model=reactor -Qunused-arguments
                    "LINKER:--strip-debug,--stack-first,-z,stack-size=8388608")

file(GLOB parts "${root}/src/platform/web/page.*" "${root}/src/platform/web/*.js")
add_custom_command(
  OUTPUT "${DESTINATION}/${name}.html"
  COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DWASM=$<TARGET_FILE:game_${name}>"
          "-DPARTS=${root}/src/platform/web" "-DOUTPUT=${DESTINATION}/${name}.html"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/page.cmake"
  DEPENDS game_${name} page.cmake ${parts}
  VERBATIM)
add_custom_target(page_${name} ALL DEPENDS "${DESTINATION}/${name}.html")

# A WASI SDK does not come with the text.
set(licence "See the file LICENSE in wasi-libc's source.\n")
if(EXISTS "${sysroot}/share/doc/wasi-libc/copyright")
  file(READ "${sysroot}/share/doc/wasi-libc/copyright" licence)
endif()
write_licences(licences.txt "\n\n======== wasi-libc ========\n\n${licence}")
