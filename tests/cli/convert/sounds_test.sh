#!/usr/bin/env bash
# bitplane convert: MIDI to sound text, and both to WAV.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"

bytes() {
    printf '%b' "$(tr -d ' \n' <<<"$*" | sed 's/../\\x&/g')"
}

# chunk NAME HEX
chunk() {
    local hex=${2//[$' \n']/}
    printf %s "$1"
    bytes "$(printf %08x $((${#hex} / 2)))$hex"
}

# midi TRACK...: a.mid, with 25 pulses to a beat. At the usual tempo, a pulse is then a frame.
midi() {
    {
        chunk MThd "0001 $(printf %04x $#) 0019"
        for track; do
            chunk MTrk "$track 00ff2f00"
        done
    } >a.mid
}

# voices FLAG...: the lines of a.mid's text that hold its time and notes.
voices() {
    bitplane convert -q a.mid -o a.txt "$@" 2>warnings
    grep -E '^(step|loop|voice)' a.txt | tr -s ' ' | paste -sd'|'
}

samples() {
    echo $((($(stat -c %s "$1") - 44) / 4))
}

# How often the left side goes from below -1000 to above 1000.
waves() {
    od -An -v -td2 -w4 -j44 "$1" |
        awk '$1 < -1000 { low = 1 } $1 > 1000 && low { low = 0; count++ } END { print count + 0 }'
}

test_each_machine_plays_a_second_of_a4_at_440_hz() {
    printf 'bitplane-sound 1\nvoice 1 a4:50\n' >a.txt
    for machine in zx atari ega; do
        bitplane convert -q a.txt -o $machine.wav --machine $machine
        count=$(waves $machine.wav)
        ((count >= 437 && count <= 443)) || fail "$count waves on $machine"
    done
    equal "$(samples zx.wav)" $((53 * 960))
    bitplane convert -q a.txt -o usual.wav
    cmp usual.wav atari.wav
    ! cmp -s zx.wav ega.wav || fail "two chips sound the same"
}

test_a_loop_is_played_once_through_or_for_some_seconds() {
    printf 'bitplane-sound 1\nstep 5\nloop\nvoice 1 a4:5\nvoice 2 -:20\n' >a.txt
    bitplane convert -q a.txt -o once.wav --machine ega
    equal "$(samples once.wav)" 96000
    bitplane convert -q a.txt -o long.wav --machine ega --seconds 5
    equal "$(samples long.wav)" 240000
    equal "$(od -An -tu4 -j40 -N4 long.wav | xargs)" 960000
    (($(waves long.wav) > 2150)) || fail "it did not loop"
    contains "$(bitplane info a.txt)" "2.00 s, and then it loops"
}

test_mistakes_are_named() {
    printf 'bitplane-sound 1\nstep 255\nvoice 1 a4:9999\n' >long.txt
    refuses 1 "limit of 20 minutes" bitplane convert long.txt -o a.wav
    bitplane convert -q long.txt -o part.wav --seconds 1
    printf 'bitplane-sound 1\nvoice 1 h4\n' >bad.txt
    refuses 1 "bad.txt:2: 'h4' is not a note" bitplane convert bad.txt -o a.wav
    echo "voice 1 c4" >bare.txt
    refuses 1 "bitplane-sound" bitplane convert bare.txt -o a.wav
    refuses 2 "one is a sound, and the other is not" bitplane convert long.txt -o a.png
    refuses 2 "one is a sound, and the other is not" bitplane convert "$ROOT/assets/font.png" -o a.wav
    refuses 2 "--voices has no effect" bitplane convert long.txt -o a.wav --voices 2
    refuses 2 "a .txt or a .wav" bitplane convert long.txt -o a.mp3
    refuses 1 "a WAV file cannot be read" bitplane convert part.wav -o a.txt
    refuses 1 "makes that from a MIDI file" bitplane bake sound "$ROOT/fuzz/seeds/band.mid" -o a.c
    [[ ! -e a.wav ]] || fail "a file was written"
}

test_notes_rests_and_tempos_keep_their_times() {
    midi "14ff510303d090" "00903c64 0a803c00 0a903d64 143d00 004564 284500"
    equal "$(voices --strict)" "step 10|voice 1 lead c4 - c#4 a4:2"
    bitplane convert -q a.mid -o direct.wav
    bitplane convert -q a.txt -o by_text.wav
    cmp direct.wav by_text.wav
}

test_a_band_gets_melody_bass_chords_and_drums() {
    midi "00c121 00913064 18813000" "00923c20 18823c00" "00992464 0c992664 0c892600" \
        "00904864 0c4800 004a64 064a00"
    equal "$(voices --strict --loop)" "step 6|loop|voice 1 lead c5:2 d5 -|voice 2 bass c3:4|$(
    )voice 3 chord_soft c4:4|voice 4 kick c3>c1 - snare c5 -"
    contains "$(bitplane info a.mid)" "channel 10 (drums): 2 notes"
}

