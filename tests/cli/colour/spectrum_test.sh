#!/usr/bin/env bash
# The Spectrum's colours in screens, tiles and sprites.
# shellcheck source=cli/colour/common.sh
source "$ROOT/tests/cli/colour/common.sh"

brick="fe fe fe 00 ef ef ef 00"
coin="00 18 3c 7e 7e 3c 18 00"

# attributes_of COLOUR...: of a screen that starts with a dot of each, on black.
attributes_of() {
    local colour dots=() x=0
    for colour; do
        dots+=(-fill "#$colour" -draw "point $x,0")
        x=$((x + 8))
    done
    convert -size 256x192 xc:black "${dots[@]}" dots.png
    bitplane convert dots.png -o dots.scr --strict --quiet ${palette:+--palette "$palette"}
    part dots.scr 6144 $#
}

test_tiles_keep_their_colours_and_come_back() {
    take colour-tiles.png colour.tmx
    keeps convert colour-tiles.png -o t.bin --to zx-tiles --attributes a.bin
    equal "$(hex a.bin)" "02 0d 04 46 45"
    equal "$(part t.bin 0 8) $(part t.bin 24 16)" "$brick $coin $coin"
    keeps convert t.bin --from zx-tiles --attributes a.bin -o back.png
    same_picture back.png colour-tiles.png
    keeps convert colour-tiles.png -o preview.png --to zx-tiles
    same_picture preview.png colour-tiles.png
    head -c 4 a.bin >short.bin
    refuses 1 "5 cells, but there are 4 attributes" \
        bitplane convert t.bin --from zx-tiles --attributes short.bin -o b.png
}

test_tiles_merge_only_if_bitmap_and_attributes_are_equal() {
    take colour-tiles.png colour.tmx
    sed -i s/1,2,3,4,5/4,5,4,1,5/ colour.tmx
    keeps convert colour.tmx -o t.bin --to zx-tiles --attributes a.bin --map m.bin
    equal "$(hex m.bin), $(hex a.bin), $(hex t.bin)" "00 01 00 02 01, 46 45 02, $coin $coin $brick"
}

test_a_tile_is_its_cells_by_rows_with_flash_and_hidden_pixels() {
    noise 6912 >a.scr
    keeps convert a.scr -o t.bin --to zx-tiles --tile 16x24 --attributes a.bin
    local tile cell column row line wanted
    for tile in 0 17 127; do
        for cell in 0 1 2 5; do
            column=$((tile % 16 * 2 + cell % 2)) row=$((3 * (tile / 16) + cell / 2)) wanted=()
            for line in {0..7}; do
                wanted+=("$(part a.scr $((2048 * (row / 8) + line * 256 + row % 8 * 32 + column)) 1)")
            done
            equal "$(part t.bin $(((tile * 6 + cell) * 8)) 8)" "${wanted[*]}"
            equal "$(part a.bin $((tile * 6 + cell)) 1)" "$(part a.scr $((6144 + row * 32 + column)) 1)"
        done
    done
    refuses 1 "whole cells of 8x8" bitplane convert a.scr -o t.bin --to zx-tiles --tile 4x8
    refuses 1 "whole cells of 8x8" bitplane convert t.bin --from zx-tiles -o a.png --tile 4x8
}

test_tiles_that_lie_across_a_screens_cells_get_attributes_of_their_own() {
    convert -size 256x192 xc:black -fill '#D70000' -draw 'point 9,9' png24:a.png
    keeps convert a.png -o a.scr
    keeps convert a.scr -o t.bin --to zx-tiles --attributes a.bin --margin 4
    equal "$(part t.bin 0 8), $(part a.bin 0 1)" "00 00 00 00 00 04 00 00, 02"
    convert a.png -fill '#00D700' -draw 'point 5,5' png24:a.png
    keeps convert a.png -o a.scr
    loses "colours clash in 1 cell" "pixel 4,4" convert a.scr -o t.bin --to zx-tiles --attributes a.bin --margin 4
}

test_a_tile_may_be_a_third_of_a_screen() {
    take third.png
    keeps convert third.png -o t.bin --to zx-tiles --tile 256x64 --attributes a.bin
    equal "$(wc -c <t.bin) $(wc -c <a.bin)" "2048 256"
    keeps convert t.bin --from zx-tiles --tile 256x64 --attributes a.bin -o back.png
    same_picture back.png third.png
}

test_without_attributes_a_full_cell_is_still_ink() {
    stripes a.png 8x8 '#D70000' black
    keeps convert a.png -o t.bin --to zx-tiles
    equal "$(part t.bin 7 2)" "ff 00"
}

