# The part of the Windows port that lies in the game's own project: the program that writes its
# icon and version information.
if(NOT COMMAND _bitplane_add_windows_resources)
  # `titled` is a library that defines bp_this_game. The port reads ORDER.windows.
  function(_bitplane_add_windows_resources name titled icons)
    _bitplane_get_places(${name})
    if(NOT TARGET bitplane_windows_resources)
      add_library(bitplane_windows_resources OBJECT EXCLUDE_FROM_ALL
                  "${root}/src/platform/windows/resources/main.c")
      target_include_directories(bitplane_windows_resources PRIVATE "${root}/src")
      target_link_libraries(bitplane_windows_resources PUBLIC bitplane::formats)
    endif()
    set(program ${name}_windows_writer)
    add_executable(${program} EXCLUDE_FROM_ALL)
    target_link_libraries(${program} PRIVATE bitplane_windows_resources ${titled})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${work}")
    add_dependencies(${name}_windows ${program})

    set(writer "$<TARGET_FILE:${program}>")
    set(version "${PROJECT_VERSION}")
    set(file_name "$<TARGET_FILE_BASE_NAME:${name}>.exe")
    _bitplane_write_variables("${order}.windows" writer icons version file_name)
  endfunction()
endif()

_bitplane_add_windows_resources(${name} ${name}_game
  "${CMAKE_CURRENT_SOURCE_DIR}/icon.png;${CMAKE_CURRENT_SOURCE_DIR}/art/icon.png")
