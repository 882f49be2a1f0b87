#!/usr/bin/env bash
# The manual stays tied to the tree.
source "$ROOT/tests/support/test.sh"

test_the_readme_shows_the_example_that_is_built() {
    equal "$(sed -n '/^...c$/,/^...$/p' "$ROOT/README.md" | sed '1d; $d')" \
        "$(<"$ROOT/examples/hello/hello.c")"
}

# anchors PAGE: the name by which a link reaches each heading.
anchors() {
    sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

test_every_link_leads_to_a_file_and_its_heading() {
    local page link file heading links=0
    for page in "$ROOT"/{README.md,docs/*.md,examples/README.md}; do
        while IFS='#' read -r link heading; do
            file=${page%/*}/${link:-${page##*/}}
            [[ -e $file ]] || fail "$page links to $link"
            [[ -z $heading ]] || grep -qxF "$heading" <<<"$(anchors "$file")" ||
                fail "$page links to $link#$heading"
            links=$((links + 1))
        done < <(grep -oP '\]\(\K(?!http)[^)]+' "$page")
    done
    ((links > 20)) || fail "only $links links were found"
}

test_the_readme_lists_every_page() {
    local page
    for page in "$ROOT"/docs/*.md; do
        contains "$(sed -n '/^## Manual/,$p' "$ROOT/README.md")" "(docs/${page##*/})"
    done
}

test_the_manual_names_the_keywords_that_each_port_has() {
    local port row
    for port in atari:Atari zx:Spectrum; do
        row=$(grep "^| the ${port#*:} | " "$ROOT/docs/install.md" | cut -d '|' -f 3 | tr -d '`,')
        equal "$row" "$(sed -n 's/^set(port_keywords\(.*\))$/\1 /p' \
            "$ROOT/cmake/ports/${port%:*}/CMakeLists.txt")"
    done
}

run_tests
