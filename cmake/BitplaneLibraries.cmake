# Finds the system's libraries, for Bitplane's own build and for find_package(bitplane).

# Each group's names in pkg-config, and the Debian packages that hold them.
set(_bitplane_FORMAT_modules libpng jansson expat zlib libzstd)
set(_bitplane_FORMAT_packages libpng-dev libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev)
set(_bitplane_HOST_modules sdl2 cgif)
set(_bitplane_HOST_packages libsdl2-dev libcgif-dev)
set(_bitplane_MIDI_modules smf)
set(_bitplane_MIDI_packages libsmf-dev)

# Makes the target PkgConfig::BITPLANE_GROUP_LIBS for each GROUP that is named. Sets `result` to a
# message that says what to install, or to nothing if all were found.
function(_bitplane_find_libraries result)
  set(modules "")
  set(packages "")
  find_package(PkgConfig QUIET)
  if(NOT PKG_CONFIG_FOUND)
    set(packages pkg-config)
  endif()
  foreach(group IN LISTS ARGN)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(BITPLANE_${group}_LIBS QUIET IMPORTED_TARGET GLOBAL
                        ${_bitplane_${group}_modules})
    endif()
    if(NOT BITPLANE_${group}_LIBS_FOUND)
      list(APPEND modules ${_bitplane_${group}_modules})
      list(APPEND packages ${_bitplane_${group}_packages})
    endif()
  endforeach()
  set(problem "")
  if(modules)
    list(JOIN modules ", " modules)
    list(JOIN packages " " packages)
    string(CONCAT problem " pkg-config must find the development files of: ${modules}.\n"
           " On Debian or Ubuntu:\n   sudo apt install ${packages}")
  endif()
  set(${result} "${problem}" PARENT_SCOPE)
endfunction()
