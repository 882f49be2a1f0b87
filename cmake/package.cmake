# What `make package` makes of the installation: a tarball and, on Debian, a .deb.
set(CPACK_GENERATOR TGZ)
find_program(dpkg_shlibdeps dpkg-shlibdeps NO_CACHE)
if(dpkg_shlibdeps)
  list(APPEND CPACK_GENERATOR DEB)
endif()

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_CONTACT "The Bitplane maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "The bitplane converter, the games Convoy, Dot Hunt and Stardust, and the
libraries, headers and CMake package for making your own.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

# What the programs load is read from them. The static libraries need the development files too.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(depends "")
foreach(group IN LISTS linked_groups)
  list(APPEND depends ${_bitplane_${group}_packages})
endforeach()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.21), gcc | c-compiler, make, pkg-config")

# The other platforms' compilers, and Ninja for `bitplane run`.
execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/packages" --list web windows dos atari zx
                OUTPUT_VARIABLE compilers)
string(REPLACE "\n" ", " CPACK_DEBIAN_PACKAGE_SUGGESTS "${compilers}ninja-build")
include(CPack)