test_a_sprite_has_attributes_for_each_frame_by_rows() {
    take colour-tiles.png
    convert \( colour-tiles.png -crop 32x8+0+0 \) \( colour-tiles.png -crop 32x8+8+0 \) -append +repage a.png
    keeps sprite a.png -o s.bin --frame 16x16 --attributes a.bin --mirror
    equal "$(hex a.bin)" "02 0d 0d 04 04 46 46 45 0d 02 04 0d 46 04 45 46"
    keeps sprite a.png -o preview.png --frame 16x16 --attributes a.bin
    same_picture preview.png a.png
    refuses 2 "Spectrum's" bitplane sprite a.png -o s.bin --attributes a.bin --machine ega
    refuses 2 "named twice" bitplane sprite a.png -o s.bin --attributes s.bin
}

test_transparency_is_no_colour_of_a_sprites_cell_and_a_lone_colour_is_ink() {
    stripes a.png 4x2 red red red none blue none
    convert a.png -fill yellow -draw 'point 16,0' a.png
    keeps sprite a.png -o s.bin --mask alpha --layout pairs --attributes a.bin
    equal "$(hex a.bin), $(part s.bin 0 6)" "42 42 4e, 00 ff 0f f0 0f 80"
    keeps sprite a.png -o s.bin --mask alpha --layout pairs --attributes a.bin --ink dark
    equal "$(hex a.bin), $(part s.bin 0 6)" "7a 7a 71, 00 ff 0f f0 0f 70"
}

test_each_frames_cells_start_at_its_corner() {
    stripes a.png 12x4 red lime
    keeps sprite a.png -o s.bin --frame 12x4 --attributes a.bin
    equal "$(hex a.bin), $(part s.bin 0 2)" "42 42 44 44, ff f0"
    convert a.png -fill blue -draw 'point 21,1' -fill white -draw 'point 22,1' a.png
    refuses 1 "(pixel 20,0)" bitplane sprite a.png -o s.bin --frame 12x4 --attributes a.bin --strict
}

test_bright_is_told_from_the_picture() {
    take bright-e4.png
    keeps convert bright-e4.png -o a.scr
    equal "$(part a.scr 6144 2)" "42 44"
    equal "$(attributes_of A70000 00B700 0000CD D00000 00E400 0000FF)" "02 04 01 42 44 41"
    equal "$(attributes_of B00000 00E4E4)" "02 45"
    equal "$(attributes_of D00000 E40000 00E400)" "02 42 44"
}

test_normal_colours_of_unequal_levels_stay_normal() {
    equal "$(attributes_of D00000)" "02"
    equal "$(attributes_of EE0000 00EE00)" "02 04"
    equal "$(attributes_of 0000A0 DC0000)" "01 02"
    equal "$(attributes_of 00C000 D70000)" "04 02"
}

test_a_palette_settles_the_rest() {
    equal "$(palette=B0,E4 attributes_of E40000 00E400)" "42 44"
    equal "$(palette=000000,123456,FF8000 attributes_of FF8000 123456)" "02 01"
    local greys=() level
    for level in 0 1 2 3 4 5 6 7 8 9 A B C D E; do
        greys+=("${level}0${level}0${level}0")
    done
    printf '%s\n' "${greys[@]}" >fifteen.hex
    equal "$(palette=fifteen.hex attributes_of 707070 808080 E0E0E0)" "07 41 47"
    keeps convert dots.scr -o back.png --palette fifteen.hex
    same_picture back.png dots.png
}

test_rarer_ink_has_one_polarity_across_the_screen() {
    take dot-on-white.png
    keeps convert dot-on-white.png -o a.scr
    equal "$(part a.scr 6144 3)" "07 38 38"
    convert dot-on-white.png -fill black -draw 'rectangle 8,0 15,6' thick.png
    keeps convert thick.png -o b.scr --ink rarer
    equal "$(part b.scr 6144 3), $(part b.scr 1 1)" "38 38 38, ff"
    keeps convert b.scr -o back.png
    same_picture back.png thick.png
    keeps convert a.scr -o c.scr --ink rarer
    equal "$(part c.scr 6144 3)" "38 38 38"
    keeps convert thick.png -o t.bin --to zx-tiles --attributes a.bin --ink rarer
    equal "$(part a.bin 0 3)" "38 38 38"
}

test_rarer_ink_in_one_bit_is_the_rarer_tone() {
    stripes dark.png 2x8 black white white white
    stripes light.png 2x8 white black black black
    stripes bare.png 2x8 black none none none
    for name in dark light bare; do
        keeps convert $name.png -o a.fnt --ink rarer
        keeps sprite $name.png -o a.bin --ink rarer
        equal "$(part a.fnt 0 1) $(part a.bin 0 1)" "c0 c0"
    done
}

run_tests
