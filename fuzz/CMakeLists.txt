# A target's name is that of its seeds in fuzz/run. The build gives every object libFuzzer's
# coverage, through BITPLANE_SANITIZE.
function(add_fuzzer name source library)
  add_executable(fuzz_${name} ${source} fuzz.c)
  target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(fuzz_${name} PRIVATE _DEFAULT_SOURCE ${ARGN})
  target_link_libraries(fuzz_${name} PRIVATE ${library})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY . OUTPUT_NAME ${name})
  add_dependencies(fuzzers fuzz_${name})
endfunction()

add_custom_target(fuzzers)

# Tracing the comparisons of drawing, packing and playing would take most of the time, and teach nothing.
list(TRANSFORM games APPEND _game OUTPUT_VARIABLE game_libraries)
foreach(library IN LISTS game_libraries ITEMS bitplane_part_core)
  target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
endforeach()
set(sources dictionary.c pack/matches.c pack/parse.c picture/colour.c picture/dither.c
            picture/grid.c picture/indexed.c picture/loss.c picture/planes.c sprite/layout.c
            tiled/draw.c zx/attributes.c)
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/src/formats/")
set_source_files_properties(${sources} TARGET_DIRECTORY bitplane_part_formats
                            PROPERTIES COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)

foreach(format IN ITEMS aseprite atrmap atrview colours group screens sound tiles zx0)
  add_fuzzer(${format} ${format}.c bitplane::formats)
endforeach()
foreach(extension IN ITEMS tmx tmj)
  add_fuzzer(${extension} tiled.c bitplane::formats "FILE_NAME=\"map.${extension}\"")
endforeach()

foreach(part IN ITEMS info midi)
  add_fuzzer(${part} ${part}.c "bitplane_part_cli;bitplane::formats")
endforeach()

add_fuzzer(store store.c dothunt_game)
foreach(game IN LISTS games)
  add_fuzzer(${game}_script script.c ${game}_game)
endforeach()

add_fuzzer(dothunt_text levels.c dothunt_game "FILE_NAME=\"levels.txt\"")
add_fuzzer(dothunt_screens levels.c dothunt_game "FILE_NAME=\"levels.dat\"")
add_fuzzer(convoy_road levels.c convoy_game "FILE_NAME=\"road.txt\"")
add_fuzzer(stardust_map levels.c stardust_game "FILE_NAME=\"level.tmx\"")
