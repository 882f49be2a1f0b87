# shellcheck shell=bash disable=SC2154
# The replay, the command line, files, and machines that the game refuses. Part of ../dos.sh.

test_the_winning_replay_has_the_desktops_states_and_pictures() {
    bring
    cp "$replay" WIN.TXT
    local flags=(--headless --input WIN.TXT --trace --checksum --state ${SHORT:+--ticks 5400})
    stardust "${flags[@]}" >wanted
    dos "STARDUST ${flags[*]} > GOT.TXT"
    text GOT.TXT | cmp wanted
    [[ -n ${SHORT:-} ]] || equal "$(tail -n 1 wanted | jq -r .screen)" won
}

test_files_are_the_desktops_byte_for_byte() {
    bring
    mkdir desktop SUB
    level_script 3 | sed 's/$/\r/' >IN.TXT
    echo old >SUB/REC.TXT
    (cd desktop && stardust --headless --input ../IN.TXT --ticks 200 --record REC.TXT \
        --dump-vram VRAM.BIN --wav SOUND.WAV)
    dos 'STARDUST --headless --input - --ticks 200 --record sub\rec.txt < IN.TXT' \
        'STARDUST --headless --input "in.txt" --ticks 200 --dump-vram SUB/VRAM.BIN --wav SUB\SOUND.WAV'
    diff -r desktop SUB
}

test_mistakes_get_the_desktops_messages_and_statuses() {
    bring
    echo "5 left" >IN.TXT
    contains "$(screen_text "STARDUST --colour")" "there is no flag --colour (see --help) status 2"
    contains "$(screen_text "STARDUST --headless --input NONE.TXT")" \
        "NONE.TXT: cannot open it: No such file or directory status 1"
    contains "$(screen_text 'STARDUST --headless --input IN.TXT --record c:\in.txt')" \
        "would overwrite the input"
    equal "$(<IN.TXT)" "5 left"
}

test_the_help_is_the_desktops_without_what_dos_lacks() {
    bring
    dos "STARDUST /? > HELP.TXT"
    local lacks='^  (F2|F3|F11|--(levels|hud|fullscreen|watch|screenshot|gif|portable)) '
    equal "$(text HELP.TXT)" \
        "$(stardust --help | grep -Ev "$lacks" | sed 's/--gif run.gif/--wav run.wav/')"
}

test_it_runs_with_no_memory_manager_and_in_5_mb() {
    bring
    local play="STARDUST --level 1 --ticks 30 --state"
    contains "$(XMS=false MEMORY=5 screen_text "$play" "$play")" '"tick":30,'
    contains "$(MEMORY=5 screen_text "$play" "$play")" "} status 0"
}

test_a_machine_that_will_not_do_is_told_why() {
    bring virtual
    contains "$(MACHINE=cga screen_text STARDUST)" "needs an EGA or VGA card with a colour monitor status 1"
    contains "$(MACHINE=hercules screen_text STARDUST)" "needs an EGA or VGA card"
    contains "$(MEMORY=2 screen_text STARDUST)" "KB of free extended memory, but there are only"
    contains "$(screen_text VIRTUAL STARDUST)" "cannot run under Windows, or under EMM386"
    truncate --size 1000000 STARDUST.EXE
    contains "$(screen_text STARDUST)" "is cut short. Copy it again. status 1"
}

# DOSBox always has a coprocessor, so each of its instructions is made into one that is a fault.
test_stardust_needs_no_coprocessor() {
    bring
    local work=$BUILD/CMakeFiles/bitplane_ports/dos address start
    start=$(($(stat -c %s "$work/loader.exe") - $(od -An -N4 -tu4 "$work/stardust.image")))
    objdump --disassemble --section=.text --no-show-raw-insn "$work/game_stardust" >code
    awk '/^ / && $2 ~ /^f/ && $2 != "fs" { sub(":", "", $1); print $1 }' code >addresses
    grep -q . addresses
    while read -r address; do
        printf '%x: 0f0b\n' $((0x$address + start))
    done <addresses | xxd -r - STARDUST.EXE
    contains "$(screen_text "STARDUST --level 2 --ticks 200 --overlay --record R.TXT --state")" "} status 0"
}
