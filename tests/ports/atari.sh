#!/usr/bin/env bash
# Plays the Atari's programs in MAME, and holds them to the desktop's. SHORT=1 plays a part.
source "$ROOT/tests/support/test.sh"
here=$ROOT/tests/ports/atari
dothunt=$BUILD/atari/dothunt.xex

# emulate SCRIPT PROGRAM [FLAG...]: leaves what the script printed in printed.txt.
emulate() {
    SCRIPT=$here/$1 timeout 600 "$ROOT/scripts/emulate/atari" "${@:2}" -snapshot_directory . \
        -snapname shown >printed.txt 2>&1 || fail "$1 failed or ran out of time: $(<printed.txt)"
}

# printed NAME: the number that follows it there.
printed() {
    grep -oP "\\b$1 \\K[0-9]+" printed.txt
}

# same_screens PROGRAM COUNT [BYTE_RANGE]: there are COUNT files TICK.vram, each as the desktop has it
# after that tick of input.txt, apart from some bytes.
same_screens() {
    local screens=(*.vram) screen differences skipped=${3:-0 0}
    equal "${#screens[@]}" "$2"
    for screen in "${screens[@]}"; do
        "$1" --headless --input input.txt --ticks "${screen%.vram}" --dump-vram desktop.bin
        differences=$({ cmp -l "$screen" desktop.bin || true; } |
            awk -v from="${skipped% *}" -v to="${skipped#* }" '$1 <= from || $1 > to' | wc -l)
        ((differences == 0)) || fail "$differences bytes of $screen are not the desktop's"
    done
}

# replay TICKS: plays that much of the script on standard input in Dot Hunt.
replay() {
    awk -v left="$1" '!/^[0-9]/ { print } /^[0-9]/ { for (i = 0; i < $1 && left-- > 0; i++) print 1, $2 }' \
        >input.txt
    dothunt --headless --input input.txt --trace | jq -r '
        def place: "\(.x),\(.y)";
        "\(.screen) \(.level) \(.tries) \(.time) \(.score) \(.best) \(.cursor | place) " +
        "\(.dot.letter) \(.dot | place) | \(.arrows | map(place) | join(" ")) "' >states.txt
    emulate replay.lua "$dothunt"
    (($(printed arrows) > $1)) || fail "too few arrows were checked: $(<printed.txt)"
}

# build PROJECT TARGET...: in the folder `out`, with this build as the installed Bitplane.
build() {
    cmake -S "$1" -B out -DCMAKE_PREFIX_PATH="$BUILD" -DROOT="$ROOT" --no-warn-unused-cli >built.txt
    cmake --build out --parallel 2 --target "${@:2}" >built.txt 2>&1
}

test_the_winning_replay_has_the_desktops_states_and_screens() {
    if [[ -n ${SHORT:-} ]]; then
        replay 6000 <"$ROOT/games/dothunt/replays/win.txt"
    else
        # It goes on through the ending, to the title's best score.
        { cat "$ROOT/games/dothunt/replays/win.txt" && printf '300 -\n1 start\n99 -\n'; } | replay 99999
        contains "$(tail -n 1 states.txt)" title
    fi
    (($(printed marches) > 50)) || fail "the sight lines do not march: $(<printed.txt)"
    same_screens dothunt "$(awk '$1 == "found" && $8 == "A" && ++age[$2] == 111' states.txt | wc -l)"
}

test_ntsc_plays_at_pals_speed_and_fails_as_the_desktop_does() {
    printf 'rules 2\n50 -\n1 start\n90 left+up\n1 fire\n30 right\n1 fire\n200 -\n1 fire\n900 -\n' |
        TV=ntsc replay 1274
    local ticks_a_second=$((5992 * $(printed ticks) / $(printed frames)))
    ((ticks_a_second > 4976 && ticks_a_second < 4996)) || fail "$ticks_a_second ticks in 100 seconds"
    same_screens dothunt 1 "$((102 * 32)) $((110 * 32))" # but for the words that name the button
}

