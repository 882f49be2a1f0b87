#!/usr/bin/env bash
# Each example, played headless.
source "$ROOT/tests/support/test.sh"

# picture EXAMPLE SCRIPT: a hash of the last frame.
picture() {
    "$EXAMPLES/$1" --headless --input - --screenshot shot.png <<<"$2"
    (($(identify -format %k shot.png) > 1)) || fail "$1 shows nothing"
    cksum <shot.png
}

differ() {
    [[ $1 && $2 && $1 != "$2" ]] || fail "$3"
}

test_each_one_shows_a_picture_that_moves() {
    for list in "$ROOT"/examples/*/CMakeLists.txt; do
        name=$(basename "${list%/*}")
        start=""
        [[ $name != rivals ]] || start=$'1 fire\n'
        differ "$(picture "$name" "${start}5 right")" "$(picture "$name" "${start}25 right")" \
            "$name stands still"
    done
}

test_none_makes_a_call_that_does_nothing() {
    for list in "$ROOT"/examples/*/CMakeLists.txt; do
        "$EXAMPLES/$(basename "${list%/*}")" --headless --warnings --input - 2>warnings \
            <<<$'1 fire\n100 right'
        equal "$(<warnings)" ""
    done
}

test_hello_fits_the_readme() {
    (($(wc -l <"$ROOT/examples/hello/hello.c") <= 25)) || fail "hello.c has over 25 lines"
}

test_the_ground_stops_the_saucer() {
    equal "$(picture scrolling '80 down')" "$(picture scrolling '90 down')"
    # Only a saucer that has not sunk to the map's edge is back at the top so soon.
    equal "$(picture scrolling $'80 down\n108 up')" "$(picture scrolling '60 up')"
}

test_the_tune_plays_until_it_is_stopped() {
    "$EXAMPLES/tune" --headless --ticks 50 --wav playing.wav
    "$EXAMPLES/tune" --headless --input - --wav stopped.wav <<<'50 start'
    (($(tail -c 96000 playing.wav | tr -d '\0' | wc -c) > 48000)) || fail "no tune"
    equal "$(tail -c 96000 stopped.wav | tr -d '\0' | wc -c)" 0
    "$EXAMPLES/tune" --headless --input - --wav clicked.wav <<<'50 fire @110,170'
    cmp stopped.wav clicked.wav
}

test_a_bat_that_follows_the_ball_clears_a_wall() {
    local state='"x":160' turn
    coproc "$EXAMPLES/bricks" --headless --input - --trace
    for ((turn = 0; turn < 20000; turn++)); do
        [[ $state =~ \"x\":(-?[0-9]+) ]] || fail "no ball in: $state"
        echo "2 fire @$((BASH_REMATCH[1] + turn % 25 - 9)),100" >&"${COPROC[1]}"
        read -r state <&"${COPROC[0]}"
        [[ $state != *'"level":2'* ]] || break
    done
    contains "$state" '"level":2,"balls":3'
}

test_two_rivals_eat_and_the_winner_types_a_name() {
    printf '1 fire2\n50 right+left2\n40 right2\n1200 -\ntype Zoe %%231x%%08\n9 -\n' >race.txt
    "$EXAMPLES/rivals" --headless --input race.txt --record again.txt --state --audit >first
    contains "$(<first)" '"red":1,"yellow":2,"champion":"Zoe #1"'
    equal "$("$EXAMPLES/rivals" --headless --input again.txt --state)" "$(<first)"
}

test_a_bad_wall_is_refused_by_line() {
    printf 'bricks-walls 1\n============\n==x\n' >walls.txt
    refuses 1 "walls.txt:3: a row is 12" "$EXAMPLES/bricks" --headless --ticks 1 --levels walls.txt
}

# Recorded again, the stored sample of two players and typed text comes out the same.
test_a_stored_recording_of_two_players_opens_whole() {
    local sample=$ROOT/tests/stored/1.1.0/two-players.txt
    "$EXAMPLES/rivals" --headless --input "$sample" --record again.txt
    diff "$sample" again.txt
}

run_tests
