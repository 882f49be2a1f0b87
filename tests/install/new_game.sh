# shellcheck shell=bash disable=SC2154
# `bitplane new` and the tutorial, from an installation. Part of run.sh.

# follow_the_advice NAME [FLAG...]: makes a game, and runs the commands that this prints up to the
# one that would open a window. Ends in the game's folder, with all the commands in $advice.
follow_the_advice() {
    advice=$("$prefix/bin/bitplane" new "$@" | grep '^  ')
    export CFLAGS="-Wall -Wextra -Wconversion -Wshadow -Werror"
    quietly eval "$(head -n 4 <<<"$advice") --headless --ticks 1"
}

test_a_new_game_is_played_and_repainted_on_each_machine() {
    local start=$PWD flight=$'30 up+right\n20 right\n20 up+right\n25 right\n15 up+right'
    for machine in zx atari ega; do
        cd "$start" || return
        follow_the_advice "my$machine" --machine $machine
        contains "$("build/my$machine" --headless --input - --state --wav gem.wav <<<"$flight")" \
            '"score":10,'
        (($(tail -c +45 gem.wav | tr -d '\0' | wc -c) > 10000)) || fail "the gem made no sound"

        shows_a_picture "build/my$machine"
        mv shot.png before.png
        mogrify -flip hero.png
        quietly cmake --build build
        shows_a_picture "build/my$machine"
        ! cmp -s shot.png before.png || fail "the edit did not reach my$machine"
    done
}

# The tutorial builds for the other two machines.
test_a_new_game_with_an_odd_name_builds_for_all_its_platforms() {
    local name="Zoë's (big) game & co!"
    follow_the_advice "$name/" --machine atari
    shows_a_picture "build/$name"
    quietly bash -ec "$(grep -e --target <<<"$advice")"
    is_a_page build/web/Zo_s_big_game_co.html
    contains "$(file --brief "build/windows/$name.exe")" "PE32+ executable"
    equal "$(od -An -tx1 -N2 build/atari/Zo_s_big_game_co.xex)" " ff ff"
}

# CMake has a target `test`, C has a library `m`, and the Spectrum's build has a folder `zx`.
test_a_new_game_may_have_a_name_that_means_something_else() {
    for name in test m zx; do
        follow_the_advice $name
        shows_a_picture build/$name
        cd .. || return
    done
}

# The page's commands and patches run in order. A short flight takes the place of the window, and
# shows what each of the steps that it would have followed has done.
test_the_tutorial_as_it_is_written() {
    awk '
        /^```/ && inside == "diff" { print "END_OF_PATCH" }
        /^```/ { inside = substr($0, 4) }
        $0 == "```diff" { print "git apply -p0 --unidiff-zero <<\047END_OF_PATCH\047" }
        /^## [345]\./ || $0 == "bitplane run" {
            shot = "step" ++steps
            print "bitplane run -- --headless --input ../flight.txt --screenshot " shot ".png --wav " shot ".wav"
            next
        }
        /^build\/rocket --record/ { $0 = $0 " --headless --input ../flight.txt" }
        inside && !/^```/' "$ROOT/docs/tutorial.md" >tutorial.sh
    echo "100 up" >flight.txt
    PATH="$prefix/bin:$PATH" CFLAGS="-Wall -Wextra -Werror" quietly bash -e tutorial.sh
    cd rocket || return
    ! cmp -s step1.png step2.png || fail "the hero was not repainted"
    ! cmp -s step2.wav step3.wav || fail "there is no tune"
    equal "$(convert step4.png -alpha off -format '%[hex:p{160,7}]' info:)" FF5555 # the gauge
    [[ -s run.gif ]] || fail "no film"
    is_a_page build/web/rocket.html
    equal "$(cmake -E tar tf build/web/rocket.zip)" $'index.html\nlicences.txt'
    equal "$(head -c 2 build/dos/ROCKET.EXE)" MZ
    contains "$(<build/dos/LICENCES.TXT)" "======== newlib"
    [[ -s tune.wav && -s ../comet/build/zx/comet.tap ]] || fail "no sound file, or no tape"
    contains "$(<"$scratch/log")" "0 tests failed out of 1"
}
