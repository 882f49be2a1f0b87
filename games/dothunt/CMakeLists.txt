# The Atari has its own of the first group, in atari/, and no use for the second.
set(twinned rules/content.c rules/motion.c rules/path.c rules/store.c view/arrows.c)
set(desktop_only files/host.c files/level.c files/read_path.c files/read_text.c
                 rules/first_rules.c view/first_rules.c)
bitplane_add_game(dothunt
  SOURCES game.c rules/field.c rules/hooks.c rules/progress.c rules/screens.c
          view/draw.c view/play.c view/scenes.c ${twinned} ${desktop_only}
  DESKTOP_SOURCES files/flags.c files/read_map.c files/write_map.c files/write_text.c)
bitplane_set_port(dothunt atari
  WITHOUT ${twinned} ${desktop_only}
  SOURCES atari/arrows.s atari/clocks.s atari/content.s atari/gauge.s atari/motion.s
          atari/pace.c atari/paths.s atari/sight.s atari/store.s atari/sums.s
  BAKER atari/baker.c atari/lines.c
  COMPACT burst_sprite
  CALLS 56 TEXT 352 STACK 96 FLAGS --static-locals)

foreach(shape IN ITEMS arrow dart needle fir drop)
  bitplane_add_asset(dothunt FACES ${shape}_faces art/${shape}.png)
  bitplane_set_port(dothunt atari COMPACT ${shape}_faces)
endforeach()

set(atari --machine atari --mask none)
bitplane_add_asset(dothunt SPRITE logo_sprite art/logo.png ${atari})
bitplane_add_asset(dothunt SPRITE well_done_sprite art/well-done.png ${atari})
bitplane_add_asset(dothunt SPRITE cup_sprite art/cup.png ${atari})
bitplane_add_asset(dothunt SPRITE dot_sprite art/dot.png ${atari})
bitplane_add_asset(dothunt SPRITE burst_sprite art/burst.png ${atari} --frame 16x16)
bitplane_add_asset(dothunt SPRITE pips_sprite art/pips.png ${atari} --frame 8x8)
bitplane_add_asset(dothunt SPRITE chart_sprite art/chart.png ${atari} --frame 32x32)
bitplane_add_asset(dothunt SPRITE ruler_across art/ruler-across.png ${atari} --frame 256x4)
bitplane_add_asset(dothunt SPRITE ruler_down art/ruler-down.png ${atari} --frame 4x160)
bitplane_add_asset(dothunt SPRITE clock_rule art/clock-rule.png ${atari})
bitplane_add_asset(dothunt SPRITE miss_sprite art/miss.png ${atari})
bitplane_add_asset(dothunt SPRITE legend_font art/legend.png ${atari} --frame 8x8)

# These are shown as players, twice as wide as they are drawn.
bitplane_add_asset(dothunt SPRITE cursor_sprite art/cursor.png ${atari} --frame 8x12)
bitplane_add_asset(dothunt SPRITE dot_tint art/dot-tint.png ${atari})
bitplane_add_asset(dothunt SPRITE burst_tint art/burst-tint.png ${atari} --frame 8x48)

foreach(tune IN ITEMS title search ending)
  bitplane_add_asset(dothunt SOUND ${tune}_tune sound/${tune}.txt)
endforeach()
foreach(effect IN ITEMS start found cleared miss failed tick)
  bitplane_add_asset(dothunt SOUND ${effect}_sound sound/${effect}.txt)
endforeach()

bitplane_add_asset(dothunt FILE levels_text levels/levels.txt)
bitplane_add_asset(dothunt FILE scenes_text levels/scenes.txt)

if(BITPLANE_TESTS)
  add_library(dothunt_rig OBJECT tests/rig.c tests/player.c)
  target_link_libraries(dothunt_rig PUBLIC dothunt_game m)
  foreach(topic IN ITEMS rules progress path text map view fairness)
    bitplane_add_test(dothunt_${topic} SOURCES tests/${topic}_test.c
                      LIBRARIES dothunt_rig dothunt_game)
  endforeach()
  bitplane_add_script_test(dothunt_program tests/program_test.sh)

  bitplane_add_test_program(dothunt_recorder SOURCES tests/recorder.c
                            LIBRARIES dothunt_rig dothunt_game)
  add_custom_target(dothunt_replay
    COMMAND dothunt_recorder "${CMAKE_CURRENT_SOURCE_DIR}/replays/win.txt"
    COMMENT "Playing Dot Hunt into replays/win.txt"
    VERBATIM)
endif()
