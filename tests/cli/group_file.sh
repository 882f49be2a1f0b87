# shellcheck shell=bash
# Makes group files without the tool's help.

u32() {
    local escapes
    printf -v escapes '\\x%02x' $(($1 & 255)) $(($1 >> 8 & 255)) $(($1 >> 16 & 255)) $(($1 >> 24))
    printf '%b' "$escapes"
}

zeros() {
    local count
    for ((count = $1; count > 0; count--)); do
        printf '\0'
    done
}

# group_file ENDING [NAME TEXT]...
group_file() {
    local ending=$1 offset=4000 room=4000 data=''
    shift
    for (( ; $# > 0; room -= 20)); do
        printf '%s' "$1"
        zeros $((12 - ${#1}))
        u32 "$offset"
        u32 "${#2}"
        offset=$((offset + ${#2}))
        data+=$2
        shift 2
    done
    printf '%s' "$ending"
    zeros $((room - ${#ending}))
    printf '%s' "$data"
}
