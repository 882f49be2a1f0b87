#!/usr/bin/env bash
# Flags, input scripts and captures, through the probe.
source "$ROOT/tests/support/test.sh"

# play SCRIPT FILTER [FLAG...]
play() {
    printf '%b' "$1" | probe --headless --input - --state "${@:3}" | jq -c "$2"
}

refuses_script() {
    printf '%b' "$2" >script.txt
    refuses 1 "$1" probe --headless --input script.txt
}

test_a_script_gives_buttons_and_the_pointer() {
    equal "$(play '30 right+down\n1 fire @120,72\n2 left\n10 -\n' '[.tick,.x,.y,.fires,.screen]')" \
        '[43,118,72,1,"play"]'
}

test_the_state_is_json_whatever_the_text() {
    equal "$(play '' .awkward)" '["\"\\\né",{}]'
}

test_a_script_may_be_typed_in_any_way() {
    local clean
    clean=$(play 'bitplane-input 1\ngame probe\nseed 7\n3 right+down\n1 fire @12,7\n' .)
    equal "$(play '\xEF\xBB\xBFBITPLANE-INPUT 1\r\n\r\nGame Probe \r\n\tseed\t7\r\n# no\r\n3 Right + DOWN # yes\r\n 1 fire@ 12 , 7' .)" "$clean"
    equal "$(play 'seed 7\r3 right down\r1 fire @12,7\r' .)" "$clean"
}

test_a_mistake_in_a_script_names_its_line() {
    refuses_script "script.txt:3: 'rigth' is not a button" '1 -\r\n\r\n2 up+rigth\n'
    refuses_script "script.txt:1: the number of ticks" '-4 up\n'
    refuses_script "script.txt:1: the number of ticks" '99999999999999999999 up\n'
    refuses_script "script.txt:1: a pointer is written" '4 - @3\n'
    refuses_script "script.txt:1: a line starts with" 'right 30\n'
    refuses_script "script.txt:2: 'seed' must come before" '1 -\nseed 4\n'
    refuses_script "is for 'convoy', not probe" 'game convoy\n'
    refuses_script "needs a newer release" 'bitplane-input 3\n'
    refuses_script "UTF-16" '\xFF\xFE1\x00'
    refuses_script "longer than 4096" "$(printf '%5000s' 1)"
    refuses 1 "nothing.txt: cannot open it" probe --headless --input nothing.txt
    refuses 1 "cannot read it" probe --headless --input .
}

test_a_script_cannot_write_a_file() {
    refuses_script "reads no file called 'export'" 'file export out\n'
    [[ ! -e out ]]
    probe --export out
    [[ -s out ]]
}

test_wrong_usage_is_status_2() {
    refuses 2 "no flag --colour" probe --colour
    refuses 2 "no flag --tv" probe --tv pal
    refuses 2 "--ticks needs a value" probe --ticks
    refuses 2 "--ticks must be" probe --headless --ticks 3x
    refuses 2 "slow, fast" probe --headless --ticks 1 --pace medium
    refuses 2 "needs --input or --ticks" probe --headless
    refuses 2 "--watch needs --levels" probe --watch
    refuses 1 "the levels are 1 to 3" probe --headless --ticks 1 --level 4
    contains "$(probe --help)" "--pace slow|fast"
    contains "$(probe --version)" "rules 2"
}

test_the_help_fits_a_dos_screen() {
    local game
    for game in convoy dothunt stardust; do
        "$game" --help >help
        (($(wc -L <help) < 80)) || fail "$game's help has a line of $(wc -L <help) columns"
    done
}

test_the_run_ends_with_the_input_or_the_ticks() {
    equal "$(play '30 -\n' .tick --ticks 10)" 10
    equal "$(play '30 -\n' .tick --ticks 50)" 30
    equal "$(probe --headless --ticks 0 --state | jq .tick)" 0
}

test_flags_outrank_the_header() {
    equal "$(play 'level 2\noption pace slow\nseed 1\n1 right\n' '[.level,.x,.history]' --level 3 --pace FAST --seed 4)" \
        "$(play 'level 3\noption pace fast\nseed 4\n1 right\n' '[.level,.x,.history]')"
}

test_a_program_plays_through_a_pipe() {
    local reply
    coproc game { probe --headless --input - --trace; }
    for x in 5 10; do
        printf '5 right\r\n' >&"${game[1]}"
        read -r -t 20 reply <&"${game[0]}"
        equal "$(jq .x <<<"$reply")" $x
    done
    local input=${game[1]}
    exec {input}>&-
    wait
}