test_the_clock_runs_out_as_on_the_desktop() {
    printf 'rules 2\n50 -\n1 start\n2450 -\n' | replay 2501
    contains "$(tail -n 1 states.txt)" failed
    same_screens dothunt 1 "$((102 * 32)) $((110 * 32))"
}

# pitch WAV SAMPLE: in tenths of a hertz, from the crossings of its mean in half a second.
pitch() {
    od -An -v -td2 -w4 -j $((44 + 4 * $2)) -N 96000 "$1" | awk '
        { level[NR] = $1; sum += $1 }
        END {
            for (i = 2; i <= NR; i++) if (level[i - 1] <= sum / NR && level[i] > sum / NR) {
                if (!cycles++) first = i
                last = i
            }
            printf "%d\n", 480000 * (cycles - 1) / (last - first)
        }'
}

test_every_kind_of_call_draws_as_on_the_desktop_and_notes_are_in_tune() {
    build "$here/sampler" sampler256 sampler256_atari sampler320 sampler320_atari ||
        fail "$(<built.txt)"
    local pictures=24 run tv width note heard
    [[ -z ${SHORT:-} ]] || pictures=8
    echo "$((250 * pictures)) -" >input.txt
    for run in pal:256 ntsc:320; do
        tv=${run%:*} width=${run#*:}
        rm -f ./*.vram
        TV=$tv PACE=250 COLUMNS=$((width / 8)) emulate pictures.lua "out/atari/sampler$width.xex" \
            -wavwrite heard.wav
        same_screens "out/sampler$width" $pictures
        for note in 28000:2200 76000:3296 124000:4400; do
            heard=$(pitch heard.wav "${note%:*}")
            ((heard * 1000 > ${note#*:} * 991 && heard * 1000 < ${note#*:} * 1009)) ||
                fail "on $tv, ${note#*:} sounds as $heard, over 15 cents off"
        done
    done
}

test_a_new_game_builds_and_plays_smoothly() {
    bitplane new rocket --machine atari >/dev/null
    build rocket rocket rocket_atari || fail "$(<built.txt)"
    contains "$(<built.txt)" "are free"
    printf 'rules 1\n60 up+right\n60 right\n80 up+left\n200 -\n' >input.txt
    CHARGE=1 PACE=999 COLUMNS=40 emulate pictures.lua out/atari/rocket.xex
    (($(printed pictures) > 200)) || fail "under 25 pictures a second: $(<printed.txt)"

    (($(printed red) < 99)) || fail "the border warns of nothing: $(<printed.txt)"

    cp rocket/CMakeLists.txt lists.txt
    echo 'bitplane_set_port(rocket atari CALLS 3)' | cat lists.txt - >rocket/CMakeLists.txt
    build rocket rocket_atari || fail "$(<built.txt)"
    PACE=999 COLUMNS=40 emulate pictures.lua out/atari/rocket.xex
    (($(printed red) > 99 && $(printed green) < 99)) || fail "no red border: $(<printed.txt)"

    echo 'bitplane_set_port(rocket atari TEXT 12)' | cat lists.txt - >rocket/CMakeLists.txt
    build rocket rocket_atari || fail "$(<built.txt)"
    PACE=999 COLUMNS=40 emulate pictures.lua out/atari/rocket.xex
    (($(printed red) > 150 && $(printed green) > 150)) || fail "no yellow border: $(<printed.txt)"

    cp rocket/game.c game.c
    sed 's/draw_scenery(display);/bp_draw_line(display, 0, 0, 9, 9, 1);/' game.c >rocket/game.c
    ! build rocket rocket_atari || fail "a call outside the subset was built"
    contains "$(<built.txt)" bp_draw_line_is_outside_the_8_bit_subset

    sed 's/^static void fly/char ballast[30000], more[30000];\n&/' game.c >rocket/game.c
    ! build rocket rocket_atari || fail "too large a game was built"
    contains "$(<built.txt)" "bytes too large"
    contains "$(grep -A 1 'largest parts' built.txt)" game.c
}

run_tests
