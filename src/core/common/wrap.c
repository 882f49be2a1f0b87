#include "wrap.h"

#include <string.h>

enum { PIECE = 40 };

/* The end of the first line of a text. */
static const char *end_of_line(const char *text, int columns) {
    const char *gap = NULL; /* the end of the last word that fitted */
    const char *at = text;
    for (; *at && *at != '\n'; at++) {
        if (*at == ' ' && at > text && at[-1] != ' ') {
            gap = at;
        }
        if (BP_STARTS_CHARACTER(*at) && --columns < 0) {
            return gap ? gap : at;
        }
    }
    return at;
}

/* The spaces at a break belong to neither line. */
static const char *next_line(const char *end) {
    while (*end == ' ') {
        end++;
    }
    return *end == '\n' ? end + 1 : end;
}

/* In a box that is too narrow for any, each line still has a character. */
static int columns_in(const bp_font *font, int width) {
    return bp_max(width / bp_max(bp_text_size(font, " ").x, 1), 1);
}

void bp_wrap_text(const bp_font *font, int width, const char *text, char *lines, size_t size) {
    int columns = columns_in(font, width);
    size_t length = 0;
    while (*text && length + 1 < size) {
        const char *end = end_of_line(text, columns);
        while (text < end && length + 1 < size) {
            lines[length++] = *text++;
        }
        text = next_line(end);
        if (length + 1 < size && (*text || (text > end && text[-1] == '\n'))) {
            lines[length++] = '\n';
        }
    }
    if (size > 0) {
        lines[length] = '\0';
    }
}

/* A line goes to bp_draw_text in few pieces, as an 8-bit machine has room for few calls. */
const char *bp_draw_lines(bp_display *display, const bp_font *font, const bp_rect *box, int colour,
                          const char *text) {
    int columns = columns_in(font, box->width);
    int height = bp_text_size(font, " ").y;
    int top = 0;
    char piece[PIECE + 1];
    (void)display;
    for (; *text && top + height <= box->height; top += height) {
        const char *end = end_of_line(text, columns);
        int x = box->x;
        while (text < end) {
            size_t length = end - text > PIECE ? PIECE : (size_t)(end - text);
            memcpy(piece, text, length);
            piece[length] = '\0';
            bp_draw_text(display, font, x, box->y + top, colour, piece);
            text += length;
            x += text < end ? bp_text_size(font, piece).x : 0;
        }
        text = next_line(end);
    }
    return text;
}
