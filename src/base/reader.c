/* Lines and words of typed text. */
#include <bitplane/reader.h>

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char NO_BREAK_SPACE[] = "\xC2\xA0"; /* as in text pasted from a web page */

static void skip(bp_bytes *text, size_t size) {
    *text = (bp_bytes){text->data + size, text->size - size};
}

static bool take(bp_bytes *text, const char *prefix) {
    size_t length = strlen(prefix);
    if (text->size < length || memcmp(text->data, prefix, length) != 0) {
        return false;
    }
    skip(text, length);
    return true;
}

/* Copies the next line into the reader, without its ending, which is LF, CR or both. */
static bool copy_line(bp_reader *reader) {
    bp_bytes *rest = &reader->rest;
    size_t length = 0;
    take(rest, BYTE_ORDER_MARK);
    while (rest->size > 0 && rest->data[0] != '\r' && rest->data[0] != '\n') {
        char letter = (char)rest->data[0];
        if (letter == '\0') {
            return bp_fail(reader->job, "this is not plain text; save it as UTF-8, not UTF-16");
        }
        if (length == BP_MAX_LINE) {
            return bp_fail(reader->job, "the line is longer than %d bytes", BP_MAX_LINE);
        }
        if (letter == NO_BREAK_SPACE[0] && take(rest, NO_BREAK_SPACE)) {
            letter = ' ';
        } else {
            skip(rest, 1);
        }
        reader->text[length++] = letter;
    }
    take(rest, "\r");
    take(rest, "\n");
    reader->text[length] = '\0';
    return true;
}

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

/* Cuts off any comment, and the blanks at the end. */
static void trim(char *text) {
    size_t end = 0;
    for (size_t at = 0; text[at]; at++) {
        if (text[at] == '#' && (at == 0 || is_blank(text[at - 1]))) {
            break;
        }
        if (!is_blank(text[at])) {
            end = at + 1;
        }
    }
    text[end] = '\0';
}

bool bp_next_line(bp_reader *reader) {
    reader->at = 0;
    while (reader->rest.size > 0) {
        reader->job->line = ++reader->line;
        if (!copy_line(reader)) {
            reader->rest.size = 0;
            reader->text[0] = '\0';
            return false;
        }
        trim(reader->text);
        if (reader->text[0]) {
            return true;
        }
    }
    reader->text[0] = '\0';
    reader->job->line = 0;
    return false;
}

char *bp_next_word(bp_reader *reader) {
    reader->at += strspn(reader->text + reader->at, BLANKS);
    char *word = reader->text + reader->at;
    size_t length = strcspn(word, BLANKS);
    if (length == 0) {
        return NULL;
    }
    reader->at += length + (word[length] != '\0');
    word[length] = '\0';
    for (char *at = word; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return word;
}

char *bp_rest_of_line(bp_reader *reader) {
    reader->at += strspn(reader->text + reader->at, BLANKS);
    char *rest = reader->text + reader->at;
    reader->at += strlen(rest);
    return rest;
}

bool bp_parse_number(bp_job *job, const char *text, const char *what, int low, int high,
                     int *number) {
    if (!text) {
        return bp_fail(job, "%s is missing: a number from %d to %d", what, low, high);
    }
    char *end = NULL;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || errno || value < low || value > high) {
        return bp_fail(job, "%s must be a whole number from %d to %d, not '%.40s'", what, low, high,
                       text);
    }
    *number = (int)value;
    return true;
}

bool bp_next_number(bp_reader *reader, const char *what, int low, int high, int *number) {
    return bp_parse_number(reader->job, bp_next_word(reader), what, low, high, number);
}

bool bp_next_choice(bp_reader *reader, const char *what, const char *const *names, int count,
                    int *index) {
    const char *word = bp_next_word(reader);
    for (int i = 0; word && i < count; i++) {
        if (strcmp(word, names[i]) == 0) {
            *index = i;
            return true;
        }
    }
    char list[300] = "";
    for (int i = 0; i < count; i++) {
        size_t length = strlen(list);
        snprintf(list + length, sizeof list - length, "%s%s", i ? ", " : "", names[i]);
    }
    return word ? bp_fail(reader->job, "%s must be one of %s; not '%.40s'", what, list, word)
                : bp_fail(reader->job, "%s is missing: one of %s", what, list);
}

bool bp_end_of_line(bp_reader *reader) {
    const char *word = bp_next_word(reader);
    return !word || bp_fail(reader->job, "'%.40s' is one word too many", word);
}

int bp_read_header(bp_reader *reader, const char *what, const char *name, int newest) {
    const char *word = bp_next_line(reader) ? bp_next_word(reader) : NULL;
    int version = 0;
    if (!word || strcmp(word, name) != 0) {
        bp_fail(reader->job, "%s must start with the line '%s %d'", what, name, newest);
        return 0;
    }
    if (!bp_next_number(reader, "the version", 1, INT16_MAX, &version)) {
        return 0;
    }
    if (version > newest) {
        bp_fail(reader->job, "version %d needs a newer release; this one reads up to version %d",
                version, newest);
        return 0;
    }
    return bp_end_of_line(reader) ? version : 0;
}
