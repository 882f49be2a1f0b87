/* Sound text is judged by what the sequencer makes of it. */
#include "support/test.h"

#include "core/sound/sequencer.h"

#include <bitplane/formats/sound.h>
#include <stdio.h>

#define HEAD "bitplane-sound 1\n"

/* A voice's frames in words: semitones above c0, then "/volume" unless that is 10, then the first
   letter of a wave that is not square; "-" for silence. */
static void assert_plays(const char *text, int voice, const char *expected) {
    enum { MAX_FRAMES = 12 };
    static const char *const WAVES[BP_WAVES] = {"", "b", "r", "n"};
    bp_job job = {0};
    bp_sound sound;
    bp_read_sound(&job, text_bytes(text), &sound);
    assert_string_equal(job.error, "");
    bp_sequencer sequencer = bp_sequencer_start(&sound);
    char played[200] = "";
    FILE *out = fmemopen(played, sizeof played, "w");
    for (int frame = 0; frame < MAX_FRAMES && bp_sequencer_playing(&sequencer); frame++) {
        bp_tone tones[BP_VOICES];
        bp_sequencer_next(&sequencer, BP_FRAME_GRAINS, tones);
        bp_tone tone = tones[voice - 1];
        if (tone.volume == 0) {
            fputs(" -", out);
        } else if (tone.volume == 10) {
            fprintf(out, " %g%s", (double)tone.pitch / BP_SEMITONE, WAVES[tone.wave]);
        } else {
            fprintf(out, " %g/%d%s", (double)tone.pitch / BP_SEMITONE, tone.volume,
                    WAVES[tone.wave]);
        }
    }
    fclose(out);
    bp_job_free(&job);
    assert_string_equal(played + 1, expected);
}

static void assert_refused(const char *text, const char *message) {
    bp_job job = {.file = "a.txt"};
    bp_sound sound;
    bool read = bp_read_sound(&job, text_bytes(text), &sound);
    bp_job_free(&job);
    assert_false(read);
    assert_contains(job.error, message);
}

/* `before`, then `piece` for each number from 1 to `count`, which it may print, as may it the
   next. The text lasts until the next call. */
static const char *repeated(const char *before, const char *piece, int count) {
    static char text[1 << 20];
    size_t size = (size_t)snprintf(text, sizeof text, HEAD "%s", before);
    for (int i = 1; i <= count; i++) {
        size += (size_t)snprintf(text + size, sizeof text - size, piece, i, i + 1);
    }
    return text;
}

TEST(notes_count_semitones_from_c0) {
    assert_plays(HEAD "voice 1 c0 a4 f#3 bb2 b2 cb1 e#1 b8", 1, "0 57 42 34 35 11 17 107");
}

TEST(lengths_are_in_steps) {
    assert_plays(HEAD "step 2\nvoice 1 c4:2 - d4 -:2", 1, "48 48 48 48 - - 50 50 - - - -");
}

TEST(a_slide_arrives_in_its_last_frame) {
    assert_plays(HEAD "voice 1 c4>d4:5 g4>c4:2", 1, "48 48.5 49 49.5 50 55 48");
}

TEST(the_last_volume_holds_and_the_arpeggio_repeats_from_each_note) {
    assert_plays(HEAD "instrument i buzz arpeggio 0 -12 +7 volume 15 3\nvoice 1 c4 i c4:5 c4", 1,
                 "48 48/15b 36/3b 55/3b 48/3b 36/3b 48/15b");
}

TEST(an_instrument_lasts_beyond_its_phrase_but_not_into_the_next_voice) {
    const char *text = HEAD "instrument i noise\nphrase p i c4\nvoice 1 p d4\nvoice 2 e4";
    assert_plays(text, 1, "48n 50n");
    assert_plays(text, 2, "52 -");
}

TEST(phrases_nest_transpose_and_repeat) {
    assert_plays(HEAD "phrase a c4 -\nphrase b a+2 e4\nvoice 1 b-12*2 a*2 c1*2", 1,
                 "38 - 40 38 - 40 48 - 48 - 12 12");
}

TEST(lines_add_up_in_any_order) {
    assert_plays(HEAD
                 "voice 3 i p\nphrase p c4\nvoice 3 e4\nphrase p d4\ninstrument i rasp\nstep 2",
                 3, "48r 48r 50r 50r 52r 52r");
}

TEST(each_voice_loops_by_itself) {
    const char *text = HEAD "loop\nvoice 1 c4:4 d4\nvoice 2 c1 -";
    assert_plays(text, 1, "48 48 48 48 50 48 48 48 48 50 48 48");
    assert_plays(text, 2, "12 - 12 - 12 - 12 - 12 - 12 -");
}

TEST(case_line_endings_and_comments_make_no_difference) {
    assert_plays("\xEF\xBB\xBF# A tune\r\nBitplane-Sound 1\r\n\r\n\tPHRASE Hook F#3  Bb2 # c4 \r\n"
                 "Voice 1 hOOK\r\n",
                 1, "42 34");
}

