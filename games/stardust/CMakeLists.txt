bitplane_add_game(stardust
  SOURCES game.c rules/actors.c rules/boss.c rules/camera.c rules/enemies.c rules/items.c
          rules/level.c rules/missiles.c rules/play.c rules/player.c rules/records.c
          rules/screens.c rules/terrain.c rules/words.c
  DESKTOP_SOURCES import.c)
include(presentation.cmake OPTIONAL RESULT_VARIABLE presentation)
if(NOT presentation)
  target_sources(stardust_game PRIVATE plain_view.c)
endif()

foreach(tileset IN ITEMS garden cavern station objects)
  list(APPEND tilesets levels/${tileset}.tsx art/${tileset}.png)
endforeach()
foreach(number RANGE 1 5)
  bitplane_add_asset(stardust MAP level_${number} levels/${number}.tmx --machine ega
                     DEPENDS ${tilesets})
endforeach()

if(BITPLANE_TESTS)
  foreach(part IN ITEMS level moves screens things wander)
    bitplane_add_test(stardust_${part} SOURCES tests/${part}_test.c tests/scene.c
                      LIBRARIES stardust_game)
  endforeach()
  bitplane_add_script_test(stardust_program tests/program_test.sh)

  add_executable(stardust_bot tests/bot/distances.c tests/bot/main.c tests/bot/search.c)
  target_link_libraries(stardust_bot PRIVATE stardust_game)
  set_target_properties(stardust_bot PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  # The replays are replaced only once both have been won.
  add_custom_target(stardust_replay
    COMMAND stardust_bot all > win.txt
    COMMAND stardust_bot no-bombs > no-bombs.txt
    COMMAND "${CMAKE_COMMAND}" -E copy win.txt no-bombs.txt "${CMAKE_CURRENT_SOURCE_DIR}/replays"
    USES_TERMINAL)
endif()
