# The functions that build a game. Bitplane's own games use nothing else.
include("${CMAKE_CURRENT_LIST_DIR}/BitplaneLive.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BitplanePorts.cmake")

# bitplane_add_game(NAME SOURCES file... [DESKTOP_SOURCES file...])
#
# Makes the program NAME. Its code and assets are also the library NAME_game, for tests to link.
# The targets NAME_web, NAME_itch, NAME_windows, NAME_dos, NAME_atari and NAME_zx build it for other
# platforms. DESKTOP_SOURCES use <bitplane/formats.h>, so only Linux and Windows take them.
function(bitplane_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DESKTOP_SOURCES")
  if(NOT TARGET bitplane::desktop)
    message(FATAL_ERROR "This Bitplane was built without SDL, so it cannot make the game ${name}")
  endif()
  set(baked "${CMAKE_CURRENT_BINARY_DIR}/${name}_assets")
  add_library(${name}_game OBJECT ${arg_SOURCES})
  if(BITPLANE_BARE)
    target_compile_definitions(${name}_game PUBLIC BP_NO_FORMATS)
    target_link_libraries(${name}_game PUBLIC bitplane::engine)
  else()
    target_sources(${name}_game PRIVATE ${arg_DESKTOP_SOURCES})
    target_link_libraries(${name}_game PUBLIC bitplane::formats)
  endif()
  target_include_directories(${name}_game PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" "${baked}")
  target_compile_definitions(${name}_game PRIVATE "BP_GAME_NAME=\"${name}\"")
  file(GENERATE OUTPUT "${baked}/assets.h" CONTENT
"/* Made by bitplane_add_asset. */
#pragma once
#include <bitplane/bitplane.h>
$<JOIN:$<TARGET_PROPERTY:${name}_game,BITPLANE_INCLUDES>,>\
$<JOIN:$<TARGET_PROPERTY:${name}_game,BITPLANE_DECLARATIONS>,$<SEMICOLON>\n>\
$<$<BOOL:$<TARGET_PROPERTY:${name}_game,BITPLANE_DECLARATIONS>>:$<SEMICOLON>>
")
  add_executable(${name})
  _bitplane_follow_files(${name}_game ${arg_SOURCES} ${arg_DESKTOP_SOURCES})
  if(BITPLANE_DEBUG)
    _bitplane_add_debugging(${name})
  endif()
  if(_bitplane_live) # `bitplane run` sets this
    _bitplane_add_live(${name})
  endif()
  target_link_libraries(${name} PRIVATE ${name}_game bitplane::desktop)
  if(NOT BITPLANE_BARE)
    _bitplane_add_ports(${name} "${arg_DESKTOP_SOURCES}")
  endif()
endfunction()

# bitplane_add_asset(GAME KIND SYMBOL FILE [flag...] [DEPENDS file...])
#
# Bakes FILE into the game as the constant SYMBOL, which "assets.h" declares. Flags go to the tool.
# A picture is a PNG or an Aseprite file, whose tags "assets.h" gives as SYMBOL_TAG_FIRST and
# SYMBOL_TAG_COUNT.
#
#   KIND     Type       Made by
#   SPRITE   bp_sprite  bitplane sprite
#   FACES    bp_sprite  bitplane rotate
#   PICTURE  bp_sprite  bitplane bake picture
#   SOUND    bp_sound   bitplane bake sound
#   MAP      bp_map     bitplane bake map
#   FILE     bp_bytes   bitplane bake file
function(bitplane_add_asset game kind symbol file)
  _bitplane_need_game(${game})
  _bitplane_bake(${game}_game bitplane::tool "${CMAKE_CURRENT_BINARY_DIR}/${game}_assets"
                 ${kind} ${symbol} "${file}" ${ARGN})
endfunction()

# bitplane_set_port(GAME atari|zx [WITHOUT file...] [SOURCES file...] [BAKER file...]
#                   [COMPACT asset...] ...)
#
# Says how the target GAME_atari or GAME_zx differs from the desktop's game. Each machine has more
# keywords, which docs/atari.md and docs/zx.md describe.
#
#   WITHOUT  sources that stay on the desktop
#   SOURCES  C and assembler for this machine alone
#   BAKER    desktop C that defines bp_bake_game, of <bitplane/baker.h>
#   COMPACT  sprites that are to take less memory, and may take longer to draw
function(bitplane_set_port game platform)
  if(NOT platform MATCHES "^(atari|zx)$")
    message(FATAL_ERROR "bitplane_set_port is for atari or zx, not '${platform}'")
  endif()
  if(ARGC GREATER 2 AND NOT ARGV2 MATCHES "^[A-Z_]+$")
    message(FATAL_ERROR "bitplane_set_port needs a keyword, such as WITHOUT, before '${ARGV2}'")
  endif()
  _bitplane_need_game(${game})
  set_property(TARGET ${game}_game APPEND PROPERTY BITPLANE_PORT_${platform} ${ARGN})
endfunction()

function(_bitplane_need_game name)
  if(NOT TARGET ${name}_game)
    message(FATAL_ERROR "There is no game '${name}'. Use the name that bitplane_add_game got.")
  endif()
endfunction()

function(_bitplane_bake target tool folder kind symbol file)
  cmake_parse_arguments(PARSE_ARGV 6 arg "" "" DEPENDS)
  set(recipe_SPRITE bp_sprite sprite --engine)
  set(recipe_FACES bp_sprite rotate --engine)
  set(recipe_PICTURE bp_sprite bake picture)
  set(recipe_SOUND bp_sound bake sound)
  set(recipe_MAP bp_map bake map)
  set(recipe_FILE bp_bytes bake file)
  if(NOT DEFINED recipe_${kind})
    message(FATAL_ERROR
            "An asset is a SPRITE, FACES, PICTURE, SOUND, MAP or FILE, not '${kind}' (${file})")
  endif()
  list(POP_FRONT recipe_${kind} type)
  if(BITPLANE_TOOL)
    set(tool "${BITPLANE_TOOL}")
  endif()
  file(MAKE_DIRECTORY "${folder}")
  set(outputs "${folder}/${symbol}.c")
  string(TOLOWER "${kind} ${file}" asset)
  if(asset MATCHES "^(sprite|picture) .*\\.(ase|aseprite)$")
    list(APPEND outputs "${folder}/${symbol}_tags.h")
    list(APPEND recipe_${kind} --header "${folder}/${symbol}_tags.h")
    set_property(TARGET ${target} APPEND PROPERTY BITPLANE_INCLUDES
                 "#include \"${symbol}_tags.h\"\n")
  endif()
  _bitplane_follow_files(${target} "${file}" ${arg_DEPENDS})
  set(depfile "")
  if(kind STREQUAL "MAP") # which reads tilesets, templates and pictures too
    list(APPEND recipe_MAP --depfile "${folder}/${symbol}.d")
    set(depfile DEPFILE "${folder}/${symbol}.d")
    _bitplane_follow_files(${target} "${folder}/${symbol}.d")
  endif()
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${tool}" ${recipe_${kind}} "${file}" ${arg_UNPARSED_ARGUMENTS}
            --label ${symbol} --quiet -o "${folder}/${symbol}.c"
    DEPENDS "${tool}" "${file}" ${arg_DEPENDS}
    ${depfile}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Baking ${file}"
    VERBATIM)
  target_sources(${target} PRIVATE ${outputs})
  set_property(TARGET ${target} APPEND PROPERTY BITPLANE_DECLARATIONS
               "extern const ${type} ${symbol}")
  set_property(TARGET ${target} APPEND PROPERTY BITPLANE_ASSETS "ASSET(${type}, ${symbol})")
endfunction()
