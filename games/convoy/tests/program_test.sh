#!/usr/bin/env bash
# Convoy as a player or a script meets it.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"

# state FILTER SCRIPT FLAG...
state() {
    printf 'rules 2\n%b\n' "$2" | convoy --headless --input - --state "${@:3}" | jq -c "$1"
}

# The trace without its long list of objects.
trace() {
    convoy --headless --input "$1" --trace | sed 's/, *"objects":.*/}/'
}

test_the_replay_goes_from_the_title_through_every_zone_into_lap_2_without_loss() {
    trace "$ROOT/games/convoy/replays/win.txt" >trace.json
    equal "$(jq -r .screen trace.json | uniq | xargs)" "title play victory play"
    equal "$(jq -s 'map(select(.screen == "play").zone) | unique | length' trace.json)" 31
    equal "$(jq -s 'map(.vortons) | min' trace.json)" 5
    equal "$(tail -n 1 trace.json | jq -c '[.lap, .zone, .score == .high_score]')" "[2,30,true]"
}

test_the_road_can_be_won_with_classic_steering() {
    local replay=$ROOT/games/convoy/replays/classic.txt
    contains "$(<"$replay")" "option steering classic"
    equal "$(convoy --headless --input "$replay" --state | jq -c '[.lap, .zone]')" "[2,30]"
}

test_the_road_can_be_won_by_mouse_alone() {
    local replay=$ROOT/games/convoy/replays/mouse.txt
    equal "$(grep '^[0-9]' "$replay" | cut -d ' ' -f 2- | tr -d 0-9 | sort -u | xargs)" "- fire @,"
    equal "$(convoy --headless --input "$replay" --state | jq -c '[.lap, .zone]')" "[2,30]"
}

# traces.sha256 has the hash of what release 1.0.0 printed for each script.
test_rules_1_give_the_states_and_pictures_of_1_0_0() {
    local folder=$ROOT/games/convoy/replays/rules-1 script
    for script in "$folder"/*.txt; do
        convoy --headless --input "$script" --trace --checksum >"${script##*/}"
    done
    sha256sum --check --strict "$folder/traces.sha256"
}

# The beeper has one voice, so some effects are meant to be dropped.
test_no_screen_makes_a_drawing_call_that_has_no_effect() {
    local script
    printf 'rules 2\n12000 -\n' >idle.txt
    for script in idle.txt "$ROOT"/games/convoy/replays/{,rules-1/}*.txt; do
        convoy --headless --input "$script" --warnings 2>warnings.txt
        equal "$(sed '/an effect was dropped/d' warnings.txt)" ""
    done
}

test_the_state_lists_the_whole_road() {
    equal "$(state '[.screen, .lap, .zone, .vortons, .shots_ready]' '1 -' --level 12)" \
        '["play",1,12,5,3]'
    equal "$(state '.objects[] | select(.kind == "master")' '1 -' --level 29)" \
        '{"kind":"master","x":24,"y":220,"heading":0}'
    equal "$(state '[.objects[].kind] | [length > 265, (unique | length)]' '1 fire' --level 30)" \
        '[true,15]'
}

test_the_guide_the_lesson_and_the_demo_count_as_the_title() {
    equal "$(state '[.screen, .page]' '700 -')" '["title","guide"]'
    equal "$(state '[.screen, .page]' '1600 -')" '["title","lesson"]'
    equal "$(state '[.screen, .page]' '2600 -')" '["title","demo"]'
}

test_the_steering_flag_chooses_how_left_is_read() {
    local master='.objects[] | select(.kind == "master") | [.heading, .x > 24]'
    equal "$(state "$master" '5 left' --level 30)" '[6,true]'
    equal "$(state "$master" '5 left' --level 30 --steering classic)" '[7,false]'
}

test_a_kept_high_score_is_recalled_and_an_absurd_one_is_tamed() {
    equal "$(state .high_score 'kept high-score 12340\n1 -')" 12340
    equal "$(state .high_score 'kept high-score -5\n1 -')" 0
}

test_another_road_replaces_the_whole_of_ours_and_sets_no_record() {
    printf 'convoy-road 1\nzone 30 lake\ncyclops 170 24\nzone 3 city\nbarrel 100 8\n' >road.txt
    equal "$(state '[.score > 0, .high_score, .objects[6:]]' '1 fire\n50 -' --level 30 \
        --levels road.txt)" '[true,0,[{"kind":"barrel","x":8,"y":4852,"heading":0}]]'
    equal "$(state .best_zone 'kept zones-passed 12\n1 -' --levels road.txt)" 30
}

test_the_road_can_be_exported_to_edit() {
    convoy --export road.txt
    cmp road.txt "$ROOT/games/convoy/levels/road.txt"
}

test_mistakes_are_refused() {
    printf 'convoy-road 1\nzone 30 lake\n\nflame 170 36\n' >road.txt
    refuses 1 "road.txt:4: the flame" convoy --headless --ticks 1 --levels road.txt
    refuses 1 "missing.txt" convoy --headless --ticks 1 --levels missing.txt
    refuses 1 "no level 31" convoy --headless --ticks 1 --level 31
}

run_tests
