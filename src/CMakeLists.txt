# One library for each part. Each takes every C file in its folder.
function(add_part part)
  file(GLOB sources CONFIGURE_DEPENDS ${part}/*.c)
  add_library(bitplane_${part} STATIC ${sources})
  add_library(bitplane::${part} ALIAS bitplane_${part})
  target_include_directories(bitplane_${part} PRIVATE .
                             PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_link_libraries(bitplane_${part} PUBLIC ${ARGN})
endfunction()

add_compile_definitions(_DEFAULT_SOURCE)

add_part(core)
add_part(base bitplane_core)

pkg_check_modules(FORMAT_LIBS REQUIRED IMPORTED_TARGET GLOBAL libpng jansson expat zlib libzstd)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/cli/main.c)
add_part(formats bitplane_base PkgConfig::FORMAT_LIBS m)

# The engine's own art is baked by a first stage of the tool, which holds none.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER cli_sources EXCLUDE REGEX "cli/(main|statusbar|new)\\.c$")
add_library(bitplane_commands OBJECT ${cli_sources})
target_include_directories(bitplane_commands PUBLIC .)
target_link_libraries(bitplane_commands PUBLIC bitplane_formats)

add_executable(bitplane_stage1 cli/main.c)
target_compile_definitions(bitplane_stage1 PRIVATE BP_FIRST_STAGE)
target_link_libraries(bitplane_stage1 PRIVATE bitplane_commands)
set_target_properties(bitplane_stage1 PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)

file(GLOB art_commands CONFIGURE_DEPENDS cli/statusbar.c cli/new.c)
add_executable(bitplane cli/main.c ${art_commands})
add_executable(bitplane::tool ALIAS bitplane)
target_link_libraries(bitplane PRIVATE bitplane_commands)
endif()
