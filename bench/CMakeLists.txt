find_package(PkgConfig REQUIRED)
pkg_check_modules(BENCH_PEERS REQUIRED IMPORTED_TARGET sdl2 pixman-1 jansson)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(bitplane_bench ${sources})
target_include_directories(bitplane_bench PRIVATE "${PROJECT_SOURCE_DIR}/src"
                                                  "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(bitplane_bench PRIVATE _DEFAULT_SOURCE
                           "GAMES=\"${PROJECT_SOURCE_DIR}/games\"")
target_link_libraries(bitplane_bench PRIVATE convoy_game PkgConfig::BENCH_PEERS m)
set_target_properties(bitplane_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)

add_custom_target(bench
  COMMAND bitplane_bench
  DEPENDS bitplane convoy dothunt stardust
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
  USES_TERMINAL)
