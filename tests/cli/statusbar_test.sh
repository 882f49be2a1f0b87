#!/usr/bin/env bash
# bitplane statusbar
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/group_file.sh
source "$ROOT/tests/cli/group_file.sh"

# Score, health, cells, bombs, stars, and the SHA-256 of lines 152-199 at a colour index a byte, as
# Cosmo's Cosmic Adventure 1.20 shows them in DOSBox with the art that `noise` makes.
measured_states=\
'0 4 3 0 0 343ebd3c4766b95f00f37f1d8dbb67e3dc6120fbe81a92638fa950d9ed1a014e
200 1 3 1 1 349d71dd2338208eabd766c6e256afac3b53b499bce4e552348ab662c88fa7bf
12800 2 4 2 9 324609e2c2d80be641c96dbfb8c1f732c7b8c01ab6dbc826bfd2024a1661e2b0
50000 5 4 3 10 d9b97e0a24b6deb26d9ba4f3a4e94cc5b4d10443235b9abe9431f74d64083fcc
653029 3 5 4 25 bf14e82700adb1cb8a0af2974759dbab70571012c1392fa0012f52a084d2d182
1234567 6 5 9 99 cbe58afb94aca7021f8a67bb37e0a8bb7c11909c2eafa56a82aca0c39f3ea954
9999999 1 5 8 50 4ac2052b527802573d11fb835d02f653cc37181ea5641af1a632f50d84b7a7d5
10000000 4 3 0 100 2f20bc1149ca058d960cddce7412e73b4825a53f38323d6dd26ea4ac0c3d3299
87654321 1 4 10 999 a7a10201e6e679b7341d1bd053b8d58d7cbec196296c7f60bb196be75a6d18fa
4294967295 5 9 65535 65535 df2f13f2298c63b0a5244ce338abca8dd911a44bbc33f43edfaec3aacc563838
50 0 3 7 1 47e8d60690778bedcba01263f15c3d3a88ed205e9127e1863a809c0673b67461
500 1 0 0 1 afa662849d48470bf4e1d9e39ee0f2170ed8cc16d50a9ad3a0e5ab303b58353a
600 2 1 5 2 8e8007f6b66de48d75e5d033dd8470ce5661ad50d49bfd764f1d376aadacdd78
1100 9 8 6 6 dae2095ade26e7ff10787e261efdb9a16fbfcd780d271afdc13b75392e4a9072
1300 100 100 0 8 f2065ebd581cffeaa01a813b698118a8fa82ea6d947b93c3e71ac9759062f63d
1600 65535 4 0 13 729fbf6e80460cc13a4a6bd2d2740e9efc51304c964a8a23ddd282c1589f292b'

palette='000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa
         555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff'

from_hex() {
    tr a-f A-F | basenc --base16 --decode
}

# noise TAG SIZE: SHA-256 of the tag and a counter, block after block.
noise() {
    local counter blocks=()
    for ((counter = 0; counter * 32 < $2; counter++)); do
        blocks+=("block$counter")
        { printf '%s' "$1" && u32 "$counter"; } >"block$counter"
    done
    sha256sum "${blocks[@]}" | cut -c -64 | from_hex >"$1.MNI"
    truncate --size "$2" "$1.MNI"
}

make_art() {
    noise STATUS 7296
    noise FONTS 4000
}

bar_hash() {
    convert "$1" -crop 320x48+0+152 -depth 8 rgb:- | od -An -v -tx1 -w3 |
        awk -v palette="${palette//$'\n'/}" '
            BEGIN { for (n = split(palette, colours); n > 0; n--) number[colours[n]] = n - 1 }
            { printf "%02x", ($1 $2 $3) in number ? number[$1 $2 $3] : 255 }' |
        from_hex | sha256sum | cut -c -64
}

test_every_measured_state_equals_the_real_game() {
    local score health cells bombs stars hash count=0
    make_art
    while read -r score health cells bombs stars hash; do
        bitplane statusbar --status STATUS.MNI --font FONTS.MNI --score "$score" \
            --health "$health" --cells "$cells" --bombs "$bombs" --stars "$stars" -o bar.png
        equal "$(bar_hash bar.png)" "$hash"
        count=$((count + 1))
    done <<<"$measured_states"
    equal "$count" 16
}

test_a_group_file_gives_the_same_as_loose_files() {
    make_art
    bitplane group pack block0 FONTS.MNI STATUS.MNI -o art.stn
    printf fonts | dd of=art.stn bs=1 seek=20 conv=notrunc status=none
    bitplane statusbar --group art.stn --score 123 -o group.png
    bitplane statusbar --status STATUS.MNI --font FONTS.MNI --score 123 -o loose.png
    same_picture group.png loose.png
}

test_our_own_art_is_the_default_and_the_rest_is_black() {
    bitplane statusbar -o bar.png
    convert -size 320x200 xc:black "$ROOT/assets/status.png" -geometry +8+152 -composite art.png
    # The fields start at line 176.
    same_picture 'bar.png[320x176+0+0]' 'art.png[320x176+0+0]'
}

test_art_that_is_missing_or_of_the_wrong_size_is_named() {
    group_file 1 STATUS.MNI short >a.stn
    refuses 1 "a.stn: it has no entry FONTS.MNI" bitplane statusbar --group a.stn -o bar.png
    group_file 2 STATUS.MNI short FONTS.MNI short >a.stn
    refuses 1 "a.stn: STATUS.MNI must have 7296 bytes" bitplane statusbar --group a.stn -o bar.png
    refuses 1 "a.stn: FONTS.MNI must have 4000 bytes" bitplane statusbar --font a.stn -o bar.png
    [[ ! -e bar.png ]] || fail "a picture was written"
}

test_wrong_usage_exits_with_2() {
    refuses 2 "--score" bitplane statusbar --score 4294967296 -o bar.png
    refuses 2 "--score" bitplane statusbar --score -1 -o bar.png
    refuses 2 "--stars" bitplane statusbar --stars 65536 -o bar.png
    refuses 2 "--group" bitplane statusbar --group a --font b -o bar.png
    refuses 2 "-o" bitplane statusbar
}

run_tests
