#!/usr/bin/env bash
# Each limit of docs/limits.md on a game's files is refused by name, within little memory and time.
# The converter's limits are in cli/limits_test.sh.
source "$ROOT/tests/support/test.sh"

samples=$ROOT/tests/stored/1.0.0

# repeat COUNT TEXT: COUNT lines, with each & in TEXT as the line's number.
repeat() {
    seq "$1" | sed "s|.*|$2|"
}

# refuses_levels GAME FILE PART
refuses_levels() {
    refuses 1 "$3" within 64 "$1" --headless --ticks 1 --levels "$2"
}

# refuses_script PART <SCRIPT
refuses_script() {
    refuses 1 "$1" within 64 convoy --headless --input -
}

# refuses_sound PART <LINES
refuses_sound() {
    { echo "bitplane-sound 1" && cat; } >sound.txt
    refuses 1 "$1" within 64 bitplane bake sound sound.txt -o sound.c
}

test_files_and_lines() {
    truncate --size 257M huge.txt
    for game in convoy dothunt; do
        refuses_levels $game huge.txt "limit of 256 MiB"
    done
    refuses_script "longer than 4096 bytes" < <(tr '\0' 1 </dev/zero)
}

test_scripts() {
    refuses_script "to 1000000000" <<<"1000000001 fire"
    refuses_script "up to 64 names" < <(repeat 65 'kept name& 1')
    refuses_script "at most 32 numbers" <<<"kept name $(seq -s ' ' 33)"
    refuses_script "up to 23 letters" <<<"kept a23456789012345678901234 1"
    refuses 1 "six hours" within 64 convoy --headless --ticks 1100000 --wav long.wav
    refuses 1 "six hours" within 64 convoy --headless --input - --wav long.wav <<<"1100000 -"
}

test_sounds() {
    refuses_sound "more than 100 instruments" < <(repeat 101 'instrument i&x square')
    refuses_sound "more than 500 names" < <(repeat 501 'phrase p&x c4')
    refuses_sound "more than 255 values" <<<"instrument long square volume $(repeat 256 1 | xargs)"
    refuses_sound "more than 65535 words" < <(repeat 8192 'voice 1 c4 c4 c4 c4 c4 c4 c4 c4')
    refuses_sound "more than 65535 words" <<<$'phrase one c4\nphrase two one*9999\nvoice 1 two*9999'
    refuses_sound "up to 40 letters" <<<"phrase $(repeat 41 x | xargs | tr -d ' ') c4"
    refuses_sound "1 to 9999" <<<"voice 1 c4:10000"
    refuses_sound "1 to 9999" <<<$'phrase one c4\nvoice 1 one*10000'
    refuses_sound "more than 16 deep" < <(
        for depth in {1..17}; do echo "phrase p${depth}x p$((depth + 1))x"; done
        printf 'phrase p18x c4\nvoice 1 p1x\n'
    )
}

test_convoy_roads() {
    {
        echo "convoy-road 1"
        for zone in {1..21}; do
            echo "zone $zone lake"
            repeat 10 'barrel 1&0 4 68' | sed 's/ 1100 / 20 /; s/ 1\([89]\)0 / \10 /'
        done
    } >road.txt
    refuses_levels convoy road.txt "at most 400 objects"
    printf 'convoy-road 1\nzone 1 lake %021d\n' 0 >road.txt
    refuses_levels convoy road.txt "at most 20 ASCII"
    printf 'convoy-road 1\nzone 1 lake\nhint %043d\n' 0 >road.txt
    refuses_levels convoy road.txt "at most 42 ASCII"
}

# dothunt_level ROWS ROW: a dot, then that row so many times with a blank one after each.
dothunt_level() {
    local blank=................................
    printf 'level\ngrid\n%s\n%s\n' "A${blank:1}" $blank
    repeat "$1" "$2\\n$blank"
    repeat $((18 - 2 * $1)) $blank
}

test_dothunt_levels() {
    local level
    level=$(dothunt_level 1 1.1.............................)
    { echo "dothunt-levels 1" && repeat 1000 "${level//$'\n'/\\n}"; } >levels.txt
    refuses_levels dothunt levels.txt "more than 999 levels"
    { echo "dothunt-levels 1" && dothunt_level 9 1111111111111111111111111111111.; } >levels.txt
    refuses_levels dothunt levels.txt "at most 160 arrows"
    printf 'dothunt-levels 1\n%s\nmove A polygon %s\n' "$level" "$(seq -s ' ' 24)" >levels.txt
    refuses_levels dothunt levels.txt "at most 11 corners"
    printf 'dothunt-levels 1\nlevel %021d\n' 0 >levels.txt
    refuses_levels dothunt levels.txt "at most 20 characters"
}

# stardust_map SED_SCRIPT: the sample map after an edit, as map.tmx.
stardust_map() {
    cp "$samples/stardust/tiles.png" .
    sed "$1" "$samples/stardust/levels.tmx" >map.tmx
}

test_stardust_maps() {
    repeat 99 '<object type="star" x="32" y="16"/>' >objects
    stardust_map '/<objectgroup/r objects'
    refuses_levels stardust map.tmx "100 stars; the limit is 99"
    repeat 500 '<object type="bomb" x="32" y="16"/>' >objects
    stardust_map '/<objectgroup/r objects'
    refuses_levels stardust map.tmx "the limit is 500"
    stardust_map 's|<property name="look".*|<property name="next" value="map.tmx"/>|'
    refuses_levels stardust map.tmx "more than 32 levels"
    repeat $((1025 * 6 - 120)) 1, >cells
    stardust_map 's/width="20"/width="1025"/; /<data/r cells'
    refuses_levels stardust map.tmx "at most 16384 pixels"
    stardust_map "s/The sample/$(printf %031d 0)/"
    refuses_levels stardust map.tmx "over 30 characters"
    stardust_map "s/One of everything/$(printf %0103d 0)/"
    refuses_levels stardust map.tmx "more text than 3 lines"
}

run_tests
