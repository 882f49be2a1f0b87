#!/usr/bin/env bash
# Sizes past a limit are refused before memory is taken, and a large sheet fits in 256 MiB.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/inputs.sh
source "$ROOT/tests/cli/inputs.sh"

# claiming WIDTH HEIGHT: a PNG that says that it has a size. gzip's trailer has the same checksum.
claiming() {
    local crc
    printf '49484452%08X%08X0806000000' "$1" "$2" | basenc --base16 --decode >header
    crc=$(gzip <header | tail -c 8 | od -An -tx4 -N4 --endian=little | tr -d ' ')
    printf '\211PNG\r\n\32\n\0\0\0\15'
    cat header
    basenc --base16 --decode <<<"${crc^^}0000000149444154"
}

# blank_sheet FILE: 4096x4096.
blank_sheet() {
    { printf 'P4 4096 4096\n' && head -c $((4096 * 4096 / 8)) /dev/zero; } | convert pbm:- -quality 10 "$1"
}

# varied_sheet SIDE FILE: no two tiles are alike.
varied_sheet() {
    { printf 'P4 %d %d\n' "$1" "$1" && noise $(($1 * $1 / 8)); } | convert pbm:- -quality 10 "$2"
}

test_a_picture_past_the_limit_is_refused_by_every_command() {
    for size in "8193 8192" "65537 1" "2000000000 2000000000"; do
        # shellcheck disable=SC2086 # two words
        claiming $size >a.png
        for command in "convert -o a.scr" "sprite -o a.bin" "rotate -o a.bin" info; do
            # shellcheck disable=SC2086
            refuses 1 "${size/ /x} is past the limit" within 64 bitplane $command a.png
        done
    done
}

test_a_file_past_the_limit_is_not_read() {
    truncate --size 257M a.fnt
    refuses 1 "limit of 256 MiB" within 64 bitplane convert a.fnt -o a.png
}

test_too_many_glyphs_tiles_or_faces_are_refused() {
    truncate --size $((8193 * 8)) a.fnt
    refuses 1 "limit is 8192" within 64 bitplane convert a.fnt -o a.png
    truncate --size $((65537 * 32)) TILES.MNI
    refuses 1 "limit is 65536" within 64 bitplane convert TILES.MNI -o a.png
    truncate --size $((1025 * 32)) a.bin
    refuses 1 "1 to 1024 faces" within 64 bitplane convert a.bin --from faces -o a.png
}

test_a_picture_of_too_many_glyphs_lines_or_different_tiles_is_refused() {
    convert -size 1024x520 xc:white a.png
    refuses 1 "limit is 8192" within 64 bitplane convert a.png -o a.fnt
    convert -size 320x241 xc:white a.png
    refuses 1 "it is 320x241" within 64 bitplane convert a.png -o a.gr8
    truncate --size $((241 * 40)) a.gr8
    refuses 1 "1 to 240 lines" within 64 bitplane convert a.gr8 -o a.png
    convert hald:7 -depth 8 a.png
    refuses 1 "limit of 65536 different tiles" within 64 bitplane convert a.png -o b.png \
        --tile 1x1 --map a.bin
    refuses 2 "256" bitplane rotate a.png -o a.bin --size 257
    refuses 2 "1024" bitplane rotate a.png -o a.bin --faces 1025
    absent a.bin
}

test_a_document_past_the_limit_is_not_read() {
    for name in a.atrview a.atrmap a.tmj a.tmx; do
        truncate --size 200M $name
        refuses 1 "limit of 32 MiB" within 64 bitplane convert $name -o a.png
    done
}

test_a_group_file_past_the_limit_is_not_written() {
    truncate --size 129M A B
    refuses 1 "limit of 256 MiB" within 320 bitplane group pack A B -o a.stn
    absent a.stn
}

# atrview WIDTH FONTS
atrview() {
    jq -n "{Width: $1, Height: 1, Chars: \$a, Lines: \$a, Colors: \$colours, Data: \$data}" \
        --arg a 01 --arg colours 0E0028CA9446 --arg data "$(repeat $(($2 * 1024)) 00)" >a.atrview
}

test_a_view_past_the_limit_is_refused() {
    atrview 1025 1
    refuses 1 1024 within 64 bitplane convert a.atrview -o a.png
    atrview 1 5
    refuses 1 "4 fonts" within 64 bitplane convert a.atrview -o a.png
}

