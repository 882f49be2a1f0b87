# What the checkout builds for Windows besides its games: the tool, and the zip for players.

# The tool takes its turn in the games' port, with an order of its own.
function(_bitplane_add_windows_tool)
  set(name bitplane)
  _bitplane_get_places(${name})
  set(sources "")
  foreach(part IN ITEMS bitplane bitplane_part_cli bitplane_part_template bitplane_part_unpackers)
    get_target_property(folder ${part} SOURCE_DIR)
    get_target_property(files ${part} SOURCES)
    foreach(file IN LISTS files)
      cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${folder}")
      list(APPEND sources "${file}")
    endforeach()
  endforeach()
  set(include_directories "${root}/src" "${generated}/cli/template")
  set(strict "${BITPLANE_WERROR}")
  set(is_tool TRUE)
  _bitplane_write_variables("${order}" name root generated strict is_tool sources
                            include_directories)

  _bitplane_add_port_target(bitplane windows)
  add_library(bitplane_windows_title OBJECT EXCLUDE_FROM_ALL src/platform/windows/resources/tool.c)
  target_link_libraries(bitplane_windows_title PUBLIC bitplane::engine)
  _bitplane_add_windows_resources(bitplane bitplane_windows_title "")
endfunction()

_bitplane_add_windows_tool()

set(folder bitplane-${PROJECT_VERSION}-windows-x86_64)
set(files ${games} bitplane)
list(TRANSFORM files APPEND _windows OUTPUT_VARIABLE targets)
list(TRANSFORM files REPLACE ".+" "${PROJECT_BINARY_DIR}/windows/\\0.exe")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/CMakeFiles/zip")
add_custom_target(
  windows_zip
  COMMAND "${CMAKE_COMMAND}" -E rm -rf ${folder}
  COMMAND "${CMAKE_COMMAND}" -E make_directory ${folder}
  COMMAND "${CMAKE_COMMAND}" -E copy ${files} "${PROJECT_BINARY_DIR}/windows/licences.txt"
          "${PROJECT_SOURCE_DIR}/src/platform/windows/readme.txt" ${folder}
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${PROJECT_BINARY_DIR}/${folder}.zip" --format=zip ${folder}
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/CMakeFiles/zip"
  COMMENT "Writing ${folder}.zip"
  VERBATIM)
add_dependencies(windows_zip ${targets})
