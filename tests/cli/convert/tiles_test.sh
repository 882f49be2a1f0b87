#!/usr/bin/env bash
# bitplane convert: fonts, tiles and maps, with tmxrasterizer as the judge of Tiled's.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/inputs.sh
source "$ROOT/tests/cli/inputs.sh"
# shellcheck source=cli/convert/tiled.sh
source "$ROOT/tests/cli/convert/tiled.sh"

test_a_font_of_any_length_is_16_glyphs_wide_and_comes_back() {
    for size in 32 1024 1032 10240; do
        noise $size >a.fnt
        bitplane convert a.fnt -o a.png
        equal "$(size_of a.png)" "128x$((8 * ((size + 127) / 128)))"
        bitplane convert a.png -o back.fnt
        cmp a.fnt back.fnt
        bitplane convert a.fnt -o column.png --width 8
        { printf 'P4 8 %d\n' $size && cat a.fnt; } | convert pbm:- -negate theirs.png
        same_picture column.png theirs.png
    done
}

test_a_fn2_is_two_fonts_and_one_can_be_picked() {
    noise 3072 >three.fnt
    refuses 1 "384 glyphs, but a .fn2 holds 256" bitplane convert three.fnt -o a.fn2
    bitplane convert three.fnt -o a.fn2 --font 2
    cmp a.fn2 <(tail -c 2048 three.fnt)
    bitplane convert a.fn2 -o last.fnt --font 2
    cmp last.fnt <(tail -c 1024 three.fnt)
    bitplane convert last.fnt -o padded.fn2
    cmp padded.fn2 <(cat last.fnt && head -c 1024 /dev/zero)
    refuses 1 "no font 3, only 2" bitplane convert a.fn2 -o b.fnt --font 3
}

test_dark_ink_inverts_a_font() {
    convert -size 8x8 xc:white -fill black -draw 'point 0,0' a.png
    bitplane convert a.png -o a.fnt --ink dark
    equal "$(hex a.fnt)" "80 00 00 00 00 00 00 00"
}

test_well_known_ega_files_need_no_flags_and_come_back() {
    mkdir back
    for file in STATUS.MNI:7296 fonts.mni:4000 TILES.MNI:64000 MASKTILE.MNI:40000 BDFOREST.MNI:23040; do
        noise "${file#*:}" >"${file%:*}"
        bitplane convert "${file%:*}" -o a.png
        bitplane convert a.png -o "back/${file%:*}"
        cmp "${file%:*}" "back/${file%:*}"
    done
    cp fonts.mni other.mni
    refuses 1 "--from" bitplane convert other.mni -o a.png
    bitplane convert other.mni -o a.png --from ega-font --width 80
    equal "$(size_of a.png)" 80x80
}

test_tiles_that_the_machine_would_show_alike_are_merged() {
    convert -size 8x8 \( xc:white xc:black xc:gray90 +append \) \( xc:navy xc:none xc:yellow +append \) \
        -append level.png
    bitplane convert level.png -o tiles.fnt --map level.bin
    equal "$(hex level.bin)" "00 01 00 01 01 00"
    equal "$(hex tiles.fnt)" "ff ff ff ff ff ff ff ff 00 00 00 00 00 00 00 00"
    bitplane convert level.png -o MASKTILE.MNI --map level.bin --cell-size 2
    equal "$(hex level.bin)" "00 00 01 00 00 00 02 00 03 00 04 00"
    equal "$(wc -c <MASKTILE.MNI)" 200
}

# tmx WIDTH HEIGHT TILE PICTURE LAYER...: each layer is NAME:CELLS, with commas between cells.
tmx() {
    local layer size="width=\"$1\" height=\"$2\"" tile="tilewidth=\"$3\" tileheight=\"$3\""
    echo "<map version=\"1.8\" orientation=\"orthogonal\" $size $tile>"
    echo "<tileset firstgid=\"1\" name=\"set\" $tile><image source=\"$4\"/></tileset>"
    for layer in "${@:5}"; do
        echo "<layer name=\"${layer%%:*}\" $size><data encoding=\"csv\">${layer#*:}</data></layer>"
    done
    echo "</map>"
}

