#!/usr/bin/env bash
# The manual stays tied to the tree.
source "$ROOT/tests/support/test.sh"

test_the_readme_shows_the_example_that_is_built() {
    equal "$(sed -n '/^...c$/,/^...$/p' "$ROOT/README.md" | sed '1d; $d')" \
        "$(<"$ROOT/examples/hello/hello.c")"
}

test_every_link_leads_to_a_file() {
    local page link links=0
    for page in "$ROOT"/{README.md,docs/*.md,examples/README.md}; do
        while read -r link; do
            [[ -e ${page%/*}/$link ]] || fail "$page links to $link"
            links=$((links + 1))
        done < <(grep -oP '\]\(\K(?!http)[^)#]+' "$page")
    done
    ((links > 20)) || fail "only $links links were found"
}

run_tests
