bitplane_add_game(convoy SOURCES
  bars.c
  game.c
  host.c
  zones.c
  files/road.c
  rules/behaviour.c
  rules/controls.c
  rules/demo.c
  rules/hosted/first_rules.c
  rules/hosted/kept.c
  rules/kinds.c
  rules/lap.c
  rules/lesson.c
  rules/meetings.c
  rules/menus.c
  rules/motion.c
  rules/hosted/mouse.c
  rules/objects.c
  rules/play.c
  rules/records.c
  rules/screens.c
  rules/sums.c
  rules/victory.c
  view/caption.c
  view/desktop.c
  view/draw.c
  view/endings.c
  view/group.c
  view/guide.c
  view/lettering.c
  view/letters.c
  view/looks.c
  view/menus.c
  view/objects.c
  view/panel.c
  view/road.c
  view/signs.c
  view/sound.c
  view/title.c)
bitplane_add_asset(convoy FILE road_text levels/road.txt)

# On the road, ink is black and the cells supply the paper.
set(road_sprite --machine zx --ink dark)
foreach(name IN ITEMS arrow barrel bigmouth block brick cyclops disc flame lasertron master mine
                      shot spare tile twoeyes)
  bitplane_add_asset(convoy SPRITE ${name}_sprite art/${name}.png ${road_sprite}
                     --frame 24x24 --mask outline)
endforeach()
# These can be seen through, so their own transparency is the mask.
foreach(name IN ITEMS blast glass rubble shadow spark)
  bitplane_add_asset(convoy SPRITE ${name}_sprite art/${name}.png ${road_sprite}
                     --frame 24x24 --mask alpha)
endforeach()
bitplane_add_asset(convoy SPRITE pointer_sprite art/pointer.png ${road_sprite} --mask outline)
bitplane_add_asset(convoy SPRITE ship_sprite art/ship.png ${road_sprite} --frame 80x64 --mask alpha)
bitplane_add_asset(convoy SPRITE landing_sprite art/landing.png ${road_sprite} --mask alpha)
foreach(name IN ITEMS base bridge city cliffs crops desert forest lake)
  bitplane_add_asset(convoy PICTURE ${name}_picture art/${name}.png --machine zx --frame 256x144)
endforeach()

# Everywhere else, the paper is black.
set(lit_picture --machine zx --ink light)
foreach(name IN ITEMS heading panel plaque title)
  bitplane_add_asset(convoy PICTURE ${name}_picture art/${name}.png ${lit_picture})
endforeach()
bitplane_add_asset(convoy PICTURE badge_picture art/panel_vortons.png ${lit_picture} --frame 16x24)
bitplane_add_asset(convoy PICTURE shots_picture art/panel_shots.png ${lit_picture} --frame 16x24)
bitplane_add_asset(convoy SPRITE marker_sprite art/panel_markers.png --frame 8x8 --mask outline)
bitplane_add_asset(convoy SPRITE title_block_sprite art/title_block.png --frame 16x16 --mask alpha)
bitplane_add_asset(convoy SPRITE bold_glyphs art/bold_font.png --frame 8x8 --mask none)
bitplane_add_asset(convoy SPRITE text_glyphs art/text_font.png --frame 6x8 --mask none)
bitplane_add_asset(convoy SPRITE zone_glyphs art/zone_font.png --frame 12x24 --mask none)

foreach(name IN ITEMS absorbed advance alien_dies arrival beam bonus brick_falls brick_hit bump
                      far_hit fire game_over low_time master_dies new_zone push ship slide
                      spare_lost start take_over title victory)
  bitplane_add_asset(convoy SOUND ${name}_sound sound/${name}.txt)
endforeach()

# The Spectrum has twins of the busiest files, and keeps the rules and the view in a bank each.
bitplane_set_port(convoy zx
  WITHOUT files/road.c host.c rules/hosted/first_rules.c rules/hosted/kept.c rules/hosted/mouse.c
          view/desktop.c rules/motion.c view/group.c view/letters.c view/objects.c zones.c
  SOURCES zx/motion.s zx/obstacles.s zx/order.s zx/pens.s zx/steps.s zx/stuck.s
          zx/group.c zx/layout.c zx/letters.c zx/objects.s zx/sight.s zx/zones.s
  BAKER zx/baker.c
  COMPACT plaque_picture
  TICK rules view/sound.c
  DRAW view zx/letters.c
  SLOW bars.c rules/demo.c rules/menus.c view/guide.c view/lettering.c)

add_custom_target(convoy_zones
                  COMMAND bash art/contact_sheet.sh $<TARGET_FILE:convoy>
                          "${PROJECT_SOURCE_DIR}/docs/images"
                  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
                  COMMENT "Making the contact sheet of Convoy's zones" VERBATIM)

if(BITPLANE_TESTS)
  foreach(topic IN ITEMS master kinds spares screens road puzzles random)
    bitplane_add_test(convoy_${topic} SOURCES tests/${topic}_test.c tests/world.c
                      LIBRARIES convoy_game)
  endforeach()
  foreach(topic IN ITEMS menus mouse records)
    bitplane_add_test(convoy_${topic} SOURCES tests/${topic}_test.c LIBRARIES convoy_game)
  endforeach()
  foreach(topic IN ITEMS picture redraw sound)
    bitplane_add_test(convoy_view_${topic} SOURCES tests/view_${topic}_test.c LIBRARIES convoy_game)
  endforeach()
  bitplane_add_script_test(convoy_program tests/program_test.sh)

  bitplane_add_test_program(convoy_autopilot
    SOURCES tests/autopilot/drive.c tests/autopilot/main.c tests/autopilot/plan.c
            tests/autopilot/tasks.c
    LIBRARIES convoy_game)
  add_custom_target(convoy_replay
                    COMMAND convoy_autopilot direct replays/win.txt
                    COMMAND convoy_autopilot classic replays/classic.txt
                    COMMAND convoy_autopilot mouse replays/mouse.txt
                    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
                    USES_TERMINAL VERBATIM)
endif()
