# Gives each game a target for each other platform: NAME_web, NAME_windows and so on.
#
# A port is a small CMake project of its own in ports/PLATFORM, with a toolchain file. The game's
# target writes an order, which lists the game's sources, and has ports/build.cmake configure and
# build that project with it. All this happens at build time, so a compiler may be installed later.

set(BITPLANE_WEB_CLANG "" CACHE FILEPATH "The clang for web builds, if not the one on PATH")
set(BITPLANE_WEB_SYSROOT "" CACHE PATH "The folder that holds wasi-libc's lib/wasm32-wasi")
set(BITPLANE_DOS_GCC "" CACHE FILEPATH "A GCC for x86 ELF, if none is on PATH")
set(BITPLANE_DOS_NEWLIB "" CACHE FILEPATH "The archive of newlib 3.3's source, if not Debian's")
set(BITPLANE_WINDOWS_LIBRARIES "" CACHE PATH
    "Where the libraries for Windows are built, if not in the user's cache")

# Says where the ports find the engine. `root` holds its src/, include/ and cmake/ports/, and
# `generated` the art/ and tables/ that its native build made.
function(_bitplane_set_engine root generated)
  foreach(folder IN ITEMS root generated)
    cmake_path(NORMAL_PATH ${folder})
    set_property(GLOBAL PROPERTY _bitplane_${folder} "${${folder}}")
  endforeach()
endfunction()

# Sets `root` and `generated`, the folder `work` for the ports' files, and the path of NAME's `order`.
macro(_bitplane_get_places name)
  get_property(root GLOBAL PROPERTY _bitplane_root)
  get_property(generated GLOBAL PROPERTY _bitplane_generated)
  set(work "${CMAKE_BINARY_DIR}/CMakeFiles/bitplane_ports")
  set(order "${work}/${name}-$<CONFIG>.cmake")
endmacro()

# Writes the caller's variables that are named as a script, once their generator expressions are known.
function(_bitplane_write_variables path)
  set(script "")
  foreach(variable IN LISTS ARGN)
    string(APPEND script "set(${variable} [==[${${variable}}]==])\n")
  endforeach()
  file(GENERATE OUTPUT "${path}" CONTENT "${script}" CONDITION "$<COMPILE_LANGUAGE:C>")
endfunction()

# ports/port.cmake says what the order's variables mean.
function(_bitplane_write_order name desktop_sources)
  _bitplane_get_places(${name})
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
  set(native_directories "${CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES}")
  set(strict "${BITPLANE_WERROR}")
  set(tool "$<TARGET_FILE:bitplane::tool>")
  # Sources and assets may still be added, so these are read when the build is generated.
  foreach(property IN ITEMS SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
    string(TOLOWER ${property} variable)
    set(${variable}
        "$<TARGET_GENEX_EVAL:${name}_game,$<TARGET_PROPERTY:${name}_game,${property}>>")
  endforeach()
  _bitplane_write_variables("${order}" name root generated folder native_directories strict tool
                            sources desktop_sources include_directories compile_definitions)
endfunction()

# A port gets the cache's variables that are named for it, such as BITPLANE_WEB_CLANG.
function(_bitplane_list_settings result platform)
  string(TOUPPER "^BITPLANE_${platform}_" pattern)
  get_cmake_property(variables CACHE_VARIABLES)
  list(FILTER variables INCLUDE REGEX "${pattern}")
  set(settings "")
  foreach(variable IN LISTS variables)
    list(APPEND settings "-D${variable}=${${variable}}")
  endforeach()
  set(${result} "${settings}" PARENT_SCOPE)
endfunction()

# The folder that a port writes NAME into.
function(_bitplane_get_destination result name platform)
  if(name STREQUAL platform) # the desktop's program has the folder's name
    set(${result} "${CMAKE_BINARY_DIR}" PARENT_SCOPE)
  else()
    set(${result} "${CMAKE_BINARY_DIR}/${platform}" PARENT_SCOPE)
  endif()
endfunction()

function(_bitplane_add_port_target name platform)
  _bitplane_get_places(${name})
  _bitplane_get_destination(destination ${name} ${platform})
  _bitplane_list_settings(settings ${platform})
  add_custom_target(
    ${name}_${platform}
    COMMAND "${CMAKE_COMMAND}" "-DPLATFORM=${platform}" "-DORDER=${order}"
            "-DWORK=${work}/${platform}" "-DDESTINATION=${destination}"
            "-DGENERATOR=${CMAKE_GENERATOR}" "-DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
            "-DSETTINGS=${settings}" -P "${root}/cmake/ports/build.cmake"
    COMMENT "Building ${name} for ${platform}"
    VERBATIM)
  # The native build bakes the assets.
  add_dependencies(${name}_${platform} bitplane::engine bitplane::tool)
endfunction()

function(_bitplane_add_port name platform)
  _bitplane_add_port_target(${name} ${platform})
  add_dependencies(${name}_${platform} ${name}_game)
  # A port may need more of the native build.
  _bitplane_get_places(${name})
  include("${root}/cmake/ports/${platform}/native.cmake" OPTIONAL)
endfunction()

# NAME_itch packs the game's page for itch.io.
function(_bitplane_add_itch name)
  _bitplane_get_places(${name})
  _bitplane_get_destination(destination ${name} web)
  add_custom_target(
    ${name}_itch
    COMMAND "${CMAKE_COMMAND}" "-DPAGE=${destination}/${name}.html" "-DWORK=${work}/itch/${name}"
            -P "${root}/cmake/ports/web/itch.cmake"
    COMMENT "Writing ${name}.zip for itch.io"
    VERBATIM)
  add_dependencies(${name}_itch ${name}_web)
endfunction()

# These wait for the end of the game's CMakeLists.txt. By then the game has all its assets, and the
# project may have taken one of the names for a target of its own, as release 1.0.0 let it.
function(_bitplane_add_late_targets name)
  _bitplane_get_places(${name})
  file(GLOB platforms RELATIVE "${root}/cmake/ports" "${root}/cmake/ports/*/toolchain.cmake")
  list(TRANSFORM platforms REPLACE "/.*" "")
  foreach(platform IN LISTS platforms)
    if(NOT TARGET ${name}_${platform})
      _bitplane_add_port(${name} ${platform})
    endif()
  endforeach()
  if(NOT TARGET ${name}_itch)
    _bitplane_add_itch(${name})
  endif()
endfunction()

function(_bitplane_add_ports name desktop_sources)
  _bitplane_write_order(${name} "${desktop_sources}")
  _bitplane_add_port(${name} web)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _bitplane_add_late_targets [==[${name}]==])")
endfunction()
