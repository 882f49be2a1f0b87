#!/usr/bin/env bash
# bitplane convert: how tiles are cut and numbered, with tmxrasterizer as the judge.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/inputs.sh
source "$ROOT/tests/cli/inputs.sh"
# shellcheck source=cli/convert/tiled.sh
source "$ROOT/tests/cli/convert/tiled.sh"

flip_x=$((1 << 31))
flip_y=$((1 << 30))
flip_diagonal=$((1 << 29))

# rebuilds MAP WIDTH HEIGHT SIDE FLAG...: Tiled draws our tiles and cells as it draws the map.
rebuilds() {
    bitplane convert "$1" -o set.png --map cells.bin --cell-size 2 --base 1 --strict --quiet "${@:5}"
    map_of "$2" "$3" "$4" "$(tileset 1 "$4" set.png)" "<layer width='$2' height='$3'>
        <data encoding='csv'>$(od -An -v -tu2 -w2 cells.bin | paste -sd,)</data></layer>" >again.tmx
    rasterize "$1" theirs.png
    rasterize again.tmx ours.png
    same_picture ours.png theirs.png
}

test_keep_order_numbers_tiles_as_the_tileset_does() {
    copy_maps
    bitplane convert order.tmx -o a.fnt --map a.bin --keep-order --strict
    equal "$(hex a.bin)" "03 02 01 00"
    bitplane convert mono.png -o sheet.fnt
    cmp a.fnt sheet.fnt
    bitplane convert order.tmx -o a.fnt --map a.bin
    equal "$(hex a.bin)" "00 01 02 03"
    bitplane convert order.tmx -o a.bin --keep-order --strict
    equal "$(hex a.bin)" "03 02 01 00"
}

test_unused_and_equal_tiles_keep_their_places() {
    convert -size 8x8 xc:white xc:black xc:white xc:black +append a.png
    map_of 1 1 8 "$(tileset 1 8 a.png)" "$(tileset 7 8 a.png)" "$(layer a 9)" >a.tmx
    bitplane convert a.tmx -o a.fnt --map a.bin --keep-order --strict
    equal "$(hex a.bin)" 08
    equal "$(od -An -v -tx1 -w8 a.fnt | cut -c 2-3 | xargs)" "ff 00 ff 00 00 00 ff 00 ff 00"
}

test_a_collections_tiles_keep_their_places_past_a_gap() {
    convert -size 8x8 xc:white a.png
    map_of 1 1 8 "<tileset firstgid='1'><tile id='0'><image source='a.png'/></tile>
        <tile id='3'><image source='a.png'/></tile></tileset>" "$(layer a 1)" >a.tmx
    bitplane convert a.tmx -o a.fnt --keep-order --strict
    equal "$(od -An -v -tx1 -w8 a.fnt | cut -c 2-3 | xargs)" "ff 00 00 ff"
}

test_base_0_fits_256_tiles_in_a_byte() {
    copy_maps
    bitplane convert last-tile.tmx -o a.bin --base 0 --strict
    equal "$(hex a.bin)" "00 ff"
    bitplane convert last-tile.tmx -o a.png --map a.bin --keep-order --strict
    equal "$(hex a.bin)" "00 ff"
    refuses 1 "--base 0" bitplane convert last-tile.tmx -o a.bin --strict
}

test_base_moves_every_number() {
    copy_maps
    bitplane convert order.tmx -o a.bin --base 64
    equal "$(hex a.bin)" "43 42 41 40"
    bitplane convert mono.png -o a.fnt --map a.bin --base 32
    equal "$(hex a.bin)" "20 21 22 23"
    bitplane convert mono.png -o a.png --map a.bin --base 253
    equal "$(hex a.bin)" "fd 00 fe 00 ff 00 00 01"
    refuses 1 "needs 2 bytes" bitplane convert mono.png -o a.png --map a.bin --base 253 --cell-size 1
}

test_an_empty_cell_is_0_or_else_a_blank_tile() {
    copy_maps
    map_of 2 1 8 "$(tileset 1 8 mono.png)" "$(layer a 0,2)" >a.tmx
    bitplane convert a.tmx -o a.fnt --map a.bin --keep-order --base 5
    equal "$(hex a.bin) $(wc -c <a.fnt)" "00 06 32"
    bitplane convert a.tmx -o a.fnt --map a.bin --keep-order
    equal "$(hex a.bin) $(hex <(tail -c +33 a.fnt))" "04 01 00 00 00 00 00 00 00 00"
    refuses 1 "empty and become the first tile, the first at 0,0" \
        bitplane convert a.tmx -o a.bin --base 0 --strict
    convert -size 8x8 xc:white xc:white xc:none +append PNG32:mono.png
    bitplane convert a.tmx -o a.fnt --map a.bin --keep-order
    equal "$(hex a.bin) $(wc -c <a.fnt)" "02 01 24"
}

