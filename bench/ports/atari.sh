#!/usr/bin/env bash
# The Atari's figures, from MAME's PAL 800XL. docs/performance.md says what they count.
set -euo pipefail
here=$ROOT/bench/ports/atari
work=$BUILD/bench-atari

# measure SCRIPT PROGRAM: prints the script's figures. It takes under a minute on an idle processor.
measure() {
    if ! SCRIPT=$here/$1 timeout 600 "$ROOT/scripts/emulate/atari" "$2" >"$work/printed.txt" 2>&1; then
        cat "$work/printed.txt" >&2
        echo "$0: $1 failed, or ran for over ten minutes" >&2
        exit 1
    fi
    grep '^atari_' "$work/printed.txt"
}

cmake -S "$here/arrows" -B "$work" -DCMAKE_PREFIX_PATH="$BUILD" -DROOT="$ROOT" >/dev/null
cmake --build "$work" --target arrows_atari >&2
measure still.lua "$work/atari/arrows.xex"
measure refresh.lua "$BUILD/atari/dothunt.xex"
