# shellcheck shell=bash
# Sourced after test.sh by tests that drive a real window. Starts an X server of their own.

# shellcheck disable=SC2154 # test.sh sets scratch
Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1000x800x24 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$scratch"' EXIT
wait_for test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software
export SDL_FRAMEBUFFER_ACCELERATION=0
# Xlib and D-Bus never free some of what they take.
export ASAN_OPTIONS=detect_leaks=0

# open_game PROGRAM [FLAG...]: sets $game to its process and $window to its window.
open_game() {
    "$@" --state >state.json 2>errors &
    game=$!
    wait_for find_window
    xdotool windowfocus --sync "$window"
}

find_window() {
    window=$(xdotool search --onlyvisible --pid "$game" 2>/dev/null) && look && ! is_blank
}

is_blank() {
    (($(identify -format %k window.png) < 2))
}

# Saves what the window shows as window.png.
look() {
    import -silent -window "$window" window.png 2>/dev/null
}

# pixel_is X Y RRGGBB
pixel_is() {
    look && [[ $(convert window.png -depth 8 -type TrueColor -format "%[hex:p{$1,$2}]" info:) == "$3" ]]
}

# Leaves by the pause menu, as a player would.
quit_game() {
    xdotool key Escape Up Return Return
    wait_for has_ended
    wait "$game"
}

has_ended() {
    ! kill -0 "$game" 2>/dev/null
}

# state FILTER: of the game that has ended.
state() {
    jq -c "$1" state.json
}
