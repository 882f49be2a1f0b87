#!/usr/bin/env bash
# Whatever a picture has and an output lacks is told, with its place and what would keep it.
# shellcheck source=cli/colour/common.sh
source "$ROOT/tests/cli/colour/common.sh"

test_the_page_on_colour_shows_what_its_commands_print() {
    take colour-tiles.png antic4.png
    mv colour-tiles.png bricks.png
    mv antic4.png glyph.png
    awk '/^```/ { inside = $0 == "```console"; next } inside' "$ROOT/docs/colour.md" >shown
    local command
    sed -n 's/^\$ //p' shown | while read -r command; do
        echo "\$ $command"
        bash -c "$command" </dev/null 2>&1 || true
    done >printed
    contains "$(<printed)" zx-tiles
    diff shown printed
}

test_one_bit_holds_two_colours() {
    take colour-tiles.png colour.tmx antic4.png
    loses "colour D70000 from 000000, first at pixel 7,0" zx-tiles convert colour-tiles.png -o t.fnt
    loses "pixel 7,0" zx-tiles convert colour.tmx -o t.fnt --map m.bin
    loses "000000 from C86414, first at pixel 2,0" antic4 convert antic4.png -o t.fn2
    loses "pixel 7,0" zx-tiles convert colour-tiles.png -o t.ch8
    loses "pixel 7,0" --attributes sprite colour-tiles.png -o s.bin
    loses "pixel 7,0" antic4 sprite colour-tiles.png -o s.bin --machine atari
    loses "pixel 7,0" --dither bake picture colour-tiles.png -o s.c --machine atari
    loses "cells' colours are lost, first at pixel 8,0" --attributes \
        convert colour-tiles.png -o t.bin --to zx-tiles
    screen_of screen.png 320x192 antic4.png
    loses "pixel 2,0" mic convert screen.png -o a.gr8
    loses "pixel 2,0" mic convert screen.png -o a.xex
}

test_ink_and_paper_may_be_any_light_and_any_dark_colour() {
    stripes a.png 4x8 navy yellow '#000084' '#FCFC00'
    keeps convert a.png -o a.fnt
    keeps sprite a.png -o a.bin
    equal "$(part a.fnt 0 1) $(part a.bin 0 1)" "0f 0f"
}

test_an_atari_screen_tells_of_two_colours_that_it_drops_or_cannot_show() {
    stripes blue.png 160x192 '#203870' '#B0C8FF'
    loses "colour 203870 is lost, first at pixel 0,0" "--colours auto" convert blue.png -o a.gr8
    keeps convert blue.png -o a.gr8 --colours auto
    keeps convert blue.png -o a.xex
    stripes apart.png 160x192 blue yellow
    loses "is lost" "paper's hue" convert apart.png -o a.xex
    keeps convert apart.png -o a.xex --colours 70,0E
}

test_an_atari_screen_whose_ink_is_its_paper_has_a_blank_picture() {
    { noise 7680 && bytes 94 04; } >a.gr8
    loses "one luma" --palette convert a.gr8 -o a.png
    keeps convert a.gr8 -o a.png --palette 000000,FFFFFF
    keeps convert a.png -o back.gr8 --colours 94,04
    cmp a.gr8 back.gr8
}

test_ega_and_the_spectrum_have_only_their_colours() {
    stripes a.png 8x8 black '#A80000' '#FF8000'
    screen_of ega.png 320x200 a.png
    screen_of zx.png 256x192 a.png
    local orange="no colour like FF8000, first at pixel 16,0"
    for format in ega-tiles ega-masked ega-font; do
        loses "$orange" --indices convert a.png -o a.bin --to $format
    done
    loses "$orange" "--colours auto" convert ega.png -o a.bin --to ega-screen
    loses "$orange" --palette sprite a.png -o a.bin --machine ega
    loses "$orange" --dither bake picture a.png -o a.c --machine ega
    loses "$orange" --palette convert zx.png -o a.tap
    loses "$orange" --palette convert a.png -o a.bin --to zx-tiles --attributes b.bin
    loses "$orange" --palette sprite a.png -o a.bin --attributes b.bin
    stripes reds.png 8x8 '#900000' '#C00000' '#E00000'
    loses "cannot tell the colour 900000 from C00000, first at pixel 8,0" --palette \
        sprite reds.png -o a.bin --attributes b.bin
}

