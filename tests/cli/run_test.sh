#!/usr/bin/env bash
# bitplane run, with a real window. The game is a box that the mouse moves, over a sprite and a map.
source "$ROOT/tests/support/test.sh"
source "$ROOT/tests/support/window.sh"

# A game must be linked with the sanitizers if the engine was.
if grep -q __asan_init "$(command -v bitplane)"; then
    export LDFLAGS=-fsanitize=address,undefined
fi

paint() {
    convert -size 8x8 "xc:$2" "$1"
}

make_project() {
    mkdir "my game" outside
    cd "my game"
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(box LANGUAGES C)
find_package(bitplane 1 REQUIRED)
bitplane_add_game(box SOURCES box.c)
bitplane_add_asset(box SPRITE art art.png --machine ega)
bitplane_add_asset(box MAP level level.tmx --machine ega)
END
    cat >box.c <<'END'
#include "assets.h"
typedef struct box { int32_t x, y, clicks; } box;
static void tick(void *state, bp_frame *frame) {
    box *self = state;
    self->x = frame->pointing ? frame->pointer.x : self->x;
    self->y = frame->pointing ? frame->pointer.y : self->y;
    self->clicks += 1 * bp_pressed(frame, BP_FIRE);
}
static void draw(const void *state, const void *content, bp_display *display) {
    const box *self = state;
    bp_clear(display, 0);
    bp_draw_layer(display, &level, 0, (bp_point){-100, -100});
    bp_draw_sprite(display, &art, 0, self->x - 4, self->y - 4);
    bp_fill_box(display, (bp_rect){0, 30, 8, 8}, self->clicks);
}
static void report(const void *state, const void *content, bp_report *report) {
    bp_report_number(report, "clicks", ((const box *)state)->clicks);
}
BP_GAME(.title = "Box", .machine = BP_EGA, .state_size = sizeof(box), .tick = tick, .draw = draw,
        .report = report)
END
    cat >level.tmx <<'END'
<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
  <image source="../outside/a tile.png" width="8" height="8"/>
 </tileset>
 <layer name="l" width="1" height="1"><data encoding="csv">1</data></layer>
</map>
END
    paint art.png '#FFFF55'
    paint "../outside/a tile.png" '#00AA00'
}

find_box() {
    window=$(xdotool search --onlyvisible --name '^Box$' 2>/dev/null) && look && ! is_blank
}

# The window is twice the picture's size, and a fifth higher.
shows() {
    wait_for pixel_is $((2 * $1)) $((12 * $2 / 5)) "$3"
}

test_the_game_follows_art_code_and_mistakes_at_the_same_place() {
    make_project
    bitplane run -- --state --record ../run.txt >../state.json 2>../errors &
    game=$!
    cd ..
    wait_for find_box
    xdotool windowfocus --sync "$window" mousemove --window "$window" 120 144 click 1
    shows 4 34 0000AA
    xdotool key F7

    paint "my game/art.png" '#FF5555'
    shows 60 60 FF5555
    paint "outside/a tile.png" '#00AAAA'
    shows 104 104 00AAAA

    # The click is played again, by new code with another state.
    sed -i 's/1 \* bp_pressed/5 * bp_pressed/; s/int32_t x/int32_t more[9], x/' "my game/box.c"
    shows 4 34 AA00AA
    shows 60 60 FF5555

    echo 'mistake' >>"my game/box.c"
    wait_for grep -q 'box.c:21:.*error' errors
    shows 1 198 AA0000
    # Any file starts a build, as a log of this run would. The same errors are not printed again.
    local log="my game/build/bitplane-run/log.txt"
    rm "$log"
    touch "my game/run.log"
    wait_for grep -qs 'box.c:21:.*error' "$log"
    sed -i '$d' "my game/box.c"
    shows 1 198 000000
    equal "$(grep -c 'box.c:21:.*error' errors)" 1
    sed -i 's/box \*self = state;$/& *(volatile int *)0 = 0;/' "my game/box.c"
    wait_for grep -q 'the new code crashes' errors
    shows 1 198 AA0000
    sed -i 's/ \*(volatile.*//' "my game/box.c"
    shows 1 198 000000
    echo 'not a picture' >"my game/art.png"
    wait_for grep -q 'bitplane: art.png: ' errors
    shows 1 198 AA0000
    shows 60 60 FF5555

    kill -TERM $game
    wait $game
    equal "$(state .clicks)" 5
    contains "$(<run.txt)" "fire @60,60"
}

test_what_cannot_run_is_told_why() {
    refuses 1 "there is no game in" bitplane run
    make_project
    refuses 1 "The games are: box" bitplane run ball
    echo 'mistake' >>box.c
    bitplane run 2>errors && fail "it ran"
    contains "$(tail -1 errors)" "bitplane: box.c:21:"
}

test_a_build_that_is_interrupted_is_not_called_a_failure() {
    make_project
    cat >>CMakeLists.txt <<'END'
add_custom_target(slow COMMAND sh "${CMAKE_SOURCE_DIR}/slow.sh")
add_dependencies(box_game slow)
END
    mkfifo ../gate
    echo "read -r _ <'$PWD/../gate'; exit 130" >slow.sh
    bitplane run 2>../errors &
    exec {gate}>../gate
    kill -TERM $!
    exec {gate}>&-
    wait $! && fail "it ran"
    equal "$(tail -1 ../errors)" "bitplane: interrupted"
}

test_debug_finds_a_bad_write_and_the_recording_finds_it_again() {
    make_project
    sed -i 's/self->clicks += 1 \*/self[self->y \/ 50].clicks += 1 */' box.c
    bitplane run --debug -- --headless --input - <<<$'5 -\n1 - @0,50' 2>errors && fail "no crash"
    grep -q 'in tick .*box.c:7' errors
    eval "$(grep -A1 'crashed at tick 6' errors | tail -1)" 2>again && fail "no second crash"
    grep -q 'in tick .*box.c:7' again
}

run_tests