test_tiled_puts_a_tile_set_and_its_map_back_together() {
    photo 48x32 patch.png
    convert -size 96x80 tile:patch.png level.png
    contains "$(bitplane convert level.png -o set.png --map cells.bin --tile 16x16)" \
        "6x5 cells of 1 byte for 6 tiles"
    tmx 6 5 16 set.png "all:$(od -An -v -tu1 -w1 cells.bin | awk '{ print $1 + 1 }' | paste -sd,)" >a.tmx
    rasterize a.tmx theirs.png
    same_picture theirs.png level.png
}

test_a_tiled_map_is_drawn_as_tiled_draws_it_and_gives_its_cells() {
    photo 32x16 set.png
    tmx 4 2 8 set.png ground:1,2,3,4,5,6,7,8 \
        "flips:0,$((1 << 31 | 2)),$((1 << 30 | 3)),$((1 << 29 | 4)),$((7 << 29 | 5)),0,0,0" >a.tmx
    rasterize a.tmx theirs.png
    bitplane convert a.tmx -o ours.png
    same_picture ours.png theirs.png
    rasterize --hide-layer flips a.tmx theirs.png
    bitplane convert a.tmx -o ours.png --layer Ground
    same_picture ours.png theirs.png
    bitplane convert a.tmx -o a.bin --layer ground
    equal "$(hex a.bin)" "01 02 03 04 05 06 07 08"
    refuses 0 "4 of the cells are flipped" bitplane convert a.tmx -o a.bin
    refuses 1 "no tile layer called 'sky'" bitplane convert a.tmx -o a.png --layer sky
    iconv -t UTF-16 a.tmx >wide.tmx
    bitplane convert wide.tmx -o wide.bin --layer ground
    equal "$(hex wide.bin)" "01 02 03 04 05 06 07 08"
    sed -i s/orthogonal/isometric/ a.tmx
    refuses 1 isometric bitplane convert a.tmx -o a.png
}

test_a_mapmaker_map_gives_its_picture_font_and_cells_in_either_order() {
    jq -n '{AtrmapVersion: "1.2", MapSize: {Width: 2, Height: 1}, MapData: [range(1; 9)],
            MapScreenSize: {Width: 2, Height: 2}, FontData: [range(2048) | . * 7 % 251],
            Color5: [40, 202, 148, 70, 0]}' >a.atrmap
    bitplane convert a.atrmap -o rows.bin
    equal "$(hex rows.bin)" "01 02 03 04 05 06 07 08"
    bitplane convert a.atrmap -o screens.dat
    equal "$(hex screens.dat)" "01 02 05 06 03 04 07 08"
    bitplane convert a.atrmap -o second.dat --screen 2
    equal "$(hex second.dat)" "03 04 07 08"
    bitplane convert a.atrmap -o whole.png
    bitplane convert a.atrmap -o second.png --screen 2
    same_picture second.png 'whole.png[16x16+16+0]'
    bitplane convert a.atrmap -o a.fnt
    equal "$(wc -c <a.fnt) $(hex a.fnt | cut -c -8)" "1024 00 07 0e"
    refuses 1 "no screen 3, only 2" bitplane convert a.atrmap -o a.png --screen 3
    printf '\0\1\0\0\0\377\377\377\377' >old.atrmap
    refuses 1 "old binary form" bitplane convert old.atrmap -o a.png
}

test_a_fontmaker_file_gives_its_pages_fonts_and_cells() {
    noise 2048 >two.fnt
    jq -n --arg data "$(hex two.fnt | tr -d ' ')" '{Version: "2023", Width: 2, Height: 1,
        Chars: "0182", Lines: "02", Data: $data, Colors: "0E0028CA9446", ColoredGfx: "0",
        Pages: [{Name: "p", Width: 1, Height: 1, View: "05", SelectedFont: "01"}]}' >a.atrview
    bitplane convert a.atrview -o a.fn2
    cmp a.fn2 two.fnt
    bitplane convert a.atrview -o a.bin
    equal "$(hex a.bin)" "01 82"
    bitplane convert a.atrview -o page.png --screen 1
    bitplane convert page.png -o glyph.fnt
    cmp glyph.fnt <(head -c 48 two.fnt | tail -c 8)
    bitplane convert a.atrview -o font.png --to fnt --font 2
    equal "$(size_of font.png)" 128x64
}

run_tests