test_a_fifth_colour_does_not_fit_two_bits() {
    stripes a.png 40x8 white red lime blue
    convert a.png -fill '#FFFFC0' -draw 'rectangle 4,2 5,2' a.png
    loses "FFFFC0, first at pixel 4,2" --palette convert a.png -o a.fnt --to antic4
    loses "FFFFC0, first at pixel 4,2" --palette convert a.png -o a.mic
}

test_a_dither_that_was_asked_for_is_no_loss() {
    photo 400x300 photo.png
    for format in scr tap gr8 xex mic ega-screen; do
        keeps convert photo.png -o a.bin --to $format --fit cover --dither ordered
    done
    photo 32x32 photo.png
    for format in fnt ch8 zx-tiles antic4 ega-tiles; do
        keeps convert photo.png -o a.bin --to $format --dither diffuse
    done
    keeps sprite photo.png -o a.bin --dither diffuse
    keeps sprite photo.png -o a.bin --dither diffuse --attributes b.bin
}

test_transparency_needs_a_mask_or_a_background() {
    stripes a.png 8x8 white black none
    convert -size 256x192 xc:none a.png -composite zx.png
    convert -size 320x200 xc:none a.png -composite wide.png
    local lost="transparency is lost, first at pixel 16,0"
    loses "$lost" ega-masked convert a.png -o a.bin --to ega-tiles
    loses "$lost" "--mask alpha" convert a.png -o a.fnt
    loses "$lost" --background convert a.png -o a.bin --to zx-tiles --attributes b.bin
    loses "$lost" --background convert a.png -o a.bin --to antic4
    loses "$lost" --background convert zx.png -o a.scr
    for format in gr8 mic ega-screen; do
        loses "$lost" --background convert wide.png -o a.bin --to $format
        keeps convert wide.png -o a.bin --to $format --background FFFFFF
    done
    loses "$lost" "--mask alpha" sprite a.png -o a.bin
    loses "$lost" "--mask alpha" bake picture a.png -o a.c --machine ega
    keeps sprite a.png -o a.bin --mask none
    keeps sprite a.png -o a.bin --mask alpha
    keeps convert a.png -o a.bin --to ega-masked
    keeps convert a.png -o a.fnt --background FFFFFF
    equal "$(part a.fnt 15 2)" "00 ff"
}

test_transparency_is_paper_to_one_colour_and_bak_to_three() {
    stripes one.png 8x8 white none
    keeps convert one.png -o a.fnt
    keeps sprite one.png -o a.bin
    stripes three.png 2x8 none orange lime blue
    keeps convert three.png -o a.fnt --to antic4
    equal "$(part a.fnt 0 1)" 1b
}

test_a_maps_empty_cells_are_no_loss() {
    take colour-tiles.png colour.tmx
    sed -i s/1,2,3/1,0,3/ colour.tmx
    keeps convert colour.tmx -o a.bin --to zx-tiles --attributes b.bin --map c.bin
    equal "$(hex b.bin)" "02 07 04 46 45"
}

test_no_machine_has_partial_transparency() {
    stripes a.png 8x8 white '#FFFFFFC0' none
    loses "partial transparency is lost, first at pixel 8,0" opaque sprite a.png -o a.bin --mask alpha
    loses "pixel 8,0" opaque convert a.png -o a.bin --to ega-masked
}

test_colour_under_a_mask_is_lost_by_merging_and_in_a_sprite() {
    { bytes ff 40 00 00 00 && head -c 35 /dev/zero; } >MASKTILE.MNI
    keeps convert MASKTILE.MNI -o a.png
    loses "under the mask is lost, first at pixel 1,0" --map \
        convert MASKTILE.MNI -o a.bin --to ega-masked --map m.bin
    loses "pixel 1,0" ega-masked sprite a.png -o a.bin --machine ega --mask alpha
}

test_a_picture_has_no_flash_and_no_hidden_pattern() {
    { head -c 6177 /dev/zero && bytes 87 && head -c 734 /dev/zero; } >flash.scr
    loses "flash is lost, first at pixel 8,8" zx-tiles convert flash.scr -o a.png
    loses "flash is lost" tap convert flash.scr -o a.gr8
    loses "flash is lost" tap convert flash.scr -o a.scr --fit centre
    keeps convert flash.scr -o a.tap
    keeps convert flash.scr -o preview.png --to tap
    { bytes 00 10 && head -c 6910 /dev/zero; } >hidden.scr
    loses "ink and paper are one colour, first at pixel 11,0" scr convert hidden.scr -o a.png
}

