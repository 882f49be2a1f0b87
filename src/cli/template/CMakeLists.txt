# Bakes this folder into the tool, for `bitplane new`. A machine's folder overrides the shared
# files, and new.c fills in each @NAME@ of a .in file.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.in *.png *.txt)
list(REMOVE_ITEM files CMakeLists.txt)

add_library(bitplane_part_template OBJECT)
target_include_directories(bitplane_part_template PRIVATE "${PROJECT_SOURCE_DIR}/include"
                           INTERFACE "${CMAKE_CURRENT_BINARY_DIR}")
set(declarations "")
set(rows "")
foreach(file IN LISTS files)
  string(MAKE_C_IDENTIFIER "template_${file}" symbol)
  _bitplane_bake(bitplane_part_template bitplane_stage1 "${CMAKE_CURRENT_BINARY_DIR}" FILE
                 ${symbol} "${file}")
  string(APPEND declarations "extern const bp_bytes ${symbol};\n")
  string(APPEND rows "{\"${file}\", &${symbol}},\n")
endforeach()

file(CONFIGURE OUTPUT template_files.h CONTENT "${declarations}
static const struct {
    const char *path;
    const bp_bytes *contents;
} TEMPLATE_FILES[] = {${rows}};
")
