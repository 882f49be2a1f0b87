#!/usr/bin/env bash
# Each game's winning replay must give the same state and picture after every line of input, and the
# same sound, however the game was built. `make test-portable` runs this.
source "$ROOT/tests/support/test.sh"

games=(convoy dothunt stardust)

# play GAME COMMAND...: prints a hash of the run.
play() {
    "${@:2}" --headless --input "$ROOT/games/$1/replays/win.txt" --trace --checksum | sha256sum
    "${@:2}" --headless --input "$ROOT/games/$1/replays/win.txt" --ticks 2000 --wav run.wav
    sha256sum <run.wav
}

declare -A wanted
for game in "${games[@]}"; do
    wanted[$game]=$(cd "$scratch" && play "$game" "$BUILD/bin/$game")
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
        equal "$(play "$game" "$folder/bin/$game")" "${wanted[$game]}"
        equal "$(play "$game" "$folder/bin/$game" --portable)" "${wanted[$game]}"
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
    aarch64-linux-gnu-objdump --disassemble=draw_masked "$folder/bin/convoy" >code
    grep -q 'v[0-9]*\.16b' code || fail "the blitter does not use NEON"
    for game in "${games[@]}"; do
        equal "$(play "$game" qemu-aarch64 "$folder/bin/$game")" "${wanted[$game]}"
    done
}

run_tests
