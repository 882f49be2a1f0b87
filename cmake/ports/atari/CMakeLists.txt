# A game in the 8-bit subset as an .xex.
cmake_minimum_required(VERSION 3.21)
project(atari LANGUAGES NONE)
set(platform atari)
set(port_keywords FAST CALLS TEXT STACK FLAGS)
include(../small/port.cmake)

set(work "${CMAKE_BINARY_DIR}/${name}")
set(runtime "${root}/src/platform/atari")

# The runtime is assembled for each game, with the size of its picture and of its list of calls.
function(take_number keyword default most)
  set(number "${port_${keyword}}")
  if(number STREQUAL "")
    set(port_${keyword} ${default} PARENT_SCOPE)
  elseif(NOT number MATCHES "^[0-9]+$" OR number LESS 1 OR number GREATER most)
    message(FATAL_ERROR " ${keyword} is a number from 1 to ${most}, not '${number}'")
  endif()
endfunction()

take_number(CALLS 128 254)
take_number(TEXT 1024 16384)
take_number(STACK 512 16384)
file(STRINGS "${baked}/baked.h" settings REGEX "BP8_(WIDTH|HEIGHT|RULES) ")
list(TRANSFORM settings REPLACE "#define BP8_([A-Z]+) (.*)" "\\1 = \\2\n")
list(JOIN settings "" settings)
file(CONFIGURE OUTPUT "${work}/settings.inc"
     CONTENT "${settings}MAX_CALLS = 1 + ${port_CALLS}\nTEXT_ROOM = ${port_TEXT}\nC_STACK_SIZE = ${port_STACK}\n")

list(TRANSFORM include_directories PREPEND "-I")
list(FILTER compile_definitions EXCLUDE REGEX "^BP_GAME_NAME=")
list(TRANSFORM compile_definitions PREPEND "-D")

# The desktop's compiler gives better warnings, and these would come from what stays there.
set(quiet -unused-param,-unused-var,-unknown-pragma,-const-comparison,-struct-param)

# Compiles or assembles each source. The objects are named for their paths from `base`, which is
# how the memory report shows them.
function(add_objects result base prefix)
  set(objects ${${result}})
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH object "${base}" "${source}")
    string(REPLACE "/" "-" object "${prefix}${object}")
    set(object "${work}/${object}.o")
    set(assemble "${ca65}" -t none -g "-I${work}" "-I${runtime}" "-I${root}/include" -o "${object}")
    if(source MATCHES "\\.c$")
      set(commands
          COMMAND "${cc65}" -t none -O --register-vars -g ${flags} ${include_directories}
                  ${compile_definitions} -W ${quiet}
                  --create-dep "${object}.d" --dep-target "${object}" -o "${object}.s" "${source}"
          COMMAND ${assemble} "${object}.s")
    else()
      set(commands COMMAND ${assemble} --create-dep "${object}.d" "${source}")
    endif()
    add_custom_command(OUTPUT "${object}" ${commands} DEPENDS "${source}" DEPFILE "${object}.d"
                       COMMENT "Compiling ${source}" VERBATIM)
    list(APPEND objects "${object}")
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

set(flags --static-locals)
add_objects(library_objects "${root}/src/platform" "" ${runtime_sources})
add_objects(library_objects "${baked}" baked- ${baked_sources})
set(flags ${port_FLAGS})
add_objects(game_objects "${folder}" "" ${game_sources})

# From a library, the linker takes only what the game uses.
add_custom_command(
  OUTPUT "${work}/runtime.lib"
  COMMAND "${CMAKE_COMMAND}" -E rm -f "${work}/runtime.lib"
  COMMAND "${ar65}" a "${work}/runtime.lib" ${library_objects}
  DEPENDS ${library_objects}
  VERBATIM)

# This runs on every build, so that each one reports the memory.
add_custom_target(
  program_${name} ALL
  COMMAND "${CMAKE_COMMAND}" "-DCA65=${ca65}" "-DLD65=${ld65}" "-DRUNTIME=${runtime}"
          "-DOBJECTS=${game_objects}" "-DLIBRARY=${work}/runtime.lib"
          "-DOUTPUT=${DESTINATION}/${name}.xex" -P "${CMAKE_CURRENT_SOURCE_DIR}/link.cmake"
  DEPENDS ${game_objects} "${work}/runtime.lib"
  WORKING_DIRECTORY "${work}"
  COMMENT "Linking ${name}.xex"
  VERBATIM)
