/* Reads text as people type it, for level files and the like. CRLF, a byte order mark, tabs, blank
   lines and letter case make no difference, and a word that starts with '#' starts a comment. */
#ifndef BITPLANE_READER_H
#define BITPLANE_READER_H

#include <bitplane/job.h>

/* The longest line, in bytes. */
enum { BP_MAX_LINE = 4096 };

/* Start a reader as {.job = job, .rest = text}. While it reads, the job's messages name the
   line. */
typedef struct bp_reader {
    bp_job *job;
    bp_bytes rest; /* the text after this line */
    int line;      /* this line's number, from 1 */
    size_t at;     /* private, as is the next */
    char text[BP_MAX_LINE + 1];
} bp_reader;

/* Reads a file's first line, which must be `name` and a version from 1 to `newest`. Returns the
   version, or 0 after a failure. Give `name` in lower case. `what` is how the error calls such a
   file, as in "a road file". */
int bp_read_header(bp_reader *reader, const char *what, const char *name, int newest);

/* Moves to the next line that has a word. Returns false at the end of the text. It also returns
   false if a line is too long or is not text, and then sets the job's error. */
bool bp_next_line(bp_reader *reader);

/* Returns the line's next word in lower case, or NULL after the last. The word stays valid until
   bp_next_line. */
char *bp_next_word(bp_reader *reader);

/* Returns the rest of the line as it was typed, without its comment or outer spaces. That may be
   "". */
char *bp_rest_of_line(bp_reader *reader);

/* Reads the next word as a whole number from `low` to `high`. `what` names it in the error. */
bool bp_next_number(bp_reader *reader, const char *what, int low, int high, int *number);

/* Reads the next word, which must be one of the `count` names, and sets `*index` to which. `what`
   names it in the error. */
bool bp_next_choice(bp_reader *reader, const char *what, const char *const *names, int count,
                    int *index);

/* Fails if the line has another word. */
bool bp_end_of_line(bp_reader *reader);

/* Like bp_next_number, for a word that you already have. If `text` is NULL, the error says that the
   number is missing. */
bool bp_parse_number(bp_job *job, const char *text, const char *what, int low, int high,
                     int *number);

#endif
