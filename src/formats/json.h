/* JSON as editors save it, for the formats that are built on it. */
#ifndef FORMATS_JSON_H
#define FORMATS_JSON_H

#include <bitplane/job.h>

#include <jansson.h>

/* A tree takes some twenty times the memory of its text. */
enum { BP_MAX_DOCUMENT_MIB = 32 };

/* A text's first byte after any byte order mark and spaces; 0 if there is none. */
int bp_first_character(bp_bytes file);

/* Fails for a file that is too large to be made into a tree. */
bool bp_check_document_size(bp_job *job, bp_bytes file);

/* As bp_read_file, but a file past that limit is not read at all. */
bool bp_read_document(bp_job *job, const char *path, bp_bytes *file);

/* Parses a file that holds one object. The caller ends with json_decref. */
json_t *bp_parse_json(bp_job *job, bp_bytes file);

/* An object's member, whatever the letter case of its key; NULL if it is absent or null. */
json_t *bp_json_member(json_t *object, const char *key);

/* Reads a member that is a number, a boolean or a string of either, from `low` to `high`.
   An absent member leaves `*number` as it was. */
bool bp_json_real(bp_job *job, const json_t *value, const char *what, double low, double high,
                  double *number);

/* The same for a whole number. */
bool bp_json_int(bp_job *job, const json_t *value, const char *what, int low, int high,
                 int *number);

#endif
