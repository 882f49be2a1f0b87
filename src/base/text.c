#include "base/text.h"

#include "base/path.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_ROOM = 256 };

static bool make_room(bp_text *text, size_t wanted) {
    if (text->room - text->size < wanted) {
        size_t room = 2 * text->room + wanted;
        char *data = realloc(text->data, room);
        text->failed |= !data;
        text->data = data ? data : text->data;
        text->room = data ? room : text->room;
    }
    return !text->failed;
}

void bp_append(bp_text *text, const char *format, ...) {
    for (size_t wanted = LEAST_ROOM; make_room(text, wanted);) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(text->data + text->size, text->room - text->size, format, arguments);
        va_end(arguments);
        text->failed = length < 0;
        wanted = (size_t)length + 1;
        if (text->failed || wanted <= text->room - text->size) {
            text->size += text->failed ? 0 : (size_t)length;
            return;
        }
    }
}

void bp_append_bytes(bp_text *text, const void *bytes, size_t size) {
    if (make_room(text, size + 1)) {
        memcpy(text->data + text->size, bytes, size);
        text->size += size;
        text->data[text->size] = '\0';
    }
}

void bp_append_quoted(bp_text *text, const char *word) {
    const char *harmless = BP_IS_LIKE_DOS ? "+-./_:\\" : "+-./_";
    const char *quote = BP_IS_LIKE_DOS ? "\"" : "'";
    bool plain = word[0] != '\0';
    for (const char *at = word; *at; at++) {
        plain &= isalnum((unsigned char)*at) || strchr(harmless, *at);
    }
    bp_append(text, "%s", plain ? "" : quote);
    for (const char *at = word; *at; at++) {
        bp_append(text, !BP_IS_LIKE_DOS && *at == '\'' ? "'\\''" : "%c", *at);
    }
    bp_append(text, "%s", plain ? "" : quote);
}

void bp_text_free(bp_text *text) {
    free(text->data);
    *text = (bp_text){0};
}

char *bp_format(bp_job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t size = length < 0 ? SIZE_MAX : (size_t)length + 1;
    char *text = bp_alloc(job, size, 1);
    if (text) {
        va_start(arguments, format);
        vsnprintf(text, size, format, arguments);
        va_end(arguments);
    }
    return text;
}