# repeat COUNT TEXT
repeat() {
    seq "$1" | awk -v text="$2" '{ printf "%s", text }'
}

# map_refused PART SIDE TILE_SIDE CONTENT [MIB]
map_refused() {
    echo "<map orientation='orthogonal' width='$2' height='$2' tilewidth='$3' tileheight='$3'>$4</map>" >a.tmx
    refuses 1 "$1" within "${5:-64}" bitplane convert a.tmx -o a.png
}

test_a_tiled_map_that_is_too_deep_or_too_far_is_refused() {
    map_refused "32 deep" 1 8 "$(repeat 33 '<group>')$(repeat 33 '</group>')"
    map_refused "64 deep" 1 8 "$(repeat 64 '<a>')$(repeat 64 '</a>')"
    map_refused 16384 1 16385 ""
    map_refused 16777216 1 8 "<objectgroup><object x='16777217'/></objectgroup>"
    map_refused "256 bytes" 1 8 "<properties><property name='$(repeat 257 n)' value=''/></properties>"
}

test_a_small_tiled_map_cannot_ask_for_endless_work() {
    echo "<template><object name='$(repeat 1048576 n)'/></template>" >a.tx
    map_refused "limit of 128 MiB" 1 8 "<objectgroup>$(repeat 129 "<object template='a.tx'/>")</objectgroup>"
    convert -size 512x512 xc:red a.png
    map_refused "limit of 1073741824 pixels" 512 1 \
        "<tileset firstgid='1' tilewidth='512' tileheight='512'><image source='a.png'/></tileset>
         <layer><data encoding='csv'>$(repeat $((512 * 512 - 1)) 1,)1</data></layer>"
}

test_tilesets_past_the_limit_are_not_all_loaded() {
    local number tilesets=
    blank_sheet a.png
    for number in {1..6}; do
        cp a.png "$number.png"
        tilesets+="<tileset firstgid='$number' tilewidth='4096' tileheight='4096'>
                   <image source='$number.png'/></tileset>"
    done
    map_refused "limit of 67108864 pixels" 3 8 \
        "$tilesets<layer><data encoding='csv'>1,2,3,4,5,6,0,0,0</data></layer>" 384
}

test_a_baked_map_of_too_many_tiles_is_refused() {
    echo "<map orientation='orthogonal' width='256' height='256' tilewidth='8' tileheight='8'>
          <tileset firstgid='1' tilewidth='8' tileheight='8'><image source='a.png'/></tileset>
          <layer><data encoding='csv'>$(seq -s, 65536)</data></layer></map>" >a.tmx
    varied_sheet 2048 a.png
    refuses 1 "65535 of them" within 128 bitplane bake map a.tmx -o a.c --machine ega
}

test_a_map_that_only_claims_to_be_vast_is_refused() {
    echo '<map orientation="orthogonal" width="60000" height="60000" tilewidth="8" tileheight="8">
          <layer width="60000" height="60000"><data encoding="csv">0</data></layer></map>' >a.tmx
    refuses 1 limit within 64 bitplane convert a.tmx -o a.png
    echo '{"MapData": [], "MapSize": {"Width": 9999, "Height": 9999},
           "MapScreenSize": {"Width": 40, "Height": 24}}' >a.atrmap
    refuses 1 "limit of 4194304 cells" within 64 bitplane convert a.atrmap -o a.png
}

test_sprites_that_would_be_vast_are_refused() {
    convert -size 1024x1024 xc:white a.png
    refuses 1 "limit of 256 MiB" within 64 bitplane sprite a.png -o a.bin --machine ega \
        --frame 1x1 --layout sp1 --preshift 8
    absent a.bin
}

test_a_sheet_of_4096x4096_fits_in_256_mib() {
    blank_sheet a.png
    within 256 bitplane sprite a.png -o a.bin --frame 32x32 --mask outline
    equal "$(wc -c <a.bin)" $((4096 * 4096 / 4))
    within 256 bitplane convert a.png -o a.fnt --map a.bin
    equal "$(wc -c <a.fnt) $(wc -c <a.bin)" "8 $((512 * 512))"
    varied_sheet 4096 a.png
    contains "$(within 256 bitplane convert a.png -o b.png --tile 16x16 --map a.bin)" "65536 tiles"
}

run_tests
