#!/usr/bin/env bash
# Sizes past a limit are refused before memory is taken, and a large sheet fits in 256 MiB.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/inputs.sh
source "$ROOT/tests/cli/inputs.sh"

# within MIB COMMAND...: AddressSanitizer reserves terabytes, so it runs without the cap.
within() (
    grep -q __asan_init "$(command -v bitplane)" ||
        ulimit -v $(($1 * 1024))
    "${@:2}"
)

# claiming WIDTH HEIGHT: a PNG that says that it has a size. gzip's trailer has the same checksum.
claiming() {
    local crc
    printf '49484452%08X%08X0806000000' "$1" "$2" | basenc --base16 --decode >header
    crc=$(gzip <header | tail -c 8 | od -An -tx4 -N4 --endian=little | tr -d ' ')
    printf '\211PNG\r\n\32\n\0\0\0\15'
    cat header
    basenc --base16 --decode <<<"${crc^^}0000000149444154"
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
    head -c $((4096 * 4096 / 8)) /dev/zero | cat <(printf 'P4 4096 4096\n') - |
        convert pbm:- -quality 10 a.png
    within 256 bitplane sprite a.png -o a.bin --frame 32x32 --mask outline
    equal "$(wc -c <a.bin)" $((4096 * 4096 / 4))
    within 256 bitplane convert a.png -o a.fnt --map a.bin
    equal "$(wc -c <a.fnt) $(wc -c <a.bin)" "8 $((512 * 512))"
}

run_tests
