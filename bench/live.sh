#!/usr/bin/env bash
# Times `bitplane run` from saving a file until the game has loaded the change, with a new game and
# with a copy of Stardust. Prints the median of five saves, in milliseconds.
set -euo pipefail
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data
cd "$scratch"

# hears WORDS: waits for a line of the run's.
hears() {
    local line
    while read -r line <&"$said"; do
        [[ $line != *"$1"* ]] || return 0
    done
    return 1
}

# times FOLDER FILE...
times() {
    exec {said}< <(exec bitplane run "$1" -- --level 1 2>&1)
    local run=$! start
    hears Building
    until pgrep --parent $run --full -- --live >/dev/null; do sleep 0.2; done
    for file in "${@:2}"; do
        for _ in 1 2 3 4 5; do
            sleep 0.5
            start=${EPOCHREALTIME//[.,]/}
            touch "$1/$file"
            hears "loaded the new"
            echo $(((${EPOCHREALTIME//[.,]/} - start) / 1000))
        done | sort -n | sed -n "3s|^|$1/$file |p"
    done
    kill $run
    wait $run
}

bitplane new rocket >/dev/null
times rocket hero.png gem.txt game.c

cp -r "$ROOT/games/stardust" .
sed -i '1i cmake_minimum_required(VERSION 3.21)\nproject(stardust C)\nfind_package(bitplane 1 REQUIRED)' \
    stardust/CMakeLists.txt
times stardust art/hero.png sound/title.txt levels/1.tmx art/garden.png rules/player.c state.h