test_a_flipped_tile_gets_a_flipped_copy() {
    copy_maps
    bitplane convert flip.tmx -o a.fnt --map a.bin --keep-order --strict
    equal "$(hex a.bin)" "02 04"
    equal "$(hex <(tail -c 8 a.fnt))" "01 03 07 0f 1f 3f 7f ff"
    refuses 1 "flipped, the first at 1,0 of layer 'ground'" bitplane convert flip.tmx -o a.bin --strict
    map_of 1 1 8 "$(tileset 1 8 mono.png)" "$(layer a $((flip_x | 4)))" >symmetric.tmx
    bitplane convert symmetric.tmx -o a.fnt --map a.bin --keep-order
    equal "$(hex a.bin)" 03
}

test_flipped_stacked_and_tinted_tiles_come_out_as_tiled_draws_them() {
    photo 64x16 back.png
    convert -size 32x16 xc:none +antialias -fill red -draw 'polygon 1,1 14,3 5,12' PNG32:front.png
    map_of 4 2 16 "$(tileset 1 16 back.png)" "$(tileset 5 16 front.png)" \
        "$(layer back "1,$((flip_x | 2)),$((flip_y | 2)),$((flip_diagonal | 3));4,4,0,0")" \
        "$(layer front "0,0,0,5;5,$((flip_x | flip_diagonal | 5)),5,0")" \
        "$(layer tinted "3,0,0,0;0,0,0,0" "tintcolor='#80ff40'")" >a.tmx
    rebuilds a.tmx 4 2 16 --keep-order
    same_picture 'set.png[64x16+0+0]' back.png
    rebuilds a.tmx 8 4 8 --keep-order --tile 8x8
    rebuilds a.tmx 4 2 16 --tile 16x16 --objects tables.bin
}

