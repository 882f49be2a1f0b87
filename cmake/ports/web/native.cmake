# The target `web` writes the page of each of a project's games.
if(NOT name STREQUAL "web")
  if(NOT TARGET web)
    add_custom_target(web)
  endif()
  add_dependencies(web ${name}_web)
endif()
