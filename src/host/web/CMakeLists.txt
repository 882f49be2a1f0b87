# Nothing here is built natively. An installation carries the engine's source for web builds.
_bitplane_list_web_engine(files "${PROJECT_SOURCE_DIR}")
file(GLOB page CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" page.html page.css *.js)
foreach(file IN LISTS files page)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES "${PROJECT_SOURCE_DIR}/${file}" DESTINATION "share/bitplane/${folder}")
endforeach()
get_target_property(generated bitplane_engine BINARY_DIR)
install(DIRECTORY "${generated}/art" "${generated}/tables" DESTINATION share/bitplane/generated)
