# shellcheck shell=bash disable=SC2154
# The usual mistakes in a game for an 8-bit machine, and what the build says. Part of run.sh.

# with FILE LINE...: builds the game for $machine, with the lines added to the end of the file.
with() {
    local status=0
    cp "$1" whole
    printf '%s\n' "${@:2}" >>"$1"
    cmake --build build --target "rocket_$machine" >log 2>&1 || status=$?
    cp whole "$1"
    return $status
}

# is_told PART FILE LINE...
is_told() {
    ! with "${@:2}" || fail "for $machine, this was accepted: ${*:3}"
    contains "$(tr -s ' \n' ' ' <log)" "$1"
}

check_the_c() {
    is_told "probably C that is outside the 8-bit subset" game.c \
        'void dot(bp_display *display) { bp_fill_box(display, (bp_rect){0, 0, 1, 1}, 1); }'
    is_told printf_is_outside_the_8_bit_subset game.c \
        '#include <stdio.h>' 'void say(int n) { printf("%d", n); }'
    is_told malloc_is_outside_the_8_bit_subset game.c \
        '#include <stdlib.h>' 'void *room(void) { return malloc(1); }'
    is_told "bytes too large" game.c 'char lots[20000];'
    [[ $(<log) != *"8-bit subset"* ]] || fail "a large game was said to be outside the subset"
    with game.c '#include <assert.h>' 'void check(int n) { assert(n); }' || fail "$(<log)"
}

check_the_keywords() {
    local port="bitplane_set_port(rocket $machine"
    is_told "has no keyword WITHOT" CMakeLists.txt "$port SOURCES WITHOT game.c)"
    is_told "WITHOT after COMPACT, but there is no such" CMakeLists.txt "$port COMPACT WITHOT game.c)"
    is_told "gmae.c, which does not exist" CMakeLists.txt "$port WITHOUT gmae.c)"
    is_told "gem after COMPACT, but there is no such sprite" CMakeLists.txt "$port COMPACT gem)"
    is_told "needs a keyword" CMakeLists.txt "$port game.c)"
    is_told "There is no game 'comet'" CMakeLists.txt "bitplane_set_port(comet $machine)"
    is_told "There is no game 'comet'" CMakeLists.txt "bitplane_add_asset(comet FILE a game.c)"
}

# A name in capitals is no keyword, and does not end the list that it is in.
check_names_in_capitals() {
    local port="bitplane_set_port(rocket $machine"
    local asset="bitplane_add_asset(rocket SPRITE GEM gem.png --machine $machine --frame 16x16 --mask none)"
    local keyword=COMPACT sprite=hero_sprite program=build/zx/rocket.tap
    [[ $machine != atari ]] || keyword=FAST sprite=gem_sprite program=build/atari/rocket.xex
    mkdir CODE
    with CMakeLists.txt "$asset" "$port WITHOUT CODE $keyword GEM)" || fail "$(<log)"
    cp "$program" plain
    with CMakeLists.txt "$asset" "$port $keyword GEM $sprite)" || fail "$(<log)"
    ! cmp -s "$program" plain || fail "$keyword did not reach the sprite after GEM"
}

check_the_atari() {
    local port="bitplane_set_port(rocket atari"
    is_told "STACK is a number from 1 to 16384, not 'lots'" CMakeLists.txt "$port STACK lots)"
    is_told "TEXT is a number from 1 to 16384, not '0'" CMakeLists.txt "$port TEXT 0)"
    is_told STCK CMakeLists.txt "$port FLAGS -O STCK 96)"
    with CMakeLists.txt "$port FLAGS -D EASY)" || fail "$(<log)"
    printf '%s\n' '.import bp8_screen' 'jmp (bp8_screen | 255)' >astray.s
    is_told "across page border" CMakeLists.txt "$port SOURCES astray.s)"
}

test_a_mistake_in_an_8_bit_game_is_named() {
    local machine
    for machine in atari zx; do
        "$prefix/bin/bitplane" new $machine/rocket --machine $machine --quiet
        cd $machine/rocket || return
        quietly cmake -B build -DCMAKE_PREFIX_PATH="$prefix"
        check_the_c
        check_the_keywords
        check_names_in_capitals
        [[ $machine != atari ]] || check_the_atari
        cd ../.. || return
    done
}
