# Turns the public headers into docs/api.md, and fails at a declaration that has no comment.
# A comment with a blank line after it is a paragraph; any other belongs to what follows it.

function markdown(text,    parts, count, i, result) {
    count = split(text, parts, "`")
    for (i = 1; i <= count; i++) {
        if (i % 2) {
            gsub(/[<*]/, "\\\\&", parts[i])
        }
        result = result (i > 1 ? "`" : "") parts[i]
    }
    return result
}

function complain(message) {
    print FILENAME ":" FNR ": " message >"/dev/stderr"
    failed = 1
}

# What a declaration declares. An enum without a name goes by its first and last constants.
function name_of(text,    words, count) {
    gsub(/\/\*([^*]|\*[^\/])*\*\//, "", text)
    if (match(text, /#define [A-Za-z_0-9]+/)) {
        return "`" substr(text, RSTART + 8, RLENGTH - 8) "`"
    }
    if (text ~ /^enum \{/) {
        gsub(/^enum|=[^,}]*/, "", text)
        gsub(/[^A-Za-z_0-9]+/, " ", text)
        count = split(text, words, " ")
        return "`" words[1] "`" (count == 1 ? "" : (count == 2 ? ", `" : " … `") words[count] "`")
    }
    sub(text ~ /^typedef/ ? ";[ \n]*$" : "[[(;].*", "", text)
    match(text, /[A-Za-z_0-9]+$/)
    return "`" substr(text, RSTART) "`"
}

function end_declaration(    name) {
    name = name_of(code)
    if (comment == "") {
        complain(name " has no comment")
    }
    if (code ~ /^static inline/) {
        sub(/ \{\n.*/, ";\n", code)
    }
    sub(/ *\\\n.*/, " ...\n", code)
    gsub(/[ \n]*__attribute__\(\([^;]*\)\)/, "", code)
    body = body "\n### " name "\n\n```c\n" code "```\n\n" markdown(comment)
    code = comment = ""
}

FNR == 1 {
    if (code != "") {
        complain("the header before this one ends inside a declaration")
    }
    repeated = seen[FILENAME]++
    header = FILENAME
    sub(/.*include\//, "", header)
    anchor = header
    gsub(/[\/.]/, "", anchor)
    introduced = 0
    if (!repeated) {
        body = body "\n## " header "\n"
        if ($0 !~ /^\/\*/) {
            complain("the header does not start with a comment")
        }
    }
}

repeated { next }

code == "" && (in_comment || /^\/\*/) {
    in_comment = $0 !~ /\*\/$/
    sub(/^(\/\*)? */, "")
    sub(/ *\*\/$/, "")
    comment = comment $0 "\n"
    next
}

code == "" && /^(#ifndef BITPLANE_.*_H|#define BITPLANE_.*_H|#include .*|#if .*BP8_SUBSET|#else|#endif)?$/ {
    if (comment != "") {
        body = body "\n" markdown(comment)
        if (!introduced++) {
            gsub(/\n/, " ", comment)
            sub(/\. .*/, ".", comment)
            gsub(/\|/, "\\|", comment)
            contents = contents "| [" header "](#" anchor ") | " markdown(comment) " |\n"
        }
    }
    comment = ""
    next
}

{
    code = code $0 "\n"
    depth += gsub(/\{/, "{") - gsub(/\}/, "}") + ($0 ~ /^#if/) - ($0 ~ /^#endif/)
    if (depth == 0 && ($0 ~ /[;}]( *\/\*.*)?$/ || $0 ~ /^#/) && $0 !~ /\\$/) {
        end_declaration()
    }
}

END {
    print "# API reference\n"
    print "`make docs` writes this page from the headers. A game includes `<bitplane/bitplane.h>`, which"
    print "its `\"assets.h\"` does for it. The CMake functions are in [install.md](install.md).\n"
    printf "| Header | Holds |\n|---|---|\n%s%s", contents, body
    exit failed
}
