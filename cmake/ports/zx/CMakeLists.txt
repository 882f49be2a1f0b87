# A game as a tape and a snapshot. docs/zx.md describes the areas of memory.
cmake_minimum_required(VERSION 3.21)
project(zx LANGUAGES NONE)
set(platform zx)
set(port_keywords TICK DRAW SLOW)
include(../small/port.cmake)

set(runtime "${root}/src/platform/zx")
set(work "${CMAKE_BINARY_DIR}/${name}")
make_absolute(port_TICK)
make_absolute(port_DRAW)
make_absolute(port_SLOW)

list(TRANSFORM include_directories PREPEND -I OUTPUT_VARIABLE game_flags)
list(TRANSFORM compile_definitions PREPEND -D)
list(APPEND game_flags ${compile_definitions} "-I${runtime}")
set(runtime_flags "-I${root}/include" "-I${runtime}" "-I${root}/src/platform/small")
file(GLOB_RECURSE headers "${root}/include/bitplane/subset/*.h" "${runtime}/*.inc"
     "${runtime}/runtime.h" "${runtime}/picture/*.h" "${root}/src/platform/small/small.h")

# SDCC makes shorter code without IY. The warnings are of the unused parameters and unreachable code
# that BP_8BIT and the subset's macros leave behind.
set(c_flags -mz80 --std-c11 --opt-code-size --reserve-regs-iy
            --disable-warning 85 --disable-warning 110 --disable-warning 126)

# compile(LIST FILE FOLDER AREA flag...): adds the file's object to LIST. Assembler names its own areas.
function(compile list file folder area)
  cmake_path(GET file STEM stem)
  cmake_path(GET file PARENT_PATH parent)
  cmake_path(GET parent FILENAME topic)
  set(object "${folder}/${topic}-${stem}.rel")
  while(object IN_LIST ${list})
    string(REGEX REPLACE "\\.rel$" "_.rel" object "${object}")
  endwhile()
  cmake_path(GET object FILENAME object_name)
  file(MAKE_DIRECTORY "${folder}")
  if(file MATCHES "\\.s$")
    file(GLOB includes "${parent}/*.inc")
    add_custom_command(OUTPUT "${object}"
                       COMMAND "${sdasz80}" -gol "-I${runtime}" "-I${parent}" "${object}" "${file}"
                       DEPENDS "${file}" ${headers} ${includes} VERBATIM)
  else()
    add_custom_command(OUTPUT "${object}"
                       COMMAND "${sdcc}" ${c_flags} ${ARGN} --codeseg ${area} --constseg ${area}
                               -c "${file}" -o "${object_name}"
                       WORKING_DIRECTORY "${folder}" DEPENDS "${file}" ${headers} VERBATIM)
  endif()
  set(${list} ${${list}} "${object}" PARENT_SCOPE)
endfunction()

# The runtime, which all of a project's games share. start.s comes first, and orders the areas.
set(unpacker "${CMAKE_BINARY_DIR}/unzx0.s")
add_custom_command(OUTPUT "${unpacker}"
                   COMMAND "${tool}" unpacker --quiet --syntax sdas -o "${unpacker}" VERBATIM)
foreach(file IN LISTS runtime_sources unpacker)
  if(file MATCHES "/(start|loader)\\.s$")
    compile(first_objects "${file}" "${CMAKE_BINARY_DIR}/runtime" COMMON)
  else()
    compile(runtime_objects "${file}" "${CMAKE_BINARY_DIR}/runtime" COMMON ${runtime_flags})
  endif()
endforeach()
list(SORT first_objects ORDER DESCENDING)

foreach(file IN LISTS baked_sources)
  compile(baked_objects "${file}" "${work}" COMMON ${runtime_flags})
endforeach()

# SDCC cannot list a file's headers where a path has a space, so a game's files depend on all of them.
foreach(directory IN LISTS include_directories)
  file(GLOB_RECURSE found RELATIVE "${directory}" "${directory}/*.h")
  list(FILTER found EXCLUDE REGEX "CMakeFiles/")
  list(TRANSFORM found PREPEND "${directory}/")
  list(APPEND headers ${found})
endforeach()

# is_listed(RESULT FILE KEYWORD): whether the keyword names the file, or a folder that holds it.
function(is_listed result file keyword)
  foreach(place IN LISTS port_${keyword})
    cmake_path(IS_PREFIX place "${file}" is_within)
    if(is_within)
      break()
    endif()
  endforeach()
  set(${result} ${is_within} PARENT_SCOPE)
endfunction()

foreach(file IN LISTS game_sources)
  set(area COMMON)
  foreach(overlay IN ITEMS DRAW TICK)
    is_listed(is_in_overlay "${file}" ${overlay})
    if(is_in_overlay)
      set(area ${overlay})
    endif()
  endforeach()
  compile(game_objects "${file}" "${work}" ${area} ${game_flags})
  is_listed(is_slow "${file}" SLOW)
  if(is_slow)
    list(GET game_objects -1 object)
    list(APPEND slow_objects "${object}")
  endif()
endforeach()

set(has_overlays FALSE)
if(port_TICK OR port_DRAW OR port_SLOW)
  set(has_overlays TRUE)
endif()
set(orders "")
foreach(variable IN ITEMS name folder work DESTINATION sdcc baker baker_options has_overlays
                          first_objects game_objects slow_objects runtime_objects baked_objects)
  string(APPEND orders "set(${variable} [==[${${variable}}]==])\n")
endforeach()
file(GENERATE OUTPUT "${work}/link-order.cmake" CONTENT "${orders}")

add_custom_command(
  OUTPUT "${DESTINATION}/${name}.tap" "${DESTINATION}/${name}.sna"
  COMMAND "${CMAKE_COMMAND}" "-DORDER=${work}/link-order.cmake"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/link.cmake"
  DEPENDS ${first_objects} ${game_objects} ${runtime_objects} ${baked_objects} "${baker}" link.cmake
          "${work}/link-order.cmake"
  VERBATIM)
add_custom_target(tape_${name} ALL DEPENDS "${DESTINATION}/${name}.tap")
