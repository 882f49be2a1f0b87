# shellcheck shell=bash
# Inputs for the tests of the tool, made without it.

# noise SIZE: the same bytes on every run.
# shellcheck disable=SC2154 # test.sh sets scratch
noise() {
    convert -seed 1 -size "$((($1 + 255) / 256))x256" xc: +noise Random -channel R -separate \
        -depth 8 gray:"$scratch/noise"
    head -c "$1" "$scratch/noise"
}

# photo WxH FILE: soft patches of many colours.
photo() {
    convert -seed 1 -size 12x9 xc: +noise Random -resize "$1!" -depth 8 "$2"
}

# hex FILE
hex() {
    od -An -v -tx1 "$1" | xargs
}

size_of() {
    identify -format '%wx%h' "$1"
}

absent() {
    [[ ! -e $1 ]] || fail "$1 was written"
}
