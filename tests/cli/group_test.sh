#!/usr/bin/env bash
# bitplane group
# shellcheck source=support/test.sh
source "$ROOT/tests/support/test.sh"
# shellcheck source=cli/group_file.sh
source "$ROOT/tests/cli/group_file.sh"

comes_back() {
    rm -rf out
    bitplane group extract "$1" -o out
    bitplane group pack out -o again.stn
    cmp "$1" again.stn
}

test_list_gives_names_and_sizes_in_order() {
    group_file 2 TWELVECH.ARS hello A.MNI hi >a.stn
    equal "$(bitplane group list a.stn | xargs)" "TWELVECH.ARS 5 A.MNI 2"
}

test_extract_and_pack_give_the_same_file_with_either_ending() {
    for ending in 5 ''; do
        group_file "$ending" Z.MNI last EMPTY '' 12 digits Z.MNI again z.mni small >a.stn
        comes_back a.stn
        equal "$(cat out/Z.MNI out/EMPTY out/12 out/Z.MNI+2)" lastdigitsagain
    done
}

test_a_full_header_has_no_room_for_the_count() {
    local entries=()
    for number in {1..200}; do
        entries+=("N$number" "$number")
    done
    group_file '' "${entries[@]}" >a.stn
    comes_back a.stn
    refuses 1 "room for 200 entries" bitplane group pack out out/N1 -o more.stn
}

test_no_name_leads_out_of_the_folder() {
    mkdir inner
    cd inner
    group_file 6 ../UP a /ROOT b .. c 'A\B #%41+2' d $'\e[2J\n' e . f >../a.stn
    comes_back ../a.stn
    equal "$(find .. -type f -not -path '../inner/out/*' | sort | xargs)" "../a.stn ../inner/again.stn"
    equal "$(find out -type f | wc -l)" 7
    equal "$(bitplane group list ../a.stn | tr -d '[:print:]' | wc -c)" 6
}

test_a_link_in_the_folder_is_not_followed() {
    group_file 2 FIRST new LINK new >a.stn
    mkdir out
    echo old >elsewhere
    ln -s ../elsewhere out/LINK
    refuses 1 "out/LINK is in the way" bitplane group extract a.stn -o out
    equal "$(cat elsewhere) $(ls out)" "old LINK"
}

test_pack_takes_files_as_given_and_a_plain_folder_by_name() {
    mkdir art
    printf 1 >art/b.mni
    printf 22 >art/a.mni
    printf 333 >art/.hidden
    bitplane group pack art/b.mni art/a.mni -o given.stn
    cmp given.stn <(group_file 2 B.MNI 1 A.MNI 22)
    bitplane group pack art -o sorted.stn
    cmp sorted.stn <(group_file 2 A.MNI 22 B.MNI 1)
}

test_an_edited_folder_is_packed_as_it_now_is() {
    group_file 2 B one A two >a.stn
    bitplane group extract a.stn -o out
    printf longer >out/B
    printf new >out/c.mni
    printf '\r\n  FILE c.mni \r\n' >>out/bitplane-group.txt
    bitplane group pack out -o a.stn
    cmp a.stn <(group_file 3 B longer A two C.MNI new)
}

test_stray_bytes_get_a_warning() {
    group_file 1 A one >a.stn
    equal "$(bitplane group extract a.stn -o out 2>&1)" ""
    printf stray >>a.stn
    contains "$(bitplane group extract a.stn -o out 2>&1)" "not the same file"
}

test_a_damaged_archive_is_refused_by_entry() {
    group_file 2 A.MNI one B.MNI two >a.stn
    head -c 4005 a.stn >cut.stn
    refuses 1 "cut.stn: entry B.MNI is cut short" bitplane group extract cut.stn -o out
    head -c 100 a.stn >cut.stn
    refuses 1 "entry A.MNI starts at byte 4000, outside" bitplane group list cut.stn
    u32 4294967295 | dd of=a.stn bs=1 seek=32 conv=notrunc status=none
    refuses 1 "entry B.MNI starts at byte 4294967295" bitplane group extract a.stn -o out
    : >empty.stn
    refuses 1 "0 bytes" bitplane group list empty.stn
    [[ ! -e out ]] || fail "a folder was made"
}

test_a_failed_pack_leaves_the_old_file() {
    group_file 1 A one >a.stn
    bitplane group extract a.stn -o out
    rm out/A
    touch thirteen.char
    refuses 1 "out/A: cannot open" bitplane group pack out -o a.stn
    refuses 1 "thirteen.char: its name is longer" bitplane group pack thirteen.char -o a.stn
    echo "bitplane-group 2" >out/bitplane-group.txt
    refuses 1 "bitplane-group.txt:1:" bitplane group pack out -o a.stn
    cmp a.stn <(group_file 1 A one)
}

test_wrong_usage_exits_with_2() {
    refuses 2 "list|extract|pack" bitplane group unpack a.stn
    refuses 2 "-o" bitplane group extract a.stn
    refuses 2 "one file" bitplane group list a.stn b.stn
}

run_tests
