#!/usr/bin/env bash
# Source for C and for assemblers builds to the raw bytes, whatever the file is called.
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/inputs.sh
source "$ROOT/tests/cli/inputs.sh"

# assemble SYNTAX: a.s to built.bin. Debian has no MADS; 64tass reads the same lines.
assemble() {
    rm -f built.bin
    case $1 in
    ca65) cl65 -t none -o built.bin a.s ;;
    mads) 64tass --quiet --nostart -o built.bin a.s ;;
    acme) acme --setpc 4096 -f plain -o built.bin a.s ;;
    z80) pasmo a.s built.bin ;;
    esac
}

names=(robot 8ball lda a hl 'Big robot (2).v1' ёж '' '*"; x' $'new\nline' "$(printf 'long%.0s' {1..50})")

test_every_assembler_gives_the_raw_bytes() {
    noise 1000 >a.fnt
    for syntax in ca65 mads acme z80; do
        for name in "${names[@]}"; do
            bitplane convert a.fnt -o "./$name.asm" --syntax $syntax --quiet
            mv "./$name.asm" a.s
            assemble $syntax
            cmp a.fnt built.bin
        done
    done
}

test_c_holds_the_raw_bytes_and_suits_an_8_bit_compiler() {
    noise 1000 >a.fnt
    bitplane convert a.fnt -o '2 fonts.h'
    bitplane convert a.fnt -o other.c --label other
    cat >main.c <<'END'
#include <stdio.h>
#include "2 fonts.h"
#include "2 fonts.h"
extern const unsigned char other[1000];
int main(void) {
    return !fwrite(font_2_fonts, sizeof font_2_fonts, 1, stdout) || !fwrite(other, 1000, 1, stdout);
}
END
    cc -std=c89 -pedantic -Wall -Werror main.c other.c -o main
    cmp <(./main) <(cat a.fnt a.fnt)
    cc65 main.c
}

test_tiles_and_their_map_go_into_one_program() {
    photo 32x16 a.png
    bitplane convert a.png --to ega-tiles -o tiles.bin --map map.bin
    bitplane convert a.png --to ega-tiles -o level.asm --map level.inc --syntax z80
    cat level.asm level.inc >a.s
    assemble z80
    cmp built.bin <(cat tiles.bin map.bin)
}

test_a_label_that_would_not_build_is_refused() {
    noise 8 >a.fnt
    refuses 2 "--label" bitplane convert a.fnt -o a.s --label LDA
    refuses 2 "--label" bitplane convert a.fnt -o a.s --label hl --syntax z80
    refuses 2 "--label" bitplane convert a.fnt -o a.h --label 'x[1];int y'
    refuses 2 "--syntax" bitplane convert a.fnt -o a.h --syntax z80
}

run_tests