test_a_recording_holds_all_that_is_needed() {
    local levels=$'50%41 # of\nthem ' first
    echo 9 >"$levels"
    first=$(play 'kept best 1\n3 fire\n1 -\noption pace slow\n4 fire+left @9,9\nrestart\n2 up\n' . \
        --seed 4000000000 --level 8 --levels "$levels" --pace fast --record run.txt)
    mkdir elsewhere
    equal "$(cd elsewhere && probe --headless --input ../run.txt --state | jq -c .)" "$first"
    equal "$(jq -c '[.levels,.best,.age]' <<<"$first")" '[9,2,2]'
}

test_the_game_is_told_which_rules_to_play() {
    equal "$(play '3 -\n' .rules --record none.txt)" 1
    equal "$(play 'rules 2\n3 -\n' .rules 2>warning)$(<warning)" 2
    equal "$(probe --headless --ticks 1 --record live.txt --state | jq .rules)" 2
    equal "$(grep -h ^rules none.txt live.txt | xargs)" "rules 1 rules 2"
}

test_a_recording_from_newer_rules_opens_with_a_warning() {
    equal "$(play 'rules 3\n3 -\n' '[.tick,.rules]' 2>warning)" '[3,2]'
    contains "$(<warning)" "it asks for rules 3, but this game's newest are 2"
}

test_a_recording_is_of_version_2_only_if_it_needs_to_be() {
    play '1 fire\n' . --record plain.txt >/dev/null
    play '1 back\n' . --record back.txt >/dev/null
    equal "$(play '1 -\nkept best 4\nrestart\n1 -\nend 2\n' .best --record kept.txt)" 4
    equal "$(head -qn1 plain.txt back.txt kept.txt | cut -d' ' -f2 | xargs)" "1 2 2"
    equal "$(probe --headless --input kept.txt --state | jq .best)" 4
    refuses_script "add up to 3 ticks, not to 4" '3 -\nend 4\n'
}

test_headless_leaves_the_saves_alone() {
    equal "$(play '1 fire\n' .best)" 1
    [[ ! -e $XDG_DATA_HOME ]]
}

test_the_screenshot_is_what_the_memory_shows() {
    play '20 right+down\n' . --screenshot shot.png --dump-vram shot.scr >/dev/null
    convert shot.png -threshold 50% ours.png
    convert scr:shot.scr -threshold 50% theirs.png
    same_picture ours.png theirs.png
    equal "$(convert shot.png -alpha off -format '%[hex:p{20,20}] %[hex:p{19,20}]' info:)" "D7D7D7 000000"
}

test_a_gif_has_true_timing_and_changed_areas_only() {
    play '200 right\n100 -\n200 left\n' . --gif run.gif --screenshot last.png >/dev/null
    identify -format '%T %w\n' run.gif >frames
    # 500 ticks at 50.08 Hz are 9.98 s.
    equal "$(awk '{sum += $1} END {print sum}' frames)" 998
    equal "$(awk '$1 < 2 || (NR > 1 && $2 > 16)' frames)" ""
    convert run.gif -coalesce -delete 0--2 end.png
    same_picture end.png last.png
}

test_a_wav_is_as_long_as_the_run() {
    play '5008 -\n' . --wav run.wav >/dev/null
    equal "$(stat -c %s run.wav)" $((44 + 100 * 48000 * 4))
    equal "$(od -An -tu4 -j24 -N4 run.wav | xargs) $(od -An -tu4 -j40 -N4 run.wav | xargs)" \
        "48000 $((100 * 48000 * 4))"
}

test_a_long_capture_shows_progress_on_a_terminal_only() {
    equal "$(probe --headless --ticks 3100 --wav run.wav 2>&1)" ""
    contains "$(script -qec 'probe --headless --ticks 3100 --wav run.wav' /dev/null)" "captured 0:59"
}

test_a_failed_run_harms_no_file() {
    echo old >shot.png
    printf '5 -\nnonsense\n' >script.txt
    refuses 1 "script.txt:2" probe --headless --input script.txt --screenshot shot.png --gif run.gif
    refuses 1 "no/run.wav: cannot write it" probe --headless --ticks 1 --screenshot shot.png --wav no/run.wav
    refuses 1 "No space left" probe --headless --ticks 9 --dump-vram /dev/full
    equal "$(<shot.png) $(echo ./*)" "old ./script.txt ./shot.png"
}

test_with_no_display_the_message_names_headless() {
    refuses 1 "--headless" env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$PWD" probe
}

run_tests