test_what_does_not_fit_is_announced() {
    midi "00903c64 004064 004364 004864 004c64 0a3c00 004000 004300 004800 004c00"
    equal "$(voices --voices 2)" "step 10|voice 1 lead e5|voice 2 chord c4"
    contains "$(<warnings)" "left out: 3 of its 5 notes, the first at 0.00 s in channel 1"
    refuses 1 "left out: 1 of its 5 notes" bitplane convert a.mid -o b.txt --strict

    midi "00903c64 0a4064 0a3c00 004000"
    equal "$(voices --strict)" "step 10|voice 1 lead c4:2|voice 4 - lead e4"
    equal "$(voices --voices 1)" "step 10|voice 1 lead c4 e4"
    contains "$(<warnings)" "cut short"

    midi "00907f64 05e00050 00b0407f 05807f00"
    equal "$(voices)" "step 10|voice 1 lead g8"
    for loss in "moved by an octave" "bends are left out, the first at 0.10 s" "sustain pedal"; do
        contains "$(<warnings)" "$loss"
    done
}

test_legato_and_repeated_keys_stay_in_one_voice() {
    midi "00903c64 0a3e64 013c00 093e64 003e00 0a3e00"
    equal "$(voices --strict)" "step 10|voice 1 lead c4 d4 d4"
}

# libsmf by itself aborts at each of these, or misreads what follows.
test_rare_things_in_good_files() {
    local long_text wanted="step 10|voice 1 lead c4"
    long_text="ff018148 $(printf '41%.0s' {1..200})"
    for event in "$long_text" f701f8 f000 ff5100; do
        midi "00903c64 05 $event 05 3c00"
        equal "$(voices --strict)" "$wanted"
    done
    {
        chunk MThd "0000 0001 0019 0000"
        chunk XFIH 0102
        chunk MTrk "00903c64 0a803c00"
    } >a.mid
    equal "$(voices --strict)" "$wanted"
    { printf 'RIFF....RMIDdata....' && cat a.mid; } >wrapped
    mv wrapped a.mid
    equal "$(voices --strict)" "$wanted"
}

test_damaged_files_are_refused() {
    local whole=$ROOT/fuzz/seeds/band.mid
    for ((size = 1; size < $(stat -c %s "$whole"); size += 7)); do
        head -c $size "$whole" >a.mid
        refuses 1 "a.mid: it is " bitplane convert a.mid -o a.txt
    done
    midi "003c64"
    refuses 1 "track 1 is damaged at byte 23: it does not begin a known event" bitplane convert a.mid -o a.txt
    midi "00ff017f"
    refuses 1 "runs past the track's end" bitplane convert a.mid -o a.txt
    midi "00c001"
    refuses 1 "it has no notes" bitplane convert a.mid -o a.txt
    chunk MThd "0001 0001 e728" >a.mid
    refuses 1 "SMPTE" bitplane convert a.mid -o a.txt
    [[ ! -e a.txt ]] || fail "a file was written"
}

# notes DOUBLINGS: a.mid, with 2^DOUBLINGS events that start notes.
notes() {
    bytes 00903c64 >events
    for ((i = 0; i < $1; i++)); do
        cat events events >twice
        mv twice events
    done
    { chunk MThd "0000 0001 0019" && printf MTrk && bytes "$(printf %08x $((4 << $1)))" && cat events; } >a.mid
}

test_limits() {
    midi "00903c64 84c000 803c00"
    refuses 1 "limit of 20 minutes" bitplane convert a.mid -o a.txt
    notes 19
    refuses 1 "limit of 500000 events" within 100 bitplane convert a.mid -o a.txt
    notes 18
    within 200 bitplane convert -q a.mid -o a.txt
}

run_tests
