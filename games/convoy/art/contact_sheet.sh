#!/usr/bin/env bash
# Usage: contact_sheet.sh CONVOY OUT.png
# Photographs the title and the start of each zone, and lays them out with ImageMagick.
set -euo pipefail

convoy=$1
sheet=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

pictures=("$scratch/title.png")
"$convoy" --headless --ticks 150 --screenshot "$scratch/title.png"
for zone in {30..0}; do
    pictures+=("$scratch/$zone.png")
    "$convoy" --headless --level "$zone" --ticks 1 --screenshot "$scratch/$zone.png"
done
montage "${pictures[@]}" -tile 4x -geometry +4+4 -background black -strip "PNG8:$sheet"
