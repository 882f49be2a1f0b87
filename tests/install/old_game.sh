# shellcheck shell=bash disable=SC2154
# A program written against a release keeps working. Part of run.sh.

# The folder is what release 1.0.0's `bitplane new` wrote, and the trace is what that release
# printed for it. Never edit them.
test_a_game_made_with_1_0_0_builds_unchanged_and_plays_the_same() {
    cp "$ROOT"/tests/install/made_with_1.0.0/* .
    # An upgrade leaves that release's copy of the engine behind.
    cp -r "$prefix" upgraded
    mkdir -p upgraded/share/bitplane/src/core
    echo '#error "a file of 1.0.0"' >upgraded/share/bitplane/src/core/blit.c

    CFLAGS="-Wall -Wextra -Wconversion -Wshadow -Werror" build -DCMAKE_PREFIX_PATH="$PWD/upgraded"
    build/rocket --headless --input flight.txt --trace --checksum | diff trace.txt -
    quietly cmake --build build --target rocket_web
    is_a_page build/web/rocket.html
}

test_a_project_keeps_the_names_that_later_releases_give_to_targets() {
    cp "$ROOT"/tests/install/made_with_1.0.0/* .
    cat >>CMakeLists.txt <<'END'
bitplane_add_game(rocket_zx SOURCES game.c)
add_custom_target(rocket_itch COMMAND "${CMAKE_COMMAND}" -E touch mine)
add_custom_command(TARGET rocket_web POST_BUILD COMMAND "${CMAKE_COMMAND}" -E true)
END
    quietly cmake -B build -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build build --target rocket_itch
    [[ -e build/mine ]] || fail "rocket_itch is not the project's"
}
