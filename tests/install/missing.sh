# shellcheck shell=bash disable=SC2154
# Whatever is missing, the message says what to install. Part of run.sh.

test_a_missing_library_is_named_with_its_package() {
    local project
    blocks install.md cmake 1 >CMakeLists.txt
    for project in . "$ROOT"; do
        rm -rf build
        ! PKG_CONFIG_LIBDIR=/nowhere cmake -S "$project" -B build -DCMAKE_PREFIX_PATH="$prefix" \
            >log 2>&1 || fail "configured without the libraries"
        contains "$(<log)" "pkg-config must find the development files of: libpng"
        contains "$(<log)" "sudo apt install libpng-dev libjansson-dev"
        contains "$(<log)" "libsdl2-dev libcgif-dev"
    done
    contains "$(<log)" libsmf-dev
}

# The message, the manual and the .deb all name the packages that the Makefile would install.
test_a_missing_compiler_is_named_with_its_packages() {
    local cmake platform package message suggests
    cmake=$(command -v cmake)
    suggests=" $(dpkg-deb --field "$packages"/*.deb Suggests | tr -d ,) "
    for platform in web windows dos atari zx; do
        ! PATH=/nowhere "$cmake" -P "$prefix"/share/bitplane/*/cmake/ports/$platform/toolchain.cmake \
            2>log || fail "there is a compiler for $platform"
        message="$(grep 'sudo apt install' log) "
        for package in $("$ROOT/scripts/packages" --list $platform); do
            contains "$message" " $package "
            contains "$suggests" " $package "
            contains "$(grep "^| .NAME_$platform" "$ROOT/docs/install.md")" "$package"
        done
    done
}

test_a_missing_emulator_is_named_with_its_packages() {
    mkdir programs
    ln -s "$(command -v bash)" "$(command -v dirname)" "$(command -v realpath)" programs
    touch game
    local emulate=$prefix/share/bitplane/emulate
    ! PATH=$PWD/programs "$emulate/windows" game 2>log || fail "Wine was found"
    contains "$(<log)" "sudo apt install wine"
    refuses 1 "there is no file none.tap" "$emulate/zx" none.tap
}

# Stand-ins play a system with no packages, on which they cannot be installed.
test_packages_that_cannot_be_installed_are_named() {
    mkdir programs
    for program in dpkg-query apt-get sudo; do
        ln -s /bin/false programs/$program
    done
    ! PATH=$PWD/programs:$PATH "$ROOT/scripts/packages" atari zx >log 2>&1 || fail "no failure"
    contains "$(<log)" $'As root, run:\n  apt update && apt install --no-install-recommends cc65 sdcc'
}
