#!/usr/bin/env bash
# `make test-install`: Bitplane as it reaches its users. A clone of the working tree is built once,
# installed, packaged and deleted; the tests use what is left. Every path has a space in it.
source "$ROOT/tests/support/test.sh"
unset MAKEFLAGS MAKELEVEL BUILD PREFIX DESTDIR CMAKE_FLAGS CMAKE_PREFIX_PATH

# quietly COMMAND...: shows the output only after a failure.
quietly() {
    "$@" >"$scratch/log" 2>&1 || fail "$*"$'\n'"$(tail -n 40 "$scratch/log")"
}

# blocks PAGE LANGUAGE [N]: the text of a page's code blocks in a language, or of the Nth.
blocks() {
    awk -v fence="\`\`\`$2" -v wanted="${3:-0}" '
        $0 == "```" { inside = 0 }
        inside && (!wanted || count == wanted)
        $0 == fence { inside = 1; count++ }' "$ROOT/docs/$1"
}

# build [CMAKE_FLAG...]: the project in this folder.
build() {
    quietly cmake -B build "$@"
    quietly cmake --build build
}

# shows_a_picture PROGRAM: leaves the picture in shot.png.
shows_a_picture() {
    "$1" --headless --ticks 50 --screenshot shot.png
    (($(identify -format %k shot.png) > 3)) || fail "$1 shows nothing"
}

is_a_page() {
    contains "$(<"$1")" WebAssembly
    contains "$(<"${1%/*}/licences.txt")" "======== wasi-libc"
}

repository="$scratch/the repository"
clone="$scratch/a clone"
prefix="$scratch/a prefix"
staged="$scratch/a stage"
packages="$scratch/the packages"

publish() {
    mkdir "$repository"
    git -C "$ROOT" ls-files -z --cached --others --exclude-standard |
        tar -C "$ROOT" --null --ignore-failed-read -T - -c | tar -C "$repository" -x
    git -C "$repository" init -q -b main
    git -C "$repository" add -A
    git -C "$repository" -c user.name=test -c user.email=test@invalid commit -q -m "Test"
}

install_from_a_clone() {
    git clone -q "file://$repository" "$clone"
    quietly make -C "$clone" install PREFIX="$scratch/first place"
    mv "$scratch/first place" "$prefix"
    quietly make -C "$clone" install PREFIX=/opt/bitplane DESTDIR="$staged"
    quietly make -C "$clone" package
    mkdir "$packages"
    mv "$clone"/build/*.{deb,tar.gz,zip} "$packages"
    rm -rf "$clone"
}

echo "Building and installing a clone"
publish
install_from_a_clone

source "$ROOT/tests/install/packages.sh"
source "$ROOT/tests/install/missing.sh"
source "$ROOT/tests/install/new_game.sh"
source "$ROOT/tests/install/mistakes.sh"
source "$ROOT/tests/install/old_game.sh"
source "$ROOT/tests/install/from_source.sh"
run_tests
echo "Every way of installing works."
