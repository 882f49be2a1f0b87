#!/usr/bin/env bash
# Each game's winning replay must give the same state and picture after every line of input, and the
# same sound, however the game was built. `make test-portable` runs this.
source "$ROOT/tests/support/test.sh"

games=(convoy dothunt stardust)

# play GAME COMMAND...: writes hashes of the run to GAME.sums.
play() {
    local replay=$ROOT/games/$1/replays/win.txt
    rm -f trace.txt run.wav
    "${@:2}" --headless --input "$replay" --trace --checksum >trace.txt
    "${@:2}" --headless --input "$replay" --ticks 2000 --wav run.wav
    sha256sum trace.txt run.wav >"$1.sums"
}

# plays_the_same GAME COMMAND...
plays_the_same() {
    play "$@"
    diff "$scratch/$1.sums" "$1.sums"
}

for game in "${games[@]}"; do
    (
        cd "$scratch"
        play "$game" "$BUILD/bin/$game"
    )
done

# build NAME CMAKE_FLAG...
build() {
    folder=$BUILD/portable/$1
    cmake -S "$ROOT" -B "$folder" --log-level=WARNING -DBITPLANE_BARE=ON -DBITPLANE_WERROR=ON \
        -DBITPLANE_TOOL="$BUILD/bin/bitplane" -DCMAKE_BUILD_TYPE=Plain "${@:2}" >/dev/null
    cmake --build "$folder" --parallel "$JOBS" --target "${games[@]}" >/dev/null
}

# same_on_both_paths COMPILER OPTIMISATION
same_on_both_paths() {
    build "$1$2" -DCMAKE_C_COMPILER="$1" -DCMAKE_C_FLAGS="$2"
    for game in "${games[@]}"; do
        plays_the_same "$game" "$folder/bin/$game"
        plays_the_same "$game" "$folder/bin/$game" --portable
    done
}

test_gcc_unoptimised() {
    same_on_both_paths gcc -O0
}

test_gcc_optimised() {
    same_on_both_paths gcc -O2
}

test_clang_unoptimised() {
    same_on_both_paths clang -O0
}

test_clang_optimised() {
    same_on_both_paths clang -O2
}

test_aarch64_with_neon() {
    build aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_C_FLAGS=-O2 \
        -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_EXE_LINKER_FLAGS=-static
    aarch64-linux-gnu-objdump --disassemble=draw_any_strips "$folder/bin/convoy" >code
    grep -q 'v[0-9]*\.16b' code || fail "the blitter does not use NEON"
    for game in "${games[@]}"; do
        plays_the_same "$game" qemu-aarch64 "$folder/bin/$game"
    done
}

run_tests
