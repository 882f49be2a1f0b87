# shellcheck shell=bash disable=SC2154
# The two ways that build Bitplane again: FetchContent, and the tool alone. Part of run.sh.

test_fetch_content_brings_the_engine_and_nothing_else() {
    local command
    mkdir "my game"
    cd "my game" || return
    cp "$ROOT"/examples/hello/*.{c,png} .
    blocks install.md cmake 2 >fetch.cmake
    blocks install.md cmake 1 | sed 's/^find_package.*/enable_testing()\ninclude(fetch.cmake)/' >CMakeLists.txt
    build -DBITPLANE_URL="file://$repository" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    shows_a_picture build/hello
    quietly cmake --build build --target web
    is_a_page build/web/hello.html

    equal "$(echo build/web/*.html)" build/web/hello.html
    equal "$(jq -r '.[].file' build/compile_commands.json | grep -E '/(games|tests|examples|bench)/')" ""
    contains "$(ctest --test-dir build --show-only)" "Total Tests: 0"
    quietly cmake --install build --prefix installed
    [[ ! -e installed ]] || fail "Bitplane installs itself with the game"

    grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt || fail "the build type was changed"
    command=$(jq -r '.[] | select(.file | endswith("/hello.c")).command' build/compile_commands.json)
    contains "$command" hello.c
    [[ ! $command =~ \ -(W|O|m|std|D_DEFAULT_SOURCE) ]] || fail "flags leak: $command"
}

test_the_tool_neither_needs_nor_links_sdl() {
    local library
    mkdir modules
    for library in libpng jansson expat zlib libzstd smf glib-2.0 libpcre2-8; do
        cp "$(pkg-config --variable pcfiledir $library)/$library.pc" modules
    done
    export PKG_CONFIG_LIBDIR=$PWD/modules
    ! pkg-config --exists sdl2 || fail "SDL is not hidden"

    git clone -q "file://$repository" source
    # shellcheck disable=SC2088 # make is to expand the tilde
    HOME="$PWD/my home" quietly make -C source install-tool PREFIX='~/.local' \
        CMAKE_FLAGS=-DCMAKE_BUILD_TYPE=Debug
    equal "$(grep -rl --include '*.o.d' SDL2/ source/build)" ""
    contains "$(grep -rh --include '*.o.d' png.h source/build)" png.h

    for tool in "my home/.local/bin/bitplane" "$prefix/bin/bitplane"; do
        [[ $(ldd "$tool") == *libpng* && $(ldd "$tool") != *SDL* ]] || fail "$tool: $(ldd "$tool")"
        quietly "$tool" rotate "$ROOT/examples/faces/fish.png" -o fish.bin
        equal "$(wc -c <fish.bin)" $((128 * 32))
    done

    if ((EUID == 0)); then # as under sudo, in another user's checkout
        chown 1234 source
        SUDO_UID=1234 SUDO_GID=1234 quietly make -C source install-tool PREFIX="$PWD/again"
        equal "$(stat -c %u source/build source/build/tool/install_manifest.txt)" $'1234\n1234'
    fi

    blocks install.md cmake 1 >CMakeLists.txt
    ! cmake -B build -DCMAKE_PREFIX_PATH="$PWD/my home/.local" >log 2>&1 || fail "a game without SDL"
    contains "$(<log)" "built without SDL"
}
