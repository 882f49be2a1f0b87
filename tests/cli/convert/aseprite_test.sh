#!/usr/bin/env bash
# Aseprite files in every command. Each must give what the same frames give as a PNG.
source "$ROOT/tests/support/test.sh"
source "$ROOT/tests/cli/inputs.sh"

# words NUMBER...: 16 bits each, low byte first.
words() {
    local word
    for word; do
        printf '%b' "$(printf '\\x%02x\\x%02x' $((word & 255)) $((word >> 8 & 255)))"
    done
}

# sized TYPE: standard input, after its size and a type. Chunks, frames and the file begin so.
sized() {
    local body size
    body=$(mktemp -p "$scratch")
    cat >"$body"
    size=$(($(wc -c <"$body") + 6))
    words "$size" $((size >> 16)) "$1"
    cat "$body"
}

# layer NAME VISIBLE BLEND
layer() {
    { words "$2" 0 0 0 0 "$3" 255 0 ${#1} && printf %s "$1"; } | sized 0x2004
}

# cel LAYER PICTURE: of 16x16, not compressed.
cel() {
    { words "$1" 0 0 255 0 0 0 0 16 16 && convert "$2" -depth 8 rgba:-; } | sized 0x2005
}

# aseprite FILE [tagged] [hidden] [odd]: two frames, which are also 0.png, 1.png and row.png.
aseprite() {
    local extras=" ${*:2} " chunks=2
    convert -size 16x16 xc:none +antialias -fill white -draw 'polygon 8,1 14,14 2,14' png32:0.png
    convert -size 16x16 xc:none +antialias -fill white -draw 'circle 8,8 8,3' png32:1.png
    convert 0.png 1.png +append +repage png32:row.png
    {
        if [[ $extras == *" odd "* ]]; then layer Body 1 99; else layer Body 1 0; fi
        cel 0 0.png
        if [[ $extras == *" hidden "* ]]; then
            layer Sketch 0 0 && cel 1 1.png && chunks=$((chunks + 2))
        fi
        if [[ $extras == *" tagged "* ]]; then
            { words 1 0 0 0 0 1 1 $((3 << 8)) 0 0 0 0 0 && printf '\0\11\0Big */ "!'; } | sized 0x2018
            chunks=$((chunks + 1))
        fi
    } >chunks
    {
        words 2 16 16 32 1 0 100 && head -c 108 /dev/zero
        { words "$chunks" 0 0 0 0 && cat chunks; } | sized 0xF1FA
        { words 1 0 0 0 0 && cel 0 1.png; } | sized 0xF1FA
    } | sized 0xA5E0 >"$1"
}

test_convert_lays_the_frames_in_a_row_whatever_the_name() {
    aseprite ship.aseprite
    cp ship.aseprite SHIP.ASE
    cp ship.aseprite ship.png
    for name in ship.aseprite SHIP.ASE ship.png -; do
        rm -f out.png
        bitplane convert "$name" -o out.png --strict --quiet <SHIP.ASE
        same_picture out.png row.png
    done
    bitplane convert ship.aseprite -o got.fnt --map got.bin --quiet
    bitplane convert row.png -o wanted.fnt --map wanted.bin --quiet
    cmp got.fnt wanted.fnt
    cmp got.bin wanted.bin
    refuses 2 "does not tell which format" bitplane convert ship.aseprite -o ship.bin
    refuses 2 "not written" bitplane convert row.png -o row.ase
}

test_a_frame_is_the_canvas_unless_one_is_given() {
    aseprite ship.ase
    bitplane sprite ship.ase -o got.bin --mask alpha --strict --quiet
    bitplane sprite row.png -o wanted.bin --mask alpha --frame 16x16 --quiet
    cmp got.bin wanted.bin
    bitplane sprite row.png -o got.bin --mask ./ship.ase --quiet
    bitplane sprite row.png -o wanted.bin --mask ./row.png --quiet
    cmp got.bin wanted.bin
    contains "$(bitplane sprite ship.ase -o got.bin --frame 8x8)" "8 unmasked frames of 8x8"
    bitplane bake picture ship.ase -o got.c --label ship --machine ega
    bitplane bake picture row.png -o wanted.c --label ship --machine ega --frame 16x16
    cmp got.c wanted.c
}

test_rotate_turns_the_first_frame() {
    aseprite ship.ase
    contains "$(bitplane rotate ship.ase -o got.bin 2>&1)" "only the first of its 2 frames"
    bitplane rotate 0.png -o wanted.bin --quiet
    cmp got.bin wanted.bin
}

test_a_tiled_tileset_can_be_one() {
    aseprite tiles.aseprite
    cat >level.tmx <<'END'
<map version="1.8" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.aseprite"/></tileset>
 <layer name="ground" width="2" height="1"><data encoding="csv">2,1</data></layer>
</map>
END
    bitplane convert level.tmx -o got.png --quiet
    convert 1.png 0.png +append +repage png32:wanted.png
    same_picture got.png wanted.png
}

test_a_hidden_layer_is_a_loss_until_layers_are_named() {
    aseprite ship.ase hidden tagged
    contains "$(bitplane info ship.ase --strict)" "2 frames of 16x16 pixels, in RGB
  layer 'Body'
  layer 'Sketch', hidden
  tag 'Big */ \"!': frames 2 to 2, played 3 times"
    aseprite ship.ase hidden
    for command in "convert -o out.png" "sprite -o out.bin" "rotate -o out.bin" \
        "bake picture -o out.c"; do
        # shellcheck disable=SC2086 # it is several words
        refuses 1 "hidden layer 'Sketch' is left out; --layer" bitplane $command ship.ase --strict
    done
    equal "$(echo out.*)" "out.*"
    bitplane convert ship.ase -o out.png --layer body --strict --quiet
    same_picture out.png row.png
    bitplane sprite ship.ase -o got.bin --layer Sketch --strict --quiet
    bitplane sprite 1.png -o wanted.bin --quiet
    cmp -n 32 got.bin wanted.bin
    refuses 1 "a PNG has no layers" bitplane sprite row.png -o out.bin --layer Body
    convert row.png png8:indexed.png
    refuses 1 "a PNG has no layers" bitplane sprite indexed.png -o out.bin --layer Body --indices
}

test_tags_are_constants_or_else_a_loss() {
    aseprite ship.ase tagged
    bitplane sprite ship.ase -o ship.s --label ship --strict --quiet
    contains "$(<ship.s)" $'SHIP_BIG_FIRST = 1\nSHIP_BIG_COUNT = 1'
    contains "$(<ship.s)" $'SHIP_BIG_DIRECTION = 0\nSHIP_BIG_REPEAT = 3'
    bitplane convert ship.ase -o ship.fnt --header font.h --label font --strict --quiet
    contains "$(<font.h)" "#define FONT_BIG_FIRST 1"
    refuses 1 "--header" bitplane sprite ship.ase -o ship.bin --strict
    refuses 1 "--header" bitplane sprite ship.ase -o ship.c --engine --strict
    refuses 1 "--header" bitplane convert ship.ase -o ship.png --strict
    refuses 1 "tags refer to its own frames of 16x16" bitplane sprite ship.ase -o ship.h --frame 8x8 --strict
}

test_a_game_gets_the_tags_of_its_assets() {
    aseprite "my ship.ASE" tagged
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(tagged C)
find_package(bitplane REQUIRED)
bitplane_add_game(tagged SOURCES game.c)
bitplane_add_asset(tagged SPRITE ship "my ship.ASE" --mask alpha --strict)
bitplane_add_asset(tagged PICTURE title "my ship.ASE" --machine ega)
END
    cat >game.c <<'END'
#include "assets.h"
_Static_assert(SHIP_BIG_FIRST == 1 && TITLE_BIG_COUNT == 1 && SHIP_MS == 100, "the tags");
END
    cmake -S . -B build -DCMAKE_PREFIX_PATH="$(dirname "$(command -v bitplane)")/.." >/dev/null
    cmake --build build --target tagged_game >/dev/null
    contains "$(<build/tagged_assets/ship.c)" ".width = 16, .height = 16, .frames = 2"
}

test_a_bad_file_gets_one_line_and_no_output() {
    aseprite ship.ase odd
    contains "$(bitplane info ship.ase)" "blend mode unknown"
    refuses 1 "'Body' has blend mode 99" bitplane convert ship.ase -o out.png
    head -c 1500 ship.ase >short.ase
    refuses 1 "short.ase: it is cut short in frame 2" bitplane sprite short.ase -o out.png
    refuses 1 "cut short" bitplane info short.ase
    echo "some words" >words.ase
    refuses 1 "not an Aseprite file" bitplane sprite words.ase -o out.png
    refuses 1 "not an Aseprite file" bitplane convert words.ase -o out.png
    absent out.png
}

# Four colours, of which the last two look alike. Each of the 8 rows has the indices 3 2 1 0 twice.
indexed_aseprite() {
    {
        words 1 8 8 8 1 0 100 && head -c 108 /dev/zero
        {
            words 3 0 0 0 0
            { words 4 0 0 0 3 0 0 0 0 0 && printf '\0\0%b\377' '\0\0\0' '\377\0\0' '\0\377\0' '\0\377\0'; } |
                sized 0x2019
            layer Body 1 0
            { words 0 0 0 255 0 0 0 0 8 8 && printf '\3\2\1\0%.0s' {1..16}; } | sized 0x2005
        } | sized 0xF1FA
    } | sized 0xA5E0 >"$1"
}

test_indices_are_the_colour_numbers_in_each_command_and_in_a_tileset() {
    indexed_aseprite a.ase
    echo "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>
        <tileset firstgid='1' tilewidth='8' tileheight='8'><image source='a.ase'/></tileset>
        <layer name='l'><data encoding='csv'>1</data></layer></map>" >a.tmx
    for input in a.ase a.tmx; do
        rm -f a.fnt a.bin
        bitplane convert $input -o a.fnt --to antic4 --pixel 1x1 --indices --strict
        equal "$(hex a.fnt | cut -c-5)" "e4 e4"
        bitplane convert $input -o a.bin --to ega-tiles --indices --strict
        equal "$(hex a.bin | cut -c-11)" "aa cc 00 00"
    done
    bitplane sprite a.ase -o s.bin --machine ega --indices --mask alpha --strict
    equal "$(hex s.bin | cut -c-14)" "11 aa cc 00 00"
    refuses 1 "indices 3 and 2" bitplane convert a.ase -o a.png --strict
}

test_a_palette_can_come_from_aseprite() {
    indexed_aseprite a.ase
    convert -size 4x8 xc:red xc:lime +append +repage png24:a.png
    bitplane convert a.png -o a.bin --to ega-tiles --palette a.ase --strict
    equal "$(hex a.bin | cut -c-11)" "f0 0f 00 00"
}

run_tests
