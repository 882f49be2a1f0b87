bitplane_add_game(convoy SOURCES
  game.c
  rules/behaviour.c
  rules/controls.c
  rules/demo.c
  rules/kinds.c
  rules/meetings.c
  rules/motion.c
  rules/play.c
  rules/road.c
  rules/victory.c)
bitplane_add_asset(convoy FILE road_text levels/road.txt)
include(presentation.cmake)

if(BITPLANE_TESTS)
  foreach(topic IN ITEMS master kinds spares screens road puzzles random)
    bitplane_add_test(convoy_${topic} SOURCES tests/${topic}_test.c tests/world.c
                      LIBRARIES convoy_game)
  endforeach()
  bitplane_add_script_test(convoy_program tests/program_test.sh)

  add_executable(convoy_autopilot tests/autopilot/drive.c tests/autopilot/main.c
                                  tests/autopilot/plan.c tests/autopilot/tasks.c)
  target_link_libraries(convoy_autopilot PRIVATE convoy_game)
  set_target_properties(convoy_autopilot PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  add_custom_target(convoy_replay
                    COMMAND convoy_autopilot "${CMAKE_CURRENT_SOURCE_DIR}/replays/win.txt"
                    USES_TERMINAL VERBATIM)
endif()
