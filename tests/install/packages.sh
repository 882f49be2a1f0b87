# shellcheck shell=bash disable=SC2154
# An installation and the three packages. Part of run.sh.

# works_from PREFIX: the games run, and the manual's CMake project builds.
works_from() {
    for game in convoy dothunt stardust; do
        shows_a_picture "$1/bin/$game"
    done
    cp "$1"/share/doc/bitplane/examples/hello/*.{c,png} .
    blocks install.md cmake 1 >CMakeLists.txt
    build -DCMAKE_PREFIX_PATH="$1"
    contains "$(grep ^bitplane_DIR build/CMakeCache.txt)" "$1/"
    shows_a_picture build/hello
}

test_a_moved_installation_works() {
    works_from "$prefix"
    equal "$(cd "$prefix/bin" && echo *)" "bitplane convoy dothunt stardust"
    equal "$(grep -rlF "$scratch" "$prefix")" ""
}

test_destdir_holds_the_same_files() {
    equal "$(ls "$staged")" opt
    diff -r "$staged/opt/bitplane" "$prefix"
}

test_the_tarball_works_where_it_is_unpacked() {
    mkdir "un packed"
    tar -C "un packed" --strip-components 1 -xf "$packages"/*.tar.gz
    works_from "$PWD/un packed"
}

test_the_deb_works_and_names_what_it_needs() {
    local depends library
    dpkg-deb --extract "$packages"/*.deb root
    works_from "$PWD/root/usr"
    depends=" $(dpkg-deb --field "$packages"/*.deb Depends | tr -d ,) "
    for library in libpng jansson expat zlib libzstd sdl2 cgif; do
        contains "$depends" " $(dpkg-query --search "/usr/lib/*/pkgconfig/$library.pc" | cut -d: -f1) "
    done
    contains "$depends" " libsdl2-2.0-0 "
    quietly apt-get install --simulate --no-install-recommends "$packages"/*.deb
}

test_the_zip_holds_the_programs_for_windows_and_their_licences() {
    cmake -E tar xf "$packages"/*.zip
    cd bitplane-*-windows-x86_64 || return
    equal "$(echo *)" "bitplane.exe convoy.exe dothunt.exe licences.txt readme.txt stardust.exe"
    equal "$(file --brief ./*.exe | grep -c '^PE32+ executable')" 4
    contains "$(<licences.txt)" "======== SDL2"
}

test_pkg_config_builds_a_game_as_the_manual_says() {
    cp "$ROOT"/examples/hello/* .
    PATH="$prefix/bin:$PATH" PKG_CONFIG_PATH="$prefix/lib/pkgconfig" \
        quietly bash -eo pipefail -c "$(blocks install.md sh)"
    shows_a_picture ./hello
}

# The other files in subset/ are parts of subset.h, for one compiler or the other.
test_each_header_compiles_alone_as_strict_c11() {
    for header in "$prefix"/include/bitplane/{*.h,formats/*.h,subset/subset.h}; do
        cc -std=c11 -pedantic -Wall -Wextra -Werror -fsyntax-only -I "$prefix/include" -x c "$header"
    done
}

test_the_examples_need_only_the_installation() {
    cp -r "$prefix"/share/doc/bitplane/examples/* .
    build -DCMAKE_PREFIX_PATH="$prefix"
    shows_a_picture build/bin/bricks
}
