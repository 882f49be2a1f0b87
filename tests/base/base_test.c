#include "support/test.h"

#include <bitplane/reader.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(words_are_the_same_however_they_were_typed) {
    bp_job job = {.file = "road.txt"};
    bp_reader reader = {.job = &job,
                        .rest = text_bytes("\xEF\xBB\xBF# note\r\n\r\n\tZone\xC2\xA0 +30 c#4 # x\r"
                                           "Name  The  Bridge \n")};
    int number = 0;
    assert_true(bp_next_line(&reader));
    assert_string_equal(bp_next_word(&reader), "zone");
    assert_true(bp_next_number(&reader, "the zone", 0, 30, &number));
    assert_int_equal(number, 30);
    assert_string_equal(bp_next_word(&reader), "c#4");
    assert_true(bp_end_of_line(&reader));
    assert_true(bp_next_line(&reader));
    assert_int_equal(job.line, 4);
    bp_next_word(&reader);
    assert_string_equal(bp_rest_of_line(&reader), "The  Bridge");
    assert_false(bp_next_line(&reader));
    assert_string_equal(job.error, "");
}

TEST(the_first_error_names_file_line_and_cause_on_one_line) {
    bp_job job = {.file = "a\nb.txt"};
    bp_reader reader = {.job = &job, .rest = text_bytes("\n3\x1b\n")};
    int number = 0;
    assert_true(bp_next_line(&reader));
    assert_false(bp_next_number(&reader, "the speed", 1, 2, &number));
    bp_fail(&job, "a later error");
    assert_string_equal(job.error,
                        "a?b.txt:2: the speed must be a whole number from 1 to 2, not '3?'");
}

TEST(a_header_gives_its_version_or_says_what_is_wrong) {
    static const struct {
        const char *text;
        int version;
        const char *error;
    } CASES[] = {
        {"# note\nMAZE 1\nrest", 1, ""},
        {"maze 2", 2, ""},
        {"", 0, "a maze must start with the line 'maze 2'"},
        {"\nroad 1", 0, "line 2: a maze must start with the line 'maze 2'"},
        {"maze 0", 0, "line 1: the version must be a whole number from 1 to 32767, not '0'"},
        {"maze 3", 0, "line 1: version 3 needs a newer release; this one reads up to version 2"},
        {"maze 1 x", 0, "line 1: 'x' is one word too many"},
    };
    for (int i = 0; i < BP_COUNT(CASES); i++) {
        bp_job job = {0};
        bp_reader reader = {.job = &job, .rest = text_bytes(CASES[i].text)};
        assert_int_equal(bp_read_header(&reader, "a maze", "maze", 2), CASES[i].version);
        assert_string_equal(job.error, CASES[i].error);
    }
}

TEST(a_size_that_overflows_is_refused) {
    bp_job job = {0};
    assert_null(bp_alloc(&job, SIZE_MAX / 2, 4));
    assert_string_equal(job.error, "out of memory");
}

TEST(a_pipe_is_read_whole) {
    bp_job job = {0};
    bp_bytes contents;
    FILE *pipe = popen("seq 100000", "r");
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(pipe));
    assert_true(bp_read_file(&job, path, &contents));
    pclose(pipe);
    assert_int_equal(contents.size, 588895);
    assert_string_equal((const char *)contents.data + contents.size - 13, "99999\n100000\n");
    bp_job_free(&job);
}

TEST(a_file_past_the_limit_is_refused_unread) {
    char path[] = "/tmp/bitplane-large-XXXXXX";
    int descriptor = mkstemp(path);
    assert_int_equal(ftruncate(descriptor, (256 << 20) + 1), 0);
    close(descriptor);
    bp_job job = {0};
    assert_false(bp_read_file(&job, path, &(bp_bytes){0}));
    unlink(path);
    assert_contains(job.error, "limit of 256 MiB");
    assert_null(job.blocks);
}

TEST(replacing_a_file_keeps_its_links_and_permissions) {
    char path[] = "/tmp/bitplane-target-XXXXXX";
    char link[sizeof path + 8];
    close(mkstemp(path));
    snprintf(link, sizeof link, "%s.link", path);
    assert_int_equal(symlink(path, link), 0);
    assert_true(bp_write_file(&(bp_job){0}, link, text_bytes("new")));
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_size, 3);
    assert_int_equal(status.st_mode & 0777, 0600);
    unlink(link);
    unlink(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_the_same_however_they_were_typed),
        cmocka_unit_test(the_first_error_names_file_line_and_cause_on_one_line),
        cmocka_unit_test(a_header_gives_its_version_or_says_what_is_wrong),
        cmocka_unit_test(a_size_that_overflows_is_refused),
        cmocka_unit_test(a_pipe_is_read_whole),
        cmocka_unit_test(a_file_past_the_limit_is_refused_unread),
        cmocka_unit_test(replacing_a_file_keeps_its_links_and_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
