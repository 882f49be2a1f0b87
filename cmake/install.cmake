# What `make install` puts in place. Every path in it is relative, so an installation can be moved.
include(CMakePackageConfigHelpers)

set(exported bitplane bitplane_engine bitplane_formats)
if(BITPLANE_HOST)
  list(APPEND exported bitplane_desktop)
endif()
install(TARGETS ${exported} EXPORT bitplane INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(TARGETS ${games})
install(DIRECTORY include/bitplane TYPE INCLUDE)
install(DIRECTORY docs examples TYPE DOC REGEX "/(build|\\.clang-tidy|[a-z]*_test\\.sh)$" EXCLUDE)
install(FILES README.md TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY scripts/emulate DESTINATION share/bitplane FILES_MATCHING PATTERN *.*)
install(PROGRAMS scripts/emulate/atari scripts/emulate/dos scripts/emulate/windows scripts/emulate/zx
        DESTINATION share/bitplane/emulate)

# The engine's source, which the ports compile for users' games. They take every file that they find
# there, so each release has a folder of its own, and can be installed over another.
set(engine share/bitplane/${PROJECT_VERSION})
install(DIRECTORY include src DESTINATION ${engine}
        REGEX "/src/cli$|/CMakeLists\\.txt$|/\\.clang-tidy$" EXCLUDE)
install(FILES LICENSE DESTINATION ${engine})
install(DIRECTORY cmake/ports DESTINATION ${engine}/cmake)
install(DIRECTORY "${PROJECT_BINARY_DIR}/src/art" "${PROJECT_BINARY_DIR}/src/tables"
        DESTINATION ${engine}/generated)

# The CMake package, written into `folder`. It finds Bitplane*.cmake in `functions`.
function(_bitplane_write_package folder functions root generated)
  configure_file(cmake/bitplane-config.cmake.in "${folder}/bitplane-config.cmake" @ONLY)
  write_basic_package_version_file("${folder}/bitplane-config-version.cmake"
                                   COMPATIBILITY SameMajorVersion)
endfunction()

set(staged "${PROJECT_BINARY_DIR}/to_install")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/bitplane")
set(here "\${_bitplane_here}")
file(RELATIVE_PATH to_engine "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/bitplane"
     "${CMAKE_INSTALL_PREFIX}/${engine}")
_bitplane_write_package("${staged}/cmake" "${here}" "${here}/${to_engine}"
                        "${here}/${to_engine}/generated")
install(DIRECTORY "${staged}/cmake/" DESTINATION "${package_folder}")
install(DIRECTORY cmake/ DESTINATION "${package_folder}" FILES_MATCHING PATTERN "Bitplane*.cmake"
        PATTERN ports EXCLUDE)
install(EXPORT bitplane NAMESPACE bitplane:: FILE bitplane-targets.cmake
        DESTINATION "${package_folder}")

# The build folder is a prefix too, so a new game builds before anything is installed.
set(in_place "${PROJECT_BINARY_DIR}/lib/cmake/bitplane")
_bitplane_write_package("${in_place}" "${PROJECT_SOURCE_DIR}/cmake" "${PROJECT_SOURCE_DIR}"
                        "${PROJECT_BINARY_DIR}/src")
export(EXPORT bitplane NAMESPACE bitplane:: FILE "${in_place}/bitplane-targets.cmake")

# pkg-config.
function(_bitplane_install_pc name description requires libs)
  set(prefix "${CMAKE_INSTALL_PREFIX}")
  file(RELATIVE_PATH includedir "${prefix}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  file(RELATIVE_PATH libdir "${prefix}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  cmake_path(RELATIVE_PATH prefix BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
             OUTPUT_VARIABLE up_to_prefix)
  configure_file(cmake/bitplane.pc.in "${staged}/${name}.pc" @ONLY)
  install(FILES "${staged}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

list(JOIN _bitplane_FORMAT_modules " " format_modules)
list(JOIN _bitplane_HOST_modules " " host_modules)
_bitplane_install_pc(bitplane-formats "Bitplane's engine and file formats, without a window"
                     "${format_modules}" "-lbitplane_formats -lbitplane_engine -lm")
if(BITPLANE_HOST)
  _bitplane_install_pc(bitplane "${PROJECT_DESCRIPTION}"
                       "bitplane-formats = ${PROJECT_VERSION} ${host_modules}" -lbitplane_desktop)
endif()
