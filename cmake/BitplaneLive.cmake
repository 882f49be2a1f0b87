# What a game's build needs for `bitplane run`, and for debugging.
option(BITPLANE_DEBUG "Build games with debug information, assertions and sanitizers" OFF)

function(_bitplane_add_debugging name)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(${name}_game PRIVATE -g -Og -UNDEBUG -fno-omit-frame-pointer ${sanitizers})
  target_link_options(${name}_game INTERFACE ${sanitizers})
endfunction()

# The file that `bitplane run` reads: the game's folder, program and module, and then its files.
function(_bitplane_describe_game name)
  set(games "${CMAKE_BINARY_DIR}/CMakeFiles/bitplane_games")
  get_property(has_begun GLOBAL PROPERTY BITPLANE_DESCRIBES_GAMES)
  if(NOT has_begun)
    file(REMOVE_RECURSE "${games}")
    set_property(GLOBAL PROPERTY BITPLANE_DESCRIBES_GAMES TRUE)
  endif()
  file(GENERATE OUTPUT "${games}/${name}" CONTENT "${CMAKE_CURRENT_SOURCE_DIR}
$<TARGET_FILE:${name}>
$<TARGET_FILE:${name}_live>
$<JOIN:$<TARGET_PROPERTY:${name}_game,BITPLANE_FILES>,\n>
")
endfunction()

# Notes files that a game is built from, wherever they lie.
function(_bitplane_follow_files target)
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    set_property(TARGET ${target} APPEND PROPERTY BITPLANE_FILES "${file}")
  endforeach()
endfunction()

# The module NAME_live is the game alone. It finds the engine in the program, which therefore holds
# all of it. The game's own names are hidden, so that the module never finds those of old code.
function(_bitplane_add_live name)
  set_target_properties(${name}_game PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)
  if(NOT BITPLANE_DEBUG)
    target_compile_options(${name}_game PRIVATE -Og -UNDEBUG) # quick to compile
  endif()
  set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
  target_link_libraries(${name} PRIVATE -Wl,--whole-archive bitplane::formats bitplane::engine
                                        -Wl,--no-whole-archive)

  set(entry "${CMAKE_CURRENT_BINARY_DIR}/${name}_live.c")
  file(GENERATE OUTPUT "${entry}" CONTENT "extern const struct bp_game bp_this_game;
const struct bp_game *const bp_live_game = &bp_this_game;
")
  add_library(${name}_live MODULE EXCLUDE_FROM_ALL "${entry}" $<TARGET_OBJECTS:${name}_game>)
  _bitplane_describe_game(${name})
endfunction()