# A map in order gives the same bytes as its sheet, with the flipped tiles at the end.
test_coloured_tiles_keep_their_order_and_get_flipped_copies() {
    cp "$ROOT"/docs/recipes/* .
    convert sheet.png -crop 16x16 +repage \( -clone 8 -flip \) \( -clone 4 -flop \) +append all.png
    bitplane convert castle.tmx -o a.bin --to zx-tiles --attributes a.attr.bin --keep-order --objects o.bin --strict
    bitplane convert all.png -o b.bin --to zx-tiles --attributes b.attr.bin --tile 16x16 --strict
    cmp a.bin b.bin
    cmp a.attr.bin b.attr.bin
    bitplane convert castle.tmx -o a.bin --to antic4 --keep-order --objects o.bin --strict
    bitplane convert all.png -o b.bin --to antic4 --tile 16x16 --strict
    cmp a.bin b.bin
}

# Numbers 1, 2, 3 and 0, in pixels that the Atari shows two wide.
test_a_map_in_single_pixels_is_widened_for_the_atari() {
    convert -size 1x8 xc:gray30 xc:gray60 xc:white xc:black +append a.png
    echo "<map orientation='orthogonal' width='2' height='1' tilewidth='4' tileheight='8'>
          <tileset firstgid='1' tilewidth='4' tileheight='8'><image source='a.png'/>
          <tile id='0' type='a'/></tileset>$(layer a "$((flip_x | 1)),1")</map>" >a.tmx
    local flags=(--to antic4 --colours '00,04,08,0E' --map cells.bin --objects o.bin --strict)
    bitplane convert a.tmx -o a.bin "${flags[@]}" --keep-order
    equal "$(hex cells.bin) $(od -An -v -tx1 -w8 a.bin | cut -c 2-3 | xargs)" "01 00 6c 39"
    bitplane convert a.tmx -o a.bin "${flags[@]}"
    equal "$(hex cells.bin) $(od -An -v -tx1 -w8 a.bin | cut -c 2-3 | xargs)" "00 01 39 6c"
}

test_a_large_tile_is_its_glyphs_by_rows() {
    convert -size 32x16 xc:black -fill white -draw 'point 8,0' -draw 'point 17,8' a.png
    map_of 2 1 16 "$(tileset 1 16 a.png)" "$(layer a 2,1)" >a.tmx
    bitplane convert a.tmx -o a.fnt --map a.bin --keep-order
    equal "$(hex a.bin)" "01 00"
    equal "$(od -An -v -tx1 -w8 a.fnt | cut -c 2-3 | xargs)" "00 80 00 00 00 00 40 00"
    bitplane convert a.tmx -o b.fnt --map a.bin --keep-order --tile 8x8
    equal "$(hex a.bin)" "04 05 00 01 06 07 02 03"
    cmp a.fnt b.fnt
    bitplane convert a.png -o b.fnt --tile 16x16
    cmp a.fnt b.fnt
    refuses 1 "16x16 do not divide into 24x24" bitplane convert a.tmx -o a.fnt --keep-order --tile 24x24
}

test_an_animated_tile_keeps_its_own_picture_and_number() {
    copy_maps
    map_of 1 1 8 "$(tileset 1 8 mono.png "<tile id='0'><animation><frame tileid='2' duration='5'/>
        </animation></tile>")" "$(layer a 1)" >a.tmx
    bitplane convert a.tmx -o a.fnt --map a.bin --keep-order --objects tables.bin --strict
    bitplane convert mono.png -o sheet.fnt
    cmp a.fnt sheet.fnt
    equal "$(hex a.bin)" 00
}

test_a_padded_sheet_is_cut_as_tiled_cuts_it() {
    photo 33x21 a.png
    map_of 3 2 8 "<tileset firstgid='1' name='a' tilewidth='8' tileheight='8' margin='2' spacing='1'>
        <image source='a.png'/></tileset>" "$(layer a "1,2,3;4,5,6")" >a.tmx
    rasterize a.tmx theirs.png
    refuses 1 "the 5 pixels at its right" bitplane convert a.png -o ours.png --margin 2 --spacing 1 --strict
    convert a.png -crop 30x21+0+0 +repage a.png
    bitplane convert a.png -o ours.png --margin 2 --spacing 1 --strict
    same_picture ours.png theirs.png
    convert a.png -crop 28x19+0+0 +repage a.png
    bitplane convert a.png -o ours.png --margin 2 --spacing 1 --strict
    same_picture ours.png theirs.png
}

test_sprites_and_tiles_come_from_a_padded_sheet() {
    copy_maps
    local padding=(--margin 1 --spacing 1 --strict)
    bitplane sprite padded.png -o a.bin --frame 16x16 "${padding[@]}"
    cmp a.bin <(printf '\377%.0s' {1..64})
    bitplane convert padded.png -o a.fnt --tile 16x16 --map cells.bin "${padding[@]}"
    equal "$(hex cells.bin) $(wc -c <a.fnt)" "00 00 32"
    refuses 1 "hold no tile of 24x24" bitplane sprite padded.png -o a.bin --frame 24x24 --margin 1
    refuses 2 "--frame" bitplane sprite padded.png -o a.bin --margin 1
}

test_a_maps_sizes_and_layers_get_names() {
    copy_maps
    map_of 2 1 8 "$(tileset 1 8 mono.png)" "$(layer Back 1,2)" "$(layer 'In front' 3,0)" >a.tmx
    bitplane convert a.tmx -o a.h --export
    contains "$(<a.h)" $'A_MAP_WIDTH 2\n#define A_MAP_HEIGHT 1\n'
    contains "$(<a.h)" "#define a_map_layer_in_front (a_map + 2)"
    bitplane convert a.tmx -o a.fnt --map a.bin --keep-order --header a.h
    contains "$(<a.h)" $'#define A_TILES_COUNT 4\n'
}

test_flags_that_would_do_nothing_are_refused() {
    copy_maps
    refuses 2 "--keep-order has no effect" bitplane convert mono.png -o a.fnt --map a.bin --keep-order
    refuses 2 "--objects has no effect" bitplane convert mono.png -o a.fnt --objects a.bin
    refuses 2 "--base has no effect" bitplane convert mono.png -o a.fnt --base 1
    refuses 2 "--margin has no effect" bitplane convert order.tmx -o a.fnt --margin 1
    refuses 2 "--types has no effect" bitplane convert order.tmx -o a.bin --types a
    refuses 2 "named twice" bitplane convert order.tmx -o a.bin --objects a.bin
}

test_a_tileset_of_too_many_tiles_is_refused() {
    convert -size 256x256 xc:white a.png
    map_of 1 1 1 "$(tileset 1 1 a.png)" "$(layer a 1)" >a.tmx
    refuses 1 "65535 of them" within 64 bitplane convert a.tmx -o b.png --keep-order
}

run_tests
