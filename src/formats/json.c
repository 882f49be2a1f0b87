/* JSON as editors save it. */
#include "formats/json.h"

#include "base/system.h"
#include "formats/buffer.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static bp_bytes without_byte_order_mark(bp_bytes file) {
    static const char mark[] = "\xef\xbb\xbf";
    size_t size = sizeof mark - 1;
    if (bp_starts_with(file, mark)) {
        return (bp_bytes){file.data + size, file.size - size};
    }
    return file;
}

int bp_first_character(bp_bytes file) {
    file = without_byte_order_mark(file);
    for (size_t at = 0; at < file.size; at++) {
        if (!isspace(file.data[at])) {
            return file.data[at];
        }
    }
    return 0;
}

static bool check_size(bp_job *job, uint64_t size) {
    return size <= (uint64_t)BP_MAX_DOCUMENT_MIB << 20 ||
           bp_fail(job, "it is larger than the limit of %d MiB", BP_MAX_DOCUMENT_MIB);
}

bool bp_check_document_size(bp_job *job, bp_bytes file) {
    return check_size(job, file.size);
}

bool bp_read_document(bp_job *job, const char *path, bp_bytes *file) {
    job->file = path;
    job->line = 0;
    return check_size(job, bp_look_at(path).size) && bp_read_file(job, path, file);
}

json_t *bp_parse_json(bp_job *job, bp_bytes file) {
    if (!bp_check_document_size(job, file)) {
        return NULL;
    }
    if (bp_first_character(file) != '{') {
        bp_fail(job, file.size ? "it is not a JSON object in UTF-8" : "it is empty");
        return NULL;
    }
    file = without_byte_order_mark(file);
    json_error_t error;
    json_t *root = json_loadb((const char *)file.data, file.size, 0, &error);
    if (!root) {
        job->line = error.line;
        bp_fail(job, "bad JSON at column %d: %s", error.column, error.text);
    }
    return root;
}

json_t *bp_json_member(json_t *object, const char *key) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        if (strcasecmp(name, key) == 0 && !json_is_null(value)) {
            return value;
        }
    }
    return NULL;
}

/* NaN for what is no number. jansson reads the strings, as strtod would follow the locale. */
static double number_of(const json_t *value) {
    if (json_is_string(value)) {
        json_t *inner = json_loads(json_string_value(value), JSON_DECODE_ANY, NULL);
        double number = json_is_string(inner) ? NAN : number_of(inner);
        json_decref(inner);
        return number;
    }
    if (json_is_boolean(value)) {
        return json_is_true(value);
    }
    return json_is_number(value) ? json_number_value(value) : NAN;
}

bool bp_json_real(bp_job *job, const json_t *value, const char *what, double low, double high,
                  double *number) {
    if (!value || json_is_null(value)) {
        return true;
    }
    double found = number_of(value);
    if (isunordered(found, low)) { /* MinGW's isnan narrows its argument, with a warning */
        return bp_fail(job, "%s is not a number", what);
    }
    if (found < low || found > high) {
        return bp_fail(job, "%s is %.12g, outside %.12g to %.12g", what, found, low, high);
    }
    *number = found;
    return true;
}

bool bp_json_int(bp_job *job, const json_t *value, const char *what, int low, int high,
                 int *number) {
    double found = *number;
    if (!bp_json_real(job, value, what, low, high, &found)) {
        return false;
    }
    *number = (int)found;
    return *number == found || bp_fail(job, "%s is %.12g, not a whole number", what, found);
}
