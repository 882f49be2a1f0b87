#include "formats/sound/word.h"

#include "core/sound/score.h"

#include <bitplane/reader.h>
#include <ctype.h>
#include <string.h>

enum { MAX_REPEATS = 9999 };

/* A letter from a to g, perhaps a sharp or a flat, and digits. */
static bool looks_like_note(const char *text) {
    if (text[0] < 'a' || text[0] > 'g') {
        return false;
    }
    const char *octave = text + 1 + (text[1] == '#' || text[1] == 'b');
    return *octave && strspn(octave, "0123456789") == strlen(octave);
}

static bool parse_note(bp_job *job, const char *text, int *pitch) {
    static const char KEYBOARD[] = "c.d.ef.g.a.b";
    if (looks_like_note(text)) {
        int accidental = (text[1] == '#') - (text[1] == 'b');
        const char *octave = text + 1 + (accidental != 0);
        int key = (int)(strchr(KEYBOARD, text[0]) - KEYBOARD);
        *pitch = (*octave - '0') * BP_OCTAVE + key + accidental;
        if (!octave[1] && *pitch >= 0 && *pitch <= BP_HIGHEST_NOTE) {
            return true;
        }
    }
    return bp_fail(job, "'%.40s' is not a note from c0 to b8", text);
}

static bool is_name(const char *text) {
    return isalpha((unsigned char)text[0]) &&
           strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_") == strlen(text);
}

bool bp_check_sound_name(bp_job *job, const char *text) {
    if (!text) {
        return bp_fail(job, "the name is missing");
    }
    if (looks_like_note(text)) {
        return bp_fail(job, "'%.40s' looks like a note, so it cannot be a name", text);
    }
    if (!is_name(text) || strlen(text) > BP_MAX_SOUND_NAME) {
        return bp_fail(job,
                       "'%.40s' is not a valid name: use up to %d letters, digits and _, and start "
                       "with a letter",
                       text, BP_MAX_SOUND_NAME);
    }
    return true;
}

/* Reads and cuts off the number that one of `marks` leads, if there is one. A word's first
   character is never a mark, as a rest begins with a minus. */
static bool cut_number(bp_job *job, char *text, const char *marks, const char *what, int low,
                       int high, int *number) {
    char *mark = strpbrk(text + 1, marks);
    if (!mark) {
        return true;
    }
    bool is_sign = *mark == '-';
    bool read = bp_parse_number(job, mark + !is_sign, what, low, high, number);
    *mark = '\0';
    return read;
}

bool bp_parse_sound_word(bp_job *job, char *text, bp_sound_word *word) {
    *word = (bp_sound_word){.pitch = BP_REST, .target = BP_REST, .steps = 1, .repeats = 1};
    bool has_length = strchr(text, ':') != NULL;
    if (!cut_number(job, text, "*", "the repeat count", 1, MAX_REPEATS, &word->repeats) ||
        !cut_number(job, text, ":", "the length", 1, BP_MAX_STEPS, &word->steps) ||
        !cut_number(job, text, "+-", "the transposition", -BP_MAX_TRANSPOSE, BP_MAX_TRANSPOSE,
                    &word->transpose)) {
        return false;
    }
    char *arrow = strchr(text, '>');
    if (arrow) {
        *arrow = '\0';
        return parse_note(job, text, &word->pitch) && parse_note(job, arrow + 1, &word->target);
    }
    if (strcmp(text, "-") == 0) {
        return true;
    }
    if (is_name(text) && !looks_like_note(text) && !has_length) {
        word->name = text;
        return bp_check_sound_name(job, text);
    }
    return parse_note(job, text, &word->pitch) && parse_note(job, text, &word->target);
}