TEST(each_mistake_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"", "a.txt: a sound must start with the line 'bitplane-sound 1'"},
        {"\nvoice 1 c4", ":2: a sound must start with"},
        {"bitplane-sound", ":1: the version is missing"},
        {"bitplane-sound 2", ":1: version 2 needs a newer"},
        {"bitplane-sound 1 c4", ":1: 'c4' is one word too many"},
        {HEAD "phrase p c4\n", "a.txt: no voice has a note"},
        {HEAD "tempo 3", ":2: a line's first word must be one of step, loop,"},
        {HEAD "step 0", ":2: the step must be a whole number from 1 to 255"},
        {HEAD "step 2\nstep 3", ":3: the step is given twice"},
        {HEAD "priority 256", ":2: the priority must be a whole number from 0 to 255"},
        {HEAD "loop 2", ":2: '2' is one word too many"},
        {HEAD "voice 5 c4", ":2: the voice must be a whole number from 1 to 4"},
        {HEAD "phrase", ":2: the name is missing"},
        {HEAD "phrase a1 c4", ":2: 'a1' looks like a note"},
        {HEAD "phrase bass-line c4", ":2: 'bass-line' is not a valid name"},
        {HEAD "phrase p c4\ninstrument p buzz", ":3: 'p' is already a phrase"},
        {HEAD "instrument i buzz\nphrase i c4", ":3: 'i' is already an instrument"},
        {HEAD "instrument i sine", ":2: the wave must be one of square, buzz, rasp, noise"},
        {HEAD "instrument i buzz 4", ":2: expected 'volume' or 'arpeggio', not '4'"},
        {HEAD "instrument i buzz volume", ":2: volume is missing"},
        {HEAD "instrument i buzz volume 3 16", ":2: volume must be a whole number from 0 to 15"},
        {HEAD "instrument i buzz volume 3 volume 2", ":2: 'volume' is given twice"},
        {HEAD "instrument i buzz arpeggio 97", ":2: arpeggio must be a whole number from -96"},
        {HEAD "voice 1 c9", ":2: 'c9' is not a note from c0 to b8"},
        {HEAD "voice 1 cb0", ":2: 'cb0' is not a note"},
        {HEAD "voice 1 c44", ":2: 'c44' is not a note"},
        {HEAD "voice 1 c4>", ":2: '' is not a note"},
        {HEAD "voice 1 c4:0", ":2: the length must be a whole number from 1 to 9999"},
        {HEAD "voice 1 c4*", ":2: the repeat count must be"},
        {HEAD "voice 1 p+x", ":2: the transposition must be"},
        {HEAD "phrase p c4\nvoice 1 p:2", ":3: 'p' is not a note"},
        {HEAD "voice 1 c4\nphrase p h4\nloop", ":3: 'h4' is not a note, a phrase or an instrument"},
        {HEAD "instrument i buzz\nvoice 1 i*2 c4", ":3: the instrument 'i' cannot be transposed"},
        {HEAD "phrase p c4>c8\nvoice 1 p+12", ":2: transposed by +12, a note here is above b8"},
        {HEAD "phrase p c0\nvoice 1 p-1", ":2: transposed by -1, a note here is below c0"},
        {HEAD "phrase p q\nphrase q p\nvoice 1 p", ":3: the phrase 'p' contains itself"},
    };
    for (int i = 0; i < BP_COUNT(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1]);
    }
}

TEST(limits_are_where_the_manual_says) {
    assert_plays(repeated("voice 1 p1\nphrase p16 c4\n", "phrase p%d p%d\n", 15), 1, "48");
    assert_refused(repeated("voice 1 p1\nphrase p17 c4\n", "phrase p%d p%d\n", 16),
                   ":19: phrases are nested more than 16 deep");
    assert_plays(repeated("voice 1 i100 c4\n", "instrument i%d buzz\n", 100), 1, "48b");
    assert_refused(repeated("", "instrument i%d buzz\n", 101), ":102: there are more than 100 ins");
    assert_plays(repeated("voice 1 p500\n", "phrase p%d c4\n", 500), 1, "48");
    assert_refused(repeated("", "phrase p%d c4\n", 501), ":502: there are more than 500 names");
    assert_plays(repeated("voice 1 i c4\ninstrument i buzz volume", " 9", 255), 1, "48/9b");
    assert_refused(repeated("instrument i buzz volume", " 9", 256), ":2: 'volume' has more than");
    assert_plays(repeated("", "voice 1 c0\n", 65535), 1, "0 0 0 0 0 0 0 0 0 0 0 0");
    assert_refused(repeated("", "voice 1 c0\n", 65536), ":65537: there are more than 65535 words");
    assert_refused(repeated("voice 1 ", "x", 41), ":2: 'xxxxxxxx");
}

TEST(repeats_that_multiply_are_refused_even_without_notes) {
    assert_refused(repeated("voice 1 p1\nphrase p9\n", "phrase p%d p%d*9999\n", 8),
                   "phrases and repeats come to more than 65535 words");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_count_semitones_from_c0),
        cmocka_unit_test(lengths_are_in_steps),
        cmocka_unit_test(a_slide_arrives_in_its_last_frame),
        cmocka_unit_test(the_last_volume_holds_and_the_arpeggio_repeats_from_each_note),
        cmocka_unit_test(an_instrument_lasts_beyond_its_phrase_but_not_into_the_next_voice),
        cmocka_unit_test(phrases_nest_transpose_and_repeat),
        cmocka_unit_test(lines_add_up_in_any_order),
        cmocka_unit_test(each_voice_loops_by_itself),
        cmocka_unit_test(case_line_endings_and_comments_make_no_difference),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(limits_are_where_the_manual_says),
        cmocka_unit_test(repeats_that_multiply_are_refused_even_without_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
