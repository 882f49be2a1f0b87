#!/usr/bin/env bash
# Dot Hunt from outside: its replay, its state, its store and its files.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"

# state FILTER SCRIPT FLAG...: plays the script, and picks from the state.
state() {
    printf 'rules 2\n%b\n' "$2" | dothunt --headless --input - --state "${@:3}" | jq -c "$1"
}

# One screen with two arrows, and dot A at (144, 80).
write_dat() {
    {
        printf '\1\16\2\16'
        head -c $((9 * 32 + 17 - 4)) /dev/zero
        printf '\6\20'
        head -c $((640 - 9 * 32 - 19)) /dev/zero
    } >"$1"
}

test_the_replay_wins_from_the_title_by_keys() {
    local replay=$ROOT/games/dothunt/replays/win.txt
    equal "$(grep -cE '@|^(level|kept)' "$replay")" 0
    dothunt --headless --input "$replay" --trace >trace
    equal "$(jq -sc '[first.screen, last.screen, (map(.level) | unique | length) == last.levels]' trace)" \
        '["title","won",true]'
}

# traces.sha256 has the hash of what release 1.0.0 printed for each script.
test_rules_1_give_the_states_and_pictures_of_1_0_0() {
    local folder=$ROOT/games/dothunt/replays/rules-1 script
    for script in "$folder"/*.txt; do
        dothunt --headless --input "$script" --trace --checksum >"${script##*/}"
    done
    sha256sum --check --strict "$folder/traces.sha256"
}

test_every_screen_has_every_state_key() {
    local whole='[.level, .levels, .tries, .time, .cursor.x, .cursor.y, .dot.x, .dot.y,
        (.arrows[1] | .x, .y, .face)] | all(type == "number")'
    local filter="[.screen, ($whole), (.dot.letter | test(\"^[A-J]$\"))]"
    write_dat one.dat
    equal "$(state "$filter" '5 -')" '["title",true,true]'
    equal "$(state "$filter" '1 fire')" '["play",true,true]'
    equal "$(state "$filter" '2300 -' --level 30)" '["failed",true,true]'
    equal "$(state "$filter" '1 fire @144,80' --levels one.dat --level 1)" '["found",true,true]'
    equal "$(state "$filter" '1 fire @144,80\n200 -' --levels one.dat --level 1)" '["won",true,true]'
}

test_the_title_continues_from_the_kept_level_or_starts_afresh() {
    local kept='kept progress 12 9000 9500' filter='[.screen, .level, .score, .best]'
    equal "$(state "$filter" "$kept\n1 fire")" '["play",12,9000,9500]'
    equal "$(state "$filter" "$kept\n1 left\n1 start")" '["play",1,0,9500]'
    equal "$(state "$filter" "$kept\n1 fire @60,170")" '["play",1,0,9500]'
    equal "$(state "$filter" "$kept\n1 left\n1 fire @200,170")" '["play",12,9000,9500]'
    equal "$(state "$filter" 'kept progress 500 -1 -1\n1 fire')" '["play",30,0,0]'
}

test_other_levels_have_progress_of_their_own() {
    dothunt --export all.txt
    equal "$(state .level 'kept progress 12\nkept custom-progress 7 0 0 5\n1 fire' --levels all.txt)" 1
}

test_levels_survive_export_in_every_form() {
    local name filter='[.levels, .dot, .arrows]'
    for name in levels.txt LEVELS.ATRMAP levels.dat; do
        dothunt --export $name 2>$name.warnings
        equal "$(state "$filter" '50 -' --level 5 --levels $name 2>/dev/null)" \
            "$(state "$filter" '50 -' --level 5)"
    done
    equal "$(cat levels.txt.warnings)" ""
    contains "$(cat levels.dat.warnings)" "cannot hold hooks"
    equal "$(jq -c '[.MapScreenSize.Width, .MapScreenSize.Height]' LEVELS.ATRMAP)" '[32,20]'
}

test_a_font_changes_the_text_and_not_the_field() {
    head -c 1024 /dev/zero | tr '\0' U >stripes.fnt
    dothunt --headless --ticks 9 --level 1 --dump-vram plain
    dothunt --headless --ticks 9 --level 1 --dump-vram striped --font stripes.fnt
    cmp -n $((160 * 32)) plain striped
    equal "$(od -An -tx1 -j $((165 * 32 + 1)) -N 5 striped)" " 55 55 55 55 55"
    head -c 32 stripes.fnt >short.fnt
    contains "$(dothunt --headless --ticks 1 --font short.fnt 2>&1)" "the font has 4 glyphs"
}

test_both_television_systems_play_alike() {
    equal "$(state . '300 right' --level 26 --tv ntsc)" "$(state . '300 right' --level 26 --tv pal)"
}

test_bad_files_get_one_line() {
    local run=(dothunt --headless --ticks 1)
    write_dat long.dat
    printf 'abc' >>long.dat
    refuses 1 "long.dat: screen 2 has 3 of its 640 bytes" "${run[@]}" --levels long.dat
    head -c 640 /dev/zero >blank.dat
    refuses 1 "blank.dat: no screen has a dot" "${run[@]}" --levels blank.dat
    printf '{"MapData": [' >cut.atrmap
    refuses 1 "cut.atrmap" "${run[@]}" --levels cut.atrmap
    printf 'dothunt-levels 1\nlevel\nhue 99\n' >hue.txt
    refuses 1 "hue.txt:3: the hue" "${run[@]}" --levels hue.txt
    refuses 1 "absent.fnt" "${run[@]}" --font absent.fnt
    refuses 1 "levels.png: the name must end in" dothunt --export levels.png
    [[ ! -e levels.png ]] || fail "a refused export left a file"
}

test_more_than_999_levels_are_refused() {
    write_dat one.dat
    seq 999 | sed 's/.*/one.dat/' | xargs cat >many.dat
    equal "$(state .levels '1 -' --levels many.dat)" 999
    cat one.dat >>many.dat
    refuses 1 "more than 999 levels" dothunt --headless --ticks 1 --levels many.dat
}

run_tests
