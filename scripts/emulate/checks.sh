# shellcheck shell=bash
# What the scripts beside this one check before they start an emulator.
PATH=$PATH:/usr/games

refuse() {
    printf '%s\n' "$@" >&2
    exit 1
}

# need_file USAGE ARGUMENT...: the first of the script's arguments is a file.
need_file() {
    if (($# == 1)) || [[ $2 == --help ]]; then
        echo "Usage: $0 $1" >&2
        exit 2
    fi
    [[ -f $2 ]] || refuse "$0: there is no file $2"
}

# need_installed WHAT PACKAGE...: WHAT is a command, or a file.
need_installed() {
    [[ $1 == /* && -e $1 ]] || command -v "$1" >/dev/null ||
        refuse "$1 is missing. On Debian or Ubuntu:" "  sudo apt install ${*:2}"
}

# need_display EMULATOR FILE
need_display() {
    [[ $OSTYPE != linux* || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} ]] ||
        refuse "There is no display for $1 to open a window on. The game is $2"
}