test_centring_may_cut_off_a_border_but_no_more() {
    convert -size 256x192 xc:black -bordercolor blue -border 32x24 a.png
    keeps convert a.png -o a.scr --fit centre
    convert a.png -fill white -draw 'point 288,30' a.png
    loses "cut off, first at pixel 288,30" "--fit inside" convert a.png -o a.scr --fit centre
}

test_a_warning_is_about_the_target() {
    take 200-glyphs.png
    keeps convert 200-glyphs.png -o a.bin --to zx-tiles --map m.bin
    keeps convert 200-glyphs.png -o a.ch8 --map m.bin
    loses "200 different tiles" zx-tiles convert 200-glyphs.png -o a.fnt --map m.bin
    take antic4.png
    loses "after --base" 128 convert antic4.png -o a.fnt --to antic4 --map m.bin --base 128
}

test_a_mapmaker_rows_alternate_colours_are_not_read() {
    jq -n '{AtrmapVersion: "2.0", MapSize: {Width: 1, Height: 1}, MapData: [0, 0],
            MapScreenSize: {Width: 1, Height: 2}, FontData: [range(2048) | 27], Color5: [40, 202, 148, 70, 0],
            DliData: [40, 202, 148, 70, 0, 40, 0, 0, 0, 40, 202, 148, 70, 0, 0, 14, 0, 0]}' >a.atrmap
    loses "alternate lines" "row 1 of screen 1" convert a.atrmap -o a.png
}

test_an_animated_png_gives_one_frame() {
    stripes still.png 8x8 white black
    { head -c 33 still.png && { long 2 && long 0; } | chunk acTL && tail -c +34 still.png; } >a.png
    loses "first of its 2 frames" sheet sprite a.png -o a.bin
    # This format looks for indices first, and so reads the file twice.
    refuses 0 "first of its 2 frames" bitplane convert a.png -o a.fnt --to antic4
}

test_sixteen_bits_a_channel_are_lost_only_if_they_are_used() {
    local lace
    for lace in None PNG; do
        convert -size 9x9 xc:'#336699' -depth 16 -interlace $lace png48:even.png
        keeps convert even.png -o a.png
        convert even.png -fill '#333366009999' -draw 'point 6,3' -depth 16 -interlace $lace png48:fine.png
        loses "16 bits a channel are rounded to 8, first at pixel 6,3" "save it" convert fine.png -o a.png
    done
}

test_a_place_in_a_padded_sheet_is_the_one_in_the_file() {
    convert -size 20x10 xc:black -fill white -draw 'point 2,2' -fill red -draw 'point 13,4' \
        -fill lime -draw 'point 3,2' png24:clash.png
    convert clash.png -fill black -draw 'point 3,2' png24:a.png
    loses "first at pixel 13,4" zx-tiles convert a.png -o a.fnt --margin 1 --spacing 2
    loses "first at pixel 13,4" --attributes sprite a.png -o a.bin --frame 8x8 --margin 1 --spacing 2
    loses "clash in 1 cell" "at pixel 1,1" convert clash.png -o a.bin --attributes b.bin --margin 1 --spacing 2
}

test_a_place_among_tiles_in_order_is_the_one_in_the_map() {
    take colour.tmx
    convert -size 40x8 xc:black -fill white -draw 'point 0,0' -fill red -draw 'point 10,3' png24:colour-tiles.png
    sed -i 's/1,2,3,4,5/1,1,1,2,2/' colour.tmx
    loses "first at pixel 26,3 of the map (cell 3,0)" zx-tiles convert colour.tmx -o a.fnt --keep-order
    sed -i 's/1,1,1,2,2/1,1,1,1,1/' colour.tmx
    loses "first at pixel 2,3 of the unused tile 2" zx-tiles convert colour.tmx -o a.fnt --keep-order
}

test_clashes_among_tiles_are_drawn() {
    stripes a.png 4x8 black white red red
    convert a.png -fill lime -draw 'point 0,0' png24:a.png
    refuses 1 "clash in 1 cell" bitplane convert a.png -o a.bin --attributes b.bin --clashes c.png --strict
    equal "$(size_of c.png) $(colour_at c.png 0,0) $(colour_at c.png 24,0)" "48x24 FF8000 3F0000"
}

run_tests
