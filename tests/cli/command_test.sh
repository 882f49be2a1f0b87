#!/usr/bin/env bash
# bitplane info, and what all the commands share: help, usage and safe output.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/inputs.sh
source "$ROOT/tests/cli/inputs.sh"

test_every_command_has_help_with_examples() {
    local command commands
    commands=$(bitplane --help | awk '/^  [a-z]+  / { print $1 }')
    contains "$commands" convert
    for command in $commands; do
        contains "$(bitplane "$command" --help)" $'Examples:\n  bitplane '"$command"
        contains "$(bitplane "$command" --strict --help)" "  --strict  "
        equal "$(bitplane help "$command")" "$(bitplane "$command" --help)"
        equal "$(bitplane "$command" --version)" "$(bitplane --version)"
    done
}

test_info_explains_each_kind_of_file() {
    convert -size 256x192 xc:black -fill white -draw 'point 0,0' a.png
    for name in a.scr a.tap a.gr8 a.xex a.fnt STATUS.MNI; do
        bitplane convert a.png -o $name
    done
    bitplane group pack STATUS.MNI -o a.stn
    contains "$(bitplane info a.png)" "256x192 pixels, 2 colours, no transparency"
    contains "$(bitplane info a.scr)" "768 cells: 1 bright, 0 flashing"
    contains "$(bitplane info a.tap)" "6912 bytes at 16384"
    contains "$(bitplane info a.gr8)" "256x192 pixels in 1 plane"
    contains "$(bitplane info a.xex)" "runs from"
    contains "$(bitplane info a.fnt)" "768 glyphs of 8x8, 767 of them blank"
    contains "$(bitplane info STATUS.MNI)" "768 tiles of 8x8 in 4 planes"
    contains "$(bitplane info a.stn)" "24576  solid EGA tiles"
    contains "$(bitplane info a.fnt --from faces)" "192 faces of 16x16"
    equal "$(bitplane info a.scr a.fnt | grep -c ' bytes$')" 2
}

test_info_on_a_map_keeps_its_names_on_their_lines() {
    jq -n '{width: 2, height: 1, tilewidth: 8, tileheight: 8, orientation: "orthogonal", tilesets: [],
            layers: [{type: "tilelayer", name: "a\nb", width: 2, height: 1, data: [0, 0]}]}' >a.tmj
    contains "$(bitplane info a.tmj)" 'layer "a?b": 0 tiles'
}

test_a_damaged_file_of_any_format_gets_one_line_and_harms_nothing() {
    echo old >out.png
    noise 1003 >junk
    for name in a.png a.scr a.tap a.gr8 a.xex a.fnt a.fn2 a.atrview a.atrmap a.tmx a.tmj FONTS.MNI; do
        for size in 0 1 1003; do
            head -c $size junk >$name
            refuses 1 "$name" bitplane convert $name -o out.png
            refuses 1 "$name" bitplane info $name
        done
    done
    equal "$(<out.png)" old
    equal "$(find . -name '*.tmp')" ""
}

test_other_picture_formats_are_named() {
    for kind in JPEG GIF BMP; do
        convert -size 8x8 xc:red "$kind:picture"
        refuses 1 "$kind is not supported" bitplane convert picture -o a.scr
    done
    convert -size 8x8 xc:red png:picture
    refuses 2 ".png only" bitplane sprite picture -o a.jpg
}

test_two_outputs_appear_together_or_not_at_all() {
    photo 16x16 a.png
    echo old >a.fnt
    refuses 1 "missing/a.bin: cannot write" bitplane convert a.png -o a.fnt --map missing/a.bin
    refuses 1 "/dev/full: cannot write" bitplane convert a.png -o a.fnt --map /dev/full
    equal "$(<a.fnt) $(echo *)" "old a.fnt a.png"
}

test_the_input_is_never_overwritten() {
    photo 16x16 a.png
    cp a.png kept
    refuses 2 "named twice" bitplane sprite a.png -o ./a.png
    refuses 2 "named twice" bitplane rotate a.png -o a.png
    refuses 2 "named twice" bitplane convert a.png -o a.png --to fnt
    refuses 2 "named twice" bitplane convert a.png -o b.bin --to fnt --map b.bin
    cmp a.png kept
}

test_a_pipe_gets_the_bytes_alone() {
    noise 1024 >a.fnt
    bitplane convert /dev/stdin --from fnt --to fnt -o /dev/stdout < <(cat a.fnt) | cmp - a.fnt
    bitplane convert a.fnt -o a.png
    bitplane convert - --to fnt -o - <a.png | cmp - a.fnt
    bitplane sprite - --frame 8x8 -o - <a.png | cmp - a.fnt
    refuses 1 "not through a pipe" bitplane convert - --from tiled -o b.png < <(echo '<map/>')
}

test_wrong_usage_exits_with_2() {
    photo 16x16 a.png
    refuses 2 "-o FILE" bitplane convert a.png
    refuses 2 "--to" bitplane convert a.png -o a.bin
    refuses 2 "no format 'c64'" bitplane convert a.png -o a.bin --to c64
    refuses 2 "read, but not written" bitplane convert a.png -o a.tmx
    refuses 2 "--layer has no effect from png to fnt" bitplane convert a.png -o a.fnt --layer x
    refuses 2 "--dither has no effect" bitplane convert a.png -o b.png --dither ordered
    refuses 2 "without --map" bitplane convert a.png -o b.png --tile 4x4
    refuses 2 "no command 'covert'" bitplane covert
}

run_tests
