# The tool, and its first stage, which lacks the commands that hold baked files or need none.
set(second_stage statusbar.c new.c unpacker.c run.c run/*.c)

file(GLOB commands CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c */*.c
     convert/*/*.c)
file(GLOB second_stage CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${second_stage})
list(REMOVE_ITEM commands main.c ${second_stage})
add_library(bitplane_part_cli OBJECT ${commands})
target_link_libraries(bitplane_part_cli PUBLIC bitplane_part_base PkgConfig::BITPLANE_FORMAT_LIBS -lm)

# Only the tool reads MIDI, so no game links libsmf.
target_link_libraries(bitplane_part_cli PUBLIC PkgConfig::BITPLANE_MIDI_LIBS)

# As an archive, it gives the first stage only the parts of the core that it calls.
add_library(bitplane_artless STATIC $<TARGET_OBJECTS:bitplane_part_core>
            $<TARGET_OBJECTS:bitplane_part_base> $<TARGET_OBJECTS:bitplane_part_formats>)
target_link_libraries(bitplane_artless INTERFACE PkgConfig::BITPLANE_FORMAT_LIBS -lm)

add_executable(bitplane_stage1 main.c)
target_compile_definitions(bitplane_stage1 PRIVATE BP_FIRST_STAGE)
target_link_libraries(bitplane_stage1 PRIVATE bitplane_part_cli bitplane_artless)
set_target_properties(bitplane_stage1 PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)

add_executable(bitplane main.c ${second_stage})
add_executable(bitplane::tool ALIAS bitplane)
target_link_libraries(bitplane PRIVATE bitplane_part_cli bitplane_formats)
set_target_properties(bitplane PROPERTIES EXPORT_NAME tool)

add_subdirectory(template)
add_subdirectory(unpackers)
target_link_libraries(bitplane PRIVATE bitplane_part_template bitplane_part_unpackers)
